//! Any bytes are read, checked and written without a panic, and an undamaged game reads back equal.

#![no_main]

use plywise::go::sgf::{Reader, Record};
use plywise::go::{Color, Rules};

const ENCODINGS: [&str; 5] = ["UTF-8", "Shift_JIS", "GBK", "ISO-2022-JP", "UTF-16LE"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that any SGF file is a seed.
    let encoding = ENCODINGS.get(bytes.len() % 17).and_then(|name| name.parse().ok());
    let rules = Rules::PRESETS.get(bytes.len() % 11).copied();
    for record in Reader::with_encoding(bytes, encoding) {
        let (before, text) = (meaning(&record, rules), record.to_string());
        if record.error().is_some() {
            continue;
        }
        let again =
            Record::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}"));
        assert_eq!(meaning(&again, rules), before, "{text}");
        assert_eq!(again.to_string(), text);
    }
});

fn meaning(record: &Record, rules: Option<Rules>) -> impl PartialEq + std::fmt::Debug + use<> {
    let report = record.check(rules);
    let faults: Vec<_> =
        report.faults().iter().map(|fault| (fault.number(), fault.reason())).collect();
    // Writing may split a node, and drop setup stones that later ones replace.
    let plays: Vec<_> = record.nodes().filter_map(|node| node.play()).collect();
    let comments: Vec<_> = record.nodes().filter_map(|node| node.comment()).collect();
    let forks: Vec<_> =
        record.nodes().map(|node| node.children().count()).filter(|&count| count != 1).collect();
    let nodes = (plays, comments, forks, record.fingerprint());
    let sides =
        [Color::Black, Color::White].map(|color| (record.player(color), report.stones(color)));
    (record.size(), record.komi(), record.rules(), record.handicap(), sides, faults, nodes)
}
