//! `--attempt`.

use std::io::Write;

use plywise::go::life::Referee;

use super::Args;
use super::source::Posed;
use crate::alarm::Alarm;
use crate::go::collection::{Found, Printout};
use crate::go::source::{Refusal, Source, names};
use crate::report::printable;

pub(super) fn judge(
    args: &Args,
    found: &Found<(usize, Source)>,
    Posed { game, group, .. }: Posed,
    printout: &mut Printout,
) -> Result<(), Refusal> {
    let (source, mut played, mut moves) = (&found.game.1, game.clone(), Vec::new());
    for name in names(&args.attempt) {
        let refusal = |why: String| source.refusal(format_args!("cannot play {name}: {why}"));
        let play = game.size().parse_move(name).map_err(|why| refusal(why.to_string()))?;
        played.play_move(play).map_err(|why| refusal(why.to_string()))?;
        moves.push(play);
    }
    let (limit, alarm) = (args.limit(), Alarm::new());
    let limit = move || limit(&alarm);
    let mut referee = match source.record() {
        Some(record) => Referee::new(record, limit).map_err(|why| source.refusal(why))?,
        None => Referee::without_tree(game, group, limit),
    };
    let ruling = referee.judge(&moves).map_err(|why| source.refusal(why))?;
    if args.json {
        printout.json(&found.line(&ruling));
    } else {
        _ = writeln!(printout, "{}, problem {}\n{ruling}", printable(&found.file), found.number);
    }
    Ok(())
}
