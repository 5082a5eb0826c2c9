//! What the reader accepts and repairs.

use plywise::go::{Color, HandicapBonus, Ko, Rules, Scoring};

use crate::{assert_round_trip, moves, read, verdict, warnings};

#[test]
fn odd_spellings_give_the_clean_game() {
    let spellings = [
        ("(;SZ[9];B[cc];W[gg])", 0),
        ("\r\n( ;\tSZ [9]\r\n;B\n[cc] ; W[gg] ;)\r\n\x1a", 0),
        ("(;SZ[ 9 ]\u{a0};B[cc]\u{3000};W[gg]())", 0),
        ("(;;SZ[9:9]((;B[cc];W[gg])))", 0),
        ("See (round 2); smile (;-)\n(;SZ[9];B[cc];W[gg])", 1),
        ("(;SZ[9];B[cc];W[gg])\n-- \nAnn (2k)", 1),
        (";GM[1]SZ[9];B[cc];W[gg])", 1),
        (";GM[1]SZ[9];B[cc](;W[gg])(;W[ee]))", 1),
        ("(SZ[9];B[cc];W[gg])", 1),
        ("(;SZ[9];B[cc]W[gg])", 1),
        ("(;sz[9];b[cc];White[gg])", 1),
        ("(;SZ[9];B[c\nc];W[ gg])", 1),
        ("(;SZ[9]AB[]AW[tt];B[cc];W[gg])", 1),
    ];
    for (text, count) in spellings {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), record.error()), ("B C7, W G3", None), "{text}");
        assert_eq!(record.warnings().len(), count, "{text}");
        assert_round_trip(&record);
    }
}

#[test]
fn tt_is_a_pass_only_up_to_19x19() {
    assert_eq!(moves(&read("(;B[tt])")), "B pass");
    assert_eq!(moves(&read("(;SZ[20];B[tt];W[uu])")), "B U1, W pass");
    assert_eq!(moves(&read("(;SZ[5:8];B[fi];W[tt])")), "B pass, W pass");
}

#[test]
fn other_points_outside_are_faults() {
    let fault = |text| verdict(&read(text).check(None));
    assert_eq!(fault("(;SZ[9];B[ja])"), "1 moves, B0 W0; 1 K9 off-board");
    assert_eq!(fault("(;SZ[9];B[aj])"), "1 moves, B0 W0; 1 10,1 off-board");
    assert_eq!(fault("(;SZ[9];B[kk])"), "1 moves, B0 W0; 1 11,11 off-board");
}

#[test]
fn capitals_reach_the_52nd_line() {
    let record = read("(;SZ[52]AB[zz:AA];W[Za];B[aZ])");
    assert_eq!(moves(&record), "W 1,52, B 52,1");
    assert_eq!(verdict(&record.check(None)), "2 moves, B5 W1");
}

#[test]
fn komi_is_in_points() {
    let komi = |program, value| {
        let record = read(format!("(;AP[{program}]KM[{value}])"));
        assert!(record.komi().is_none() || read(record.to_string()).komi() == record.komi());
        record.komi()
    };
    let fox = [
        ("0", 0.0),
        ("50", 0.5),
        ("700", 7.0),
        ("275", 5.5),
        ("-650", -6.5),
        ("7", 7.0),
        ("2500", 25.0),
    ];
    for (value, points) in fox {
        assert_eq!(komi("foxwq", value), Some(points), "{value}");
    }
    let others =
        [("325", 6.5), ("375", 7.5), ("550", 5.5), ("750", 7.5), ("50", 50.0), ("6,5", 6.5)];
    for (value, points) in others {
        assert_eq!(komi("other", value), Some(points), "{value}");
    }
    for (value, points) in [(350, 7.0), (400, 8.0), (375, 7.5), (650, 6.5), (750, 7.5), (0, 0.0)] {
        assert_eq!(read(format!("(;KM[{value}]RU[Chinese]TC[3]TT[30])")).komi(), Some(points));
    }
    assert_eq!(read("(;KM[350]RU[Japanese]TC[3]TT[30])").komi(), Some(3.5));
    for value in ["", "six", "NaN", "1e999", "6,500"] {
        assert_eq!(komi("other", value), None, "{value}");
    }
}

#[test]
fn rules_have_many_spellings() {
    let spellings = [
        ("JPN", Some(Rules::JAPANESE)),
        ("Old Chinese", Some(Rules::CHINESE)),
        ("NZ", Some(Rules::NEW_ZEALAND)),
        ("Tromp/Taylor", Some(Rules::TROMP_TAYLOR)),
        ("Ing Goe", Some(Rules::ING)),
        ("AGA rules", Some(Rules::AGA)),
        ("Pair go", None),
    ];
    for (name, rules) in spellings {
        let record = read(format!("(;RU[{name}])"));
        assert_eq!((record.rules(), record.warnings().is_empty()), (rules, rules.is_some()));
        assert_eq!(record.check(None).rules_assumed(), rules.is_none());
    }
}

#[test]
fn katago_spells_its_rules_out() {
    let name = |text: &str| read(format!("(;RU[{text}])")).rules().map(|rules| rules.name());
    assert_eq!(name("koPOSITIONALscoreAREAtaxNONEsui1"), Some("tromp-taylor"));
    assert_eq!(name("koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1fpok1"), Some("aga"));
    assert_eq!(name(r#"{"ko":"SIMPLE","scoring":"TERRITORY","suicide":false}"#), Some("japanese"));
    assert_eq!(name("koOTHERscoreAREAtaxNONEsui1"), None);

    let rules: Rules = "koSITUATIONALscoreTERRITORYtaxALLsui1whbN".parse().unwrap();
    assert_eq!(
        (rules.ko(), rules.scoring(), rules.allows_suicide(), rules.handicap_bonus()),
        (Ko::Situational, Scoring::Territory, true, HandicapBonus::PerStone)
    );
    assert_eq!(rules.name().parse(), Ok(rules));
}

#[test]
fn text_is_unescaped() {
    let record = read("(;PB[Ann\r\nLee]C[a\\]b\\\\c\\\r\nd\r\ne\tf\\:\\\\];B[aa])");
    assert_eq!(record.root().comment().unwrap(), "a]b\\cd\ne f:\\");
    assert_eq!(record.player(Color::Black).unwrap(), "Ann Lee");
    assert_eq!(warnings(&record), [""; 0]);
}

#[test]
fn a_comment_may_quote_a_game() {
    assert_eq!(read("(;C[(;GM[1\\]FF[4\\]];B[aa])").root().comment().unwrap(), "(;GM[1]FF[4]");
}

#[test]
fn a_second_move_in_a_row_is_only_a_warning() {
    let report = read("(;B[aa];B[bb];W[cc];W[dd])").check(None);
    assert!(report.is_sound());
    assert_eq!(
        report.warnings()[1].to_string(),
        "line 1, column 21: White plays twice in a row, at move 4"
    );
}
