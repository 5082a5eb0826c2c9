//! Connect Four commands that converse, or that are killed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use plywise::connect4::Book;

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.arg("connect4").args(args.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(args: &str, input: &str) -> String {
    let mut child = spawn(args);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn solve_answers_each_line_before_the_next_is_sent() {
    for (threads, first, answer) in [(1, "", " 0"), (2, "3", "3 0")] {
        let mut child = spawn(&format!("solve --size 5x4 --threads {threads}"));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answers = BufReader::new(stdout).lines();
        for (line, answer) in [(first, answer), ("9", ""), ("112233", "112233 7")] {
            stdin.write_all(format!("{line}\n").as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn any_line_ending_gives_the_same_answers() {
    for ending in ["\n", "\r\n", "\r\r\n"] {
        assert_eq!(
            run("solve --size 5x4", &["3", "", "112233"].join(ending)),
            "3 0\n 0\n112233 7\n"
        );
    }
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    assert_eq!(run("solve --size 5x4", "3\r112233\r"), "3 0\n112233 7\n");
}

#[test]
fn solve_prints_the_same_on_any_number_of_threads() {
    let lines: String = (111..556)
        .map(|moves| format!("{moves}\n"))
        .filter(|line| !line.contains(['0', '6', '7', '8', '9']))
        .collect();
    let solve = |threads| run(&format!("solve -a --size 5x5 --threads {threads}"), &lines);
    assert_eq!(solve(1).lines().count(), 125);
    assert_eq!(solve(1), solve(3));
}

#[test]
fn two_people_play_with_a_hint_and_an_undo() {
    let transcript =
        run("play --side both --size 5x4", "1\n1\n9\n2\n2\n3\n5\nundo\n3\nhint\n4\n5\n");
    for part in [
        "Not 9: the board has no such column.",
        " 4  wins at once   +7  <- best",
        "Red wins on move 7: a1 b1 c1 d1.",
        "Not 5: the game is already won.",
    ] {
        assert!(transcript.contains(part), "{part} is not in {transcript}");
    }
    assert!(transcript.ends_with("Moves: 1122334\n"));
}

#[test]
fn perfect_play_wins_a_won_game_and_a_seed_repeats_it() {
    let play =
        || run("play --size 6x4 --strength perfect --seed 5", &"1\n2\n3\n4\n5\n6\n".repeat(12));
    assert!(play().contains("Yellow wins on move"));
    assert_eq!(play(), play());
}

#[test]
fn a_killed_build_leaves_a_sound_book_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("opening.book");
    let book = |verb: &str, args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
        command.args(["connect4", "book", verb]).arg(&path).args(args);
        command
    };
    let mut build =
        book("build", &["--size", "6x5", "--depth", "3", "--table", "8"]).spawn().unwrap();
    while !path.exists() {
        thread::sleep(Duration::from_millis(5));
    }
    build.kill().unwrap();
    build.wait().unwrap();
    assert_eq!(Book::from_bytes(fs::read(&path).unwrap()).unwrap().faults(), []);

    assert!(book("build", &["--depth", "3", "--table", "8"]).output().unwrap().status.success());
    let report = String::from_utf8(book("verify", &[]).output().unwrap().stdout).unwrap();
    assert!(report.ends_with("exact through ply 3\nsolved again: 40; faults: 0\n"), "{report}");
    assert_eq!(book("build", &["--depth", "2"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn play_answers_on_a_board_that_it_cannot_solve() {
    let transcript =
        run("play --size 12x8 --connect 5 --strength perfect --seconds 0.05", "12\nhint\n");
    for part in [", by estimate. It saw every", " 12  unknown", "<- estimated best", "Moves: 12,"] {
        assert!(transcript.contains(part), "{part} is not in {transcript}");
    }
}

#[test]
#[cfg(unix)]
fn play_prints_its_moves_on_ctrl_c() {
    let mut child = spawn("play --size 8x7 --side both --from 44 --seconds 1000");
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    stdin.write_all(b"5\nhint\n").unwrap();
    let mut lines = BufReader::new(stdout).lines().map(Result::unwrap);
    lines.find(|line| line.contains("R (R)")).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(lines.any(|line| line == "Moves: 445"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn wide_boards_take_moves_in_every_form() {
    let forms = [
        "10,1,10,1,10,1",
        "10 1 10 1 10 1",
        "[10, 1, 10, 1, 10, 1] 17",
        "10,1,10,1,10,1 17 # wins",
    ];
    assert_eq!(run("solve --size 10x4", &forms.join("\n")), "10,1,10,1,10,1 17\n".repeat(4));
    assert_eq!(run("solve --size 10x4", "jajaja\nj a j a j a"), "jajaja 17\n".repeat(2));
}

#[test]
fn play_says_why_0_is_no_column() {
    assert!(run("play --size 5x4", "0\n").contains("Red> Not 0: columns count from 1.\n"));
}

#[test]
#[cfg(unix)]
fn a_file_that_is_no_book_is_refused_by_its_start() {
    let mut child = spawn("analyze 44 -b /dev/stdin");
    // The stream stays open, so reading to its end would never finish.
    let mut endless = child.stdin.take().unwrap();
    endless.write_all(&[0; 100]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
