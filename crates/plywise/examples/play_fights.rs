//! Plays fights from the SGF files under RECORDS, and prints COUNT lessons for `training/fights.py`.
//! CONNECTIONS is the percentage of the questions that are connections.
//!
//! ```sh
//! play_fights RECORDS NETWORK SEED COUNT CONNECTIONS
//! ```

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use plywise::go::life::training::play_fights;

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
    let [records, network, seed, count, connections] = &arguments[..] else {
        return Err("give RECORDS, NETWORK, SEED, COUNT and CONNECTIONS".into());
    };
    let mut records = files(records.as_ref())?;
    records.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    let draw = |rng: &mut fastrand::Rng| {
        fs::read(&records[rng.usize(..records.len())]).expect("a file that can be read")
    };
    let lessons =
        play_fights(&fs::read(network)?, seed.parse()?, count.parse()?, connections.parse()?, draw);
    Ok(io::stdout().write_all(&lessons)?)
}
