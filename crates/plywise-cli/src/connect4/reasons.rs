//! Reasons in words: a line for each column, or one drop's story.

use std::fmt::Write;

use plywise::connect4::{Analysis, Position, Reason, ReasonKind};

use super::board::View;

/// The columns with no short reason share a line.
pub(super) fn of_columns(analysis: &Analysis, view: View) -> String {
    let (searched, short): (Vec<_>, Vec<_>) =
        analysis.reasons().iter().partition(|reason| reason.kind() == ReasonKind::Search);
    let mut text = String::new();
    for reason in short {
        _ = writeln!(text, "Column {} {}.", view.column(reason.column()), phrase(reason, view));
    }
    let columns: Vec<_> = searched.iter().map(|reason| reason.column()).collect();
    _ = match searched[..] {
        [] => Ok(()),
        [only] => writeln!(text, "Column {} {}.", view.column(only.column()), phrase(only, view)),
        _ if columns == analysis.position().legal_columns() => {
            writeln!(text, "No column has a short reason; the search proves them.")
        }
        _ => writeln!(
            text,
            "Columns {} have no short reason; the search proves them.",
            view.columns(&columns, ", ")
        ),
    };
    text
}

/// The reason's text, with its line if that is a run of threats.
pub(super) fn phrase(reason: &Reason, view: View) -> String {
    let text = reason.text(view.notation);
    match reason.kind() {
        ReasonKind::DoubleThreat | ReasonKind::Forcing => {
            format!("{text} (line: {})", view.columns(reason.line(), " "))
        }
        _ => text,
    }
}

pub(super) fn story(reason: &Reason, view: View) -> String {
    let (start, end, line) = (reason.position(), reason.end(), reason.line());
    // A long line is told only from where it is decided.
    let told_from = match reason.kind() {
        ReasonKind::Search | ReasonKind::Zugzwang => line.len().saturating_sub(2),
        _ => 0,
    };
    let (mut position, mut cells, mut steps) = (*start, Vec::new(), String::new());
    for (index, &column) in line.iter().enumerate() {
        let Ok(after) = position.what_if(column) else { break };
        let row = (0..).take_while(|&row| position.get(column, row).is_some()).count();
        cells.push((column, row));
        if index >= told_from {
            let (name, deed) =
                (view.name(position.to_move()), deed(&position, column, &after, view));
            _ = writeln!(
                steps,
                "{:>2}  {name} in column {}{deed}.",
                index + 1,
                view.column(column)
            );
        }
        position = after;
    }
    let mover = view.name(start.to_move());
    format!(
        "{mover} drops in column {}, and {}.\nThe drop {}.\n\n{}\nLine: {} ({mover} has the odd numbers)\n{steps}",
        view.column(reason.column()),
        reason.verdict(),
        reason.text(view.notation),
        view.draw(&end, &end.winning_cells(), &cells),
        view.columns(line, " "),
    )
}

/// What a drop does on the spot, to follow its column in a sentence.
fn deed(before: &Position, column: usize, after: &Position, view: View) -> String {
    if after.is_over() {
        return match after.winner() {
            Some(_) => format!(" makes {}", after.connect_in_words()),
            None => " fills the board".into(),
        };
    }
    let (mover, opponent) = (before.to_move(), after.to_move());
    let mut deeds = Vec::new();
    if before.winning_columns(opponent).contains(&column) {
        deeds.push(" blocks".into());
    }
    if after.winning_columns(opponent).contains(&column) {
        deeds.push(" plays under a threat".into());
    }
    match after.winning_columns(mover)[..] {
        [] => {}
        [only] => deeds.push(format!(" threatens column {}", view.column(only))),
        ref open => deeds.push(format!(" threatens columns {}", view.columns(open, " and "))),
    }
    deeds.join(" and")
}
