//! A reason as a phrase whose subject is the drop.

use super::{Reason, ReasonKind};
use crate::connect4::{Notation, Verdict};

pub(super) fn text(reason: &Reason, notation: Notation) -> String {
    let wins = reason.score > 0;
    match (reason.kind, &reason.cells[..]) {
        (ReasonKind::Four, _) if wins => {
            format!("makes {} in a row", reason.position.connect_in_words())
        }
        (ReasonKind::Four, _) => allowed_four(reason, notation),
        (ReasonKind::DoubleThreat, &[one, other]) => {
            let verb = if wins { "makes" } else { "allows" };
            format!("{verb} a double threat in {}", pair(one, other, notation))
        }
        (ReasonKind::Forcing, &[one, other]) => format!(
            "{} a run of forcing moves, to a double threat in {}{}",
            if wins { "starts" } else { "allows" },
            pair(one, other, notation),
            match reason.verdict() {
                Verdict::Wins(drops) | Verdict::Loses(drops)
                    if (drops as usize) < reason.line.len().div_ceil(2) =>
                    "; a quiet win is quicker",
                _ => "",
            }
        ),
        (ReasonKind::Zugzwang, &[(column, row)]) => format!(
            "{} by zugzwang, on {} {} threat in column {} row {}",
            if wins { "wins" } else { "loses" },
            if wins { "an" } else { "the opponent's" },
            if row % 2 == 0 { "odd" } else { "even" },
            notation.number(column),
            row + 1
        ),
        _ => "has no short reason; the search proves it".into(),
    }
}

fn allowed_four(reason: &Reason, notation: Notation) -> String {
    let (position, reply) = (&reason.position, reason.line[1]);
    let open = position.blocks();
    let how = match (open.contains(&reason.column()), reply == reason.column()) {
        (true, _) => "blocks one threat, but allows",
        (_, true) => "plays under a threat, and allows",
        _ => "does not block, and allows",
    };
    format!("{how} {} in column {}", position.connect_in_words(), notation.number(reply))
}

fn pair(one: (usize, usize), other: (usize, usize), notation: Notation) -> String {
    let (left, right) = (notation.number(one.0.min(other.0)), notation.number(one.0.max(other.0)));
    if left == right {
        format!("column {left}, rows {} and {}", one.1 + 1, other.1 + 1)
    } else {
        format!("columns {left} and {right}")
    }
}
