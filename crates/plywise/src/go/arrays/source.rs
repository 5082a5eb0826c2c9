//! What all samples of one game share.

use std::sync::Arc;

use super::Targets;
use crate::go::sgf::{GameResult, Rank, Record};
use crate::go::{Color, Rules};

/// The game that a [`Sample`](super::Sample) comes from.
#[derive(Clone, Debug)]
pub struct Source {
    file: Arc<str>,
    number: usize,
    rules: Rules,
    ranks: [Option<Rank>; 2],
    result: GameResult,
    targets: Option<Targets>,
}

impl Source {
    /// What `record` says of its game. The rules are as for [`Record::new_game`].
    pub fn new(record: &Record, rules: Option<Rules>) -> Self {
        Self {
            file: Arc::default(),
            number: record.number_in_file(),
            rules: record.rules_to_play(rules),
            ranks: [Color::Black, Color::White].map(|color| record.rank(color)),
            result: record.game_result(),
            targets: None,
        }
    }

    /// Names the record's file.
    #[must_use]
    pub fn with_file(self, file: Arc<str>) -> Self {
        Self { file, ..self }
    }

    /// Adds how the game ended.
    #[must_use]
    pub fn with_targets(self, targets: Targets) -> Self {
        Self { targets: Some(targets), ..self }
    }

    /// The record's file; empty unless it was named.
    pub fn file(&self) -> &Arc<str> {
        &self.file
    }

    /// The game's number in its file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The rules and komi that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A player's rank, if the record names one.
    pub fn rank(&self, color: Color) -> Option<Rank> {
        self.ranks[color as usize]
    }

    /// The recorded result.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The targets, if they were added.
    pub fn targets(&self) -> Option<&Targets> {
        self.targets.as_ref()
    }
}
