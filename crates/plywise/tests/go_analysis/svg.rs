use plywise::go::Color::{Black, White};
use plywise::go::{Board, Game, Mark, Point, Rules, Size, SvgDiagram, TextDiagram};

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
