use std::io::{self, Read};

use plywise::connect4::{Grid, GridError, GridParser, GridReader, GridRecord, Size};

const CLEAN: &str = ".......\n.......\n.......\n.......\n.YY....\n.RRR..Y\n";

pub(crate) fn read(text: &str) -> Vec<Result<GridRecord, GridError>> {
    let records: Vec<_> = GridReader::new(text.as_bytes(), Size::STANDARD).flatten().collect();
    let mut parser = GridParser::new(Size::STANDARD);
    let mut bytewise = Vec::new();
    text.bytes().for_each(|byte| parser.feed(&[byte], |record| bytewise.push(record)));
    parser.finish(|record| bytewise.push(record));
    assert_eq!(records, bytewise);
    records
}

/// Each record's line, negative for an error.
fn lines(text: &str) -> Vec<isize> {
    let line = |record: Result<GridRecord, GridError>| match record {
        Ok(record) => record.line as isize,
        Err(error) => -(error.line() as isize),
    };
    read(text).into_iter().map(line).collect()
}

fn joined(cells: &str, separator: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

fn digits() -> String {
    CLEAN.replace('.', "0").replace('R', "1").replace('Y', "2")
}

fn flat(separator: &str) -> String {
    joined(&digits().replace('\n', ""), separator)
}

#[test]
fn files_as_people_save_them_give_the_clean_grid() {
    let each_row =
        |text: &str, row: &dyn Fn(&str) -> String| text.lines().map(row).collect::<String>();
    let nested = each_row(&digits(), &|row| format!("[{}], ", joined(row, ", ")));
    let nested = format!("[{}]", nested.trim_end_matches(", "));
    let header = |prefix| (0..42).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join(",");
    let mut forms = vec![
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace('\n', " \t\n").to_lowercase(),
        CLEAN.replace('\n', " # a row\n# a comment\n"),
        CLEAN.trim_end().replace('\n', "/") + "\n",
        format!("\u{feff}\n\n{CLEAN},,,,,,\n"),
        format!("{CLEAN}\x1a"),
        format!("1 2 3 4 5 6 7\n{CLEAN}0123456\n"),
        format!("{CLEAN}a b c d e f g\n"),
        each_row(CLEAN, &|row| format!("| {} |\n", joined(row, " | "))),
        each_row(CLEAN, &|row| format!("[{}]\n", joined(row, "]["))),
        each_row(CLEAN, &|row| format!("\"{}\"\n", joined(row, "\",\""))),
        digits(),
        flat("") + "\n",
        flat("e+00 ") + "e+00\n",
        format!("```text\n{CLEAN}```\n"),
        flat(".0,") + ".0\n",
        format!("{}\n{}\n", header(""), flat(",")),
        format!("{}\n{}\n", header("c"), flat(",")),
        format!("[{}],\n", flat(", ")),
        format!("[\n  [\n    {}\n  ]\n]\n", flat(",\n    ")),
        nested.replace(" [", "\n [").replace(',', "") + "\n",
        nested + "\n",
    ];
    for title in ["Game 1", "Example", "Board 10", "PUZZLES", "[3] Red to move", "第一局棋"] {
        forms.push(format!("{title}\n{CLEAN}"));
    }
    for separator in [" ", "\t", ",", ";", ", "] {
        forms.push(each_row(CLEAN, &|row| joined(row, separator) + "\n"));
    }
    for form in forms {
        for (text, count) in [(form.trim_end().to_owned(), 1), (form.repeat(3), 3)] {
            let as_letters = |record: Result<GridRecord, GridError>| {
                Ok::<_, GridError>(record?.grid.to_string().replace('1', "R").replace('2', "Y"))
            };
            let grids: Vec<_> = read(&text).into_iter().map(as_letters).collect();
            assert_eq!(grids, vec![Ok(CLEAN.to_owned()); count], "{text}");
        }
    }
}

#[test]
fn one_line_may_hold_an_array_of_boards_longer_than_any_line_limit() {
    let text = format!("[{}]", vec![format!("[{}]", flat(", ")); 10_000].join(", "));
    let records = GridReader::new(text.as_bytes(), Size::STANDARD);
    assert_eq!(records.flatten().flatten().count(), 10_000);
}

#[test]
fn a_bad_row_spoils_only_its_grid() {
    for row in [".YY...", ".YY.....", ".Y?....", ".YY ....", "-------", "Title"] {
        let bad = CLEAN.replace(".YY....", row);
        assert_eq!(lines(&format!("{CLEAN}{bad}{CLEAN}")), [1, -11, 13], "{row}");
    }
    let error = CLEAN.replace(".YY....", "..RY..").parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "this row has 6 cells, and a Connect Four row has 7");
    assert_eq!((error.line(), error.excerpt()), (5, Some(("..RY..", 7))));
    assert_eq!((error.kind(), error.hint()), ("length", Some("give the size of another board")));
}

