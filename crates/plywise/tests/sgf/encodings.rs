//! Stated, guessed and garbled encodings.

use plywise::go::sgf::{Reader, Record};

use crate::{assert_round_trip, moves, read, warnings};

fn name(record: &Record) -> String {
    record.info("PB").unwrap()
}

#[test]
fn trail_bytes_are_not_brackets_or_escapes() {
    // Each has characters that end in the bytes of `]` and `\`.
    let samples = [
        (encoding_rs::SHIFT_JIS, "評)評;表"),
        (encoding_rs::GBK, "乚)乚;乗"),
        (encoding_rs::BIG5, "也)也;功"),
        (encoding_rs::ISO_2022_JP, "ぽ)ぽ;ぼ"),
    ];
    for (encoding, text) in samples {
        let game = format!("(;CA[{}]PB[{text}]C[{text}\\]];B[aa])", encoding.name());
        let bytes = encoding.encode(&game).0;
        assert_eq!(bytes.iter().filter(|&&byte| byte == b']').count(), 9, "{text}");
        let record = read(bytes);
        assert_eq!(
            (name(&record), record.root().comment().unwrap()),
            (text.into(), format!("{text}]"))
        );
        assert_eq!((moves(&record).as_str(), record.error()), ("B A19", None));
        assert_round_trip(&record);
    }
}

#[test]
fn ca_may_follow_the_text_and_differ_between_games() {
    let file = b"(;PB[\x95\\]CA[Shift_JIS])(;CA[ISO-8859-1]PB[Zo\xeb])(;PB[Zo\xc3\xab])";
    assert_eq!(Reader::new(file).map(|game| name(&game)).collect::<Vec<_>>(), ["表", "Zoë", "Zoë"]);
}

#[test]
fn a_given_encoding_overrides_ca() {
    let mut games = Reader::with_encoding(b"(;CA[UTF-8]PB[\xba\xda])", "gbk".parse().ok());
    assert_eq!(name(&games.next().unwrap()), "黑");
}

#[test]
fn utf16_needs_a_mark_or_a_name() {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(name(&read(wide("\u{feff}(;CA[UTF-16]PB[黑])"))), "黑");
    let bare = wide("(;PB[Ann])");
    assert!(read(&bare).error().unwrap().message().contains("UTF-16"));
    assert_eq!(name(&Reader::with_encoding(&bare, "utf-16le".parse().ok()).next().unwrap()), "Ann");
}

#[test]
fn garbled_text_costs_no_move_or_property() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let mut noise = || (0..random.usize(1..9)).map(|_| random.u8(0x80..)).collect::<Vec<_>>();
        let parts: [&[u8]; 7] =
            [b"(;PB[", &noise(), b"]  KM[6.5]C[", &noise(), b"\\];B[aa]C[", &noise(), b"])"];
        let record = read(parts.concat());
        assert_eq!(
            (record.komi(), moves(&record).as_str(), record.error()),
            (Some(6.5), "B A19", None)
        );
        assert_round_trip(&record);
    }
}

#[test]
fn escapes_hold_where_no_character_can_explain_them() {
    assert_eq!(name(&read("(;PB[黑\\])];B[aa])")), "黑])");
    assert_eq!(name(&read(b"(;PB[caf\xe9 [2k\\])];B[aa])")), "café [2k])");
}

#[test]
fn invalid_text_is_a_warning() {
    let record = read(b"(;CA[UTF-8]PB[\xe9]PW[Bo])");
    assert_eq!((name(&record).as_str(), record.info("PW").unwrap().as_str()), ("\u{fffd}", "Bo"));
    assert_eq!(warnings(&record), ["some text is not valid UTF-8"]);
}

#[test]
fn a_wrongly_stated_encoding_costs_no_move_or_property() {
    // In UTF-8, each of these characters ends in a byte that would lead a pair.
    for (encoding, text) in [("GB2312", "黑"), ("Big5", "黑"), ("Shift_JIS", "黒")] {
        let record = read(format!(
            "(;CA[{encoding}]PB[{text}] KM[6.5]C[{text}];B[aa]C[{text}]\n(;W[bb]C[{text}]))\n"
        ));
        assert_eq!(
            (record.komi(), moves(&record).as_str(), record.error()),
            (Some(6.5), "B A19, W B18", None)
        );
        assert!(warnings(&record)[0].starts_with("some text is not valid"), "{encoding}");
    }
}

#[test]
fn a_trail_byte_may_come_before_quoted_sgf() {
    let record = read(encoding_rs::SHIFT_JIS.encode("(;CA[Shift_JIS]PB[評;B[aa\\]];B[bb])").0);
    assert_eq!((name(&record).as_str(), moves(&record).as_str()), ("評;B[aa]", "B B18"));
    assert!(record.warnings().is_empty());
}
