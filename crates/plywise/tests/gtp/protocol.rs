//! Lines, ids, comments and failures.

use std::io::{self, BufReader};
use std::sync::mpsc::{self, Receiver};

use plywise::go::gtp::Engine;

use crate::{ask, engine, replies};

fn serve(input: &[u8]) -> String {
    let mut output = Vec::new();
    Engine::new().serve(input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn with_log(engine: Engine) -> (Engine, Receiver<String>) {
    let (sender, log) = mpsc::channel();
    (engine.with_log(move |cause| sender.send(cause.into()).unwrap()), log)
}

#[test]
fn lines_are_cleaned_as_the_protocol_says() {
    let input =
        b"# note \xff\n\n \t\r\n12\tna\x07me # why\r\n007 NAME\n3 what\n4\nprotocol_version";
    let expected = "=12 plywise\n\n=007 plywise\n\n?3 unknown command\n\n\
                    ?4 syntax error: a command is missing\n\n= 2\n\n";
    assert_eq!(serve(input), expected);
}

#[test]
fn nothing_is_read_after_quit() {
    assert_eq!(serve(b"1 quit\nname\n"), "=1 \n\n");
}

#[test]
fn a_long_line_gets_one_failure_and_a_long_comment_none() {
    let long = "x".repeat(200_000);
    let output = serve(format!("1 komi {long}\n2 name #{long}\n#{long}\n3 name\n").as_bytes());
    let refusal = "?1 syntax error: a line has at most 65536 bytes";
    assert_eq!(output, format!("{refusal}\n\n=2 plywise\n\n=3 plywise\n\n"));
}

#[test]
fn an_endless_line_ends_the_session() {
    let error = Engine::new().serve(BufReader::new(io::repeat(b'x')), io::sink()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidData);
}

#[test]
fn every_listed_command_is_known() {
    let mut engine = engine();
    let listed = ask(&mut engine, "list_commands");
    for name in listed.lines() {
        assert_eq!(ask(&mut engine, &format!("known_command {name}")), "true");
    }
    let required = "protocol_version name version known_command list_commands quit boardsize \
                    clear_board komi play genmove";
    assert!(required.split(' ').all(|name| listed.lines().any(|line| line == name)));
    assert_eq!(ask(&mut engine, "known_command resign"), "false");
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let (mut engine, log) = with_log(engine());
    ask(&mut engine, "boardsize 9; komi 2; play b A2; play b B1");
    let before = format!("{:?}", engine.game());
    for (command, failure) in [
        ("play w A2", "illegal move: the point is occupied"),
        ("play w A1", "illegal move: suicide: the stone would have no liberty"),
        ("play w K1", "illegal move: the point is off the board"),
        ("play w I5", "invalid vertex: there is no column I: J follows H"),
        ("play w resign", "syntax error: \"resign\" is not a vertex"),
        ("play red E5", "syntax error: \"red\" is not a colour"),
        ("play w E5 E6", "syntax error: \"E6\" is one argument too many"),
        ("genmove", "syntax error: a colour is missing"),
        ("boardsize 26", "unacceptable size: a side has 1 to 25 points"),
        ("rectangular_boardsize 9 0", "unacceptable size: a side has 1 to 25 points"),
        ("komi nan", "syntax error: \"nan\" is not a number of points"),
        ("fixed_handicap 2", "board not empty"),
        ("place_free_handicap 2", "board not empty"),
        ("set_free_handicap E5 E6", "board not empty"),
        ("countlib E5", "vertex must not be empty: there is no stone at E5"),
        ("attack E5", "vertex must not be empty: there is no stone at E5"),
        ("is_legal b T19", "invalid vertex: the point is off the board"),
        ("time_left b soon 0", "syntax error: \"soon\" is not a time"),
        ("final_status_list ill", "syntax error: \"ill\" is not alive, dead or seki"),
        ("loadsgf (|SZ[26])", "cannot load file: (|SZ[26]): unacceptable size"),
        ("loadsgf (|B[aa]|W[aa])", "cannot load file: (|B[aa]|W[aa]): line 1"),
        ("loadsgf (|B[aa]|W[b", "cannot load file"),
    ] {
        let reply = &replies(&mut engine, command)[0];
        let words = failure.split(':').next().unwrap();
        if ["illegal move", "unacceptable size", "cannot load file"].contains(&words) {
            assert_eq!(reply[2..], *words);
            assert!(log.try_recv().unwrap().starts_with(failure), "{command}");
        } else {
            assert_eq!(reply[2..], *failure);
        }
        assert_eq!(format!("{:?}", engine.game()), before, "{command}");
    }
}

#[test]
fn a_loaders_message_is_one_plain_line() {
    let engine = Engine::new().with_loader(|_| Err(io::Error::other("no\n\n= yes")));
    let (mut engine, log) = with_log(engine);
    assert_eq!(engine.respond("loadsgf a\u{202e}b").unwrap(), "? cannot load file\n\n");
    assert_eq!(log.try_recv().unwrap(), "cannot load file: a b: no  = yes");
}

#[test]
fn any_run_of_words_gets_one_whole_response() {
    let mut engine = engine();
    let commands = ask(&mut engine, "boardsize 5; list_commands");
    let commands: Vec<_> = commands.lines().collect();
    let words = "b W pass A1 b2 C3 c2 Z25 a0 é1 1 2 3 5 0 -1 99999999999999999999 1e308 dead (|SZ[4]|B[aa])";
    let words: Vec<_> = words.split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let mut line = rng.choice(&commands).unwrap().to_string();
        (0..rng.usize(..4)).for_each(|_| line += &format!(" {}", rng.choice(&words).unwrap()));
        let response = engine.respond(&line).unwrap();
        assert_eq!(response.find("\n\n"), Some(response.len() - 2), "{line}");
    }
}
