//! The position before each move of a record.

use std::sync::Arc;

use super::features::Scene;
use super::legality::Legality;
use super::planes::PointBytes;
use super::sample::{Form, Position, Symmetry};
use super::tactics::Tactics;
use super::{Channels, Layout, Planes, Sample, Source};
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
    form: Form,
    rules: Option<Rules>,
    draws_symmetry: bool,
    record: Option<Record>,
    /// The next node to look at.
    node: usize,
    /// The move whose position is being given, and how many times it still will be.
    current: Option<(Move, usize)>,
    game: Game,
    legality: Legality,
    tactics: Tactics,
    position: Position,
    /// The sample in hand, unless that is `position` itself.
    given: Position,
    /// The samples that are held back, to be given in random order.
    buffer: Vec<Position>,
    capacity: usize,
    is_finished: bool,
    rng: fastrand::Rng,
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
        let game = Game::new(size, Rules::JAPANESE);
        let position = Position {
            bytes: PointBytes::blank(size, layout, false).following(game.board()),
            legal: vec![true; size.area() + 1],
            layers: Vec::new(),
            action: 0,
            to_move: Color::Black,
            move_number: 0,
            symmetry: 0,
            source: None,
        };
        let (planes, symmetries) = (Planes::new([], Channels::First), vec![Symmetry::new(size, 0)]);
        Self {
            form: Form { size, layout, planes, symmetries },
            rules,
            draws_symmetry: false,
            record: None,
            node: 0,
            current: None,
            legality: Legality::new(game.board(), &position.bytes),
            game,
            tactics: Tactics::default(),
            given: position.clone(),
            position,
            buffer: Vec::new(),
            capacity: 0,
            is_finished: false,
            rng: fastrand::Rng::with_seed(0),
        }
    }

    /// Gives each position eight times in a row, or four on a board that is not square. In number
    /// `k`, from 0, the array is transposed if `k & 4`; then its rows are in reverse order if
    /// `k & 2`, and its columns if `k & 1`.
    #[must_use]
    pub fn with_symmetries(mut self) -> Self {
        let size = self.form.size;
        let count = if size.width() == size.height() { 8 } else { 4 };
        self.form.symmetries = (0..count).map(|k| Symmetry::new(size, k)).collect();
        Self { draws_symmetry: false, ..self }
    }

    /// Gives each position once, in a random one of those [symmetries](Self::with_symmetries).
    #[must_use]
    pub fn with_random_symmetry(self) -> Self {
        Self { draws_symmetry: true, ..self.with_symmetries() }
    }

    /// Finds `planes` for each sample. It drops any samples that are still to come.
    #[must_use]
    pub fn with_planes(mut self, planes: Planes) -> Self {
        let blank = PointBytes::blank(self.form.size, self.form.layout, planes.has_history());
        self.position.bytes = blank.following(self.game.board());
        self.form.planes = planes;
        let given = self.position.clone();
        Self { given, record: None, current: None, buffer: Vec::new(), ..self }
    }

    /// Holds back up to `capacity` samples, and gives a random one of them as each new one comes.
    /// The last come after [`finish`](Self::finish).
    #[must_use]
    pub fn with_shuffle(self, capacity: usize) -> Self {
        Self { capacity, ..self }
    }

    /// Fixes all random choices to come.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), ..self }
    }

    /// Leaves the last record and begins `record`.
    ///
    /// # Errors
    ///
    /// If any part of its main line is unusable. Then it gives no sample at all.
    pub fn start(&mut self, record: Record) -> Result<(), Unusable> {
        let source = Source::new(&record, self.rules);
        self.start_from(record, source)
    }

    /// [`start`](Self::start), with the rules of `source`, which the samples then carry.
    pub fn start_from(&mut self, record: Record, source: Source) -> Result<(), Unusable> {
        (self.record, self.current, self.node, self.is_finished) = (None, None, 0, false);
        if let Some(error) = record.error() {
            return Err(Unusable::Damaged(error.clone()));
        }
        if record.size() != self.game.size() {
            return Err(Unusable::Size(record.size()));
        }
        let rules = source.rules();
        self.game.reset(record.size(), rules);
        let replayed = record.main_line().try_for_each(|node| node.apply(&mut self.game));
        replayed.map_err(Unusable::Illegal)?;

        self.game.reset(record.size(), rules);
        self.position.bytes.clear();
        self.legality.clear(self.game.board(), &self.position.bytes);
        (self.record, self.position.source) = (Some(record), Some(Arc::new(source)));
        Ok(())
    }

    /// Says that no other record follows, so the samples that were held back can be given.
    pub fn finish(&mut self) {
        self.is_finished = true;
    }

    /// The next sample, unless another record is needed for it.
    pub fn next_sample(&mut self) -> Option<Sample<'_>> {
        loop {
            let Some(symmetry) = self.advance() else {
                let held = self.buffer.len() as u64;
                let slot = (self.is_finished && held > 0).then(|| self.rng.u64(..held))?;
                self.given = self.buffer.swap_remove(slot as usize);
                break;
            };
            if self.capacity == 0 && symmetry == 0 {
                return Some(Sample { position: &self.position, form: &self.form });
            }
            self.given.turn(&self.position, &self.form, symmetry);
            if self.buffer.len() < self.capacity {
                self.buffer.push(self.given.clone());
                continue;
            }
            if let Some(held) = self.buffer.get_mut(self.rng.u64(..=self.capacity as u64) as usize)
            {
                std::mem::swap(held, &mut self.given);
            }
            break;
        }
        Some(Sample { position: &self.given, form: &self.form })
    }

    /// Goes on to the record's next sample, and gives the symmetry that it is to be seen in.
    fn advance(&mut self) -> Option<usize> {
        let symmetries = self.form.symmetries.len();
        if let Some((_, left @ 1..)) = &mut self.current {
            *left -= 1;
            return Some(symmetries - 1 - *left);
        }
        self.play_current();
        let play = self.find_move()?;
        self.describe(play);
        self.current = Some((play, if self.draws_symmetry { 0 } else { symmetries - 1 }));
        Some(if self.draws_symmetry { self.rng.u32(..symmetries as u32) as usize } else { 0 })
    }

    fn describe(&mut self, play: Move) {
        let (Form { size, layout, planes, .. }, game) = (&self.form, &mut self.game);
        let Position { bytes, legal, layers, action, to_move, move_number, .. } =
            &mut self.position;
        (*to_move, *move_number) = (play.color(), game.move_number() + 1);
        *action = play.point().and_then(|point| layout.action(*size, point)).unwrap_or(size.area());
        self.legality.write(game, bytes, *to_move, legal);
        planes.find(Scene { game, mover: *to_move, bytes, legal }, &mut self.tactics, layers);
    }

    fn play_current(&mut self) {
        let Some((play, _)) = self.current.take() else { return };
        self.game.play_move_as(play.color(), play.point()).expect("`start` played it");
        self.position.bytes.follow(self.game.board(), play.color(), play.point());
        self.legality.follow(self.game.board(), &self.position.bytes, play.point());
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
                    self.position.bytes.read(self.game.board());
                    self.legality.read(self.game.board(), &self.position.bytes);
                }
                return Some(play);
            }
        }
    }
}
