//! Long games and large boards. These would not finish if a move cost the whole board or game.

use plywise::go::Color::{Black, White};
use plywise::go::{Board, Game, Point, Rules, Size};

#[test]
fn a_million_moves_and_back_under_superko() {
    let mut game = Game::new(Size::square(1000), Rules::CHINESE_OGS);
    assert!(game.play_out(1) > 1_000_000);
    assert!(game.board().prisoners(Black) > 10_000);
    game.undo_to(0);
    assert_eq!(game.legal_mask().len(), 1_000_000);
    assert_eq!((game.board().hash(), game.board().prisoners(Black)), (0, 0));
}

#[test]
fn a_move_beside_a_huge_chain_does_not_walk_it() {
    let size = Size::square(1000);
    let mut board = Board::new(size);
    board
        .setup(size.points().filter(|point| point.y() >= 2).map(|point| (point, Some(Black))))
        .unwrap();
    board.play(Black, Point::new(500, 0)).unwrap();
    let between = Point::new(500, 1);
    for _ in 0..50_000 {
        let outcome = board.what_if(Black, between).unwrap();
        assert_eq!((outcome.chain_size(), outcome.liberties()), (998_002, 1001));
        for color in [Black, White] {
            board.play(color, between).unwrap();
            board.undo();
        }
    }
}

#[test]
fn previews_of_a_long_seam_walk_its_chains_once() {
    let size = Size::new(50_000, 3).unwrap();
    let mut board = Board::new(size);
    board
        .setup(size.points().filter(|point| point.y() != 1).map(|point| (point, Some(Black))))
        .unwrap();
    let outcomes = board.previews(Black).filter_map(|(_, outcome)| outcome.ok());
    let joins =
        outcomes.filter(|outcome| (outcome.chain_size(), outcome.liberties()) == (100_001, 49_999));
    assert_eq!(joins.count(), 50_000);
}
