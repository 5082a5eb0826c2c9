//! The cells of one line.

use super::fields::Field;
use super::symbols::{GAP, symbols, word};

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// A symbol for each cell.
    pub(crate) cells: Vec<u8>,
    /// The offset of the first field with several cells, unless it is the only field.
    pub(crate) joined: Option<usize>,
    /// Whether some cell is a word, a number such as `1.0`, or a picture.
    pub(crate) spelled: bool,
}

impl Row {
    /// Reads `fields`. The error is the offset of the first symbol that is no cell.
    pub(crate) fn read<'a>(
        &mut self,
        fields: impl IntoIterator<Item = Field<'a>>,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<(), usize> {
        self.cells.clear();
        (self.joined, self.spelled) = (None, false);
        let mut fields = fields.into_iter().peekable();
        while let Some((start, field)) = fields.next() {
            let before = self.cells.len();
            let is_split = before > 0 || fields.peek().is_some();
            let whole = match field {
                [] => Some(GAP),
                [_, _, ..] if is_split => word(field).filter(|&symbol| is_cell(symbol)),
                _ => None,
            };
            self.cells.extend(whole);
            for (at, symbol) in symbols(if whole.is_some() { &[] } else { field }) {
                if symbol == GAP || !is_cell(symbol) {
                    return Err(start + at);
                }
                self.cells.push(symbol);
            }
            let count = self.cells.len() - before;
            self.spelled |= count < field.len();
            if is_split && count > 1 {
                self.joined.get_or_insert(start);
            }
        }
        Ok(())
    }
}
