//! Shuffled and turned samples, and their targets.

use plywise::go::arrays::{Certainty, Channels, Layout, Planes, Sampler, Source, Targets};
use plywise::go::ending::{Ending, Recorded};
use plywise::go::sgf::{GameResult, Rank, Record};
use plywise::go::{Color, Rules, Size};

use crate::{naive, random_record};

fn targets(record: &Record) -> Targets {
    Targets::new(&record.replay(None, None).unwrap(), Recorded::of(record), &Ending::DEFAULT_BUDGET)
}

/// For each sample: the file, the move, the symmetry, and all its arrays.
fn drain(
    mut sampler: Sampler,
    records: &[Record],
    planes: usize,
) -> Vec<(String, usize, usize, Vec<u8>)> {
    let mut all = Vec::new();
    for number in 0..=records.len() {
        match records.get(number) {
            Some(record) => {
                let source = Source::new(record, None).with_file(number.to_string().into());
                sampler.start_from(record.clone(), source).unwrap();
            }
            None => sampler.finish(),
        }
        while let Some(it) = sampler.next_sample() {
            let mut bytes = vec![9; planes];
            it.write_planes(&mut bytes);
            bytes.extend(it.liberties().iter().chain(&[it.action() as u8]));
            all.push((it.source().file().to_string(), it.move_number(), it.symmetry(), bytes));
        }
    }
    all
}

#[test]
fn a_shuffle_gives_each_sample_once() {
    let (size, mut rng) = (Size::square(4), fastrand::Rng::with_seed(3));
    let records: Vec<_> = (0..6).map(|_| random_record(size, Rules::AGA, &mut rng)).collect();
    let planes = Planes::new(naive::FEATURES.map(|name| name.parse().unwrap()), Channels::First);
    let run = |sampler| drain(sampler, &records, 16 * planes.names().len());
    let plain = Sampler::new(size, Layout::Plain, None).with_planes(planes.clone());
    for (file, number, _, bytes) in run(plain.clone()) {
        let mut game =
            records[file.parse::<usize>().unwrap()].replay(None, Some(number - 1)).unwrap();
        assert!(bytes.starts_with(&planes.of(&mut game, Layout::Plain)));
    }
    let eightfold = run(plain.clone().with_symmetries());
    for capacity in [1, 50, 10_000] {
        let mut mixed = run(plain.clone().with_symmetries().with_shuffle(capacity));
        assert_ne!(mixed, eightfold);
        mixed.sort();
        assert_eq!(mixed, eightfold);
    }
    let drawn = |seed| run(plain.clone().with_random_symmetry().with_shuffle(20).with_seed(seed));
    assert!(drawn(1) == drawn(1) && drawn(1) != drawn(2) && 8 * drawn(1).len() == eightfold.len());
    assert!(drawn(1).iter().all(|sample| eightfold.binary_search(sample).is_ok()));
    assert!((0..8).all(|k| drawn(1).iter().any(|sample| sample.2 == k)));
}

#[test]
fn targets_say_how_sure_they_are() {
    let walls = "SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][bb]";
    for (rest, certainty, margin, owner) in [
        ("RU[Chinese]RE[B+6.5];B[];W[]", Certainty::Confirmed, Some(6.5), Some(Color::Black)),
        ("RU[Chinese]RE[B+8.5];B[];W[]", Certainty::Estimated, Some(8.5), Some(Color::Black)),
        ("RU[Chinese];B[];W[]", Certainty::Estimated, Some(6.5), Some(Color::Black)),
        ("RU[Tromp-Taylor];B[];W[]", Certainty::Proved, Some(-15.5), Some(Color::White)),
        ("RU[Chinese]RE[B+R];B[aa]", Certainty::Unknown, None, None),
    ] {
        let found = targets(&Record::parse(format!("(;{walls}{rest})").as_bytes()).unwrap());
        let b6 = found.owner("B6".parse().unwrap());
        assert_eq!((found.certainty(), found.margin(), b6), (certainty, margin, owner), "{rest}");
    }
}

#[test]
fn ownership_turns_with_the_stones() {
    let record = Record::parse(b"(;SZ[3]RU[TT]AB[aa][ba]AW[cc];W[];B[])").unwrap();
    for layout in [Layout::Plain, Layout::OpenSpiel] {
        let planes = Planes::new(["stones".parse().unwrap()], Channels::First);
        let mut sampler =
            Sampler::new(record.size(), layout, None).with_planes(planes).with_symmetries();
        let source = Source::new(&record, None).with_targets(targets(&record));
        sampler.start_from(record.clone(), source).unwrap();
        for _ in 0..16 {
            let (sample, mut stones, mut owners) =
                (sampler.next_sample().unwrap(), [0; 27], [9; 9]);
            sample.write_planes(&mut stones);
            sample.write_ownership(&mut owners);
            assert_eq!(owners, std::array::from_fn(|at| stones[at] as i8 - stones[9 + at] as i8));
        }
    }
}

#[test]
fn ranks_and_results_are_read_as_records_write_them() {
    let levels = [
        ("30k", -29),
        ("12k ", -11),
        ("11k+", -10),
        ("25k?", -24),
        ("15级", -14),
        ("3급", -2),
        ("7d*", 7),
        ("6d ama", 6),
        ("初段", 1),
        ("九段", 9),
        ("5 Dan", 5),
        ("9p, Meijin", 18),
        ("P3段", 12),
        ("2-dan pro", 11),
    ];
    for (text, level) in levels {
        assert_eq!(text.parse().map(Rank::level), Ok(level), "{text}");
    }
    for text in ["", "ama", "25th Honinbo", "age 15", "0k", "300k", "p", "7"] {
        assert!(text.parse::<Rank>().is_err(), "{text}");
    }
    let result = |text| Record::parse(format!("(;RE[{text}])").as_bytes()).unwrap().game_result();
    assert_eq!(["0", "Draw", "jigo"].map(result), [GameResult::Draw; 3]);
    assert_eq!(["", "?", "Void", "X+F", "Both lost"].map(result), [GameResult::Unknown; 5]);
    let kinds = ["B+", "B+1.5", "W+Resign", "w+t", "B+F"].map(|text| result(text).kind());
    assert_eq!(kinds, ["points", "points", "resignation", "time", "forfeit"]);
}
