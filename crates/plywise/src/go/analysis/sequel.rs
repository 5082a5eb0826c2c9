//! A search's main line, cut to what is worth showing.

use crate::go::{Color, Game, Point};

/// The most moves that are shown, unless they are a ladder, which the eye follows at any length.
const MAX_MOVES: usize = 9;

/// The start of a line about the chain at one stone. Every move is legal, and none is a pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::go) struct Sequel {
    pub(in crate::go) moves: Vec<(Color, Point)>,
    /// The last move captures the chain.
    pub(in crate::go) captures: bool,
    /// The chain runs from atari to atari until it is captured, and gains nothing by capturing.
    pub(in crate::go) is_ladder: bool,
}

impl Sequel {
    /// Cuts `line` where a side has nothing left to try. `game` is left as it was.
    pub(in crate::go) fn new(
        game: &mut Game,
        stone: Point,
        line: impl IntoIterator<Item = (Color, Option<Point>)>,
    ) -> Self {
        let (start, owner, mut sequel) = (game.steps(), game.board().get(stone), Self::default());
        let (mut flights, mut other_defences) = (0, 0);
        for (color, point) in line {
            let Some(point) = point else { break };
            let way_out = game.board().chain(stone).and_then(|chain| chain.last_liberty());
            let prisoners = game.board().prisoners(color);
            if game.play_as(color, point).is_err() {
                break;
            }
            let flees = way_out == Some(point) && game.board().prisoners(color) == prisoners;
            match (Some(color) == owner, flees) {
                (true, true) => flights += 1,
                (true, false) => other_defences += 1,
                (false, _) => {}
            }
            sequel.moves.push((color, point));
        }
        sequel.captures = game.board().get(stone) != owner;
        sequel.is_ladder = sequel.captures && flights >= 2 && flights > 2 * other_defences;
        game.undo_to(start);
        if !sequel.is_ladder && sequel.moves.len() > MAX_MOVES {
            // By an even number, so that the same side has the last word.
            sequel.moves.truncate(MAX_MOVES - (sequel.moves.len() - MAX_MOVES) % 2);
            sequel.captures = false;
        }
        sequel
    }

    pub(in crate::go) fn line(&self) -> impl Iterator<Item = (Color, Option<Point>)> {
        self.moves.iter().map(|&(color, point)| (color, Some(point)))
    }
}
