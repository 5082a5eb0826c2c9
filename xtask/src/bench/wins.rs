//! `connect4 wins` beside the C baseline and `wc -l`.

use anyhow::Result;

use super::setup::Bench;
use super::table::{Figure, Table};
use super::timing::{Process, race, same_answers};

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let plywise = bench.plywise()?;
    let wins = |threads| Process::new(&plywise).args(["connect4", "wins", "--threads", threads]);
    let grids = bench.input(&["connect4", "5000000"])?;
    let [one, two] = ["1", "2"].map(|threads| wins(threads).args([&grids]));
    let baseline = Process::new(bench.baseline("baseline_connect4")?).stdin(&grids);
    let floor = Process::new("wc").args(["-l"]).args([&grids]);

    same_answers(&baseline, &[&one, &two])?;
    let [on_one, on_two, in_c, counting] = race(bench.runs, [&one, &two, &baseline, &floor])?;
    table.row("5,000,000 grids, one thread", on_one).peer("C baseline", in_c).target(15.0);
    table.row("the same", on_one).peer("`wc -l`", counting).target(0.5);
    table.row("two threads", on_two).peer("one thread", on_one).target(1.0);

    let bare = bench.input(&["connect4", "500000"])?;
    let counts = wins("1").args([&bare]);
    for form in ["comments", "titles", "jsonl", "csv"] {
        let file = bench.input(&["grids", form, "500000"])?;
        let ours = wins("1").args([&file]);
        same_answers(&counts, &[&ours])?;
        let floor = Process::new("wc").args(["-l"]).args([&file]);
        let [time, counting] = race(bench.runs, [&ours, &floor])?;
        table.row(format!("500,000 grids, {form}"), time).peer("`wc -l`", counting).target(0.125);
    }
    let [in_full, counted] = race(bench.runs, [&counts.clone().args(["--json"]), &counts])?;
    table.row("500,000 bare grids, `--json`", in_full).peer("their counts", counted);

    let few = wins("1").args([bench.input(&["connect4", "100000"])?]);
    let (long, short) = (one.peak_memory()?, few.peak_memory()?);
    table
        .row("peak memory, 5,000,000 grids", Figure::Bytes(long))
        .peer("100,000 grids", Figure::Bytes(short))
        .check("flat", long <= short + short / 4);
    Ok(())
}
