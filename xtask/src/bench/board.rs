//! Go boards in one process, beside the crates `go_game_board` and `sgf-parse`.

use std::fs;
use std::hint::black_box;

use anyhow::{Result, ensure};
use plywise::go::sgf::Record;
use plywise::go::{Color, Game, Point, Rules, Size};

use super::setup::Bench;
use super::table::{Figure, Row, Table};
use super::timing::best_of;

const SIZE: Size = Size::square(19);
const AREA: usize = SIZE.area();
const SIMPLE_KO: Rules = Rules::CHINESE;
const SUPERKO: Rules = Rules::CHINESE_OGS;
const PLAYOUTS: u64 = 2000;

type Move = (Color, Option<Point>);

/// How many units of work were done, and a checksum on which both sides must agree.
type Work = (usize, usize);

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let (texts, games) = load(bench)?;
    let their_games: Vec<_> = games.iter().map(|moves| peer::convert(moves)).collect();
    let mut race = Race { runs: bench.runs, table };

    let work = "parse and replay, positional superko";
    race.row(work, "moves", || parse(&texts), "sgf-parse + go_game_board", || peer::parse(&texts))?;
    let mut row = |work, unit, ours: &dyn Fn() -> Work, theirs: &dyn Fn() -> Work, target| {
        let row = race.row(work, unit, ours, "go_game_board", theirs)?;
        if let Some(ratio) = target {
            row.target(ratio);
        }
        anyhow::Ok(())
    };
    let (their_replay, their_masks) = (|| peer::replay(&their_games), || peer::masks(&their_games));
    row("replay", "moves", &|| replay(&games, SIMPLE_KO), &their_replay, Some(3.0))?;
    row("replay, positional superko", "moves", &|| replay(&games, SUPERKO), &their_replay, None)?;
    row("legal masks", "masks", &|| masks(&games), &their_masks, Some(7.0))?;
    row("legal masks, a byte a point", "masks", &|| flags(&games), &their_masks, None)?;
    row("random playouts", "moves", &playouts, &peer::playouts, Some(3.0))
}

struct Race<'a> {
    runs: usize,
    table: &'a mut Table,
}

impl Race<'_> {
    fn row(
        &mut self,
        work: &str,
        unit: &'static str,
        ours: impl Fn() -> Work,
        peer: &str,
        theirs: impl Fn() -> Work,
    ) -> Result<&mut Row> {
        let mut best = [0.0_f64; 2];
        for _ in 0..self.runs {
            // The second run of each finds the caches warm.
            let results = [best_of(2, &ours), best_of(2, &theirs)];
            let [our_sum, their_sum] = results.map(|(_, (_, checksum))| checksum);
            ensure!(our_sum == their_sum, "{work}: {peer} gives {their_sum}, not {our_sum}");
            for (best, (time, (units, _))) in best.iter_mut().zip(results) {
                *best = best.max(units as f64 / time.as_secs_f64());
            }
        }
        let [ours, theirs] = best.map(|rate| Figure::Rate(rate, unit));
        Ok(self.table.row(work, ours).peer(peer, theirs))
    }
}

/// The legal 19x19 games without setup stones, and the text of those that `sgf-parse` reads.
fn load(bench: &Bench) -> Result<(Vec<String>, Vec<Vec<Move>>)> {
    let files = fs::read_dir(bench.shared("data/sgf/pro")?)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<Result<Vec<_>>>()?;
    files.sort();
    let (mut texts, mut games) = (Vec::new(), Vec::new());
    for file in files {
        let bytes = fs::read(file)?;
        let Ok(record) = Record::parse(&bytes) else { continue };
        let is_plain = record.size() == SIZE && !record.nodes().any(|node| node.has_setup());
        if is_plain && record.replay(Some(SUPERKO), None).is_ok() {
            games.push(record.moves().map(|it| (it.color(), it.point())).collect());
            texts.extend(String::from_utf8(bytes).ok().filter(|text| peer::reads(text)));
        }
    }
    Ok((texts, games))
}

fn play(game: &mut Game, (color, point): Move) {
    match point {
        Some(point) => game.play_as(color, point).expect("the games are legal"),
        None => game.pass_as(color),
    }
}

fn stones(game: &Game) -> usize {
    game.board().stone_count(Color::Black) + game.board().stone_count(Color::White)
}

fn parse(texts: &[String]) -> Work {
    texts.iter().fold((0, 0), |(moves, sum), text| {
        let record = Record::parse(text.as_bytes()).expect("it was read before");
        let game = record.replay(Some(SUPERKO), None).expect("the games are legal");
        (moves + game.move_number(), sum + stones(&game))
    })
}

fn replay(games: &[Vec<Move>], rules: Rules) -> Work {
    let mut game = Game::new(SIZE, rules);
    games.iter().fold((0, 0), |(count, sum), moves| {
        game.reset(SIZE, rules);
        moves.iter().for_each(|&next| play(&mut game, next));
        (count + moves.len(), sum + stones(&game))
    })
}