#[test]
fn a_bad_board_on_one_line_keeps_its_place() {
    let good = flat(",");
    for bad in [&good[2..], &good.replacen("0,0", "10", 1), &good.replacen('0', "None", 1), "0,1"] {
        assert_eq!(lines(&format!("{good}\n{bad}\n{good}")), [1, -2, 3], "{bad}");
        assert_eq!(lines(&format!("[{good}]\n[{bad}]\n[{good}]")), [1, -2, 3], "{bad}");
        assert_eq!(lines(&format!("{bad}\n{good}")), [-1, 2], "{bad}");
    }
    assert_eq!(lines(&format!("#{good}\n#DIV/0!{}\n{good}", &good[1..])), [-2, 3]);
    assert_eq!(lines(&format!("[{good}]\n[]\n[0,0,\n[{good}]")), [1, -2, -3, 4]);
}

#[test]
fn a_board_with_words_in_it_is_no_title() {
    let good = flat(",");
    let late_game = "xo".repeat(21) + " drawn";
    for bad in [good.replace('0', "void"), good.replace('0', "False"), late_game] {
        assert_eq!(lines(&format!("{bad}\n{good}\n{bad}\n{good}")), [-1, 2, -3, 4], "{bad}");
    }
    let heading: Vec<_> = (0..42).map(|n| format!("cell{n}_value")).collect();
    assert_eq!(lines(&format!("{}\n{good}", heading.join(","))), [2]);
}

#[test]
fn a_block_that_is_not_whole_grids_says_so() {
    let text = format!("{CLEAN}{}\n{CLEAN}", &CLEAN[8..]);
    assert_eq!(lines(&text), [1, -11, 13]);
    let message = read(&text).remove(1).unwrap_err().to_string();
    assert_eq!(
        message,
        "the block from line 1 ends with 5 rows of a grid's 6, so its answers may be shifted"
    );
}

#[test]
fn a_top_row_of_three_colours_is_no_title() {
    for row in ["RYB....", "RYBRYBR"] {
        assert_eq!(lines(&CLEAN.replacen(".......", row, 1)), [1]);
    }
}

#[test]
fn text_with_no_grid_under_it_is_an_error() {
    assert_eq!(lines("Dear reader,\n"), [-1]);
    assert_eq!(lines("# nothing\n\n"), []);
}

#[test]
fn an_endless_line_is_refused() {
    for byte in *b". [\0" {
        let input = CLEAN.as_bytes().chain(io::repeat(byte));
        let records: Vec<_> = GridReader::new(input, Size::STANDARD).flatten().collect();
        let [Ok(_), Err(error)] = &records[..] else { panic!("{records:?}") };
        assert!(error.to_string().contains("1 MiB"));
        assert_eq!(error.line(), 7);
    }
}

#[test]
fn a_grid_is_delivered_before_more_is_read() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let mut records = GridReader::new(CLEAN.as_bytes().chain(Stalled), Size::STANDARD);
    assert!(matches!(records.next(), Some(Ok(Ok(_)))));
    assert!(matches!(records.next(), Some(Err(_))));
    assert!(records.next().is_none());
}
