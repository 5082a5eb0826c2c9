//! Real games and other programs' test files, from the folder in `PLYWISE_TEST_DATA`.

use std::collections::HashMap;
use std::{env, fs};

use plywise::go::sgf::{Reader, Record};
use plywise::go::{Color, Ko, Rules};

use crate::{assert_round_trip, read, verdict};

fn folder() -> String {
    env::var("PLYWISE_TEST_DATA").expect("PLYWISE_TEST_DATA names the data folder") + "/sgf"
}

fn load(name: &str) -> Vec<u8> {
    fs::read(format!("{}/{name}", folder())).unwrap()
}

fn table(text: &str) -> HashMap<&str, &str> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('\t'))
        .collect()
}

/// The columns of `expected.tsv` from `fault` to `situational_repeat`.
fn row(record: &Record) -> String {
    if record.error().is_some() {
        return "damaged\t-\t-\t-\t-\t-".into();
    }
    let report = record.check(Some(Rules::JAPANESE));
    let fault = report.faults().iter().find(|fault| fault.is_main_line());
    let fault = fault.map_or("-", |fault| fault.reason().reason());
    let [black, white] = [Color::Black, Color::White].map(|color| report.stones(color));
    let [positional, situational] = [Ko::Positional, Ko::Situational].map(|ko| {
        let first = record.replay(Some(Rules::JAPANESE.with_ko(ko)), None).err();
        let repeat = first.filter(|fault| fault.reason().reason() == "superko");
        repeat.map_or("-".into(), |fault| fault.number().to_string())
    });
    format!("{fault}\t{}\t{black}\t{white}\t{positional}\t{situational}", report.moves())
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn every_row_of_expected_tsv() {
    let text = String::from_utf8(load("expected.tsv")).unwrap();
    let (rows, repaired) = (table(&text), table(include_str!("fox_repaired.tsv")));
    assert_eq!(rows.len(), 2459);
    for (name, columns) in rows.into_iter().filter(|&(name, _)| name != "file") {
        let (expected, komi) = columns.rsplit_once('\t').unwrap();
        let bytes = load(name);
        let record = read(&bytes);
        if !expected.starts_with("damaged") {
            assert_eq!(record.komi(), komi.parse().ok(), "{name}");
        }
        if record.error().is_none() {
            assert_round_trip(&record);
        }
        if name.starts_with("fox/") {
            assert_eq!(record.encoding().name(), "UTF-8", "{name}");
        }
        // The rows of these are for a board without the handicap, which is only declared.
        if ["fox/0117.sgf", "fox/0263.sgf", "fox/0287.sgf"].contains(&name) {
            assert!(record.check(None).is_sound(), "{name}");
            assert_eq!(record.root().setup().count(), record.handicap(), "{name}");
            continue;
        }
        let Some(whole_game) = repaired.get(name) else {
            assert_eq!(row(&record), expected, "{name}");
            continue;
        };
        // The first `(` is missing. The row is of what sgfmill reads: all from the first `(;`.
        assert!(row(&record).starts_with(&format!("{whole_game}\t")), "{name}");
        let variation = bytes.windows(2).position(|pair| pair == b"(;").unwrap_or(bytes.len());
        assert_eq!(row(&Reader::new(&bytes[variation..]).next().unwrap()), expected, "{name}");
    }
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn every_assorted_file() {
    let expected = table(include_str!("assorted.tsv"));
    assert_eq!(fs::read_dir(folder() + "/assorted").unwrap().count(), expected.len());
    for (name, expected) in expected {
        let mut found = Vec::new();
        for record in Reader::new(&load(&format!("assorted/{name}"))) {
            let report = record.check(None);
            found.push(format!(
                "{}, {} warnings, {}",
                record.encoding(),
                report.warnings().len(),
                verdict(&report)
            ));
            if record.error().is_none() {
                assert_round_trip(&record);
                assert!(!record.to_string().contains('\u{fffd}'), "{name}");
            }
        }
        assert_eq!(found.join(" | "), expected, "{name}");
    }
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn assorted_files_that_need_options() {
    let under = |name: &str, rules| {
        verdict(&read(load(&format!("assorted/littlego-{name}-superko.sgf"))).check(Some(rules)))
    };
    assert!(under("positional", Rules::CHINESE_OGS).ends_with("23 E5 superko"));
    assert!(under("positional", Rules::AGA).ends_with("W10"));
    assert!(under("situational", Rules::AGA).ends_with("24 B9 superko"));

    let bytes = load("assorted/encoding-utf16-nobom.sgf");
    let record = Reader::with_encoding(&bytes, "UTF-16BE".parse().ok()).next().unwrap();
    assert!(record.error().is_none() && record.to_string().contains("प्राचीन"));
}
