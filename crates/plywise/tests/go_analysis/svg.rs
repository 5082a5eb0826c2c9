use plywise::go::Color::{Black, White};
use plywise::go::sgf::Record;
use plywise::go::{Board, Crop, Figure, Game, Mark, Point, Rules, Size, SvgDiagram, TextDiagram};

use crate::{SNAPBACK, at, game};

fn stones(svg: &str, fill: &str) -> usize {
    svg.matches(&format!(r#"fill="{fill}" stroke="black""#)).count()
}

#[test]
fn every_stone_is_drawn_once() {
    let svg = SvgDiagram::of_game(&game(SNAPBACK)).to_string();
    assert_eq!((stones(&svg, "black"), stones(&svg, "white")), (13, 13));
}

#[test]
fn text_stays_text() {
    let board = Board::new(Size::square(9));
    let name = "</text><script>&\"'\u{1b}\u{ffff}";
    let diagram = SvgDiagram::new(&board).title(name).caption(name).legend(Mark::Cross, name);
    let svg = diagram.mark(at("A1"), Mark::Letter('<')).to_string();
    assert!(!svg.contains("<script") && !svg.contains(['\u{1b}', '\u{ffff}']));
    assert_eq!(svg.matches("&lt;/text&gt;&lt;script&gt;&amp;").count(), 4);
    assert_eq!(svg.matches('<').count(), svg.matches('>').count());
}

#[test]
fn moves_on_used_points_become_notes() {
    let game = game(SNAPBACK);
    let line = [(Black, Some(at("C1"))), (White, Some(at("B1"))), (Black, Some(at("C1")))];
    let line = line.into_iter().chain([(White, None), (Black, Some(at("B2")))]);
    let svg = SvgDiagram::new(game.board()).line(line.clone()).to_string();
    let text = TextDiagram::new(game.board()).line(line).to_string();
    assert_eq!((stones(&svg, "black"), stones(&svg, "white")), (14, 14));
    assert!([svg, text].iter().all(|diagram| diagram.contains("3 at 1, 4 passes, 5 at B2.")));
}

#[test]
fn a_huge_game_is_drawn_around_its_last_move() {
    let mut game = Game::new(Size::square(500), Rules::JAPANESE);
    game.play(Point::new(10, 10)).unwrap();
    game.play(Point::new(400, 400)).unwrap();
    let svg = SvgDiagram::of_game(&game).to_string();
    assert_eq!((stones(&svg, "black"), stones(&svg, "white")), (0, 1));
    assert!(svg.len() < 20_000);
}

#[test]
fn star_points_suit_the_board() {
    for (side, stars) in [(1, 0), (5, 0), (7, 4), (9, 5), (13, 5), (19, 9)] {
        let svg = SvgDiagram::new(&Board::new(Size::square(side))).to_string();
        assert_eq!(svg.matches("<circle").count(), stars, "{side}");
    }
}

fn texts(svg: &str) -> Vec<&str> {
    let on_points =
        svg.lines().filter(|line| line.contains("font-weight") && line.contains("fill"));
    on_points.filter_map(|line| line.split(['>', '<']).nth(2)).collect()
}

#[test]
fn a_record_keeps_its_own_marks() {
    let text = b"(;SZ[9]AB[aa]LB[bb:a][cc:<b>old][zz:x];W[ee]TR[aa]L[ab][ac];LB[dd:12])";
    let record = Record::parse(text).unwrap();
    let game = record.replay(None, None).unwrap();
    let plain = SvgDiagram::new(game.board());
    assert_eq!(texts(&plain.clone().marks_of(&record, 0).to_string()), ["a", "&lt;b&gt;"]);
    let marked = plain.mark(at("E5"), Mark::Triangle).legend(Mark::Triangle, "in danger");
    let svg = marked.marks_of(&record, 1).to_string();
    assert_eq!(texts(&svg), ["a", "b", "12"]);
    assert!(svg.matches("l6 10.5").count() == 1 && !svg.contains("in danger"), "{svg}");
}

#[test]
fn a_range_of_moves_keeps_its_numbers_and_its_captives() {
    let record = Record::parse(b"(;SZ[9];B[ee];W[aa];B[ba];W[];B[ab];AW[ii];W[gg];B[aa])").unwrap();
    let game = record.replay(None, None).unwrap();
    let svg = Figure::new(&game, Some(2)).svg().to_string();
    assert_eq!(texts(&svg), ["2", "3", "5", "6"]);
    assert!(svg.contains("4 passes, 7 at 2."), "{svg}");
    assert_eq!((stones(&svg, "black"), stones(&svg, "white")), (3, 3));
    assert!(texts(&Figure::new(&game, Some(8)).svg().to_string()).is_empty());
}

#[test]
fn a_crop_is_a_corner_a_side_or_a_rectangle() {
    let size = Size::square(19);
    let crop = |text| Crop::parse(text, size);
    for (name, corners) in
        [("Bottom left", "A1:K10"), ("upper-right", "T10:k19"), ("top", "1,1:10,19")]
    {
        assert_eq!(crop(name).unwrap(), crop(corners).unwrap());
    }
    assert!(["", "left-right", "A1", "A1:A20", "corner"].map(crop).iter().all(Result::is_err));

    let mut board = Board::new(size);
    board.setup([(at("C3"), Some(Black)), (at("E4"), Some(White))]).unwrap();
    let drawn = |text| SvgDiagram::new(&board).crop(&crop(text).unwrap()).to_string();
    assert_eq!(drawn("auto"), drawn("A1:F5"));
    assert_eq!((stones(&drawn("A1:D4"), "black"), stones(&drawn("A1:D4"), "white")), (1, 0));
}
