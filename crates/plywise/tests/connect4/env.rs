//! An environment beside a list of positions.

use plywise::Budget;
use plywise::connect4::env::{Env, Layout, all_positions, random_positions};
use plywise::connect4::{Player, Position, Size};

use crate::ALL;

fn naive(position: &Position, layout: &str) -> Vec<i8> {
    let (size, mover) = (position.size(), position.to_move());
    let plane = |player: Option<Player>| -> Vec<i8> {
        let mut rows: Vec<_> = (0..size.height()).collect();
        if !layout.starts_with("openspiel") {
            rows.reverse();
        }
        let cells =
            rows.iter().flat_map(|&row| (0..size.width()).map(move |at| position.get(at, row)));
        cells.map(|cell| i8::from(cell == player)).collect()
    };
    let [first, second, own, other] =
        [Player::First, Player::Second, mover, mover.opponent()].map(|it| plane(Some(it)));
    match layout {
        "plain" | "kaggle" => first.iter().zip(second).map(|(a, b)| a + 2 * b).collect(),
        "signed" => own.iter().zip(other).map(|(a, b)| a - b).collect(),
        "planes" => [own, other].concat(),
        "pettingzoo" => own.iter().zip(other).flat_map(|(&a, b)| [a, b]).collect(),
        "openspiel" => [first, second, plane(None)].concat(),
        _ => [other, own, plane(None)].concat(),
    }
}

#[test]
fn an_environment_is_a_list_of_positions() {
    let names = ["plain", "kaggle", "signed", "planes", "pettingzoo", "openspiel", "openspiel-1.5"];
    let (mut rng, mut draws, mut wins) = (fastrand::Rng::with_seed(1), 0, 0);
    for name in names.into_iter().cycle().take(28) {
        let size = Size::new(rng.usize(1..10), rng.usize(1..9)).unwrap();
        let (start, layout): (_, Layout) = (Position::new(size).unwrap(), name.parse().unwrap());
        let (mut env, mut games) = (Env::new(6, &start, layout), [start; 6]);
        for _ in 0..150 {
            let wild: Vec<_> = (0..6).map(|_| rng.usize(..=size.width())).collect();
            let fault = (0..6).find_map(|at| Some((at, games[at].what_if(wild[at]).err()?)));
            if let Some(fault) = fault {
                assert_eq!(env.step(&wild).map_err(|it| (it.index, it.reason)), Err(fault));
            }
            let (columns, mut finished) = (env.random_actions(), Vec::new());
            env.step(&columns).unwrap();
            for (index, game) in games.iter_mut().enumerate() {
                game.play(columns[index]).unwrap();
                if game.is_over() {
                    *if game.winner().is_some() { &mut wins } else { &mut draws } += 1;
                    finished.push((index, std::mem::replace(game, start)));
                }
            }
            let replay =
                |moves: &[u8]| moves.iter().fold(start, |now, &at| now.what_if(at.into()).unwrap());
            assert!(env.finished().iter().map(|it| (it.index(), replay(it.moves()))).eq(finished));
            let expected: Vec<_> = games.iter().flat_map(|game| naive(game, name)).collect();
            let (mut boards, mut legal) = (vec![9; expected.len()], vec![9; 6 * size.width()]);
            env.write_observations(&mut boards);
            env.write_legal(&mut legal);
            assert_eq!(boards, expected);
            assert_eq!(layout.of(&games[0]), naive(&games[0], name));
            let can_drop = |at: usize| games[at / size.width()].what_if(at % size.width()).is_ok();
            assert!(legal.iter().enumerate().all(|(at, &flag)| flag == u8::from(can_drop(at))));
        }
    }
    assert!(draws > 100 && wins > 100, "{draws} {wins}");
}

#[test]
fn all_positions_have_the_published_counts() {
    let start = Position::default();
    let levels: Vec<_> = (0..8).map(|ply| all_positions(&start, ply, ALL).unwrap()).collect();
    assert!(levels.iter().map(Vec::len).eq([1, 7, 49, 238, 1120, 4263, 16422, 54859]));
    assert_eq!(levels[7].iter().filter(|it| it.is_over()).count(), 728);
    assert_eq!(all_positions(&start, 3, &Budget::nodes(237)), None);
}

#[test]
fn random_positions_are_unfinished_and_repeat() {
    let drawn = |drops, seed| {
        random_positions(&Position::default(), drops, seed).take(50).collect::<Vec<_>>()
    };
    assert!(drawn(30..=41, 1).iter().all(|it| !it.is_over() && it.ply() >= 30));
    assert!(drawn(5..=9, 1) == drawn(5..=9, 1) && drawn(5..=9, 1) != drawn(5..=9, 2));
    assert_eq!([drawn(41..=41, 1).len(), drawn(42..=42, 1).len()], [50, 0]);
}
