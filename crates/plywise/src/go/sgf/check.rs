//! Checking every variation of a record.

use super::notice::{Notices, Repair};
use super::{Error, Fault, Node, Record, Warning};
use crate::go::{Board, Color, Game, Point, Rules, Size};

/// What checking one game found. With the `serde` feature it is a line of `go check --json`.
///
/// ```
/// use plywise::go::{Illegal, sgf::Reader};
///
/// for record in Reader::new(b"(;SZ[9];B[cc];W[gg](;B[cg])(;B[gg]))") {
///     let report = record.check(None);
///     assert_eq!((report.moves(), report.is_sound()), (3, false));
///     assert_eq!(report.faults()[0].reason(), Illegal::Occupied);
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    file: Option<String>,
    game: usize,
    size: Size,
    rules: Rules,
    rules_assumed: bool,
    komi: Option<f64>,
    players: [Option<String>; 2],
    moves: usize,
    stones: [usize; 2],
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
    error: Option<Error>,
}

impl Report {
    /// This report with the name of the game's file, for its serialised form.
    #[must_use]
    pub fn with_file(self, name: impl Into<String>) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// Whether the game is undamaged and every move of every variation is legal.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty() && self.error.is_none()
    }

    /// The game's number in its file, from 1.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The rules that it was checked under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether Japanese rules were used because neither the caller nor the record named any.
    pub fn rules_assumed(&self) -> bool {
        self.rules_assumed
    }

    /// The moves of the main line, passes included, up to and including its first fault.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The stones of `color` at the end of the main line, or just before its first fault.
    pub fn stones(&self, color: Color) -> usize {
        self.stones[color as usize]
    }

    /// The first illegal move of each line, in file order. What follows one is not checked.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The reader's repairs, and oddities of play that break no rule.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Where the game first breaks, if it is damaged.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }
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
        let mut game = self.new_game(rules);
        let mut locate = self.locator();
        let (mut faults, mut oddities) = (Vec::new(), Notices::default());
        let mut main_line = None;
        let mut branches = vec![Branch { node: self.root(), steps: 0, last_mover: None }];

        while let Some(Branch { mut node, steps, mut last_mover }) = branches.pop() {
            game.undo_to(steps);
            loop {
                if let Some(node) = self.node(node.raw.next_sibling as usize) {
                    branches.push(Branch { node, steps: game.steps(), last_mover });
                }
                if node.has_setup() {
                    node.set_up(&mut game);
                    last_mover = None;
                    if node.setup().any(|(point, _)| is_smothered_near(game.board(), point)) {
                        oddities.repair(node.raw.start as usize, Repair::Smothered);
                    }
                }
                if let Some(play) = node.play() {
                    if let Err(reason) = play.make(&mut game) {
                        faults.push(node.fault(play, reason, &game, &mut locate));
                        break;
                    }
                    let is_repeat = last_mover.replace(play.color()) == Some(play.color());
                    if is_repeat && game.move_number() > self.handicap_moves {
                        let oddity = Repair::OutOfTurn(play.color(), game.move_number());
                        oddities.repair(node.raw.start as usize, oddity);
                    }
                }
                let Some(child) = node.first_child() else { break };
                node = child;
            }
            main_line.get_or_insert_with(|| (game.move_number() + faults.len(), stones(&game)));
        }

        let mut warnings = self.warnings.clone();
        let oddities = oddities.repairs.into_iter();
        warnings.extend(oddities.map(|(at, repair)| Warning { place: locate(at), repair }));
        warnings.sort_by_key(Warning::place);
        let (moves, stones) = main_line.unwrap_or_default();
        Report {
            file: None,
            game: self.number,
            size: self.size,
            rules: game.rules(),
            rules_assumed: rules.or(self.rules).is_none(),
            komi: self.komi,
            players: [Color::Black, Color::White].map(|color| self.player(color)),
            moves,
            stones,
            faults,
            warnings,
            error: self.error.clone(),
        }
    }
}

fn stones(game: &Game) -> [usize; 2] {
    [Color::Black, Color::White].map(|color| game.board().stone_count(color))
}

/// Whether the chain at `point` or one next to it has no liberty.
fn is_smothered_near(board: &Board, point: Point) -> bool {
    let steps = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
    let near = steps.map(|(x, y)| {
        Point::new(point.x().wrapping_add_signed(x), point.y().wrapping_add_signed(y))
    });
    near.into_iter().filter_map(|point| board.chain(point)).any(|chain| chain.liberty_count() == 0)
}

#[cfg(feature = "serde")]
impl serde::Serialize for Report {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Stones {
            black: usize,
            white: usize,
        }
        #[derive(serde::Serialize)]
        struct Shape<'a> {
            file: Option<&'a str>,
            game: usize,
            width: usize,
            height: usize,
            rules: &'static str,
            rules_assumed: bool,
            komi: Option<f64>,
            black: Option<&'a str>,
            white: Option<&'a str>,
            moves: usize,
            stones: Stones,
            faults: &'a [Fault],
            warnings: Vec<String>,
            error: Option<String>,
        }
        let shape = Shape {
            file: self.file.as_deref(),
            game: self.game,
            width: self.size.width(),
            height: self.size.height(),
            rules: self.rules.name(),
            rules_assumed: self.rules_assumed,
            komi: self.komi,
            black: self.players[0].as_deref(),
            white: self.players[1].as_deref(),
            moves: self.moves,
            stones: Stones { black: self.stones[0], white: self.stones[1] },
            faults: &self.faults,
            warnings: self.warnings.iter().map(Warning::to_string).collect(),
            error: self.error.as_ref().map(Error::to_string),
        };
        shape.serialize(serializer)
    }
}
