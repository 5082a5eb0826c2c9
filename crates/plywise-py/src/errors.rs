//! The library's errors as Python exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(plywise._errors, MoveError);
import_exception!(plywise._errors, SgfError);
import_exception!(plywise._errors, UnsolvedError);

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Reads the name of a rule set, a layout or the like.
pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(|cause| value_error(format_args!("{text:?}: {cause}")))
}

/// Move `number` of a game cannot be made. `reason` is one word, for programs.
pub(crate) fn move_error(message: impl Display, reason: &'static str, number: usize) -> PyErr {
    MoveError::new_err((message.to_string(), reason, number))
}
