//! A game's history as plain values. Pickles hold them, so their meaning must not change.

use plywise::go::arrays::Layout;
use plywise::go::{Game, Illegal};

use super::{code, side, stone};

/// `(side, action, [])` for a move, and `(side to move, None, [(action, stone)])` for a setup.
/// Actions are in the plain layout.
pub(super) type Step = (u8, Option<usize>, Vec<(usize, u8)>);

/// A game tells its setups only by being taken back, so the steps are found last to first.
pub(super) fn of(game: &Game) -> Vec<Step> {
    let (size, mut rewound, mut moves) = (game.size(), game.clone(), game.moves().rev());
    // A second copy stays one step ahead, to show what a setup changed.
    let mut after = game.clone();
    let mut steps = Vec::new();
    while rewound.undo() {
        if rewound.move_number() < after.move_number() {
            steps.extend(moves.next().map(|(color, point)| {
                let action = point.and_then(|point| size.index(point)).unwrap_or(size.area());
                (code(color), Some(action), Vec::new())
            }));
        } else {
            let changed = size.points().enumerate().filter_map(|(action, point)| {
                let now = after.board().get(point);
                (now != rewound.board().get(point)).then(|| (action, now.map_or(0, code)))
            });
            steps.push((code(after.to_move()), None, changed.collect()));
        }
        after.undo();
    }
    steps.reverse();
    steps
}

pub(super) fn replay(game: &mut Game, (color, action, stones): Step) -> Result<(), Illegal> {
    let (size, color) = (game.size(), side(color));
    let point = |action| Layout::Plain.point(size, action).ok_or(Illegal::OffBoard);
    match action {
        Some(action) if action == size.area() => game.pass_as(color),
        Some(action) => game.force_as(color, point(action)?)?,
        None => {
            if !stones.is_empty() {
                let stones = stones.into_iter().map(|(at, code)| Ok((point(at)?, stone(code))));
                game.setup(stones.collect::<Result<Vec<_>, Illegal>>()?)?;
            }
            if game.to_move() != color {
                game.set_to_move(color);
            }
        }
    }
    Ok(())
}
