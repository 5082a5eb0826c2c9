//! `plywise go analyze`.

pub(super) mod position;

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use plywise::go::analysis::{Analysis, Story};
use plywise::go::sgf::Encoding;
use plywise::go::{Color, Rules, SvgDiagram};

use super::{nodes_arg::Nodes, rules_arg};
use crate::picture;
use crate::report::{Status, printable, push_json};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// An SGF file, or a diagram: rows of B or X, W or O, and . for an empty point
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// The position after this many moves of the main line [default: all]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Who plays: black or white [default: whose turn it is, else black]
    #[arg(long, value_name = "COLOUR")]
    player: Option<Color>,
    /// Tell the story of a move here: D4, or ROW,COLUMN from 1 at the top left
    #[arg(long, value_name = "POINT")]
    at: Option<String>,
    /// On a board with a side above 52, analyse the area around this point
    #[arg(long, value_name = "POINT", conflicts_with = "at")]
    around: Option<String>,
    /// Also save a diagram; - prints it in place of the report
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    /// The rules [default: the file's RU, else japanese]
    #[arg(long, value_parser = rules_arg::parser())]
    rules: Option<Rules>,
    /// Which game or diagram of a file that holds several [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Read SGF in this encoding, such as GBK or Shift_JIS [default: the file's CA, else a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    nodes: Nodes,
}

const EXAMPLES: &str = r"Examples:
  plywise go analyze game.sgf --move 50                 What would each move do?
  plywise go analyze game.sgf --at C4 --svg ladder.svg  The story of one move, with a picture
  printf '.XO\nX.O\nOOO\n' | plywise go analyze --player white --json

No file, or -, is standard input.";

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        if let Some(svg) = &self.svg {
            picture::check(svg, &self.file, self.json)?;
        }
        let Some(position) = position::read(&self)? else { return Ok(Status::BadRecord) };
        let (game, title, budget) = (&position.game, &position.title, self.nodes.budget());
        let player = self.player.unwrap_or(game.to_move());
        let point = |text: &str| {
            let size = game.size();
            size.parse_point(text).with_context(|| format!("cannot find {text} on a {size} board"))
        };
        if let Some(at) = &self.at {
            let story = Story::new(game, player, point(at)?, &budget);
            self.show(title, &story, story.svg())?;
        } else {
            let analysis = match &self.around {
                Some(center) => Analysis::around(game, player, point(center)?, &budget),
                None => Analysis::new(game, player, &budget),
            };
            self.show(title, &analysis, analysis.svg())?;
        }
        Ok(position.status)
    }

    fn show(
        &self,
        title: &str,
        report: &(impl Display + serde::Serialize),
        diagram: SvgDiagram<'_>,
    ) -> anyhow::Result<()> {
        if let Some(path) = &self.svg {
            picture::write(path, &diagram.title(title).to_string())?;
            if picture::replaces_report(path) {
                return Ok(());
            }
        }
        let mut out = Vec::new();
        if self.json {
            push_json(&mut out, report);
        } else if title.is_empty() {
            write!(out, "{report}")?;
        } else {
            write!(out, "{}\n{report}", printable(title))?;
        }
        Ok(io::stdout().write_all(&out)?)
    }
}
