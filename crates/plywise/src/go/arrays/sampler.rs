//! The position before each move of a record.

use super::Layout;
use super::planes::{PointBytes, gather};
use crate::go::sgf::{self, Fault, Move, Record};
use crate::go::{Color, Game, Rules, Size};

/// Turns records of one board size into [`Sample`]s, one for each move of the main line.
///
/// ```
/// use plywise::go::arrays::{Layout, Sampler};
/// use plywise::go::{Size, sgf::Record};
///
/// let mut sampler = Sampler::new(Size::square(2), Layout::Plain, None);
/// sampler.start(Record::parse(b"(;SZ[2]RE[W+R];B[aa];W[bb])")?)?;
/// let mut seen = Vec::new();
/// while let Some(sample) = sampler.next_sample() {
///     let mut stones = [0; 4];
///     sample.write_stones(&mut stones);
///     seen.push((stones, sample.action(), sample.result()));
/// }
/// assert_eq!(seen, [([0, 0, 0, 0], 0, -1), ([1, 0, 0, 0], 3, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sampler {
    layout: Layout,
    rules: Option<Rules>,
    /// All but the identity.
    symmetries: Vec<Symmetry>,
    record: Option<Record>,
    winner: Option<Color>,
    /// The next node to look at.
    node: usize,
    /// The move whose position is being given, and how many of `symmetries` have been.
    current: Option<(Move, usize)>,
    game: Game,
    position: Position,
    turned: Position,
}

#[derive(Clone, Debug)]
struct Position {
    planes: PointBytes,
    legal: Vec<bool>,
    action: usize,
}

/// For each action, where it comes from and where it goes.
#[derive(Clone, Debug)]
struct Symmetry {
    sources: Vec<u32>,
    targets: Vec<u32>,
}

/// A position, the move that was played in it, and how the game ended.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    position: &'a Position,
    to_move: Color,
    winner: Option<Color>,
}

/// Why a record gives no samples.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Unusable {
    /// The record is damaged.
    #[error(transparent)]
    Damaged(sgf::Error),
    /// Its board has this size, which is not the sampler's.
    #[error("the board is {}x{}", .0.width(), .0.height())]
    Size(Size),
    /// Its main line has an illegal move.
    #[error(transparent)]
    Illegal(Fault),
}

impl Sampler {
    /// A sampler that applies `rules`, else each record's, else Japanese.
    pub fn new(size: Size, layout: Layout, rules: Option<Rules>) -> Self {
        let legal = vec![true; size.area() + 1];
        let game = Game::new(size, Rules::JAPANESE);
        let position =
            Position { planes: PointBytes::following(game.board(), layout), legal, action: 0 };
        Self {
            layout,
            rules,
            symmetries: Vec::new(),
            record: None,
            winner: None,
            node: 0,
            current: None,
            game,
            turned: position.clone(),
            position,
        }
    }

    /// Gives each position eight times in a row, or four on a board that is not square. In number
    /// `k`, from 0, the array is transposed if `k & 4`; then its rows are in reverse order if
    /// `k & 2`, and its columns if `k & 1`.
    #[must_use]
    pub fn with_symmetries(self) -> Self {
        let size = self.game.size();
        let count = if size.width() == size.height() { 8 } else { 4 };
        Self { symmetries: (1..count).map(|k| Symmetry::new(size, k)).collect(), ..self }
    }

    /// Leaves the last record and begins `record`.
    ///
    /// # Errors
    ///
    /// If any part of its main line is unusable. Then it gives no sample at all.
    pub fn start(&mut self, record: Record) -> Result<(), Unusable> {
        (self.record, self.current, self.node) = (None, None, 0);
        if let Some(error) = record.error() {
            return Err(Unusable::Damaged(error.clone()));
        }
        if record.size() != self.game.size() {
            return Err(Unusable::Size(record.size()));
        }
        let rules = self.rules.or(record.rules()).unwrap_or(Rules::JAPANESE);
        self.game.reset(record.size(), rules);
        let replayed = record.main_line().try_for_each(|node| node.apply(&mut self.game));
        replayed.map_err(Unusable::Illegal)?;

        self.game.reset(record.size(), rules);
        self.position.planes.clear();
        self.winner = record.result().and_then(|text| text.split_once('+')?.0.trim().parse().ok());
        self.record = Some(record);
        Ok(())
    }

