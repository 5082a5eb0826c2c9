//! `go query` in conversation with another program, which a snapshot cannot show.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn each_query_is_answered_before_the_next_is_sent() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.args(["go", "query"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line)));

    for (text, answer) in [("1 3 2\nW..\nB 1 2\n# more to come\n", "Go!"), ("W 1 3\r\n", "Go!")] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
