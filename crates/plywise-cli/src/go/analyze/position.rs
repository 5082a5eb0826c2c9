//! The position to analyse, from SGF or a diagram.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use plywise::go::sgf::{self, Reader, Record};
use plywise::go::{Color, Diagram, Game, Rules};
use plywise_io::Input;

use super::Args;
use crate::go::query::report_text_error;
use crate::report::{self, Message, Status};

/// A board and its working copy take about 40 bytes a point.
pub(in crate::go) const MAX_POINTS: usize = 1 << 25;
/// The most characters of a player's name that are shown.
const MAX_NAME: usize = 60;

pub(super) struct Position {
    pub(super) game: Game,
    /// The players, or nothing.
    pub(super) title: String,
    /// Whether the file has a fault before which the position stands.
    pub(super) status: Status,
}

/// `None` if the file is too faulty to hold a position; that has then been reported.
pub(super) fn read(args: &Args) -> anyhow::Result<Option<Position>> {
    crate::options::prompt(std::slice::from_ref(&args.file), "a diagram or SGF");
    let document = plywise_io::Document::open(&args.file, sgf::MAX_BYTES);
    let name = document.name().to_owned();
    let bytes = document.read().with_context(|| format!("cannot open {name}"))?;
    if is_sgf(&args.file, &bytes) {
        from_sgf(args, &name, &bytes)
    } else {
        from_diagram(args, &name, bytes)
    }
}

/// Whether a file is to be read as a record, and not as diagrams.
pub(in crate::go) fn is_sgf(path: &Path, bytes: &[u8]) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sgf")) || sgf::is_for_reader(bytes)
}

fn from_sgf(args: &Args, name: &str, bytes: &[u8]) -> anyhow::Result<Option<Position>> {
    let mut records = Reader::with_encoding(bytes, args.encoding);
    let number = args.game.map_or(1, usize::from);
    let record = records.nth(number - 1).with_context(|| format!("{name} has no game {number}"))?;
    if args.game.is_none() && records.next().is_some() {
        report::note(format_args!("{name} holds several games; --game N chooses another"));
    }
    for warning in record.warnings() {
        Message::warning(name, warning.place().line(), warning.message()).print();
    }

    let mut status = Status::Ok;
    let game = record.replay(args.rules, args.moves).unwrap_or_else(|fault| {
        let hint = Some("the position before this move is analysed");
        Message::error(name, fault.place().line(), &fault).hint(hint).print();
        status = Status::BadRecord;
        record.game_before(&fault, args.rules)
    });
    if let Some(error) = record.error() {
        let board = game.board();
        let has_stones = board.stone_count(Color::Black) + board.stone_count(Color::White) > 0;
        let hint = has_stones.then_some("what could be read is analysed");
        Message::error(name, error.place().line(), error.message()).hint(hint).print();
        if !has_stones {
            return Ok(None);
        }
        status = Status::BadRecord;
    }
    let (played, asked) = (game.move_number(), args.moves.unwrap_or(0));
    ensure!(
        asked <= played || status != Status::Ok,
        "--move {asked}: the game ends at move {played}"
    );
    Ok(Some(Position { game, title: players(&record), status }))
}

pub(in crate::go) fn players(record: &Record) -> String {
    let names = [Color::Black, Color::White].into_iter().filter_map(|color| {
        let name = record.player(color)?;
        let start: String = name.chars().take(MAX_NAME).collect();
        Some(format!("{color}: {start}{}", if start.len() < name.len() { "..." } else { "" }))
    });
    names.collect::<Vec<_>>().join(", ")
}

fn from_diagram(args: &Args, name: &str, bytes: Vec<u8>) -> anyhow::Result<Option<Position>> {
    let mut text = Vec::new();
    Input::from_bytes(name, bytes).read_to_end(&mut text)?;
    let text = String::from_utf8_lossy(&text);
    let mut diagrams = Diagram::read_all(&text);
    let number = args.game.map_or(1, usize::from);
    let diagram = match diagrams.nth(number - 1) {
        Some(Ok(diagram)) => diagram,
        Some(Err(error)) => return report_text_error(name, error).map(|_| None),
        None => bail!("{name} has no diagram {number}"),
    };
    if args.game.is_none() && diagrams.next().is_some() {
        report::note(format_args!("{name} holds several diagrams; --game N chooses another"));
    }
    if let Some(warning) = diagram.warning() {
        Message::warning(name, diagram.line(), warning).print();
    }
    let (size, moves) = (diagram.size(), diagram.moves());
    let asked = args.moves.unwrap_or(moves.len());
    ensure!(asked == 0 || !moves.is_empty(), "--move needs SGF, and {name} is a diagram");
    ensure!(asked <= moves.len(), "--move {asked}: the diagram ends at move {}", moves.len());
    ensure!(
        size.area() <= MAX_POINTS,
        "{name} is {size}, and at most {MAX_POINTS} points are analysed"
    );
    let (rules, to_move) = (args.rules.unwrap_or(Rules::JAPANESE), diagram.to_move());
    let mut game = Game::from_board(diagram.board(), rules, to_move.unwrap_or(Color::Black));
    for (&play, number) in moves[..asked].iter().zip(1..) {
        game.play_move(play).with_context(|| format!("cannot play move {number} of {name}"))?;
    }
    Ok(Some(Position { game, title: String::new(), status: Status::Ok }))
}
