use std::io::{self, Read};

use plywise::go::{Queries, Snapshot};

/// Gives one byte a read, so that every line ending straddles two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn transcript(source: impl Read) -> String {
    match Queries::read(source) {
        Err(error) => error.to_string(),
        Ok((board, queries)) => {
            queries.fold(board.to_string().replace('\n', "/"), |text, query| {
                text + &match query {
                    Ok(query) => format!(" {} {};", query.color, board.size().label(query.point)),
                    Err(error) => format!(" {error};"),
                }
            })
        }
    }
}

/// A trickle never fills the buffer, so it is also the twin of the fast paths.
#[track_caller]
fn read(text: &str) -> String {
    let whole = transcript(text.as_bytes());
    assert_eq!(transcript(Trickle(text.as_bytes())), whole, "{text:?}");
    whole
}

#[test]
fn files_as_people_save_them() {
    let clean = "2 3 2\n.BW\nB.W\nB 1 1\nW 2 2\n";
    for text in [
        clean,
        clean.trim_end(),
        &clean.replace('\n', "\r\n"),
        &clean.replace('\n', "\r"),
        &clean.replace('\n', " \t\n\n"),
        &clean.replace('\n', " # note 1 2 3\n"),
        &clean.replace(' ', "\u{a0}"),
        &clean.replace('B', "X").replace('W', "O").replace('.', "+"),
        &clean.to_lowercase(),
        &format!("\u{feff}{}", clean.replace(' ', "\u{3000}")),
        "2 3 2\n[['.', 'B', 'W'],\n ['B', '.', 'W']]\n('B', 1, 1)\n('W', 2, 2)\n",
        &format!("Problem 4 of 12\nBOX\n1 2 3 4\n{clean}"),
        "2,3,2\n1,2,3\n.,B,W\n\"B\",\".\",\"W\"\n,,\ncolour,row,column\nB,1,1\nW,2,2\n",
        "2;3;2;\n|1|2|3|\n|---|---|---|\n|.|B|W|\n|B|.|W|\nblack;1;1\nWhite\t2\t02\n",
        "2 3 2\n  A B C\n2 . X O 2\n1 X . O 1\n  A B C\nB A2\nw b1\n",
        "2 3 2\n  123\n1 .BW\n2 B.W\nB 1,1\nW 2,2\n",
    ] {
        assert_eq!(read(text), ".BW/B.W/ Black A2; White B1;", "{text:?}");
    }
}

#[test]
fn a_bad_board_answers_nothing() {
    for (text, message) in [
        ("", "line 1: there is no header"),
        ("2 -2 1", "line 1: the header has a negative number"),
        ("0 2 1", "line 1: a board has at least one row"),
        ("title\n16385 16384 1", "line 2: a board has at most 2^28"),
        ("99999999999999999999999 7 1", "line 1: a board has at most 2^28"),
        ("2 2 1\n..\n.é\nB 1 1", "line 3: 'é' is not a cell"),
        ("2 2 1\r\n..\r\n.\r\nB 1 1", "line 3: this row has 1 cell, and the board has 2 columns"),
        ("2 2 1\n..\n", "line 2: the board ends after 1 row, and the header declares 2"),
        ("2 1 1\n.\nB 1 1", "line 3: the board ends after 1 row"),
        ("2 2 1\n7 ..\n6 ..", "line 2: this row is numbered 7"),
    ] {
        assert!(read(text).starts_with(message), "{text:?} gave {}", read(text));
    }
    assert_eq!(
        read("1 2 1\n..\nB.\nB 1 1"),
        "../ line 3: this is one row more than the board's 1;"
    );
}

#[test]
fn a_bad_query_keeps_its_place() {
    let text = "1 2 6\n..\nB 0 1\nB 1 -1\nB 1 4294967297\nG 1 1\nB 1 1 1\nW 1 2\n";
    let (_, queries) = Queries::read(text.as_bytes()).unwrap();
    let reasons: Vec<_> = queries.map(|query| query.err()?.query_reason()).collect();
    let (off, syntax) = (Some("off-board"), Some("syntax"));
    assert_eq!(reasons, [off, off, off, syntax, syntax, None]);
}

