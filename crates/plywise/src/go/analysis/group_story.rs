//! The story of one group, or of a race or a connection: how it ends with each side moving first,
//! and after each first move.

use std::cmp::Reverse;

use crate::Budget;
use crate::go::life::{Answer, Goal, Problem, ProblemError, Solver, Verdict};
use crate::go::reading::{self, Reader};
use crate::go::status::Fate;
use crate::go::{Color, Game, Move, Point};

/// A chain with more liberties is in no ladder or net.
const CHASED_LIBERTIES: usize = 2;
const READING_NODES: u64 = 50_000;

type Line = Vec<(Color, Move)>;

/// What becomes of a group, whoever moves first. Each verdict is that of [`Solver::solve`], and
/// comes with a line that shows it.
///
/// ```
/// use plywise::Budget;
/// use plywise::go::analysis::GroupStory;
/// use plywise::go::{Color, sgf::Record};
///
/// let game = Record::parse(b"(;SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei])")?.replay(None, None)?;
/// let story = GroupStory::new(&game, "A2".parse()?, || Budget::nodes(100_000))?;
/// assert_eq!(story.summary(Color::White), "after B1 it dies (proved)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GroupStory {
    /// The opponent moving first, and then the owner.
    sides: [Side; 2],
    is_final: bool,
}

#[derive(Clone, Debug)]
struct Side {
    answer: Answer,
    line: Line,
    /// The mover's best first. Each line starts with its move.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only its JSON has them"))]
    tries: Vec<(Fate, Line)>,
}

impl GroupStory {
    /// The story of the group at `stone`. `limit` gives the budget of each side.
    ///
    /// # Errors
    ///
    /// If there is no stone there, or a chain has no liberties.
    pub fn new(
        game: &Game,
        stone: Point,
        limit: impl Fn() -> Budget,
    ) -> Result<Self, ProblemError> {
        Self::about(game, Goal::Life, &[stone], &limit)
    }

    /// Whether the chains at two `stones` connect, if they are of one colour, and else who wins their
    /// race. Each verdict is about the first.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if they are too far apart.
    pub fn of_pair(
        game: &Game,
        stones: [Point; 2],
        limit: impl Fn() -> Budget,
    ) -> Result<Self, ProblemError> {
        let [one, other] = stones.map(|stone| game.board().get(stone));
        Self::about(game, if one == other { Goal::Connect } else { Goal::Race }, &stones, &limit)
    }

    fn about(
        game: &Game,
        goal: Goal,
        stones: &[Point],
        limit: &dyn Fn() -> Budget,
    ) -> Result<Self, ProblemError> {
        let no_stone = || ProblemError::NoStone(game.size().label(stones[0]));
        let (owner, mut is_final) = (game.board().get(stones[0]).ok_or_else(no_stone)?, true);
        let [attack, defense] = [owner.opponent(), owner].map(|mover| {
            let problem =
                Problem::new(game.board(), mover).with_rules(game.rules()).with_goal(goal);
            let budget = limit().rest();
            let side =
                Side::new(game, &problem.with_group(stones.iter().copied()), stones[0], &budget);
            is_final &= budget.left() > 0 && !budget.is_cancelled();
            side
        });
        Ok(Self { sides: [attack?, defense?], is_final })
    }

    /// The solver's answer if `first` moves first.
    pub fn answer(&self, first: Color) -> &Answer {
        &self.side(first).answer
    }

    /// The moves that show that answer. They never show the opposite, and may be none.
    pub fn line(&self, first: Color) -> &[(Color, Move)] {
        &self.side(first).line
    }

    /// That answer in a clause, which names a move only if it changes something.
    pub fn summary(&self, first: Color) -> String {
        let (Side { answer, line, .. }, other) = (self.side(first), self.answer(first.opponent()));
        let (fate, late) = (answer.fate(), other.fate());
        let matters = fate.worth(first) != late.worth(first) && !fate.is_failure_for(first);
        let start = line.first().and_then(|(_, play)| play.point()).or(answer.first_move());
        let after =
            start.filter(|_| matters).map(|at| format!("after {} ", answer.size().label(at)));
        let is_race = fate.goal == Goal::Race && fate.verdict != Verdict::Unknown;
        let outcome = if is_race { assured(&answer.outcome(), fate) } else { words(fate) };
        after.unwrap_or_default() + &outcome
    }

    /// Whether the budgets were enough, so that larger ones would change nothing.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    fn side(&self, first: Color) -> &Side {
        &self.sides[usize::from(first == self.sides[1].answer.to_move())]
    }
}

impl Side {
    fn new(
        game: &Game,
        problem: &Problem,
        stone: Point,
        budget: &Budget,
    ) -> Result<Self, ProblemError> {
        let (mut solver, mover) = (Solver::new(), problem.to_move);
        let mut lesson = solver.lesson(problem, budget)?;
        let (answer, best) = (lesson.answer().clone(), lesson.answer().fate());
        // A race against stones in an eye is about the other chain.
        let first = answer.group().first().copied().unwrap_or(stone);
        let stone = if answer.group().contains(&stone) { stone } else { first };
        let shown = |fate, line: &[_]| showing(game, stone, &answer, fate, line);
        let line = chase(game, stone, &answer).unwrap_or_else(|| shown(best, answer.line()));

        let mut tries = Vec::new();
        for attempt in lesson.what_if().into_iter().filter(|it| it.play() != Move::Pass) {
            let (fate, start) = (attempt.fate(), (mover, attempt.play()));
            // A try takes the wall at face value, and the answer has looked further.
            let is_too_good = best.worth(mover).is_some() && fate.worth(mover) > best.worth(mover);
            if line.first() == Some(&start) {
                tries.push((best, line.clone()));
            } else if fate.proved || !is_too_good {
                let line = shown(fate, attempt.line());
                tries.push((fate, if line.is_empty() { vec![start] } else { line }));
            }
        }
        tries.sort_by_key(|(fate, _)| Reverse((fate.worth(mover), fate.proved)));
        Ok(Self { answer, line, tries })
    }
}

