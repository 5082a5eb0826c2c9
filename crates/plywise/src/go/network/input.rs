//! What the network is shown of a position. `training/planes.py` shows it the same.

use std::sync::LazyLock;

use plywise_network::{Input, InputPoint, Network};

use crate::go::arrays::{Channels, Layout, Planes};
use crate::go::score::regions::components;
use crate::go::{Color, Game};

const PLANES: usize = Network::Board.planes();
pub(super) const EMPTY: u32 = 1 << 2;
pub(super) const LEGAL: u32 = 1 << (PLANES - 1);
/// Larger stretches of empty points are not pooled.
pub(in crate::go) const LARGEST_EYE: usize = 12;

static STACK: LazyLock<Planes> = LazyLock::new(|| {
    let names =
        "stones liberties:5 ko laddered ladder-capture ladder-escape pass-alive self-atari:1 legal";
    Planes::new(names.split(' ').map(|name| name.parse().expect("a plane")), Channels::Last)
});

pub(super) fn of(game: &mut Game) -> Input {
    let planes = STACK.of(game, Layout::Plain);
    let (size, board) = (game.size(), game.board());
    let indexing = board.indexing();
    let place = |at| size.index(indexing.point(at)).expect("it is on the board");
    let mut chains: Vec<_> = (0..size.area()).collect();
    for kind in [Some(Color::Black), Some(Color::White), None] {
        let belongs = |at| {
            let cell = board.chains().cell(at);
            kind.map_or(cell.is_empty(), |color| cell.is(color))
        };
        for points in components(indexing, indexing.indices(), belongs) {
            if kind.is_some() || points.len() <= LARGEST_EYE {
                points.iter().for_each(|&at| chains[place(at)] = place(points[0]));
            }
        }
    }
    let point = |(place, (planes, chain)): (usize, (&[u8], usize))| {
        let planes = planes.iter().rev().fold(0, |bits, &bit| bits << 1 | u32::from(bit));
        InputPoint { place, planes, chain }
    };
    let points = planes.chunks_exact(PLANES).zip(chains).enumerate().map(point).collect();
    Input { width: size.width(), points }
}
