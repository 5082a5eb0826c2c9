//! Snapshots, against a naive twin, and the text that they are read from.

mod naive;
mod placement;
mod text;
