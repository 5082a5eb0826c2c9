//! A position drawn in the terminal, and the words for its sides. Colour only repeats the symbols.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};
use plywise::connect4::{Analysis, Grid, Notation, Outlook, Piece, Player, Position};

use super::reasons;
use crate::report;

/// How the user writes the sides and the columns.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) first: Piece,
    second: Piece,
    pub(super) notation: Notation,
}

impl View {
    pub(super) fn new(notation: Notation) -> Self {
        Self { first: Piece::RED, second: Piece::YELLOW, notation }
    }

    /// With the letters of `grid`; its digits would be mistaken for columns.
    pub(super) fn of_grid(grid: &Grid, notation: Notation) -> Self {
        let usual = [Piece::RED, Piece::YELLOW];
        let letter =
            |piece: Piece| usual.into_iter().find(|usual| usual.same_color(piece)).unwrap_or(piece);
        let first = grid.first_player().map_or(Piece::RED, letter);
        let second =
            grid.colors().into_iter().map(letter).chain(usual).find(|&piece| piece != first);
        Self { first, second: second.unwrap_or(Piece::YELLOW), notation }
    }

    pub(super) fn name(&self, player: Player) -> String {
        match self.piece(player) {
            Piece::RED => "Red".into(),
            Piece::YELLOW => "Yellow".into(),
            other => other.to_string(),
        }
    }

    pub(super) fn column(&self, column: usize) -> usize {
        self.notation.number(column)
    }

    pub(super) fn columns(&self, columns: &[usize], separator: &str) -> String {
        let numbers: Vec<_> = columns.iter().map(|&at| self.column(at).to_string()).collect();
        numbers.join(separator)
    }

