//! A board as the array that a learner sees.

use std::str::FromStr;

use crate::bits::map_bytes;
use crate::connect4::{Player, Position, Size};

/// How a board is written as bytes. The top row comes first, except in OpenSpiel's layouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// (rows, columns): 0 is empty, 1 the first player and 2 the second.
    #[default]
    Plain,
    /// The same, flat.
    Kaggle,
    /// (rows, columns): 1 for the mover, and -1 for the opponent.
    Signed,
    /// (2, rows, columns): the mover, the opponent.
    Planes,
    /// (rows, columns, 2): the mover, the opponent.
    PettingZoo,
    /// (3, rows, columns): the first player, the second, empty.
    OpenSpiel,
    /// (3, rows, columns): the opponent, the mover, empty.
    OpenSpiel15,
}

/// The text names no layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a layout is plain, kaggle, signed, planes, pettingzoo, openspiel or openspiel-1.5")]
#[non_exhaustive]
pub struct LayoutError;

impl Layout {
    /// The dimensions of one board.
    pub fn shape(self, size: Size) -> Vec<usize> {
        let (rows, columns) = (size.height(), size.width());
        match self {
            Self::Plain | Self::Signed => vec![rows, columns],
            Self::Kaggle => vec![rows * columns],
            Self::Planes => vec![2, rows, columns],
            Self::PettingZoo => vec![rows, columns, 2],
            Self::OpenSpiel | Self::OpenSpiel15 => vec![3, rows, columns],
        }
    }

    /// `position` in this layout's [`shape`](Self::shape).
    pub fn of(self, position: &Position) -> Vec<i8> {
        let mut cells = vec![0; position.size().cells()];
        let mut out = vec![0; self.shape(position.size()).iter().product()];
        self.read(position, &mut cells);
        self.spread(&cells, code(position.to_move()), &mut out);
        out
    }

    /// Sets each cell to its [`code`], in this layout's order.
    pub(super) fn read(self, position: &Position, cells: &mut [u8]) {
        let size = position.size();
        for (column, row) in (0..size.height()).flat_map(|row| (0..size.width()).zip([row; 32])) {
            cells[self.place(size, column, row)] = position.get(column, row).map_or(0, code);
        }
    }

    #[inline]
    pub(super) fn place(self, size: Size, column: usize, row: usize) -> usize {
        let is_bottom_first = matches!(self, Self::OpenSpiel | Self::OpenSpiel15);
        (if is_bottom_first { row } else { size.height() - 1 - row }) * size.width() + column
    }

    /// Writes the `cells` that [`read`](Self::read) gives.
    #[inline(always)]
    pub(super) fn spread(self, cells: &[u8], mover: u8, out: &mut [i8]) {
        let opponent = 3 - mover;
        let mut planes = |codes: &[u8]| {
            for (plane, &code) in codes.iter().enumerate() {
                map_bytes(cells, &mut out[plane * cells.len()..], |cell| i8::from(cell == code));
            }
        };
        let pair = |cell| [i8::from(cell == mover), i8::from(cell == opponent)];
        match self {
            Self::Planes => planes(&[mover, opponent]),
            Self::OpenSpiel => planes(&[1, 2, 0]),
            Self::OpenSpiel15 => planes(&[opponent, mover, 0]),
            Self::Plain | Self::Kaggle => map_bytes(cells, out, u8::cast_signed),
            Self::Signed => map_bytes(cells, out, |cell| pair(cell)[0] - pair(cell)[1]),
            Self::PettingZoo => map_bytes(cells, out.as_chunks_mut().0, pair),
        }
    }
}

pub(super) fn code(player: Player) -> u8 {
    if player == Player::First { 1 } else { 2 }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        Ok(match text {
            "plain" => Self::Plain,
            "kaggle" => Self::Kaggle,
            "signed" => Self::Signed,
            "planes" => Self::Planes,
            "pettingzoo" => Self::PettingZoo,
            "openspiel" => Self::OpenSpiel,
            "openspiel-1.5" => Self::OpenSpiel15,
            _ => return Err(LayoutError),
        })
    }
}
