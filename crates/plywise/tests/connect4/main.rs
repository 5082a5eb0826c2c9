//! Connect Four as it is played: positions, the solver, books and reviews.

mod book;
mod env;
mod lessons;
mod limits;
mod play;
mod published;
mod puzzles;
mod reasons;
mod solver;

use plywise::Budget;
use plywise::connect4::{Game, Notation, Position, Size, Solver};

const ALL: &Budget = &Budget::UNLIMITED;

fn game(size: &str, moves: &str) -> Game {
    let mut game = Game::new(size.parse().unwrap()).unwrap();
    game.play_all(moves, Notation::OneBased).unwrap();
    game
}

fn position(moves: &str) -> Position {
    moves.parse().unwrap()
}

fn solver(size: &str) -> Solver {
    Solver::new(size.parse().unwrap(), 8).unwrap().without_book()
}

fn random_position(rng: &mut fastrand::Rng, size: Size, plies: usize) -> Position {
    random_play(rng, Position::new(size).unwrap(), plies)
}

/// It stops after `plies`, or before the game would end.
fn random_play(rng: &mut fastrand::Rng, mut position: Position, plies: usize) -> Position {
    for _ in 0..plies {
        let children = position.playable_columns().map(|column| position.what_if(column).unwrap());
        let Some(child) = rng.choice(children.filter(|child| !child.is_over()).collect::<Vec<_>>())
        else {
            break;
        };
        position = child;
    }
    position
}
