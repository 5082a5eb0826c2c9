//! Winning drops straight from the definition, and random grids to try them on.

use fastrand::Rng;
use plywise::connect4::{Grid, Piece, Size};

/// Drops the piece, then looks at every window of `connect` cells that holds it.
pub(crate) fn winning_columns(grid: &Grid, player: Piece, connect: usize) -> Vec<usize> {
    let size = grid.size();
    let wins = |&column: &usize| {
        let Some(row) = (0..size.height()).find(|&row| grid.get(column, row).is_none()) else {
            return false;
        };
        let is_own = |right: isize, up: isize| {
            let cell = grid.get(column.wrapping_add_signed(right), row.wrapping_add_signed(up));
            (right, up) == (0, 0) || cell.is_some_and(|piece| piece.same_color(player))
        };
        let length = connect as isize;
        [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().any(|(right, up)| {
            (1 - length..=0).any(|start| (start..start + length).all(|n| is_own(n * right, n * up)))
        })
    };
    (0..size.width()).filter(wins).collect()
}

/// Mostly sizes of about 64 cells, where the method changes.
pub(crate) fn random_size(rng: &mut Rng) -> Size {
    let width = if rng.bool() { rng.usize(1..=9) } else { rng.usize(1..=32) };
    match rng.u8(..4) {
        0 => Size::STANDARD,
        1 => Size::new(width, rng.usize(1..=32)).unwrap(),
        _ => {
            Size::new(width, (64 / width + 1).saturating_sub(rng.usize(..4)).clamp(1, 32)).unwrap()
        }
    }
}

/// Floating pieces, at any density up to full.
pub(crate) fn random_grid(rng: &mut Rng, size: Size, [own, other]: [Piece; 2]) -> Grid {
    let empty = [0.0, 0.1, 0.2, 0.3, 0.6][rng.usize(..5)];
    let share = [0.5, 0.7, 0.9, 1.0, 0.0][rng.usize(..5)];
    Grid::from_fn(size, |_, _| {
        (rng.f32() >= empty).then(|| if rng.f32() < share { own } else { other })
    })
}

/// 0, 1 and 2, top row first.
pub(crate) fn cells(grid: &Grid) -> Vec<u8> {
    let number = |symbol| ".RY".find(symbol).map(|number| number as u8);
    grid.to_string().chars().filter_map(number).collect()
}