    /// The next sample of the record, if it has one.
    pub fn next_sample(&mut self) -> Option<Sample<'_>> {
        let winner = self.winner;
        if let Some((play, given)) = &mut self.current
            && let Some(Symmetry { sources, targets }) = self.symmetries.get(*given)
        {
            *given += 1;
            self.turned.planes.gather(&self.position.planes, sources);
            gather(&mut self.turned.legal, &self.position.legal, sources);
            self.turned.action = targets[self.position.action] as usize;
            return Some(Sample { position: &self.turned, to_move: play.color(), winner });
        }
        self.play_current();
        let play = self.find_move()?;
        let (size, position) = (self.game.size(), &mut self.position);
        let legal = self.game.legal_mask_as(play.color());
        position.planes.write_legal(self.game.board(), &legal, &mut position.legal);
        position.action =
            play.point().and_then(|point| self.layout.action(size, point)).unwrap_or(size.area());
        self.current = Some((play, 0));
        Some(Sample { position, to_move: play.color(), winner })
    }

    fn play_current(&mut self) {
        let Some((play, _)) = self.current.take() else { return };
        self.game.play_move_as(play.color(), play.point()).expect("`start` played it");
        self.position.planes.follow(self.game.board(), play.color(), play.point());
    }

    /// Goes on to the next node with a move, placing setup stones on the way.
    fn find_move(&mut self) -> Option<Move> {
        let mut is_rearranged = false;
        loop {
            let node = self.record.as_ref()?.node(self.node).filter(|node| node.is_main_line())?;
            self.node += 1;
            if node.has_setup() {
                node.prepare(&mut self.game);
                is_rearranged = true;
            }
            if let Some(play) = node.play() {
                // A move that only its `KO` allows is no example to learn from.
                if play.point().is_some_and(|point| !self.game.is_legal_as(play.color(), point)) {
                    node.apply(&mut self.game).expect("`start` played it");
                    is_rearranged = true;
                    continue;
                }
                if is_rearranged {
                    self.position.planes.read(self.game.board());
                }
                return Some(play);
            }
        }
    }
}

impl Symmetry {
    fn new(size: Size, k: usize) -> Self {
        let (width, height, pass) = (size.width(), size.height(), size.area() as u32);
        let (mut sources, mut targets) = (vec![pass; size.area() + 1], vec![pass; size.area() + 1]);
        for (source, target) in targets[..size.area()].iter_mut().enumerate() {
            let (row, column) = (source / width, source % width);
            let (row, column) = if k & 4 == 0 { (row, column) } else { (column, row) };
            let row = if k & 2 == 0 { row } else { height - 1 - row };
            let column = if k & 1 == 0 { column } else { width - 1 - column };
            *target = (row * width + column) as u32;
            sources[*target as usize] = source as u32;
        }
        Self { sources, targets }
    }
}

impl Sample<'_> {
    /// Writes what [`Layout::stones`] gives.
    ///
    /// # Panics
    ///
    /// If `out` has another length than that.
    pub fn write_stones(&self, out: &mut [u8]) {
        self.position.planes.write_stones(self.to_move, out);
    }

    /// As [`Layout::liberties`].
    pub fn liberties(&self) -> &[u8] {
        &self.position.planes.liberties
    }

    /// As [`Layout::legal`].
    pub fn legal(&self) -> &[bool] {
        &self.position.legal
    }

    /// Who plays the move.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The move that was played.
    pub fn action(&self) -> usize {
        self.position.action
    }

    /// 1 if the side to move won the game, -1 if it lost, and 0 if `RE` names no winner.
    pub fn result(&self) -> i8 {
        self.winner.map_or(0, |winner| if winner == self.to_move { 1 } else { -1 })
    }
}
