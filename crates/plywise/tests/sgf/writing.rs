//! Clean FF[4].

use plywise::go::sgf::Record;

use crate::{assert_round_trip, read};

#[test]
fn repairs_are_applied_and_the_rest_is_kept() {
    let record = read(
        "Hi\n(;FileFormat[3]SiZe[9]KM[650]XY[a\\:b][]AB[bb:aa]C[one]C[two]PL[2]PL[B];W[tt]ZZ[?](;B[cc];W[jj])(;B[dd]))",
    );
    let clean = "(;FF[4]CA[UTF-8]GM[1]SZ[9]KM[6.5]XY[a\\:b][]AB[aa:bb]C[one\ntwo]PL[W]
;W[]ZZ[?]
(;B[cc];W[])
(;B[dd]))
";
    assert_eq!(record.to_string(), clean);
}

#[test]
fn a_handicap_of_moves_is_stated() {
    let clean = "(;FF[4]CA[UTF-8]GM[1]SZ[19]HA[2]\n;B[dp];B[pd];W[qp])\n";
    assert_eq!(read("(;HA[0];B[dp];B[pd];W[qp])").to_string(), clean);
}

#[test]
fn a_comment_that_looks_like_a_game_is_read_back_as_a_comment() {
    let record = Record::parse(b"(;B[aa]C[see][( ;FF[4])").unwrap();
    let again = Record::parse(record.to_string().as_bytes()).unwrap();
    let comment = again.main_line().find_map(|node| node.comment());
    assert!(comment.is_some_and(|text| text.starts_with("see") && text.ends_with("( ;FF[4")));
}

#[test]
fn what_ff4_forbids_is_written_another_way() {
    let games = [
        ("AP[a:1]AP[b:2][a:1]SO[x]SO[y]", "AP[a:1, b\\:2]SO[x, y]"),
        ("PB[]PB[Ann][Bo]TM[1]TM[2]", "PB[Ann]TM[1]"),
        ("KM[.5]HA[two]PL[?]", "KM[0.5]"),
        ("TR[aa][bb]TR[aa]", "TR[aa][bb]"),
        ("AB[cc]AW[cc]AB[cc]", "AB[cc]"),
        ("AE[aa:ab]AW[aa]", "AW[aa]AE[ab]"),
        ("B[aa]BL[9]PB[Ann]AW[bb]", "PB[Ann]AW[bb]\n;B[aa]BL[9]"),
        ("(;C[x]AB[aa]W[bb])(;W[cc])", "\n(;AB[aa]\n;W[bb]C[x])\n(;W[cc])"),
        ("PB[Ann];B[aa];W[bb]RE[B+R]", "PB[Ann]RE[B+R]\n;B[aa];W[bb]"),
        ("HA[2]W[aa]", "HA[2]AB[dp][pd]\n;W[aa]"),
    ];
    for (text, clean) in games {
        let record = read(format!("(;{text})"));
        assert_eq!(record.to_string(), format!("(;FF[4]CA[UTF-8]GM[1]SZ[19]{clean})\n"));
        assert_round_trip(&record);
    }
}
