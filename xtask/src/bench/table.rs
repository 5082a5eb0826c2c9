//! A suite's results, printed as Markdown.

use std::fmt;
use std::time::Duration;

const HEADINGS: [&str; 6] = ["Work", "plywise", "Peer", "Ratio", "Target", "Held"];

/// One measured figure.
#[derive(Clone, Copy)]
pub(super) enum Figure {
    Time(Duration),
    /// So many of a unit each second: `Rate(2.5e6, "moves")`.
    Rate(f64, &'static str),
    Bytes(u64),
    /// A number of which less is better: `Cost(4.8e6, "nodes")`.
    Cost(f64, &'static str),
    /// A number of which more is better: `Score(127.0, "solved")`.
    Score(f64, &'static str),
}

impl Figure {
    /// How many times better this is than `other`.
    fn advantage(self, other: Self) -> f64 {
        let merit = |figure| match figure {
            Self::Time(time) => time.as_secs_f64().recip(),
            Self::Bytes(bytes) => (bytes as f64).recip(),
            Self::Cost(cost, _) => cost.recip(),
            Self::Rate(amount, _) | Self::Score(amount, _) => amount,
        };
        merit(self) / merit(other)
    }
}

impl From<Duration> for Figure {
    fn from(time: Duration) -> Self {
        Self::Time(time)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scaled = |amount: f64| match amount {
            1e9.. => format!("{:.2}G", amount / 1e9),
            1e6.. => format!("{:.2}M", amount / 1e6),
            1e4.. => format!("{:.1}k", amount / 1e3),
            _ => format!("{}", (amount * 100.0).round() / 100.0),
        };
        match *self {
            Self::Time(time) => write!(f, "{time:.2?}"),
            Self::Bytes(bytes) => write!(f, "{:.1} MB", bytes as f64 / 1e6),
            Self::Rate(rate, unit) => write!(f, "{} {unit}/s", scaled(rate)),
            Self::Cost(amount, unit) | Self::Score(amount, unit) => {
                write!(f, "{} {unit}", scaled(amount))
            }
        }
    }
}

/// Rows are built by chaining: `table.row("5M grids", ours).peer("C", theirs).target(15.0)`.
#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Row>,
}

pub(super) struct Row {
    work: String,
    ours: Figure,
    peer: Option<(String, Figure)>,
    target: Option<(String, bool)>,
}

impl Table {
    pub(super) fn row(&mut self, work: impl Into<String>, ours: impl Into<Figure>) -> &mut Row {
        self.rows.push_mut(Row { work: work.into(), ours: ours.into(), peer: None, target: None })
    }
}

impl Row {
    pub(super) fn peer(&mut self, name: &str, figure: impl Into<Figure>) -> &mut Self {
        self.peer = Some((name.into(), figure.into()));
        self
    }

    /// plywise should be `ratio` times as good as the peer.
    pub(super) fn target(&mut self, ratio: f64) -> &mut Self {
        self.check(format!("{ratio}x"), self.ratio().is_some_and(|measured| measured >= ratio))
    }

    /// plywise's figure should be no worse than `limit`.
    pub(super) fn limit(&mut self, limit: impl Into<Figure>) -> &mut Self {
        let limit = limit.into();
        self.check(limit.to_string(), self.ours.advantage(limit) >= 1.0)
    }

    /// Any other target.
    pub(super) fn check(&mut self, target: impl Into<String>, held: bool) -> &mut Self {
        self.target = Some((target.into(), held));
        self
    }

    fn ratio(&self) -> Option<f64> {
        self.peer.as_ref().map(|&(_, theirs)| self.ours.advantage(theirs))
    }

    fn cells(&self) -> [String; 6] {
        let target = self.target.as_ref();
        [
            Some(self.work.clone()),
            Some(self.ours.to_string()),
            self.peer.as_ref().map(|(name, figure)| format!("{figure} ({name})")),
            self.ratio().map(|ratio| format!("{ratio:.2}x")),
            target.map(|(target, _)| target.clone()),
            target.map(|&(_, held)| if held { "yes" } else { "NO" }.into()),
        ]
        .map(Option::unwrap_or_default)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![HEADINGS.map(String::from)];
        lines.extend(self.rows.iter().map(Row::cells));
        let widths: [usize; 6] = std::array::from_fn(|column| {
            lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0)
        });
        lines.insert(1, widths.map(|width| "-".repeat(width)));
        for line in lines {
            for (cell, width) in line.iter().zip(widths) {
                write!(f, "| {cell:width$} ")?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
