//! Checking every variation of a record.

use super::notice::{Notices, Repair};
use super::{Node, Record, Report, Warning};
use crate::go::{Board, Color, Game, Point, Rules};

/// [`Record::check`] for many records: it keeps its board from one to the next, which is quicker.
///
/// ```
/// use plywise::go::sgf::{Checker, Reader};
///
/// let mut checker = Checker::new(None);
/// let games = Reader::new(b"(;B[aa];W[bb])(;B[aa];W[aa])");
/// assert_eq!(games.filter(|record| checker.check(record).is_sound()).count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    rules: Option<Rules>,
    game: Option<Game>,
    describes: bool,
}

/// A variation that is still to be checked.
struct Branch<'a> {
    node: Node<'a>,
    steps: usize,
    last_mover: Option<Color>,
}

impl Record {
    /// Plays every variation, under `rules`, else the record's, else Japanese.
    pub fn check(&self, rules: Option<Rules>) -> Report {
        Checker::new(rules).check(self)
    }
}

impl Checker {
    /// A checker that applies `rules`, else each record's, else Japanese.
    pub fn new(rules: Option<Rules>) -> Self {
        Self { rules, game: None, describes: true }
    }

    /// Leaves each game's players, ranks, result, date, event and fingerprint out of its report,
    /// which is quicker.
    #[must_use]
    pub fn without_descriptions(self) -> Self {
        Self { describes: false, ..self }
    }

    /// Plays every variation of `record`.
    pub fn check(&mut self, record: &Record) -> Report {
        let rules = record.rules_to_play(self.rules);
        let game = self.game.get_or_insert_with(|| Game::new(record.size, rules));
        game.reset(record.size, rules);
        let mut locate = record.locator();
        let (mut faults, mut oddities) = (Vec::new(), Notices::default());
        let mut main_line = None;
        let mut branches = vec![Branch { node: record.root(), steps: 0, last_mover: None }];

        while let Some(Branch { mut node, steps, mut last_mover }) = branches.pop() {
            game.undo_to(steps);
            loop {
                if let Some(node) = record.node(node.raw.next_sibling as usize) {
                    branches.push(Branch { node, steps: game.steps(), last_mover });
                }
                if node.has_setup() {
                    node.set_up(game);
                    last_mover = None;
                    note_odd_setup(node, game.board(), &mut oddities);
                }
                if let Some(play) = node.play() {
                    if let Err(reason) = play.make(game) {
                        if let Err(reason) = node.force(play, reason, game) {
                            faults.push(node.fault(play, reason, game, &mut locate));
                            break;
                        }
                        oddities
                            .repair(node.raw.start as usize, Repair::Forced(game.move_number()));
                    }
                    let is_repeat = last_mover.replace(play.color()) == Some(play.color());
                    if is_repeat && game.move_number() > record.handicap_moves {
                        let oddity = Repair::OutOfTurn(play.color(), game.move_number());
                        oddities.repair(node.raw.start as usize, oddity);
                    }
                }
                let Some(child) = node.first_child() else { break };
                node = child;
            }
            main_line.get_or_insert_with(|| (game.move_number() + faults.len(), stones(game)));
        }

        let mut warnings = record.warnings.clone();
        let oddities = oddities.repairs.into_iter();
        warnings.extend(oddities.map(|(at, repair)| Warning { place: locate(at), repair }));
        warnings.sort_by_key(Warning::place);
        let (moves, stones) = main_line.unwrap_or_default();
        let described = self.describes.then_some(record);
        Report {
            file: None,
            game: record.number,
            size: record.size,
            rules,
            rules_assumed: self.rules.or(record.rules).is_none(),
            komi: record.komi,
            players: [Color::Black, Color::White].map(|color| described?.player(color)),
            ranks: ["BR", "WR"].map(|name| described?.info(name)),
            result: described.and_then(Record::result),
            date: described.and_then(|record| record.info("DT")),
            event: described.and_then(|record| record.info("EV")),
            handicap: record.handicap,
            fingerprint: described.and_then(Record::fingerprint),
            moves,
            stones,
            faults,
            warnings,
            error: record.error.clone(),
        }
    }
}

fn stones(game: &Game) -> [usize; 2] {
    [Color::Black, Color::White].map(|color| game.board().stone_count(color))
}

/// `board` has `node`'s setup stones in place.
fn note_odd_setup(node: Node<'_>, board: &Board, oddities: &mut Notices) {
    for (point, stone) in node.setup() {
        // Clearing an area and then filling it, as `AE[aa:ss]AB[dd]` does, is no clash.
        if stone.is_some() && board.get(point) != stone {
            oddities.repair(node.raw.start as usize, Repair::SetupClash);
        }
        if is_smothered_near(board, point) {
            oddities.repair(node.raw.start as usize, Repair::Smothered);
        }
    }
}

/// Whether the chain at `point` or one next to it has no liberty.
fn is_smothered_near(board: &Board, point: Point) -> bool {
    let steps = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
    let near = steps.map(|(x, y)| {
        Point::new(point.x().wrapping_add_signed(x), point.y().wrapping_add_signed(y))
    });
    near.into_iter().filter_map(|point| board.chain(point)).any(|chain| chain.liberty_count() == 0)
}
