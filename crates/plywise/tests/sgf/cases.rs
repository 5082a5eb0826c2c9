//! Small files, each after a fault reported in other software.

use plywise::go::sgf::Record;
use plywise::go::{Color, Illegal, Rules};

use crate::{assert_round_trip, moves, read, verdict};

fn case(name: &str) -> Record {
    read(
        std::fs::read(format!("{}/tests/sgf/cases/{name}.sgf", env!("CARGO_MANIFEST_DIR")))
            .unwrap(),
    )
}

#[test]
fn each_case_has_its_verdict_and_warnings() {
    let cases = [
        ("blank-pass", "3 moves, B1 W1", 1),
        ("bom", "1 moves, B1 W0", 0),
        ("deep-nesting", "2 moves, B1 W1", 0),
        ("ff3-long-names", "2 moves, B1 W1", 2),
        ("fox-broken-utf8", "2 moves, B1 W1", 1),
        ("fox-komi-375", "2 moves, B1 W1", 1),
        ("gbk-no-ca", "2 moves, B1 W1", 1),
        ("ha-no-ab", "8 moves, B6 W3", 1),
        ("handicap-as-moves", "4 moves, B3 W1", 1),
        ("illegal-in-variation", "3 moves, B2 W1; 3 G3 occupied in a variation", 0),
        ("katago-ru", "9 moves, B0 W3", 0),
        ("ko-retake", "2 moves, B4 W3; 2 B4 ko", 0),
        ("komi-650-sgfc", "1 moves, B1 W0", 1),
        ("multi-suicide", "2 moves, B0 W4", 0),
        ("offboard-pass", "3 moves, B2 W0", 1),
        ("pass-tt", "4 moves, B2 W0", 0),
        ("rectangular", "4 moves, B1 W2", 0),
        ("send-two-return-one", "4 moves, B3 W3", 0),
        ("setup-then-black", "2 moves, B2 W1", 0),
        ("sjis-no-ca", "2 moves, B1 W1", 1),
        ("snapback", "3 moves, B4 W1", 0),
        ("suicide-not-ko", "6 moves, B3 W1; 6 C1 suicide", 0),
        ("unescaped-bracket", "2 moves, B1 W1; damaged at 1:28", 0),
    ];
    for (name, expected, warnings) in cases {
        let record = case(name);
        let report = record.check(None);
        assert_eq!(
            (verdict(&report).as_str(), report.warnings().len()),
            (expected, warnings),
            "{name}"
        );
        if record.error().is_none() {
            assert_round_trip(&record);
        }
    }
}

#[test]
fn moves_land_on_the_right_points() {
    assert_eq!(moves(&case("pass-tt")), "B C7, W pass, B G3, W pass");
    assert_eq!(moves(&case("handicap-as-moves")), "B D4, B Q16, B D16, W R4");
    assert_eq!(moves(&case("rectangular")), "B A1, W B1, B E8, W A2");
    assert_eq!(moves(&case("ff3-long-names")), "B C7, W G3");
    assert_eq!(moves(&case("deep-nesting")), "B C7, W G3");
}

#[test]
fn information_is_read_and_raw_values_are_kept() {
    let fox = case("fox-komi-375");
    assert_eq!((fox.komi(), fox.info("KM").unwrap().as_str()), (Some(7.5), "375"));
    assert!(fox.to_string().contains("AP[GNU Go:3.8, foxwq]"));
    assert_eq!(case("komi-650-sgfc").komi(), Some(6.5));
    assert_eq!(case("ff3-long-names").komi(), Some(5.5));
    assert_eq!(case("handicap-as-moves").handicap(), 3);

    let names = |name| ["PB", "PW", "EV"].map(|id| case(name).info(id).unwrap_or_default());
    assert_eq!(names("gbk-no-ca"), ["黑方棋手", "白方棋手", "围棋练习比赛"]);
    assert_eq!(names("sjis-no-ca"), ["黒の代表", "白の名人", "囲碁の講評です"]);
    assert_eq!(names("fox-broken-utf8")[0], "黑方棋手");
    assert!(names("fox-broken-utf8")[1].starts_with("白方"));
    assert_eq!(names("bom")[0], "Zoë");
    assert_eq!(names("ff3-long-names")[0], "Ann");
}

#[test]
fn the_rules_decide() {
    let under = |name, rules| verdict(&case(name).check(Some(rules)));
    assert_eq!(under("multi-suicide", Rules::JAPANESE), "1 moves, B1 W3; 1 B5 suicide");
    assert_eq!(under("send-two-return-one", Rules::AGA), "4 moves, B3 W3");
    let fault = case("send-two-return-one").replay(Some(Rules::CHINESE_OGS), None).unwrap_err();
    assert_eq!((fault.number(), fault.reason()), (4, Illegal::Superko { repeats: 1 }));
    for &rules in Rules::PRESETS {
        let game = case("snapback").replay(Some(rules), None).unwrap();
        assert_eq!([Color::Black, Color::White].map(|color| game.board().prisoners(color)), [3, 1]);
    }
}
