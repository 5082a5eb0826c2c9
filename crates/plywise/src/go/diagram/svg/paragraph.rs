//! Text, broken into lines. SVG cannot do that itself, and the reader's font is unknown,
//! so widths are generous estimates.

use std::fmt;

use crate::xml::Escaped;

pub(super) struct Paragraph {
    lines: Vec<String>,
    font_size: f64,
    weight: &'static str,
    width: f64,
}

pub(super) const SERIF: &str = "Times New Roman, Times, serif";
/// The space above a paragraph, and between its lines.
const LEADING: f64 = 5.0;

impl Paragraph {
    pub(super) fn title(text: &str, width: f64) -> Self {
        // Bold type is about a tenth wider.
        Self { lines: wrap(text, width / 15.0 / 1.1), font_size: 15.0, weight: "bold", width }
    }

    pub(super) fn caption(text: &str, width: f64) -> Self {
        Self { lines: wrap(text, width / 13.0), font_size: 13.0, weight: "normal", width }
    }

    pub(super) fn height(&self) -> f64 {
        match self.lines.len() {
            0 => 0.0,
            lines => lines as f64 * (self.font_size + LEADING) + LEADING,
        }
    }

    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>, center: f64, top: f64) -> fmt::Result {
        let Self { font_size, weight, .. } = self;
        // A line or two is centred, as a caption; more is set as prose.
        let (x, anchor) = match self.lines.len() {
            ..=2 => (center, "middle"),
            _ => (center - self.width / 2.0, "start"),
        };
        for (number, line) in (1..).zip(&self.lines) {
            let y = top + f64::from(number) * (font_size + LEADING) - 1.0;
            writeln!(
                f,
                r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-family="{SERIF}" font-size="{font_size}" font-weight="{weight}">{}</text>"#,
                Escaped(line)
            )?;
        }
        Ok(())
    }
}

/// The width of `text`, in units of the font's size.
pub(super) fn width(text: &str) -> f64 {
    text.chars().map(ems).sum()
}

fn ems(c: char) -> f64 {
    match c {
        ' ' | '.' | ',' | ':' | ';' | 'i' | 'j' | 'l' | 't' | 'f' | 'r' => 0.3,
        'M' | 'W' | '@' | '%' | '\u{1100}'.. => 1.0,
        _ if c.is_uppercase() || matches!(c, 'm' | 'w' | '&') => 0.78,
        _ => 0.5,
    }
}

/// Breaks at spaces, or within a word that fills a line, as Chinese and Japanese text does.
fn wrap(text: &str, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = f64::INFINITY;
    for word in text.split_ascii_whitespace() {
        let fits = used + ems(' ') + width(word) <= room;
        if !fits {
            used = f64::INFINITY;
        }
        for c in fits.then_some(' ').into_iter().chain(word.chars()) {
            used += ems(c);
            match lines.last_mut() {
                Some(line) if used <= room => line.push(c),
                _ => {
                    lines.push(c.into());
                    used = ems(c);
                }
            }
        }
    }
    lines
}
