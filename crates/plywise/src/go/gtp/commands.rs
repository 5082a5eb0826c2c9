//! What each command does.

use std::fmt::Display;

use super::{Engine, Failure, Words};
use crate::go::point::COLUMN_LETTERS;
use crate::go::sgf::Record;
use crate::go::{Chain, Color, Game, HandicapError, Point, PointError, Rules, Size, TextDiagram};

type Reply = Result<String, Failure>;

#[derive(Clone, Copy)]
enum Command {
    /// Takes no arguments.
    Plain(fn(&mut Engine) -> Reply),
    /// Takes one colour.
    Side(fn(&mut Engine, Color) -> Reply),
    /// Takes the point of one stone.
    Stone(fn(&Engine, Point, Chain<'_>) -> Reply),
    /// Reads its own arguments.
    Other(fn(&mut Engine, &mut Words<'_>) -> Reply),
}

use Command::{Other, Plain, Side, Stone};

const DONE: Reply = Ok(String::new());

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
    ("countlib", Stone(|_, _, chain| Ok(chain.liberty_count().to_string()))),
    ("findlib", Stone(|_, _, chain| Ok(join(chain.liberties(), " ")))),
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
            Stone(run) => {
                let point = words.point(self.game.size())?;
                words.end()?;
                run(self, point, self.game.board().chain(point).ok_or(Failure::NoStone(point))?)
            }
            Other(run) => run(self, words),
        }
    }
}

fn find(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, command)| command)
}

fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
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

fn fixed_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let stones = words.parse("a number of stones")?;
    words.end()?;
    let most = engine.game.size().max_fixed_handicap();
    let points = handicap(engine, |game| game.place_fixed_handicap(stones));
    Ok(join(points.map_err(|why| count_failure(&why, most))?, " "))
}

fn place_free_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let stones: usize = words.parse("a number of stones")?;
    words.end()?;
    let size = engine.game.size();
    let points = if stones < size.area() { spread(size, stones) } else { Vec::new() };
    let placed = handicap(engine, |game| game.place_handicap(&points));
    placed.map_err(|why| count_failure(&why, size.area() - 1))?;
    Ok(join(points, " "))
}

fn set_free_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let mut points = Vec::new();
    while !words.is_empty() {
        points.push(words.vertex()?.ok_or(Failure::VertexList(HandicapError::Points))?);
    }
    match handicap(engine, |game| game.place_handicap(&points)) {
        Ok(()) => DONE,
        Err(HandicapError::BoardNotEmpty) => Err(Failure::BoardNotEmpty),
        Err(why) => Err(Failure::VertexList(why)),
    }
}

/// Places a handicap, and forgets any passes before it, so that `undo` cannot take it back.
fn handicap<T>(
    engine: &mut Engine,
    place: impl FnOnce(&mut Game) -> Result<T, HandicapError>,
) -> Result<T, HandicapError> {
    let mut game = Game::from_board(engine.game.board().clone(), engine.game.rules(), Color::Black);
    place(&mut game).inspect(|_| engine.game = game)
}

fn count_failure(why: &HandicapError, most: usize) -> Failure {
    match why {
        HandicapError::BoardNotEmpty => Failure::BoardNotEmpty,
        _ => Failure::StoneCount { most },
    }
}

/// The star points, then each time the point with the most room, keeping off the first two lines.
fn spread(size: Size, stones: usize) -> Vec<Point> {
    let fixed = stones.min(size.max_fixed_handicap());
    let mut points =
        Game::new(size, Rules::JAPANESE).place_fixed_handicap(fixed).unwrap_or_default();
    let line = |at: u32, side: usize| (at + 1).min(side as u32 - at);
    let edge_room =
        |point: Point| line(point.x(), size.width()).min(line(point.y(), size.height())).pow(3);
    let mut rooms: Vec<_> = size.points().map(|point| (edge_room(point), point)).collect();
    for placed in 0..stones {
        if placed == points.len() {
            points.extend(rooms.iter().max().map(|&(_, point)| point));
        }
        let stone = points[placed];
        for (room, point) in &mut rooms {
            let (across, up) = (point.x().abs_diff(stone.x()), point.y().abs_diff(stone.y()));
            *room = (*room).min(across.pow(2) + up.pow(2));
        }
    }
    points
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

fn dead_stones(_game: &Game) -> Vec<Point> {
    Vec::new()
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
