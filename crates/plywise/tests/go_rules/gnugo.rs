//! Random games with GNU Go as a second referee.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};

use fastrand::Rng;
use plywise::go::{Color, Game, Ko, Rules, Size};

/// GTP commands, each with the words of the answer that we expect.
#[derive(Default)]
struct Script(Vec<(String, Vec<String>)>);

impl Script {
    fn expect(&mut self, command: String, words: impl IntoIterator<Item = impl ToString>) {
        self.0.push((command, words.into_iter().map(|word| word.to_string()).collect()));
    }

    fn order(&mut self, command: String) {
        self.0.push((command, Vec::new()));
    }

    fn game_before(&self, line: usize) -> Vec<&str> {
        let commands: Vec<_> = self.0[..line].iter().map(|(command, _)| command.as_str()).collect();
        let start =
            commands.iter().rposition(|command| command.starts_with("boardsize")).unwrap_or(0);
        commands[start..].iter().copied().filter(|command| command.starts_with("play")).collect()
    }

    fn run(&self, flags: &[&str]) {
        // Debian keeps games outside root's PATH.
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
        let mut command = Command::new("gnugo");
        command.env("PATH", path).args(["--mode", "gtp"]).args(flags);
        let mut gnugo =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("gnugo");
        let mut input = String::new();
        self.0.iter().for_each(|(command, _)| writeln!(input, "{command}").unwrap());
        let mut stdin = gnugo.stdin.take().unwrap();
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = String::from_utf8(gnugo.wait_with_output().unwrap().stdout).unwrap();

        assert_eq!(output.split_terminator("\n\n").count(), self.0.len());
        for (number, ((command, words), answer)) in
            self.0.iter().zip(output.split("\n\n")).enumerate()
        {
            let expected: HashSet<_> = words.iter().map(String::as_str).chain(["="]).collect();
            let answer: HashSet<_> = answer.split_whitespace().collect();
            assert_eq!(
                answer,
                expected,
                "{flags:?} {command} after {:?}",
                self.game_before(number)
            );
        }
    }
}

fn add_game(
    script: &mut Script,
    side: usize,
    rules: Rules,
    rng: &mut Rng,
    reasons: &mut HashSet<&str>,
) {
    let mut game = Game::new(Size::square(side), rules);
    script.order(format!("boardsize {side}"));
    script.order("clear_board".to_owned());
    // GNU Go forgets the early moves of a game that passes 500.
    for _ in 0..(side * side * 8).min(450) {
        let color = game.to_move();
        for (_, preview) in game.previews() {
            reasons.extend(preview.err().map(|why| why.reason()));
        }
        let legal = game.legal_mask();
        for point in game.size().points().filter(|&point| game.board().get(point).is_none()) {
            // GNU Go tests for superko without lifting a suicide's stones, so it misses those.
            let is_suicide = game.board().what_if(color, point).is_ok_and(|it| it.is_suicide());
            let is_legal = legal.contains(point) || is_suicide;
            script.expect(format!("is_legal {color} {point}"), [u8::from(is_legal)]);
        }
        let choice = rng.choice(legal.iter().collect::<Vec<_>>()).filter(|_| rng.u8(..12) > 0);
        if let Some(point) = choice {
            game.play(point).unwrap();
            script.order(format!("play {color} {point}"));
        } else {
            game.pass();
            script.order(format!("play {color} pass"));
        }
        for color in [Color::Black, Color::White] {
            let stones =
                game.size().points().filter(|&point| game.board().get(point) == Some(color));
            script.expect(format!("list_stones {color}"), stones);
            script.expect(format!("captures {color}"), [game.board().prisoners(color)]);
        }
    }
}

#[test]
#[ignore = "needs gnugo"]
fn gnugo_agrees_on_random_games_under_each_ko_rule() {
    let mut rng = Rng::with_seed(4);
    for (ko, ko_flag) in [
        (Ko::Simple, "--simple-ko"),
        (Ko::Positional, "--positional-superko"),
        (Ko::Situational, "--situational-superko"),
    ] {
        for (suicide, suicide_flag) in [(false, "--forbid-suicide"), (true, "--allow-suicide")] {
            let rules = Rules::CHINESE.with_ko(ko).with_suicide(suicide);
            let (mut script, mut reasons) = (Script::default(), HashSet::new());
            for side in [2, 3, 3, 4].repeat(10).into_iter().chain([5, 7, 9, 13]) {
                add_game(&mut script, side, rules, &mut rng, &mut reasons);
            }
            assert!(reasons.contains("ko") && reasons.contains("suicide"));
            assert_eq!(reasons.contains("superko"), ko != Ko::Simple);
            script.run(&[ko_flag, suicide_flag]);
        }
    }
}
