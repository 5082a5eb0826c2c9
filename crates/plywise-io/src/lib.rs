//! Files, text decoding and ordered parallel batches, for plywise's command line and Python package.

mod input;
mod ordered;

pub use input::Input;
pub use ordered::ordered_map;
