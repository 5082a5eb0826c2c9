//! From records to games and back.

use plywise::go::sgf::Record;
use plywise::go::{Color, Game, Rules, Size, TextDiagram};

use crate::{read, verdict};

#[test]
fn replay_stops_before_the_next_move() {
    let record = read("(;SZ[9]KM[0.5]HA[2]RU[AGA];AB[cc][gg];W[ee];AE[cc];W[dd];B[dd])");
    let at = |moves| {
        let game = record.replay(None, Some(moves)).unwrap();
        assert_eq!((game.rules(), game.handicap()), (Rules::AGA.with_komi(0.5), 2));
        (game.move_number(), game.board().stone_count(Color::Black), game.to_move())
    };
    assert_eq!(
        [0, 1, 2].map(at),
        [(0, 2, Color::White), (1, 1, Color::White), (2, 1, Color::Black)]
    );
    assert_eq!(record.replay(None, Some(9)).unwrap_err().number(), 3);
}

#[test]
fn white_starts_a_handicap_game_unless_told_otherwise() {
    let turn = |text| read(text).replay(None, None).unwrap().to_move();
    assert_eq!(turn("(;HA[2]AB[dd][pp])"), Color::White);
    assert_eq!(turn("(;HA[2]AB[dd][pp]PL[B])"), Color::Black);
    assert_eq!(turn("(;AB[dd][pp])"), Color::Black);
}

#[test]
fn a_game_survives_being_saved() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let size = Size::new(random.usize(1..=52), random.usize(1..5)).unwrap();
        let rules =
            random.choice(Rules::PRESETS).unwrap().with_komi(f64::from(random.i8(..)) * 12.5);
        let mut game = Game::new(size, rules);
        for _ in 0..random.usize(..40) {
            let point = size.points().nth(random.usize(..size.area())).unwrap();
            let color = random.choice([Color::Black, Color::White]).unwrap();
            match random.u8(..10) {
                0 => game.setup([(point, random.bool().then_some(color))]).unwrap(),
                1 => game.set_to_move(color),
                2 => game.pass(),
                _ => _ = game.play(point),
            }
        }
        let saved = read(Record::from_game(&game, &[]).unwrap().to_string());
        let again = saved.replay(None, None).unwrap();
        assert!(again.moves().eq(game.moves()), "{saved}");
        let state = |game: &Game| (game.board().hash(), game.to_move(), game.rules());
        assert_eq!(state(&again), state(&game), "{saved}");
    }
}

#[test]
fn what_sgf_cannot_hold_is_refused() {
    let game = |side| Game::new(Size::square(side), Rules::JAPANESE);
    assert!(Record::from_game(&game(53), &[]).is_err());
    assert!(Record::from_game(&game(9), &[("x];B[aa", "")]).is_err());
}

#[test]
fn a_wide_board_is_drawn_with_numbers() {
    let game = read("(;SZ[30];B[Da];W[Cb])").replay(None, None).unwrap();
    let corner = game.size().parse_point("1,30").unwrap();
    let diagram = TextDiagram::new(game.board()).window(corner, 3).circle(corner);
    let expected = "  28 29 30\n1  .  . (X)1\n2  .  O  . 2\n3  .  .  . 3\n  28 29 30\n";
    assert_eq!(diagram.to_string(), expected);
}

#[test]
fn a_handicap_without_stones_gets_those_that_fit_the_game() {
    let placed = |text| read(text).warnings().iter().map(|it| it.message()).collect::<String>();
    assert!(placed("(;HA[3];W[qq])").ends_with("put on D4 Q16 D16"));
    assert!(placed("(;HA[2]SZ[9]W[cg])").ends_with("put on C7 G3"));
    assert!(placed("(;HA[2]PL[W])").ends_with("put on D4 Q16"));
    assert!(placed("(;HA[6];W[cj];B[dj])").ends_with("K16 K4"));
    assert!(placed("(;HA[10];W[aa])").ends_with("no standard points for so many"));
    for text in ["(;HA[2])", "(;HA[2];B[aa];W[bb])", "(;HA[2];AB[aa];W[bb])", "(;HA[1];W[aa])"] {
        assert_eq!((read(text).root().setup().count(), &*placed(text)), (0, ""), "{text}");
    }

    let mut game = Game::new(Size::square(9), Rules::AGA);
    game.set_handicap(2);
    game.pass_as(Color::White);
    assert_eq!(Record::from_game(&game, &[]).unwrap().root().setup().count(), 0);
}

#[test]
fn ko_forces_an_illegal_move() {
    let ko = "SZ[5]AB[ab][ba]AW[bb][ca];W[aa];B[ba]";
    let games = [
        (ko.into(), "2 moves, B2 W2"),
        (format!("RU[AGA]{}", ko.replace(";B", ";B[];W[];B")), "4 moves, B2 W2"),
        ("SZ[5]AB[ab][ba];W[aa]".into(), "1 moves, B2 W0"),
        ("SZ[5];B[aa];W[aa]".into(), "2 moves, B0 W1"),
    ];
    for (text, end) in games {
        assert!(!read(format!("(;{text})")).check(None).is_sound(), "{text}");
        let record = read(format!("(;{text}KO[])"));
        let report = record.check(None);
        assert_eq!((&*verdict(&report), report.warnings()[0].kind()), (end, "forced"));
        let game = record.replay(None, None).unwrap();
        let again = Record::from_game(&game, &[]).unwrap().replay(None, None).unwrap();
        assert_eq!(again.board().hash(), game.board().hash());
    }
    assert!(!read("(;SZ[5];B[ha]KO[])").check(None).is_sound());
}
