//! Snapshots, against a naive twin, and the text that they are read from.

mod diagrams;
mod naive;
mod placement;
mod text;
