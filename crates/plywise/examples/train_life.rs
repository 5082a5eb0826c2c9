//! Trains the network that orders the life-and-death solver's moves, and saves it as FILE:
//!
//! ```sh
//! cargo run --release --features _training --example train_life -- FILE
//! ```

use plywise::go::life::training::train;

/// The problems of each round, which are solved with the network of the round before.
const ROUNDS: [usize; 2] = [400, 1_000];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name the file for the weights")?;
    let mut weights = Vec::new();
    for (problems, seed) in ROUNDS.into_iter().zip(1..) {
        weights = train(&weights, seed, problems, 3, &mut |news| eprintln!("round {seed}: {news}"));
        std::fs::write(&file, &weights)?;
    }
    Ok(())
}
