//! `plywise go check`, where a snapshot will not do: saved files, threads and control characters.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// The exit status and standard output.
fn check(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    let output = command.current_dir(folder).args(["go", "check"]).args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn write_saves_only_sound_games_and_may_be_repeated() {
    let root = tempfile::tempdir().unwrap();
    let text = "(;SZ[9];B[tt])(;B[aa];W[aa])(;B[aa]";
    fs::write(root.path().join("a.sgf"), text).unwrap();
    for _ in 0..2 {
        let (status, output) = check(root.path(), &[".", "--write", "clean"]);
        assert_eq!(status, 1);
        assert!(output.ends_with("3 games in 1 file: 1 sound, 1 illegal, 1 damaged\n"), "{output}");
    }
    let saved = fs::read_to_string(root.path().join("clean/a.sgf")).unwrap();
    assert_eq!(saved, "(;FF[4]CA[UTF-8]GM[1]SZ[9]\n;B[])\n");
    assert_eq!(fs::read_dir(root.path().join("clean")).unwrap().count(), 1);

    assert_eq!(check(root.path(), &[".", "--write", "clean/.."]).0, 2);
    check(root.path(), &["a.sgf", "--write", "."]);
    assert_eq!(fs::read_to_string(root.path().join("a.sgf")).unwrap(), text);
    assert_eq!(fs::read_to_string(root.path().join("a-2.sgf")).unwrap(), saved);
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let root = tempfile::tempdir().unwrap();
    for number in 0..200 {
        let game = format!("(;{};B[aa];W[aa])", ";B[];W[]".repeat(number % 17 * 50));
        fs::write(root.path().join(format!("{number}.sgf")), game).unwrap();
    }
    let [one, three] = ["1", "3"].map(|n| check(root.path(), &["--json", "--threads", n, "."]));
    assert_eq!((one.1.lines().count(), &one), (200, &three));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let root = tempfile::tempdir().unwrap();
    let steering = "\x1b\x07\u{9b}\x7f\u{202e}";
    fs::write(
        root.path().join("a.sgf"),
        format!("(;CA[UTF-8]PB[{steering}]RU[{steering}]{steering})"),
    )
    .unwrap();
    let (text, json) =
        (check(root.path(), &["a.sgf"]).1, check(root.path(), &["a.sgf", "--json"]).1);
    assert!(text.contains("RU[\u{fffd}") && !(text + &json).contains(|c| steering.contains(c)));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["black"], steering);
}

#[test]
fn a_guessed_encoding_gets_a_note_that_names_the_option() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("a.sgf"), b"(;PB[Zo\xeb])(;CA[latin1]PB[Zo\xeb])(;PB[Bo])").unwrap();
    let notes = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
        command.current_dir(&root).args(["go", "check", "a.sgf"]).args(args);
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    assert!(notes(&[]).starts_with("note: guessed the encoding of 1 game; if names are garbled"));
    assert_eq!(notes(&["--encoding", "latin1"]), "");
}

#[test]
fn a_closed_pipe_does_not_cut_saving_short() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("in")).unwrap();
    for number in 0..500 {
        fs::write(root.path().join(format!("in/{number}.sgf")), "(;KM[650];B[aa])").unwrap();
    }
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.current_dir(&root).args(["go", "check", "in", "--write", "out"]);
    assert!(command.stdout(closed()).stderr(closed()).status().unwrap().success());
    assert_eq!(fs::read_dir(root.path().join("out")).unwrap().count(), 500);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_whole_file_or_none() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("a.sgf"), format!("(;C[{}];B[aa])", "x".repeat(9999))).unwrap();
    fs::write(root.path().join("a.svg"), "old").unwrap();
    for args in ["check a.sgf --write out", "analyze a.sgf --svg a.svg"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" go {args}");
        let mut shell = Command::new("sh");
        shell.current_dir(&root).args(["-c", &script, env!("CARGO_BIN_EXE_plywise")]);
        assert_eq!(shell.output().unwrap().status.code(), Some(2), "{args}");
    }
    assert_eq!(fs::read_to_string(root.path().join("a.svg")).unwrap(), "old");
    let files = |folder| fs::read_dir(root.path().join(folder)).unwrap().count();
    assert_eq!((files("."), files("out")), (3, 0));
}

#[test]
fn duplicates_are_listed_and_left_out_but_one_sound_copy_is_kept() {
    let root = tempfile::tempdir().unwrap();
    let gib = "\\HS\n\\HE\n\\GS\nSTO 0 2 1 1 0\n\\GE\n";
    fs::write(root.path().join("a.sgf"), "(;(;B[ab])(;B[zz]))(;B[rs])(;B[cc])(;)(;)").unwrap();
    fs::write(root.path().join("b.gib"), gib).unwrap();
    fs::write(root.path().join("c.gib"), gib.replace("1 0", "9 9")).unwrap();

    let (_, text) = check(root.path(), &[".", "--duplicates", "--write", "out"]);
    assert!(text.contains("b.gib: duplicate: repeats ") && text.contains("a.sgf (game 2)\n"));
    assert!(text.ends_with("7 games in 3 files: 6 sound, 1 illegal, 0 damaged; 1 duplicate\n"));
    assert!(root.path().join("out/c.sgf").exists() && !root.path().join("out/b.sgf").exists());
    assert!(check(root.path(), &["out"]).1.starts_with("5 games in 2 files"));

    let (_, json) = check(root.path(), &["a.sgf", "b.gib", "--duplicates", "--json"]);
    assert!(json.ends_with("\"duplicate_of\":{\"file\":\"a.sgf\",\"game\":2}}\n"), "{json}");
    assert_eq!(json.matches("\"duplicate_of\":null").count(), 5);
}
