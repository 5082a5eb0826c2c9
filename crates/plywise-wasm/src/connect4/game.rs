//! A game in play.

use plywise::connect4::{Game, GameResult, Grid, Notation, Piece, Player, Position};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{Connect4Grid, column_index, grid};
use crate::convert::{Result, parse_optional, to_js};

/// A game of Connect Four. Columns count from 1 at the left, and rows from 1 at the bottom.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Connect4Game {
    pub(super) game: Game,
    /// The first player's colour: red, unless a grid says that yellow began.
    pub(super) first: Piece,
}

#[derive(Serialize)]
struct State {
    rows: Vec<String>,
    moves: String,
    ply: usize,
    pieces: Pieces,
    result: GameResult,
    to_move: Option<Player>,
    last_move: Option<Cell>,
    drops: Vec<Cell>,
    threats: Vec<Threat>,
    winning_cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Pieces {
    first: char,
    second: char,
}

#[derive(Serialize)]
struct Cell {
    column: usize,
    row: usize,
}

#[derive(Serialize)]
struct Threat {
    player: Player,
    #[serde(flatten)]
    cell: Cell,
    playable: bool,
}

fn cell((column, row): (usize, usize)) -> Cell {
    Cell { column: column + 1, row: row + 1 }
}

#[wasm_bindgen]
impl Connect4Game {
    /// The game after `moves`, such as `"4453"`. `size` is `"7x6"` unless given.
    #[wasm_bindgen(constructor)]
    pub fn new(moves: Option<String>, size: Option<String>) -> Result<Self> {
        let game = Game::new(parse_optional(size)?.unwrap_or_default())?;
        Self { game, first: Piece::RED }.with_moves(moves)
    }

    /// A game that goes on from `grid`, with `moves`. Throws if no game could, and says why.
    #[wasm_bindgen(js_name = fromGrid)]
    pub fn from_grid(grid: &Connect4Grid, moves: Option<String>) -> Result<Self> {
        let game = Game::from_position(Position::from_grid(&grid.0)?);
        let yellow = grid.0.first_player().is_some_and(|piece| piece.same_color(Piece::YELLOW));
        Self { game, first: if yellow { Piece::YELLOW } else { Piece::RED } }.with_moves(moves)
    }

    /// Drops a piece. An illegal drop throws, and changes nothing.
    pub fn play(&mut self, column: f64) -> Result<()> {
        Ok(self.game.play(column_index(column)?)?)
    }

    /// A copy of this game after a drop. An illegal drop throws.
    #[wasm_bindgen(js_name = whatIf)]
    pub fn what_if(&self, column: f64) -> Result<Self> {
        let mut next = self.clone();
        next.play(column).map(|()| next)
    }

    /// Takes back the last move; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.game.undo().is_some()
    }

    /// All that can be told without a search.
    #[wasm_bindgen(unchecked_return_type = "Connect4State")]
    pub fn state(&self) -> JsValue {
        let (position, grid) = (self.game.position(), self.grid());
        let drop = |column| Some((column, grid.landing_row(column)?));
        let threats = |player| {
            position.threats(player).into_iter().map(move |at| Threat {
                player,
                cell: cell(at),
                playable: drop(at.0) == Some(at),
            })
        };
        let top = |&column: &usize| {
            cell((column, grid.landing_row(column).unwrap_or(grid.size().height()) - 1))
        };
        let symbol = |player| self.piece(player).symbol();
        to_js(&State {
            rows: grid::rows(&grid),
            moves: self.game.to_string(),
            ply: position.ply(),
            pieces: Pieces { first: symbol(Player::First), second: symbol(Player::Second) },
            result: position.result(),
            to_move: (!position.is_over()).then(|| position.to_move()),
            last_move: self.game.moves().last().map(top),
            drops: position.legal_columns().into_iter().filter_map(drop).map(cell).collect(),
            threats: threats(Player::First).chain(threats(Player::Second)).collect(),
            winning_cells: position.winning_cells().into_iter().map(cell).collect(),
        })
    }

    /// The board as an SVG document.
    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self) -> String {
        self.game.position().to_svg()
    }

    fn with_moves(mut self, moves: Option<String>) -> Result<Self> {
        self.game.play_all(moves.unwrap_or_default().trim(), Notation::OneBased)?;
        Ok(self)
    }

    fn piece(&self, player: Player) -> Piece {
        if (player == Player::First) == (self.first == Piece::RED) {
            Piece::RED
        } else {
            Piece::YELLOW
        }
    }

    fn grid(&self) -> Grid {
        let position = self.game.position();
        Grid::from_fn(position.size(), |column, row| Some(self.piece(position.get(column, row)?)))
    }
}
