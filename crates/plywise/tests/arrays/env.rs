//! An environment beside a list of games, and its planes beside naive ones.

use plywise::go::arrays::{Channels, Env, Layout, Planes};
use plywise::go::{Game, Illegal, Rules, Size};

use crate::{LAYOUTS, naive};

fn observations(env: &mut Env) -> Vec<u8> {
    let mut out = vec![9; env.games() * env.shape().iter().product::<usize>()];
    env.write_observations(&mut out);
    out
}

#[test]
fn an_environment_is_a_list_of_games() {
    let (mut rng, mut superkos, mut ended) = (fastrand::Rng::with_seed(1), 0, 0);
    for (round, &rules) in Rules::PRESETS.iter().cycle().take(24).enumerate() {
        let (size, layout) =
            (Size::new(rng.usize(1..5), rng.usize(2..5)).unwrap(), LAYOUTS[round % 3]);
        let mut env = Env::new(5, size, rules, layout).with_max_moves(40);
        let mut games = vec![Game::new(size, rules); 5];
        for _ in 0..200 {
            let wild: Vec<_> = (0..5).map(|_| rng.usize(..size.area())).collect();
            let fault = games.iter().zip(&wild).enumerate().find_map(|(index, (game, &action))| {
                Some((index, game.what_if(layout.point(size, action)?).err()?))
            });
            if let Some(fault) = fault {
                assert_eq!(env.step(&wild).map_err(|it| (it.index, it.reason)), Err(fault));
                superkos += usize::from(matches!(fault.1, Illegal::Superko { .. }));
            }
            let (actions, mut finished) = (env.random_actions(), Vec::new());
            env.step(&actions).unwrap();
            for (index, (game, &action)) in games.iter_mut().zip(&actions).enumerate() {
                game.play_move(layout.point(size, action)).unwrap();
                if game.is_over() || game.move_number() == 40 {
                    finished.push((index, game.move_number(), game.score(&[]).unwrap().winner()));
                    *game = Game::new(size, rules);
                }
            }
            let found =
                env.finished().iter().map(|it| (it.index(), it.game().move_number(), it.winner()));
            assert_eq!(found.collect::<Vec<_>>(), finished);
            assert_eq!(
                env.legal(),
                games.iter().flat_map(|it| layout.legal(it)).collect::<Vec<_>>()
            );
            assert_eq!(
                observations(&mut env),
                games.iter().flat_map(|it| layout.stones(it)).collect::<Vec<_>>()
            );
            ended += finished.len();
        }
    }
    assert!(superkos > 5 && ended > 500, "{superkos} {ended}");
}

#[test]
fn planes_equal_naive_ones() {
    let stack = |channels| Planes::new(naive::FEATURES.map(|name| name.parse().unwrap()), channels);
    let (first, last) = (stack(Channels::First), stack(Channels::Last));
    let (mut rng, count) = (fastrand::Rng::with_seed(2), first.names().len());
    let mut marks = vec![0; count];
    for (round, &rules) in Rules::PRESETS.iter().cycle().take(24).enumerate() {
        let (size, layout) =
            (Size::new(rng.usize(2..10), rng.usize(2..10)).unwrap(), LAYOUTS[round % 3]);
        let mut env = Env::new(1, size, rules, layout).with_planes(last.clone());
        env.set_seed(round as u64);
        for _ in 0..150 {
            let (mut game, found) = (env.game(0).clone(), observations(&mut env));
            let (expected, turned) = (naive::planes(&game, layout), first.of(&mut game, layout));
            for (at, &flag) in expected.iter().enumerate() {
                let (point, plane) = (at / count, at % count);
                let both = [found[at], turned[plane * size.area() + point]];
                assert_eq!(
                    both,
                    [flag; 2],
                    "{} at {point}, {layout:?}: {game:?}",
                    first.names()[plane]
                );
                marks[plane] += usize::from(flag);
            }
            let actions = env.random_actions();
            env.step(&actions).unwrap();
        }
    }
    assert!(marks.iter().all(|&count| count > 10), "{marks:?}");
}

#[test]
fn openings_come_from_the_seed() {
    let opened = |seed| {
        let mut env = Env::new(3, Size::square(5), Rules::AGA, Layout::Plain).with_opening(4);
        env.set_seed(seed);
        env.reset();
        assert!((0..3).all(|index| env.game(index).move_number() == 4));
        observations(&mut env)
    };
    assert_eq!(opened(1), opened(1));
    assert_ne!(opened(1), opened(2));
}
