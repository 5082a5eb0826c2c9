//! What happens next: ladders, captures, and stones that can never be captured.
//!
//! ```
//! use plywise::go::reading::{Reader, Verdict};
//! use plywise::go::{Board, Color, Size};
//!
//! let mut board = Board::new(Size::square(9));
//! board.play(Color::White, "C3".parse()?)?;
//! for stone in ["B3", "C2", "D2"] {
//!     board.play(Color::Black, stone.parse()?)?;
//! }
//! let (mut reader, budget) = (Reader::new(), Reader::DEFAULT_BUDGET);
//! let reading = reader.capture(&mut board, "C3".parse()?, Color::Black, &budget).unwrap();
//! assert_eq!(reading.verdict(), Verdict::Captured);
//! assert_eq!(reading.first_move(), Some("C4".parse()?));
//!
//! let reading = reader.capture(&mut board, "C3".parse()?, Color::White, &budget).unwrap();
//! assert_eq!(reading.verdict(), Verdict::Escapes);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod chase;
mod fight;
mod ladder;
mod limits;
mod line;
mod order;
mod pass_alive;
mod reader;
mod result;
mod search;
mod table;
mod zone;

pub use pass_alive::PassAlive;
pub use reader::Reader;
pub use result::{Reading, Verdict};
