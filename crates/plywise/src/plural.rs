//! Numbers with their nouns, for messages.

use std::fmt::Display;

/// `1 row`, or `2 rows`.
pub(crate) fn count<N: Display + PartialEq + From<u8>>(number: N, one: &str, many: &str) -> String {
    format!("{number} {}", if number == N::from(1) { one } else { many })
}
