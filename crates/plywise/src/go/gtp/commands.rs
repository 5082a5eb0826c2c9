//! What each command does.

use std::fmt::Display;

use super::handicap::{fixed_handicap, place_free_handicap, set_free_handicap};
use super::{Engine, Failure, Words};
use crate::go::point::COLUMN_LETTERS;
use crate::go::reading::{PassAlive, Verdict};
use crate::go::sgf::Record;
use crate::go::{self, Color, Game, Point, PointError, Rules, Size, TextDiagram};

pub(super) type Reply = Result<String, Failure>;

#[derive(Clone, Copy)]
enum Command {
    /// Takes no arguments.
    Plain(fn(&mut Engine) -> Reply),
    /// Takes one colour.
    Side(fn(&mut Engine, Color) -> Reply),
    /// Takes the point of one stone.
    Chain(fn(go::Chain<'_>) -> String),
    /// Reads its own arguments.
    Other(fn(&mut Engine, &mut Words<'_>) -> Reply),
}

use Command::{Chain, Other, Plain, Side};

pub(super) const DONE: Reply = Ok(String::new());

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", Plain(|_| Ok("2".into()))),
    ("name", Plain(|_| Ok("plywise".into()))),
    ("version", Plain(|_| Ok(env!("CARGO_PKG_VERSION").into()))),
    ("known_command", Other(known_command)),
    ("list_commands", Plain(|_| Ok(join(COMMANDS.iter().map(|(name, _)| name), "\n")))),
    ("quit", Plain(quit)),
    ("boardsize", Other(boardsize)),
    ("rectangular_boardsize", Other(rectangular_boardsize)),
    ("clear_board", Plain(|engine| start(engine, engine.game.size()))),
    ("komi", Other(komi)),
    ("fixed_handicap", Other(fixed_handicap)),
    ("place_free_handicap", Other(place_free_handicap)),
    ("set_free_handicap", Other(set_free_handicap)),
    ("play", Other(play)),
    ("genmove", Side(genmove)),
    ("reg_genmove", Side(reg_genmove)),
    ("undo", Plain(undo)),
    ("time_settings", Other(time_settings)),
    ("time_left", Other(time_left)),
    ("final_score", Plain(final_score)),
    ("final_status_list", Other(final_status_list)),
    ("loadsgf", Other(loadsgf)),
    ("showboard", Plain(showboard)),
    ("is_legal", Other(is_legal)),
    ("list_stones", Side(list_stones)),
    ("captures", Side(|engine, color| Ok(engine.game.board().prisoners(color).to_string()))),
    ("countlib", Chain(|chain| chain.liberty_count().to_string())),
    ("findlib", Chain(|chain| join(chain.liberties(), " "))),
    ("attack", Other(|engine, words| read(engine, words, Color::opponent))),
    ("defend", Other(|engine, words| read(engine, words, |owner| owner))),
];

impl Engine {
    pub(super) fn run(&mut self, words: &mut Words<'_>) -> Reply {
        match find(words.word("a command")?).ok_or(Failure::UnknownCommand)? {
            Plain(run) => words.end().and_then(|()| run(self)),
            Side(run) => {
                let color = words.color()?;
                words.end()?;
                run(self, color)
            }
            Chain(run) => {
                let point = words.point(self.game.size())?;
                words.end()?;
                self.game.board().chain(point).map(run).ok_or(Failure::NoStone(point))
            }
            Other(run) => run(self, words),
        }
    }
}

fn find(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, command)| command)
}

pub(super) fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn vertex(point: Option<Point>) -> String {
    point.map_or("PASS".into(), |point| point.to_string())
}

fn known_command(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    let name = words.word("a command's name")?;
    words.end()?;
    Ok(find(name).is_some().to_string())
}

fn quit(engine: &mut Engine) -> Reply {
    engine.has_quit = true;
    DONE
}

fn boardsize(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let side = words.parse("a size")?;
    words.end()?;
    start(engine, acceptable_size(side, side)?)
}

fn rectangular_boardsize(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (width, height) = (words.parse("a width")?, words.parse("a height")?);
    words.end()?;
    start(engine, acceptable_size(width, height)?)
}

fn acceptable_size(width: usize, height: usize) -> Result<Size, Failure> {
    let has_names = width.max(height) <= COLUMN_LETTERS.len();
    Size::new(width, height).ok().filter(|_| has_names).ok_or(Failure::Size)
}

/// Komi lasts from game to game; the rules of a loaded record do not.
fn start(engine: &mut Engine, size: Size) -> Reply {
    let rules = engine.rules.unwrap_or(Rules::JAPANESE);
    engine.game.reset(size, rules.with_komi(engine.game.rules().komi()));
    DONE
}

fn komi(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let komi = words.float("a number of points")?;
    words.end()?;
    engine.game.set_komi(komi);
    DONE
}

fn play(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (color, point) = (words.color()?, words.vertex()?);
    words.end()?;
    make_move(&mut engine.game, color, point)
}

fn make_move(game: &mut Game, color: Color, point: Option<Point>) -> Reply {
    match point {
        Some(point) => game.play_as(color, point)?,
        None => game.pass_as(color),
    }
    DONE
}

fn genmove(engine: &mut Engine, color: Color) -> Reply {
    let point = engine.partner.choose(&engine.game, color);
    make_move(&mut engine.game, color, point)?;
    Ok(vertex(point))
}

fn reg_genmove(engine: &mut Engine, color: Color) -> Reply {
    Ok(vertex(engine.partner.clone().choose(&engine.game, color)))
}

fn undo(engine: &mut Engine) -> Reply {
    let moves = engine.game.move_number();
    if moves == 0 {
        return Err(Failure::CannotUndo);
    }
    // A record may have set stones up, or changed the turn, since its last move.
    while engine.game.move_number() == moves && engine.game.undo() {}
    DONE
}

/// The engine keeps no clock. Fractions of a second are not in the protocol, but clients send them.
fn time_settings(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    words.float("a main time")?;
    words.float("a byo-yomi time")?;
    words.parse::<u32>("a number of stones")?;
    words.end().and(DONE)
}

fn time_left(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    words.color()?;
    words.float("a time")?;
    words.parse::<u32>("a number of stones")?;
    words.end().and(DONE)
}

/// The stones inside the other side's pass-alive territory. Tromp-Taylor removes none.
fn dead_stones(game: &Game) -> Vec<Point> {
    if game.rules().name() == Rules::TROMP_TAYLOR.name() {
        return Vec::new();
    }
    let board = game.board();
    let alive = [Color::Black, Color::White].map(|color| PassAlive::new(board, color));
    let territory = alive.iter().flat_map(|side| side.territory().iter());
    territory.filter(|&point| board.get(point).is_some()).collect()
}

fn final_score(engine: &mut Engine) -> Reply {
    let score = engine.game.score(&dead_stones(&engine.game));
    Ok(score.expect("each dead stone is a stone").to_string())
}

fn final_status_list(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let wants_dead = words.read("alive, dead or seki", |status| match status {
        "alive" => Some(Some(false)),
        "dead" => Some(Some(true)),
        "seki" => Some(None),
        _ => None,
    })?;
    words.end()?;
    let dead = dead_stones(&engine.game);
    let board = engine.game.board();
    let chains = board.chains_among(board.size().points()).map(|(_, chain)| chain.stones());
    let listed = chains.filter(|stones| wants_dead == Some(dead.contains(&stones[0])));
    Ok(join(listed.map(|stones| join(stones, " ")), "\n"))
}

fn loadsgf(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let name = words.word("a file's name")?;
    let before: usize = if words.is_empty() { 0 } else { words.parse("a move number")? };
    words.end()?;
    let refuse =
        |cause: &dyn Display| Failure::Load { name: name.into(), cause: cause.to_string() };
    let bytes = (engine.loader)(name).map_err(|why| refuse(&why))?;
    let record = Record::parse(&bytes).map_err(|why| refuse(&why))?;
    acceptable_size(record.size().width(), record.size().height()).map_err(|why| refuse(&why))?;
    // As in GNU Go, move 0 stands for the end.
    let game = record.replay(engine.rules, before.checked_sub(1));
    let mut game = game.map_err(|fault| refuse(&format_args!("{}: {fault}", fault.place())))?;
    game.set_komi(record.komi().unwrap_or(engine.game.rules().komi()));
    engine.game = game;
    Ok(engine.game.to_move().to_string().to_ascii_lowercase())
}

fn showboard(engine: &mut Engine) -> Reply {
    let board = engine.game.board();
    let [black, white] = [Color::Black, Color::White].map(|color| board.prisoners(color));
    Ok(format!(
        "\n{}Captured by Black (X): {black}, by White (O): {white}",
        TextDiagram::new(board)
    ))
}

fn is_legal(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (color, point) = (words.color()?, words.vertex()?);
    words.end()?;
    if point.is_some_and(|point| !engine.game.size().contains(point)) {
        return Err(Failure::Vertex(PointError::OffBoard));
    }
    Ok(u8::from(point.is_none_or(|point| engine.game.is_legal_as(color, point))).to_string())
}

fn list_stones(engine: &mut Engine, color: Color) -> Reply {
    let board = engine.game.board();
    Ok(join(board.size().points().filter(|&point| board.get(point) == Some(color)), " "))
}

/// GNU Go's codes, from the mover's side: 0 fails, 1 works, 2 works by a ko that the other side
/// must find the first threat for, and 3 by one that the mover must.
fn read(engine: &mut Engine, words: &mut Words<'_>, mover: fn(Color) -> Color) -> Reply {
    let Engine { game, reader, budget, .. } = engine;
    let stone = words.point(game.size())?;
    words.end()?;
    let mover = game.board().get(stone).map(mover);
    let reading = mover.and_then(|mover| reader.capture_in(game, stone, mover, budget));
    let reading = reading.ok_or(Failure::NoStone(stone))?;
    let code = match (reading.verdict(), reading.to_move() == reading.color()) {
        (Verdict::Unknown, _) => return Err(Failure::Unknown),
        (Verdict::Captured, true) | (Verdict::Escapes, false) => return Ok("0".into()),
        (Verdict::Captured, false) | (Verdict::Escapes, true) => 1,
        (Verdict::Ko { first_threat }, _) if first_threat == reading.to_move() => 3,
        (Verdict::Ko { .. }, _) => 2,
    };
    Ok(format!("{code} {}", vertex(reading.first_move())))
}
