//! Pictures of a board, as text and as SVG.

mod numbering;
mod svg;
mod text;
mod viewport;

pub use svg::{Mark, SvgDiagram};
pub use text::TextDiagram;
pub(super) use viewport::Viewport;
