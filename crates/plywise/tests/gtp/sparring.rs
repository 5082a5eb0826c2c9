//! The sparring partner.

use std::collections::HashSet;

use plywise::go::sgf::Record;
use plywise::go::{Color, Game, Rules, Size, SparringPartner};

fn choices(sgf: &str) -> HashSet<String> {
    let game = Record::parse(sgf.as_bytes()).unwrap().replay(None, None).unwrap();
    let choose = |seed| SparringPartner::new(seed).choose(&game, Color::Black);
    (0..20).map(|seed| choose(seed).map_or("pass".into(), |point| point.to_string())).collect()
}

fn play(size: Size, rules: Rules, seed: u64) -> Game {
    let (mut game, mut partner) = (Game::new(size, rules), SparringPartner::new(seed));
    let mut seen = HashSet::new();
    while !game.is_over() {
        match partner.choose(&game, game.to_move()) {
            Some(point) => {
                game.play(point).unwrap();
                assert!(seen.insert(game.board().to_string()), "seed {seed} repeats");
            }
            None => game.pass(),
        }
        assert!(game.move_number() < 20 * size.area() + 50, "seed {seed} goes on and on");
    }
    game
}

#[test]
fn it_captures_the_most_it_can() {
    assert_eq!(choices("(;SZ[9]AW[aa][hi][ii]AB[ba][hh][ih])"), ["G1".into()].into());
}

#[test]
fn it_saves_a_chain_in_atari() {
    assert_eq!(choices("(;SZ[9]AB[ee]AW[de][fe][ed])"), ["E4".into()].into());
}

#[test]
fn it_passes_rather_than_fill_an_eye() {
    assert_eq!(choices("(;SZ[3]AB[ba][ab:cb][bc])"), ["pass".into()].into());
}

#[test]
fn its_games_end_under_all_rules() {
    for (seed, &rules) in (0..).zip(Rules::PRESETS.iter().cycle().take(400)) {
        let size = Size::new(1 + seed as usize % 7, 1 + seed as usize % 9).unwrap();
        play(size, rules, seed);
    }
    assert!(play(Size::square(19), Rules::JAPANESE, 1).move_number() > 250);
}

#[test]
fn the_seed_decides_the_game() {
    let moves = |seed| play(Size::square(7), Rules::CHINESE, seed).moves().collect::<Vec<_>>();
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}
