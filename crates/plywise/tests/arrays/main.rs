//! Samples, which are kept up to date move by move, beside arrays made point by point.

mod env;
mod naive;
mod training;

use plywise::go::arrays::{Layout, Sampler};
use plywise::go::sgf::{Reader, Record};
use plywise::go::{Color, Game, Rules, Size};

const LAYOUTS: [Layout; 3] = [Layout::Plain, Layout::OpenSpiel, Layout::PettingZoo];

#[derive(Debug, PartialEq)]
struct Arrays {
    stones: Vec<u8>,
    liberties: Vec<u8>,
    legal: Vec<bool>,
    action: usize,
}

fn samples(mut sampler: Sampler, layout: Layout, record: &Record) -> Vec<Arrays> {
    sampler.start(record.clone()).unwrap();
    let next = || {
        let sample = sampler.next_sample()?;
        let mut stones = vec![9; layout.shape(record.size()).iter().product()];
        sample.write_stones(&mut stones);
        let (liberties, legal) = (sample.liberties().into(), sample.legal().into());
        Some(Arrays { stones, liberties, legal, action: sample.action() })
    };
    std::iter::from_fn(next).collect()
}

/// Random play, with a stone removed by setup now and then.
fn random_record(size: Size, rules: Rules, rng: &mut fastrand::Rng) -> Record {
    let mut game = Game::new(size, rules);
    for _ in 0..3 * size.area() {
        if rng.usize(..20) == 0 {
            game.setup([(size.points().nth(rng.usize(..size.area())).unwrap(), None)]).unwrap();
        }
        let legal: Vec<_> = game.legal_mask().iter().collect();
        game.play_move(legal.get(rng.usize(..=legal.len())).copied()).unwrap();
    }
    Record::from_game(&game, &[]).unwrap()
}

#[test]
fn samples_equal_the_replayed_game() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (round, &rules) in Rules::PRESETS.iter().cycle().take(24).enumerate() {
        let size = Size::new(rng.usize(1..8), rng.usize(1..8)).unwrap();
        let (layout, record) = (LAYOUTS[round % 3], random_record(size, rules, &mut rng));
        let samples = samples(Sampler::new(size, layout, None), layout, &record);
        assert_eq!(samples.len(), record.moves().count());
        for (number, (sample, play)) in samples.iter().zip(record.moves()).enumerate() {
            let game = record.replay(None, Some(number)).unwrap();
            assert_eq!(sample.stones, layout.stones(&game));
            assert_eq!(sample.liberties, layout.liberties(&game));
            assert_eq!(sample.legal, layout.legal(&game));
            assert_eq!(layout.point(size, sample.action), play.point());
            for point in size.points() {
                let (at, chain) = (layout.action(size, point).unwrap(), game.board().chain(point));
                assert_eq!(sample.legal[at], game.is_legal(point));
                assert_eq!(sample.liberties[at], chain.map_or(0, |c| c.liberty_count() as u8));
                let is = |color| u8::from(game.board().get(point) == Some(color));
                let (found, expected) = match layout {
                    Layout::Plain => (sample.stones[at], is(Color::Black) + 2 * is(Color::White)),
                    Layout::OpenSpiel => (sample.stones[size.area() + at], is(Color::White)),
                    _ => (sample.stones[17 * at + 1], is(game.to_move())),
                };
                assert_eq!(found, expected);
            }
        }
    }
}

#[test]
fn symmetries_turn_stones_and_move_together() {
    let turned = |sgf: &[u8]| -> Vec<_> {
        let record = Record::parse(sgf).unwrap();
        let sampler = Sampler::new(record.size(), Layout::Plain, None).with_symmetries();
        let stone_and_move = |sample: Arrays| {
            let stone = sample.stones.iter().position(|&stone| stone == 1).unwrap();
            assert!(!sample.legal[stone] && sample.liberties[stone] == 2);
            (stone, sample.action)
        };
        samples(sampler, Layout::Plain, &record).into_iter().map(stone_and_move).collect()
    };
    let square = [(0, 1), (2, 1), (6, 7), (8, 7), (0, 3), (2, 5), (6, 3), (8, 5)];
    assert_eq!(turned(b"(;SZ[3]AB[aa];W[ba])"), square);
    assert_eq!(turned(b"(;SZ[3:2]AB[aa];W[])"), [(0, 6), (2, 6), (3, 6), (5, 6)]);
}

#[test]
fn only_a_sound_main_line_of_the_right_size_is_used() {
    let games = b"(;SZ[3](;B[aa])(;B[bb];W[bb]))(;SZ[3];B[aa];W[aa])(;B[aa])(;SZ[3];B[aa];W[b";
    let mut sampler = Sampler::new(Size::square(3), Layout::Plain, None);
    let (mut refusals, mut counts) = (Vec::new(), Vec::new());
    for record in Reader::new(games) {
        refusals.extend(sampler.start(record).err().map(|why| why.to_string()));
        counts.push(std::iter::from_fn(|| sampler.next_sample().map(drop)).count());
    }
    assert_eq!(counts, [1, 0, 0, 0]);
    assert_eq!(refusals[..2], ["move 2, White A3: the point is occupied", "the board is 19x19"]);
    assert_eq!(refusals.len(), 3);
}
