//! Clean FF[4].

use plywise::go::sgf::Record;

use crate::read;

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
