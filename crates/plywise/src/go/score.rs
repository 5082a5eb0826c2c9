//! Counting a finished game.

use std::fmt;

use super::board::{Chains, Index};
use super::{Color, Game, HandicapBonus, Point, PointSet, Scoring};

/// The count of a game. It prints as a result: `B+3.5`, `W+0.5`, or `0` for a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    points: [f64; 2],
    territory: [PointSet; 2],
}

/// A point that was named as a dead stone holds no stone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no stone at {label} to count as dead")]
pub struct ScoreError {
    label: String,
}

impl Score {
    /// A side's total. White's includes komi and any points for handicap stones.
    pub fn points(&self, color: Color) -> f64 {
        self.points[color as usize]
    }

    /// Black's total less White's.
    pub fn margin(&self) -> f64 {
        // A komi such as 6.4 has no exact binary form, and its error should not be printed.
        ((self.points(Color::Black) - self.points(Color::White)) * 1e6).round() / 1e6
    }

    /// Who has more points; `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        let margin = self.margin();
        (margin != 0.0).then_some(if margin > 0.0 { Color::Black } else { Color::White })
    }

    /// The points that a side surrounds, those under dead stones included.
    pub fn territory(&self, color: Color) -> &PointSet {
        &self.territory[color as usize]
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(Color::Black) => write!(f, "B+{}", self.margin()),
            Some(Color::White) => write!(f, "W+{}", -self.margin()),
            None => f.write_str("0"),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Score", 4)?;
        fields.serialize_field("black", &self.points(Color::Black))?;
        fields.serialize_field("white", &self.points(Color::White))?;
        fields.serialize_field("winner", &self.winner())?;
        fields.serialize_field("result", &self.to_string())?;
        fields.end()
    }
}

impl Game {
    /// Counts the game as its rules say, without the `dead` stones. One stone stands for its whole
    /// chain. Tromp-Taylor counts the board as it is, so give it none.
    ///
    /// Empty points belong to a side if they reach no living stone of the other, in a seki too.
    ///
    /// ```
    /// use plywise::go::{Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(5), Rules::JAPANESE);
    /// game.play("C3".parse()?)?;
    /// game.play("A1".parse()?)?;
    /// assert_eq!(game.score(&[])?.to_string(), "W+6.5");
    /// assert_eq!(game.score(&["A1".parse()?])?.to_string(), "B+18.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a point of `dead` holds no stone.
    pub fn score(&self, dead: &[Point]) -> Result<Score, ScoreError> {
        let (board, rules) = (self.board(), self.rules());
        let (chains, layout) = (board.chains(), board.indexing());
        let (mut open, mut lost) = (chains.empty().clone(), [0; 2]);
        for &point in dead {
            let (Some(at), Some(color)) = (layout.index(point), board.get(point)) else {
                return Err(ScoreError { label: self.size().label(point) });
            };
            if !open.has(at) {
                lost[color as usize] += chains.stone_count(chains.cell(at));
                chains.stones(chains.cell(at)).for_each(|stone| open.insert(stone));
            }
        }

        let territory = territories(chains, &open);
        let count = |color: Color| {
            let stones = match rules.scoring() {
                Scoring::Area => board.stone_count(color) - lost[color as usize],
                Scoring::Territory => board.prisoners(color) + lost[color.opponent() as usize],
            };
            (territory[color as usize].len() + stones) as f64
        };
        let bonus = match rules.handicap_bonus() {
            HandicapBonus::None => 0,
            HandicapBonus::PerStone => self.handicap(),
            HandicapBonus::PerStoneAfterFirst => self.handicap().saturating_sub(1),
        };
        let points = [count(Color::Black), count(Color::White) + bonus as f64 + rules.komi()];
        Ok(Score { points, territory })
    }
}

/// For each side, the regions of `open` that border its stones alone.
fn territories(chains: &Chains, open: &PointSet) -> [PointSet; 2] {
    let layout = chains.indexing();
    let mut seen = PointSet::new(layout);
    let mut territory = [seen.clone(), seen.clone()];
    let mut region: Vec<Index> = Vec::new();
    for start in open.indices() {
        if seen.has(start) {
            continue;
        }
        seen.insert(start);
        region.clear();
        region.push(start);
        let (mut borders, mut visited) = ([false; 2], 0);
        while let Some(&at) = region.get(visited) {
            visited += 1;
            for neighbor in layout.neighbors(at) {
                if !open.has(neighbor) {
                    borders[0] |= chains.cell(neighbor).is(Color::Black);
                    borders[1] |= chains.cell(neighbor).is(Color::White);
                } else if !seen.has(neighbor) {
                    seen.insert(neighbor);
                    region.push(neighbor);
                }
            }
        }
        if borders[0] != borders[1] {
            region.iter().for_each(|&at| territory[usize::from(borders[1])].insert(at));
        }
    }
    territory
}
