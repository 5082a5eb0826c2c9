//! Messages on standard error, and the exit status.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// How a run went. The worst of several is their `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Ok = 0,
    /// Some record was invalid or illegal.
    BadRecord = 1,
    /// Wrong usage, or a file that cannot be read.
    Failed = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// A message about a place in the input, drawn as a compiler would.
pub(crate) struct Message<'a> {
    level: Level<'static>,
    text: String,
    file: &'a str,
    line: usize,
    excerpt: Option<(&'a str, usize)>,
    hint: Option<&'a str>,
}

impl<'a> Message<'a> {
    pub(crate) fn error(file: &'a str, line: usize, text: impl Display) -> Self {
        Self { level: Level::ERROR, text: text.to_string(), file, line, excerpt: None, hint: None }
    }

    pub(crate) fn warning(file: &'a str, line: usize, text: impl Display) -> Self {
        Self { level: Level::WARNING, ..Self::error(file, line, text) }
    }

    /// Quotes the line, pointing at the character in `column`, which counts from 1.
    pub(crate) fn excerpt(self, line: &'a str, column: usize) -> Self {
        Self { excerpt: Some((line, column)), ..self }
    }

    pub(crate) fn hint(self, hint: Option<&'a str>) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn print(self) {
        print_rendered(&self.render());
    }

    pub(crate) fn render(self) -> String {
        let title = self.level.primary_title(printable(&self.text));
        let file = printable(self.file);
        let group = match self.excerpt {
            Some((line, column)) => {
                let line = printable(line);
                let at = line
                    .char_indices()
                    .nth(column.saturating_sub(1))
                    .map_or(line.len(), |(at, _)| at);
                let caret = AnnotationKind::Primary.span(at..at).label(self.hint);
                title.element(
                    Snippet::source(line).line_start(self.line).path(file).annotation(caret),
                )
            }
            None => title
                .element(Origin::path(file).line(self.line))
                .elements(self.hint.map(|hint| Level::HELP.message(hint))),
        };
        render(group)
    }
}

/// Reports an error that ended a command or one of its files. A closed pipe is no error.
pub(crate) fn failure(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Ok;
    }
    self::error(format_args!("{error:#}"));
    Status::Failed
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// An error that belongs to no line of input.
pub(crate) fn error(text: impl Display) {
    print_rendered(&render_error(text));
}

pub(crate) fn render_error(text: impl Display) -> String {
    render(Group::with_title(Level::ERROR.primary_title(printable(&text.to_string()))))
}

pub(crate) fn note(text: impl Display) {
    let text = text.to_string();
    print_rendered(&render(Group::with_title(Level::NOTE.primary_title(printable(&text)))));
}

fn render(group: Group<'_>) -> String {
    Renderer::styled().render(&[group]) + "\n"
}

pub(crate) fn print_rendered(text: &str) {
    // With standard error gone there is nowhere left to complain.
    _ = anstream::stderr().write_all(text.as_bytes());
}

/// Users' text, with each character that could steer a terminal or reorder a line replaced by one
/// that cannot, so columns stay where they were.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let stand_in = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if steers(c) { stand_in(c) } else { c }).collect()
}

fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Adds `record` as a line of JSON, with every character that could steer a terminal escaped.
pub(crate) fn push_json(out: &mut Vec<u8>, record: &impl serde::Serialize) {
    let start = out.len();
    serde_json::to_writer(&mut *out, record).expect("a record is plain data");
    // serde_json escapes only the controls below U+0020.
    if out[start..].iter().any(|&byte| byte >= 0x7f) {
        for c in String::from_utf8_lossy(&out.split_off(start)).chars() {
            _ = if steers(c) { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") };
        }
    }
    out.push(b'\n');
}

/// `1 game`, or `2 games`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
