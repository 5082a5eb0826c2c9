//! `connect4 wins` on long files and live pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const GRID: &str = ".......\n.......\n.......\n.......\n.YY....\n.RRR..Y\n\n";

fn wins(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.args(["connect4", "wins"]).args(args);
    command
}

#[test]
fn one_bad_grid_among_many_keeps_its_place_at_any_thread_count() {
    for (mode, before, after) in [(None, 60_000, 40_000), (Some("--json"), 1000, 1000)] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        let bad = GRID.replace("YY", "Y?");
        file.write_all((GRID.repeat(before) + &bad + &GRID.repeat(after)).as_bytes()).unwrap();
        let run = |threads| wins(&["--threads", threads]).args(mode).arg(file.path()).output();
        let output = run("1").unwrap();
        assert!(output == run("3").unwrap());
        assert_eq!(output.status.code(), Some(1));
        let place = format!(":{}:3", 7 * before + 5);
        assert!(String::from_utf8_lossy(&output.stderr).contains(&place));
        if mode.is_none() {
            let expected = "2\n".repeat(before) + "invalid\n" + &"2\n".repeat(after);
            assert!(output.stdout == expected.as_bytes());
        }
    }
}

#[test]
fn a_pipe_gets_each_answer_before_it_sends_the_next_grid() {
    for (args, answer) in [(&[][..], "2"), (&["--json"], "\"count\":2")] {
        let mut child = wins(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_mut().unwrap(), "{}", GRID.trim_end()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains(answer));
        }
        assert!(child.wait().unwrap().success());
    }
}
