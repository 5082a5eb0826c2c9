//! `plywise go check`, where a snapshot will not do: saved files, threads and control characters.

use std::fs;
use std::path::Path;
use std::process::Command;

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
