//! The Go board and query reader never panics, and what it accepts can be judged and read back.

#![no_main]

use plywise::go::{Queries, Rules, Snapshot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((board, queries)) = Queries::read(bytes) {
        // A header may promise far more queries than the text holds.
        for query in queries.take(bytes.len()).flatten() {
            assert!(board.size().contains(query.point));
            let verdict = board.is_legal(query.color, query.point, Rules::JAPANESE);
            assert_eq!(verdict.is_err(), board.stone(query.point).is_some());
        }
    }
    if let Ok(board) = String::from_utf8_lossy(bytes).parse::<Snapshot>() {
        assert_eq!(board.to_string().parse::<Snapshot>().ok(), Some(board));
    }
});
