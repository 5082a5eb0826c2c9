//! The review of a game, and the record that it saves.

mod findings;
mod sgf;

use plywise::go::review::Review;
use plywise::go::sgf::Record;
use plywise::go::{Game, Rules, Size, SparringPartner};

/// Black has three points in a row in the corner, so B1 decides.
const CORNER: &str = "SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]";
/// Black C4 starts a ladder that runs to the top right.
const LADDER: &str = "SZ[9]AB[bg][ch][dh]AW[cg]";

fn review(root: &str, moves: &str) -> Review {
    let record = Record::parse(format!("(;{root}{moves})").as_bytes()).unwrap();
    Review::new(&record, None, &Review::DEFAULT_BUDGET)
}

fn random_record(seed: u64) -> Record {
    let mut game = Game::new(Size::square(7), Rules::PRESETS[seed as usize % Rules::PRESETS.len()]);
    let mut partner = SparringPartner::new(seed);
    for _ in 0..50 {
        game.play_move(partner.choose(&game, game.to_move())).unwrap();
    }
    Record::parse(Record::from_game(&game, &[]).unwrap().to_string().as_bytes()).unwrap()
}
