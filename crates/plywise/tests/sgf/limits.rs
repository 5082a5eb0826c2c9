//! Very large games work, and those past the limits are refused.

use plywise::go::sgf::MAX_BYTES;
use plywise::go::{Illegal, Rules};

use crate::{read, verdict};

#[test]
fn a_million_moves() {
    // Two stones at the top left take each other in turn, with passes between.
    let cycle = ";B[ba];W[];B[];W[aa];B[];W[]";
    let record = read(format!("(;SZ[5]AB[ab]AW[aa][bb][ca]{})", cycle.repeat(170_000)));
    assert_eq!(verdict(&record.check(None)), "1020000 moves, B1 W3");
    assert_eq!(record.check(Some(Rules::TROMP_TAYLOR)).faults()[0].number(), 4);
}

#[test]
fn a_hundred_thousand_nested_variations() {
    const DEPTH: usize = 100_000;
    let text = format!("(;{}{})", "(;B[];W[]".repeat(DEPTH), ")(;B[zz])".repeat(DEPTH));
    let record = read(text).clone();
    let report = read(record.to_string()).check(None);
    assert_eq!((report.moves(), report.faults().len()), (2 * DEPTH, DEPTH));
}

#[test]
fn past_a_limit_is_an_error() {
    let refusal = |bytes: &[u8]| read(bytes).error().unwrap().message();
    assert_eq!(refusal(&vec![0; MAX_BYTES + 1]), "a file has at most 256 MiB");
    assert!(refusal(format!("({})", ";".repeat(4_000_001)).as_bytes()).contains("4000000 nodes"));
    assert!(refusal(format!("(;{}", "(".repeat(4_000_001)).as_bytes()).contains("nested"));
    assert!(
        refusal(format!("(;SZ[52]{})", ";AB[aa:ZZ]".repeat(400)).as_bytes())
            .contains("1000000 points")
    );
}

#[test]
fn many_variations_after_many_passes() {
    const COUNT: usize = 200_000;
    let (passes, retakes) = (";B[];W[]".repeat(COUNT / 2), "(;B[ba])".repeat(COUNT));
    let record = read(format!("(;SZ[5]AB[ab][ba]AW[bb][ca]{passes};W[aa]{passes}{retakes})"));
    let report = record.check(Some(Rules::TROMP_TAYLOR));
    let repeats = report.faults().iter().map(|fault| fault.reason());
    assert!(repeats.eq(std::iter::repeat_n(Illegal::Superko { repeats: 0 }, COUNT)));
}