/// Counts the positions where `is_legal`, which is given another point each time.
fn at_every_position(
    games: &[Vec<Move>],
    mut is_legal: impl FnMut(&Game, Color, usize) -> bool,
) -> Work {
    let (mut game, mut count, mut sum) = (Game::new(SIZE, SIMPLE_KO), 0, 0);
    for moves in games {
        game.reset(SIZE, SIMPLE_KO);
        for &next in moves {
            sum += usize::from(is_legal(&game, next.0, count % AREA));
            count += 1;
            play(&mut game, next);
        }
    }
    (count, sum)
}

fn masks(games: &[Vec<Move>]) -> Work {
    let points: Vec<_> = SIZE.points().collect();
    at_every_position(games, |game, color, index| {
        black_box(game.legal_mask_as(color)).contains(points[index])
    })
}

fn flags(games: &[Vec<Move>]) -> Work {
    let mut flags = [false; AREA];
    at_every_position(games, |game, color, index| {
        game.legal_mask_as(color).write_flags(&mut flags);
        black_box(&flags)[index]
    })
}

fn playouts() -> Work {
    let mut game = Game::new(SIZE, SIMPLE_KO);
    let one = |seed| {
        game.reset(SIZE, SIMPLE_KO);
        game.play_out(seed)
    };
    ((0..PLAYOUTS).map(one).sum(), 0)
}

/// The same work on the other crates.
mod peer {
    use std::hint::black_box;

    use go_game_board::{Board, Player, Vertex};
    use plywise::go::Color;
    use sgf_parse::go::{Move, Prop};

    use super::{AREA, PLAYOUTS, Work};

    type Moves = Vec<(Player, Vertex)>;

    pub(super) fn convert(moves: &[super::Move]) -> Moves {
        let convert = |&(color, point): &super::Move| {
            let index = point.and_then(|point| super::SIZE.index(point));
            let player = if color == Color::Black { Player::Black } else { Player::White };
            (player, index.map_or(Vertex::pass(), vertex))
        };
        moves.iter().map(convert).collect()
    }

    fn vertex(index: usize) -> Vertex {
        Vertex::from_coords(index as isize / 19, index as isize % 19)
    }

    fn play(board: &mut Board, (player, vertex): (Player, Vertex)) {
        assert!(board.is_legal(player, vertex));
        board.play_legal(player, vertex);
    }

    pub(super) fn reads(text: &str) -> bool {
        sgf_parse::go::parse(text).is_ok()
    }

    pub(super) fn parse(texts: &[String]) -> Work {
        let empty = Board::with_size(19, 19);
        let (mut board, mut count, mut sum) = (empty.clone(), 0, 0);
        for text in texts {
            board.load(&empty);
            let trees = sgf_parse::go::parse(text).expect("it was read before");
            for node in trees[0].main_variation() {
                let (player, place) = match node.get_move() {
                    Some(Prop::B(place)) => (Player::Black, place),
                    Some(Prop::W(place)) => (Player::White, place),
                    _ => continue,
                };
                let vertex = match place {
                    Move::Move(point) if point.x < 19 => {
                        Vertex::from_coords(point.y.into(), point.x.into())
                    }
                    _ => Vertex::pass(),
                };
                play(&mut board, (player, vertex));
                count += 1;
            }
            sum += AREA - board.empty_vertex_count();
        }
        (count, sum)
    }

    pub(super) fn replay(games: &[Moves]) -> Work {
        let empty = Board::with_size(19, 19);
        let mut board = empty.clone();
        games.iter().fold((0, 0), |(count, sum), moves| {
            board.load(&empty);
            moves.iter().for_each(|&next| play(&mut board, next));
            (count + moves.len(), sum + AREA - board.empty_vertex_count())
        })
    }

    pub(super) fn masks(games: &[Moves]) -> Work {
        let vertices: [Vertex; AREA] = std::array::from_fn(vertex);
        let empty = Board::with_size(19, 19);
        let (mut board, mut mask, mut count, mut sum) = (empty.clone(), [false; AREA], 0, 0);
        for moves in games {
            board.load(&empty);
            for &(player, next) in moves {
                for (flag, &vertex) in mask.iter_mut().zip(&vertices) {
                    *flag = board.is_legal(player, vertex);
                }
                sum += usize::from(black_box(&mask)[count % AREA]);
                count += 1;
                board.play_legal(player, next);
            }
        }
        (count, sum)
    }

    /// Each move is the first fit one from a random place in the board's list of empty points.
    pub(super) fn playouts() -> Work {
        let empty = Board::with_size(19, 19);
        let (mut board, mut rng, mut count) = (empty.clone(), fastrand::Rng::with_seed(1), 0);
        for _ in 0..PLAYOUTS {
            board.load(&empty);
            while !board.both_player_pass() && board.move_count() < 3 * AREA {
                let (player, free) = (board.act_player(), board.empty_vertex_count());
                let start = rng.usize(..free);
                let is_fit = |&at: &Vertex| {
                    !board.hash3x3_at(at).is_eyelike(player) && board.is_legal(player, at)
                };
                let choice =
                    (start..free).chain(0..start).map(|n| board.empty_vertex(n)).find(is_fit);
                board.play_legal(player, choice.unwrap_or(Vertex::pass()));
            }
            count += board.move_count();
        }
        (count, 0)
    }
}
