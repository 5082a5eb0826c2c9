//! Any arrangement of pieces.

use plywise::connect4::{Grid, Piece};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::convert::{Result, parse_optional, to_js, whole};

/// Any arrangement of pieces: floating ones, uneven counts and more colours are all allowed.
#[wasm_bindgen]
pub struct Connect4Grid(pub(super) Grid);

#[wasm_bindgen]
impl Connect4Grid {
    /// Reads rows of cells, top first, with `.` for an empty one. `size` is `"7x6"` unless given.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, size: Option<String>) -> Result<Self> {
        Grid::parse(text, parse_optional(size)?.unwrap_or_default())
            .map(Self)
            .map_err(|error| JsError::new(&format!("line {}: {error}", error.line())))
    }

    /// The rows, top first, with one character a cell.
    pub fn rows(&self) -> Vec<String> {
        self.0.to_string().lines().map(str::to_owned).collect()
    }

    /// One symbol for each colour on the board.
    pub fn colors(&self) -> Vec<String> {
        self.0.colors().iter().map(Piece::to_string).collect()
    }

    /// The drops with which `player` (`"R"`) makes a line of `connect` (4) or more.
    #[wasm_bindgen(unchecked_return_type = "Wins")]
    pub fn wins(&self, player: Option<String>, connect: Option<f64>) -> Result<JsValue> {
        let player = parse_optional(player)?.unwrap_or(Piece::RED);
        Ok(to_js(&self.0.wins(player, whole(connect.unwrap_or(4.0), "connect")?)?))
    }
}
