//! Benson's algorithm: the chains that cannot be captured even if their owner always passes.

use crate::go::board::{Cell, Chains, Index};
use crate::go::{Board, Color, Point, PointSet};

/// One side's chains that no run of opposing moves can capture, and the territory they secure.
///
/// This is exact, needs no budget, and takes time in proportion to the board. It follows the
/// board's rule on suicide, which can turn an opposing stone inside an eye back into a liberty.
///
/// ```
/// use plywise::go::reading::PassAlive;
/// use plywise::go::{Board, Color, Size};
///
/// let mut board = Board::new(Size::square(9));
/// for stone in ["A2", "B2", "C2", "D2", "B1", "D1"] {
///     board.play(Color::Black, stone.parse()?)?;
/// }
/// let black = PassAlive::new(&board, Color::Black);
/// assert_eq!(black.stones().len(), 6);
/// assert!(black.territory().contains("A1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassAlive {
    color: Color,
    stones: PointSet,
    territory: PointSet,
}

/// Connected points that hold none of the owner's stones.
struct Region {
    points: Vec<Index>,
    /// The chains to which it is an eye: the opponent cannot fill all their liberties in it.
    vital_to: Vec<Cell>,
    /// No chain around it has been found mortal.
    is_secure: bool,
}

impl PassAlive {
    /// Finds the pass-alive chains and territory of `color`.
    pub fn new(board: &Board, color: Color) -> Self {
        let (chains, indexing) = (board.chains(), board.indexing());
        let points = || board.size().points().filter_map(|point| indexing.index(point));
        let own = || points().filter(|&at| chains.cell(at).is(color));

        // For an own chain's root, its count of secure vital regions; elsewhere the region, from 1.
        let mut labels = vec![0_u32; indexing.len()];
        let mut regions = Vec::new();
        for at in points() {
            if labels[at] == 0 && !chains.cell(at).is(color) {
                let points = flood(chains, color, at, &mut labels, regions.len() as u32 + 1);
                let vital_to = vital_to(board, color, &points);
                vital_to.iter().for_each(|chain| labels[chain.root()] += 1);
                regions.push(Region { points, vital_to, is_secure: true });
            }
        }

        let is_root = |&at: &Index| chains.cell(at).root() == at;
        let mut mortal: Vec<_> = own().filter(is_root).filter(|&root| labels[root] < 2).collect();
        while let Some(root) = mortal.pop() {
            for at in chains.stones(chains.cell(root)).flat_map(|stone| indexing.neighbors(stone)) {
                if !is_open_to(chains.cell(at), color) {
                    continue;
                }
                let region = &mut regions[labels[at] as usize - 1];
                if std::mem::take(&mut region.is_secure) {
                    for chain in &region.vital_to {
                        labels[chain.root()] -= 1;
                        mortal.extend((labels[chain.root()] == 1).then_some(chain.root()));
                    }
                }
            }
        }

        let (mut stones, mut territory) = (PointSet::new(indexing), PointSet::new(indexing));
        own().filter(|&at| labels[chains.cell(at).root()] >= 2).for_each(|at| stones.insert(at));
        if !stones.is_empty() {
            for region in regions.iter().filter(|region| region.is_secure) {
                if !region.vital_to.is_empty() || !has_room_for_two_eyes(chains, color, region) {
                    region.points.iter().for_each(|&at| territory.insert(at));
                }
            }
        }
        Self { color, stones, territory }
    }

    /// Whose stones and territory they are.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The stones of the pass-alive chains.
    pub fn stones(&self) -> &PointSet {
        &self.stones
    }

    /// The regions, enclosed by those chains alone, in which the opponent has no room for two
    /// eyes. Opposing stones there are dead, and their points are included.
    pub fn territory(&self) -> &PointSet {
        &self.territory
    }

    /// Whether `point` is among the stones or the territory.
    pub fn contains(&self, point: Point) -> bool {
        self.stones.contains(point) || self.territory.contains(point)
    }
}

fn is_open_to(cell: Cell, owner: Color) -> bool {
    cell.is_empty() || cell.is(owner.opponent())
}

fn flood(chains: &Chains, owner: Color, from: Index, labels: &mut [u32], label: u32) -> Vec<Index> {
    let (mut points, mut next) = (vec![from], 0);
    labels[from] = label;
    while let Some(&point) = points.get(next) {
        next += 1;
        for at in chains.indexing().neighbors(point) {
            if is_open_to(chains.cell(at), owner) && labels[at] == 0 {
                labels[at] = label;
                points.push(at);
            }
        }
    }
    points
}

/// The chains that touch every point of the region that is empty, or that suicide could empty.
fn vital_to(board: &Board, owner: Color, region: &[Index]) -> Vec<Cell> {
    let chains = board.chains();
    let counts = |&&at: &&Index| board.allows_suicide() || chains.cell(at).is_empty();
    let mut points = region.iter().filter(counts);
    let mut vital_to: Vec<_> =
        points.next().into_iter().flat_map(|&at| chains.adjacent(at, owner)).collect();
    for &at in points {
        vital_to.retain(|chain| chains.around(at).contains(chain));
    }
    vital_to
}

/// An eye touches none of the owner's stones, and two eyes do not touch each other.
fn has_room_for_two_eyes(chains: &Chains, owner: Color, region: &Region) -> bool {
    let is_inner = |&&at: &&Index| chains.adjacent(at, owner).next().is_none();
    let mut inner = region.points.iter().filter(is_inner);
    match (inner.next(), inner.next(), inner.next()) {
        (Some(&a), Some(b), None) => !chains.indexing().neighbors(a).contains(b),
        (.., third) => third.is_some(),
    }
}

json! {
    impl PassAlive, |alive| {
        color: Color = alive.color,
        stones: Vec<String> = alive.stones.size().labels(alive.stones.iter()),
        territory: Vec<String> = alive.stones.size().labels(alive.territory.iter()),
    }
}
