//! The weights in a file of their own, so that a page can show its board before they come.

use std::sync::OnceLock;

use super::weights::FILES;

const DIGESTS: [u64; 2] = [digest(FILES[0]), digest(FILES[1])];
const SECOND: usize = FILES[0].len();

static LOADED: OnceLock<Vec<u8>> = OnceLock::new();

/// Takes `file` if it holds the networks that this code was built with, one after the other.
pub fn load(file: Vec<u8>) -> bool {
    let is_ours =
        file.split_at_checked(SECOND).map(|(one, other)| [one, other].map(digest)) == Some(DIGESTS);
    if is_ours {
        _ = LOADED.set(file);
    }
    is_ours
}

/// Nothing may run a network until they are.
pub fn is_loaded() -> bool {
    LOADED.get().is_some()
}

/// The networks that were loaded.
pub fn files() -> [&'static [u8]; 2] {
    LOADED.get().expect("a network is loaded before it is run").split_at(SECOND).into()
}

/// FNV-1a.
const fn digest(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}
