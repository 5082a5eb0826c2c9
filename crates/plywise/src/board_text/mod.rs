//! Boards as people write them, for both games.
//!
//! `lines` finds where lines end, and `scanner` makes lines of arrays too. `fields` cuts a line at
//! its separators, `symbols` gives every spelling of a cell one byte, and `row` lists a line's cells.
//! `margins` knows what is drawn around them.
//! Each game says which symbols are its cells, and stacks the rows.

pub(crate) mod fields;
pub(crate) mod lines;
pub(crate) mod margins;
pub(crate) mod object;
pub(crate) mod row;
pub(crate) mod scanner;
pub(crate) mod symbols;