#[test]
fn a_wrong_count_is_an_error_after_the_queries() {
    let error = "line 1: the header declares";
    assert_eq!(
        read("1 1 2\n.\nB 1 1"),
        format!("./ Black A1; {error} 2 queries, and the input has 1;")
    );
    assert_eq!(
        read("1 1 0\n.\nB 1 1"),
        format!("./ Black A1; {error} 0 queries, and the input has 1;")
    );
}

#[test]
fn an_endless_line_is_refused() {
    for start in ["", "2 2 1\n", "1 2 1\n..\n"] {
        let text = transcript(start.as_bytes().chain(io::repeat(b'B')));
        assert!(text.contains("longer than the limit"), "{text}");
    }
}

#[test]
fn damaged_files_read_alike_on_fast_and_slow_paths() {
    let mut rng = fastrand::Rng::with_seed(3);
    let clean = format!("2 12 6\n{}{}", "BW..BW..BW..\n".repeat(2), "B 1 12\nW 2 3\r\n".repeat(3));
    let noise = b"BWXb.+0123456789 ,#-\r\n\t\0\xc2\xa0\xff";
    for _ in 0..5000 {
        let mut bytes = clean.clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes.splice(at..at + rng.usize(..2), [noise[rng.usize(..noise.len())]]);
        }
        assert_eq!(transcript(Trickle(&bytes)), transcript(&bytes[..]));
        let text = String::from_utf8_lossy(&bytes[6..]);
        if let Ok(board) = text.parse::<Snapshot>() {
            assert_eq!(board.to_string().parse::<Snapshot>().unwrap(), board);
        }
    }
}

#[test]
fn long_numbers_in_queries() {
    let columns = [1, 9, 10, 987, 1000, 65_432, 999_999, 1_234_567];
    let queries: String = columns.iter().map(|column| format!("B 1 {column}\n")).collect();
    let text = format!("1 1234567 8\n{}\n{queries}{:30}", ".".repeat(1_234_567), "");
    let (_, queries) = Queries::read(text.as_bytes()).unwrap();
    assert!(queries.map(|query| query.unwrap().point.x() + 1).eq(columns));
}

#[test]
fn diagrams_with_and_without_trimmings() {
    for text in [
        ".BW\nB.W",
        "\u{feff}Black to play\n\n . x o\n x + o # corner\n",
        "Go\n2 3 1\n.BW\nB.W\nB 1 1\n",
        "1 2 3\n. B W\nB . W\n",
        "+-------+\n| . X O |\n| X . O |\n+-------+\n",
        "= \n   A B C\n 2 . X O 2     WHITE (O) has captured 0 stones\n 1 X + O 1\n   A B C\n\n",
        "= MoveNum: 4 HASH: 0B1F\n   A B C\n 2 . X1O2\n 1 X3. O\nNext player: White\n",
        "   a b c \n 2 . X(O) 2\n 1 X . O  1\n   a b c \n\nBlack (X) to move\n",
    ] {
        let board: Snapshot = text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(board.to_string(), ".BW\nB.W\n", "{text:?}");
    }
}

#[test]
fn a_bad_diagram_is_not_read_as_a_smaller_one() {
    for (text, message) in [
        ("Just words", "line 1: there is no board"),
        (".?W\nB.W", "line 1: '?' is not a cell"),
        (".BW\nB.?", "line 2: '?' is not a cell"),
        (".BW\nB.", "line 2: this row has 2 cells"),
        ("3 . . .\n2 . . .", "line 1: this row is numbered 3"),
        ("1 3 0\n.BW\nB.W", "line 3: this is one row more"),
    ] {
        let error = text.parse::<Snapshot>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}
