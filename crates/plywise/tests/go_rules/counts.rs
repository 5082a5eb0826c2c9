//! Published counts of games and positions. Those of positions and of whole games are John Tromp's.

use plywise::go::{Board, Color, Game, Rules, Size};

/// The move sequences of this length. A pass is a move, and two end the game.
fn perft(game: &mut Game, depth: usize) -> usize {
    if game.is_over() {
        return 0;
    }
    let legal = game.legal_mask();
    if depth == 1 {
        return legal.len() + 1;
    }
    let mut count = 0;
    for point in legal.iter().map(Some).chain([None]) {
        game.play_move(point).unwrap();
        count += perft(game, depth - 1);
        game.undo();
    }
    count
}

fn assert_perft(side: usize, rules: Rules, first_depth: usize, counts: &[usize]) {
    let mut game = Game::new(Size::square(side), rules);
    for (depth, &count) in (first_depth..).zip(counts) {
        assert_eq!(perft(&mut game, depth), count, "{side}x{side}, depth {depth}");
    }
}

fn legal_positions(side: usize) -> usize {
    let size = Size::square(side);
    let mut board = Board::new(size);
    let is_legal = |&number: &usize| {
        let digit = |place| number / 3_usize.pow(place) % 3;
        let colors =
            (0..).map(|place| [None, Some(Color::Black), Some(Color::White)][digit(place)]);
        board.clear();
        board.setup(size.points().zip(colors)).unwrap();
        size.points().filter_map(|point| board.chain(point)).all(|chain| chain.liberty_count() > 0)
    };
    (0..3_usize.pow(size.area() as u32)).filter(is_legal).count()
}

/// A position is legal when its stones can be played, in order, without a capture.
fn playable_positions(board: &mut Board, placed: usize) -> usize {
    let size = board.size();
    let Some(point) = size.point(placed / size.width(), placed % size.width()) else { return 1 };
    let mut count = playable_positions(board, placed + 1);
    for color in [Color::Black, Color::White] {
        if board.play(color, point).is_ok() {
            if board.last_captured().len() == 0 {
                count += playable_positions(board, placed + 1);
            }
            board.undo();
        }
    }
    count
}

#[test]
fn perft_on_3x3() {
    let counts = [10, 91, 738, 5_281, 33_384, 180_768, 857_576, 3_474_312];
    assert_perft(3, Rules::TROMP_TAYLOR, 1, &counts);
    assert_perft(3, Rules::TROMP_TAYLOR.with_suicide(false), 6, &[179_712, 842_696, 3_271_208]);
}

#[test]
fn perft_on_5x5_and_19x19() {
    assert_perft(5, Rules::TROMP_TAYLOR, 1, &[26, 651, 15_650, 361_041, 7_984_104]);
    assert_perft(19, Rules::TROMP_TAYLOR, 1, &[362, 130_683, 47_046_242]);
}

#[test]
fn whole_games_on_one_row() {
    for (width, games) in [(1, 1), (2, 9), (3, 907)] {
        let mut game = Game::new(Size::new(width, 1).unwrap(), Rules::TROMP_TAYLOR);
        assert_eq!(whole_games(&mut game), games);
    }
}

fn whole_games(game: &mut Game) -> usize {
    if game.is_over() {
        return 1;
    }
    game.pass();
    let mut count = whole_games(game);
    game.undo();
    for point in game.size().points() {
        if game.play(point).is_ok() {
            count += whole_games(game);
            game.undo();
        }
    }
    count
}

#[test]
fn legal_positions_to_3x3() {
    for (side, count) in [(1, 1), (2, 57), (3, 12_675)] {
        assert_eq!(legal_positions(side), count);
        assert_eq!(playable_positions(&mut Board::new(Size::square(side)), 0), count);
    }
}

#[test]
#[ignore = "takes several seconds"]
fn the_largest_counts() {
    assert_eq!(playable_positions(&mut Board::new(Size::square(4)), 0), 24_318_165);
    assert_perft(5, Rules::TROMP_TAYLOR, 6, &[168_759_376]);
}