    /// `d4`: the column's letter, then the row from 1 at the bottom. After `z` comes `aa`.
    pub(super) fn cells(cells: &[(usize, usize)]) -> String {
        let name = |&(column, row): &(usize, usize)| {
            format!(
                "{}{}{}",
                "a".repeat(column / 26),
                char::from(b'a' + column as u8 % 26),
                row + 1
            )
        };
        cells.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// Who has won and how, or whose turn it is.
    pub(super) fn state(&self, position: &Position) -> String {
        match position.winner() {
            Some(winner) => {
                let line = Self::cells(&position.winning_cells());
                format!("{} wins on move {}: {line}", self.name(winner), position.ply())
            }
            None if position.is_over() => "The board is full: a draw".into(),
            None => format!("{} to move", self.name(position.to_move())),
        }
    }

    /// The winning line stands in brackets, as does the top piece of the column `last` played.
    pub(super) fn board(&self, position: &Position, last: Option<usize>) -> String {
        let size = position.size();
        let mut marked = position.winning_cells();
        marked.extend(last.and_then(|column| {
            (0..size.height())
                .map(|row| (column, row))
                .rfind(|&(column, row)| position.get(column, row).is_some())
        }));
        self.draw(position, &marked, &[])
    }

    /// The pieces in `numbered` show their place in that list, and those `marked` have brackets.
    pub(super) fn draw(
        &self,
        position: &Position,
        marked: &[(usize, usize)],
        numbered: &[(usize, usize)],
    ) -> String {
        let size = position.size();
        let width = numbered.len().max(size.width()).to_string().len();
        let mut text = String::new();
        for row in (0..size.height()).rev() {
            let mut line = String::new();
            for column in 0..size.width() {
                let piece = position.get(column, row).map(|player| self.piece(player));
                let symbol = match numbered.iter().position(|&cell| cell == (column, row)) {
                    Some(index) => (index + 1).to_string(),
                    None => piece.map_or('.', Piece::symbol).to_string(),
                };
                let (padding, style) = (" ".repeat(width - symbol.chars().count()), style(piece));
                let (left, right) =
                    if marked.contains(&(column, row)) { ('(', ')') } else { (' ', ' ') };
                _ = write!(line, "{padding}{left}{style}{symbol}{style:#}{right}");
            }
            _ = writeln!(text, "{}", line.trim_end());
        }
        if !numbered.is_empty() {
            _ = writeln!(text, "{}", "-".repeat(size.width() * (width + 2)));
        }
        let numbers: Vec<_> =
            (0..size.width()).map(|column| format!("{:>width$}", self.column(column))).collect();
        text + " " + &numbers.join("  ") + "\n"
    }

    /// One line a column: what is known of it, with the best marked. Without an `outlook`, `scores`
    /// has every legal column's.
    fn verdicts(
        &self,
        position: &Position,
        scores: &[Option<i32>],
        outlook: Option<&Outlook>,
    ) -> String {
        let best = outlook.map_or(scores.iter().flatten().max().copied(), Outlook::score);
        let digits = scores.len().to_string().len();
        let mut text = String::new();
        for (column, &score) in scores.iter().enumerate() {
            let words = match score {
                Some(score) => format!("{:<13} {:>3}", position.verdict(score), signed(score)),
                None => {
                    outlook.and_then(|outlook| outlook.column_text(column)).unwrap_or("full".into())
                }
            };
            let mark = match outlook.filter(|outlook| outlook.column() == column) {
                Some(outlook) if !outlook.is_best() => "  <- estimated best",
                Some(_) => "  <- best",
                None if best.is_some() && score == best => "  <- best",
                None => "",
            };
            _ = writeln!(
                text,
                " {:>digits$}  {}",
                self.column(column),
                format!("{words:<17}{mark}").trim_end()
            );
        }
        if let Some(outlook) = outlook.filter(|outlook| !outlook.is_complete()) {
            _ = writeln!(text, "The search reached its limit. {}", Self::sight(outlook.depth()));
        }
        text
    }

    /// What a search that was cut short can promise.
    pub(super) fn sight(drops: u32) -> String {
        format!("It saw every win and loss within {}.", report::count(drops as usize, "drop"))
    }

    pub(super) fn outlook(&self, outlook: &Outlook) -> String {
        let position = outlook.position();
        let scores: Vec<_> =
            (0..position.size().width()).map(|at| outlook.column_score(at)).collect();
        self.verdicts(position, &scores, Some(outlook))
    }

    pub(super) fn analysis(&self, analysis: &Analysis) -> String {
        let position = analysis.position();
        let mut text = format!("{}\n{}", self.board(position, None), self.state(position));
        if position.is_over() {
            return text + ".\n";
        }
        let verdict =
            analysis.verdict().map(|verdict| format!(", and {verdict}")).unwrap_or_default();
        let columns = self.verdicts(position, analysis.column_scores(), analysis.outlook());
        _ = writeln!(text, "{verdict}.\n\n{columns}");
        if !analysis.best_line().is_empty() {
            _ = writeln!(text, "Best line: {}", self.columns(analysis.best_line(), " "));
        }
        for player in [position.to_move(), position.to_move().opponent()] {
            _ = writeln!(
                text,
                "{}'s threats: {}",
                self.name(player),
                self.threats(position, player)
            );
        }
        if analysis.reasons().is_empty() {
            text
        } else {
            text + "\n" + &reasons::of_columns(analysis, *self)
        }
    }

    fn threats(&self, position: &Position, player: Player) -> String {
        let describe = |(column, row): (usize, usize)| {
            let playable = row == 0 || position.get(column, row - 1).is_some();
            format!(
                "column {} row {}{}",
                self.column(column),
                row + 1,
                if playable { " (playable now)" } else { "" }
            )
        };
        let threats: Vec<_> = position.threats(player).into_iter().map(describe).collect();
        if threats.is_empty() { "none".into() } else { threats.join(", ") }
    }

    fn piece(&self, player: Player) -> Piece {
        if player == Player::First { self.first } else { self.second }
    }
}

pub(super) fn style(piece: Option<Piece>) -> Style {
    match piece {
        None => Style::new().dimmed(),
        Some(piece) if piece.same_color(Piece::RED) => AnsiColor::Red.on_default(),
        Some(piece) if piece.same_color(Piece::YELLOW) => AnsiColor::Yellow.on_default(),
        Some(_) => Style::new(),
    }
}

/// `+3`, `0` or `-3`.
pub(super) fn signed(score: i32) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string() }
}
