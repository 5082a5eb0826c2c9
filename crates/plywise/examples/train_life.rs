//! One round of training for the network that orders the life-and-death solver's moves. It goes on
//! from the weights in FILE, or from random ones if that is empty, and saves the result there.
//!
//! ```sh
//! cargo run --release --features _training --example train_life -- FILE
//! ```

use plywise::go::life::training::train;

const PROBLEMS: usize = 5_000;
const EPOCHS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name the file of the weights")?;
    let weights = std::fs::read(&file)?;
    // Each round gets problems of its own.
    let seed = crc32fast::hash(&weights).into();
    let trained = train(&weights, seed, PROBLEMS, EPOCHS, &mut |news| eprintln!("{news}"));
    Ok(std::fs::write(&file, trained)?)
}
