//! The analysis of a position, the story of a move, and their diagrams.

mod position;
mod story;
mod svg;

use plywise::go::{Board, Color, Game, Point, Rules, Size, Snapshot, SparringPartner};

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn game_under(rules: Rules, diagram: &str) -> Game {
    let snapshot: Snapshot = diagram.parse().unwrap();
    let mut board = Board::new(snapshot.size());
    board.setup(snapshot.size().points().map(|point| (point, snapshot.stone(point)))).unwrap();
    Game::from_board(board, rules, Color::Black)
}

fn game(diagram: &str) -> Game {
    game_under(Rules::JAPANESE, diagram)
}

fn random_game(seed: u64) -> Game {
    let mut game = Game::new(Size::square(6), Rules::PRESETS[seed as usize % Rules::PRESETS.len()]);
    let mut partner = SparringPartner::new(seed);
    for _ in 0..10 + seed % 30 {
        game.play_move(partner.choose(&game, game.to_move())).unwrap();
    }
    game
}

const LADDER: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X O . . . . . .
    . . X X . . . . .
    . . . . . . . . .";

const SNAPBACK: &str = "
    . X . X O . .
    X X X X O . .
    O O O O O . .
    . . . . . . .
    X X X X . . .
    X O O X O O .
    X . . O O . .";

const KO: &str = "
    . X O . O . .
    . X X O O . .
    . . . . . . .
    . . . . . . .";
