//! Where games start and end, among whatever else a file holds.

use super::grammar::{first_name, starts_property, starts_structure, trim_start};
use super::notice::{Damage, Notices, Repair};
use super::tree::{Closure, Tree, mover, starts_root};

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) at: usize,
    kind: StartKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StartKind {
    Parenthesis,
    /// A root node with no `(`, as Fox writes.
    BareRoot,
    /// Some other node, outside any game.
    Orphan,
}

impl Start {
    /// The first place that reads as a game, and not as prose such as `(round 2)` or `(;-)`.
    pub(super) fn find(text: &[u8]) -> Option<Self> {
        memchr::memchr2_iter(b'(', b';', text).find_map(|at| {
            let rest = trim_start(&text[at + 1..]);
            let kind = match (text[at], rest) {
                (b'(', [b';', node @ ..]) if starts_structure(node) || is_cut_name(node) => {
                    StartKind::Parenthesis
                }
                (b'(', _) if starts_property(rest) && is_capitals(rest) => StartKind::Parenthesis,
                (b';', _) if starts_root(&text[at..]) => StartKind::BareRoot,
                (b';', _) if starts_property(rest) && rest[0].is_ascii_uppercase() => {
                    StartKind::Orphan
                }
                _ => return None,
            };
            Some(Self { at, kind })
        })
    }

    pub(super) fn follows_text(self, text: &[u8]) -> bool {
        !trim_start(&text[..self.at]).is_empty()
    }

    /// Whether the tree from here to `end` is more likely a variation of a game that lost its start.
    pub(super) fn is_loose_variation(self, text: &[u8], end: usize) -> bool {
        let is_among_nodes = text[..self.at].trim_ascii_end().ends_with(b"]")
            || trim_start(&text[end..]).starts_with(b")");
        is_among_nodes && first_name(&text[self.at + 1..]).and_then(mover).is_some()
    }

    /// Notes what is odd about this start, and gives the offset of the game's nodes.
    pub(super) fn note(self, text: &[u8], notices: &mut Notices) -> usize {
        let before = trim_start(&text[..self.at]);
        if !before.is_empty() {
            notices.repair(self.at - before.len(), Repair::TextBefore);
        }
        match self.kind {
            StartKind::Parenthesis => return self.at + 1,
            StartKind::BareRoot => notices.repair(self.at, Repair::MissingParenthesis),
            StartKind::Orphan => notices.damage(self.at, Damage::Headless),
        }
        self.at
    }
}

/// Whether `text` is zip, gzip, bzip2, xz, Zstandard, 7z or RAR. These store a short game as it is,
/// so one would be found and the rest skipped as text around it.
pub(super) fn is_packed(text: &[u8]) -> bool {
    const SIGNATURES: [&[u8]; 7] = [
        b"PK\x03\x04",
        b"\x1f\x8b",
        b"BZh9",
        b"\xfd7zXZ",
        b"(\xb5/\xfd",
        b"7z\xbc\xaf",
        b"Rar!\x1a",
    ];
    SIGNATURES.iter().any(|signature| text.starts_with(signature))
}

/// Whether `text` begins as JSON, markup or some binary format does.
pub(super) fn is_other_format(text: &[u8]) -> bool {
    match trim_start(text) {
        _ if is_binary(text) => true,
        [b'[', rest @ ..] => matches!(trim_start(rest), [b'[' | b'{' | b'"', ..]),
        start => matches!(start, [b'{' | b'<', ..]),
    }
}

pub(super) fn is_binary(text: &[u8]) -> bool {
    text.starts_with(b"%PDF") || text.iter().take(1024).any(|&byte| byte < b'\t')
}

fn is_cut_name(text: &[u8]) -> bool {
    text.iter().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_whitespace())
}

fn is_capitals(text: &[u8]) -> bool {
    text.iter().take_while(|&&byte| byte != b'[').all(u8::is_ascii_uppercase)
}

/// Passes over what follows a game and starts no other, and gives the offset where that ends.
pub(super) fn skip_remains(text: &[u8], tree: &Tree, notices: &mut Notices) -> usize {
    let rest = &text[tree.end..];
    match (tree.closure, Start::find(rest)) {
        (Closure::Refused, _) => text.len(),
        (Closure::Closed, Some(Start { kind: StartKind::Orphan, .. })) => {
            notices.damage(tree.end - 1, Damage::ClosedEarly);
            let is_game = |text| first_name(text).is_some_and(|name| mover(name).is_none());
            let next = memchr::memchr_iter(b'(', rest).find(|&at| is_game(&rest[at + 1..]));
            tree.end + next.unwrap_or(rest.len())
        }
        (_, Some(_)) => tree.end,
        (_, None) => {
            let after = trim_start(rest);
            match after.trim_ascii_end() {
                // DOS ends a file with Ctrl-Z.
                [] | [0x1a] => {}
                [b'('] => notices.damage(text.len() - after.len(), Damage::Truncated),
                // What is left of the last node, as in `;B[aa])W[bb])`.
                [.., b']', b')'] if starts_property(after) => {
                    notices.damage(tree.end - 1, Damage::ClosedEarly);
                }
                _ => notices.repair(text.len() - after.len(), Repair::TextAfter),
            }
            text.len()
        }
    }
}