/// The ladder or the net of a lone chain, if it comes to the same as the `answer`. The solver's own
/// line stops at the edge of its region, which shows nothing of a chase across the board.
fn chase(game: &Game, stone: Point, answer: &Answer) -> Option<Line> {
    let chain = game.board().chain(stone)?;
    let is_chased = answer.goal() == Goal::Life
        && chain.liberty_count() <= CHASED_LIBERTIES
        && chain.stones().len() == answer.group().len();
    let verdict = match answer.verdict() {
        Verdict::Dead if is_chased => reading::Verdict::Captured,
        Verdict::Alive if is_chased && !answer.is_proved() => reading::Verdict::Escapes,
        _ => return None,
    };
    let (mut board, budget) = (game.board().clone(), Budget::nodes(READING_NODES));
    let reading = [Reader::ladder, Reader::capture].into_iter().find_map(|read| {
        let reading = read(&mut Reader::new(), &mut board, stone, answer.to_move(), &budget)?;
        (reading.verdict() == verdict && !reading.line().is_empty()).then_some(reading)
    })?;
    // A proof's own move stays.
    let is_same = reading.first_move() == answer.first_move();
    (!answer.is_proved() || is_same && answer.line().is_empty())
        .then(|| reading.line().iter().map(|&(color, point)| (color, point.into())).collect())
}

/// As much of `line` as shows `fate`. A group that is taken to be out plays elsewhere in the solver's
/// line, and may then be captured on the real board.
fn showing(game: &Game, stone: Point, answer: &Answer, fate: Fate, line: &[(Color, Move)]) -> Line {
    if fate.verdict != Verdict::Alive || fate.proved || answer.given_up().contains(&stone) {
        return line.to_vec();
    }
    let mut board = game.board().clone();
    let mut line: Line = line.iter().copied().take_while(|&(_, play)| play != Move::Pass).collect();
    line.iter().for_each(|&(color, play)| _ = board.play_move(color, play));
    if answer.group().iter().all(|&stone| board.get(stone) != Some(fate.owner)) {
        line.clear();
    }
    // The owner has the last word.
    line.pop_if(|(color, _)| *color != fate.owner);
    line
}

/// Such as `it lives in seki (proved)`.
fn words(fate: Fate) -> String {
    let clause = match (fate.goal, fate.verdict) {
        (_, Verdict::Unknown) => return "the result is unknown (not found in time)".into(),
        (Goal::Life, Verdict::Dead) => "it dies".into(),
        (Goal::Life, Verdict::Alive) => format!("it {}", fate.way_to_live()),
        _ => Fate { proved: true, ..fate }.to_string(),
    };
    assured(&clause, fate)
}

fn assured(clause: &str, fate: Fate) -> String {
    format!("{clause} ({})", if fate.proved { "proved" } else { "an estimate" })
}

json! {
    impl GroupStory as "GroupStory", |story| {
        stones: Vec<String> = story.sides[1].answer.size().labels(story.sides[1].answer.group()),
        goal: Goal = story.sides[1].answer.goal(),
        /// The chain that `stones` race against, or are to be joined with.
        other: Vec<String> = story.sides[1].answer.size().labels(story.sides[1].answer.other()),
        /// The opponent moving first, and then the owner.
        sides: Vec<GroupSide> = story.sides.iter().map(|side| GroupSide::new(story, side)).collect(),
        /// A higher limit would change nothing.
        r#final: bool = story.is_final,
    }
}

json! {
    struct GroupSide(story: &GroupStory, side: &Side) {
        first: Color = side.answer.to_move(),
        #[serde(flatten)]
        fate: Fate = side.answer.fate(),
        /// Such as "after B1 it dies (proved)".
        summary: String = story.summary(side.answer.to_move()),
        /// The solver's answer as a paragraph, with the liberties of a race.
        text: String = side.answer.text(),
        line: Vec<crate::go::json::Move> = side.answer.size().labelled_line(&side.line),
        /// The stones that may be lost though the group is proved alive.
        given_up: Vec<String> = side.answer.size().labels(side.answer.given_up()),
        /// Each first move near the group, the mover's best first.
        tries: Vec<GroupTry> =
            side.tries.iter().map(|it| GroupTry::new(side.answer.size(), it)).collect(),
    }
}

json! {
    struct GroupTry(size: crate::go::Size, (fate, line): &(Fate, Line)) {
        point: String = line[0].1.label(size),
        #[serde(flatten)]
        fate: Fate = *fate,
        /// Its letter in `plywise go life`, such as `L` or `D`: small for an estimate.
        sign: char = fate.sign(),
        /// Such as "it lives in seki (proved)".
        summary: String = words(*fate),
        /// The move, and what follows.
        line: Vec<crate::go::json::Move> = size.labelled_line(line),
    }
}
