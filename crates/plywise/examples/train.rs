//! Training for the prover's networks, on fights from the SGF files under RECORDS.
//!
//! ```sh
//! train RECORDS life FILE
//! train RECORDS race FILE
//! train RECORDS fights NETWORK SEED COUNT CONNECTIONS
//! ```
//!
//! The first two make a pattern network from a fixed seed, and save it in FILE after each round. The
//! third prints COUNT lessons for `training/fights.py`, of which CONNECTIONS percent are connections.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use plywise::go::life::Goal;
use plywise::go::life::training::{play_fights, train};

fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in path.read_dir()?.flatten() {
        let is_folder = entry.file_type()?.is_dir();
        found.extend(if is_folder { files(&entry.path())? } else { vec![entry.path()] });
    }
    Ok(found)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let mut records = files(arguments.first().ok_or("give RECORDS")?.as_ref())?;
    records.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    let draw = |rng: &mut fastrand::Rng| {
        fs::read(&records[rng.usize(..records.len())]).expect("a file that can be read")
    };
    match arguments[1..] {
        [goal @ ("life" | "race"), file] => {
            train(if goal == "life" { Goal::Life } else { Goal::Race }, draw, |news, weights| {
                eprintln!("{news}");
                fs::write(file, weights).expect("a file that can be written");
            })
        }
        ["fights", network, seed, count, connections] => {
            let (network, connections) = (fs::read(network)?, connections.parse()?);
            let lessons = play_fights(&network, seed.parse()?, count.parse()?, connections, draw);
            io::stdout().write_all(&lessons)?;
        }
        _ => return Err("after RECORDS, give life, race or fights, and its arguments".into()),
    }
    Ok(())
}
