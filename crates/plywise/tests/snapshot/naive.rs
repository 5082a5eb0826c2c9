//! The twin of `Snapshot`: it places the stone on a copy, and looks.

use plywise::go::{Color, Illegal, QueryRules, Rules, Size, Snapshot};

pub(crate) const RULES: [QueryRules; 3] =
    [QueryRules::NoCapture, QueryRules::Game(Rules::JAPANESE), QueryRules::Game(Rules::ING)];

#[derive(Clone, Debug)]
pub(crate) struct Naive {
    pub(crate) size: Size,
    pub(crate) cells: Vec<u8>,
}

impl Naive {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        mut cell: impl FnMut(usize, usize) -> u8,
    ) -> Self {
        let cells = (0..width * height).map(|at| cell(at / width, at % width)).collect();
        Self { size: Size::new(width, height).unwrap(), cells }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::from_cells(self.size, &self.cells).unwrap()
    }

    fn neighbors(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.size.width();
        let sides = [
            (!at.is_multiple_of(width)).then(|| at - 1),
            (at % width + 1 < width).then_some(at + 1),
            at.checked_sub(width),
            (at + width < self.cells.len()).then_some(at + width),
        ];
        sides.into_iter().flatten()
    }

    /// The chain at `start`, and its liberties.
    fn chain(&self, start: usize) -> (Vec<usize>, Vec<usize>) {
        let mut seen = vec![false; self.cells.len()];
        let (mut chain, mut liberties, mut done) = (vec![start], Vec::new(), 0);
        seen[start] = true;
        while let Some(&stone) = chain.get(done) {
            done += 1;
            for next in self.neighbors(stone) {
                if self.cells[next] == 0 {
                    liberties.push(next);
                } else if self.cells[next] == self.cells[start] && !seen[next] {
                    seen[next] = true;
                    chain.push(next);
                }
            }
        }
        (chain, liberties)
    }

    /// The chain at `start`, if it has no liberty.
    fn smothered(&self, start: usize) -> Option<Vec<usize>> {
        let (chain, liberties) = self.chain(start);
        liberties.is_empty().then_some(chain)
    }

    /// Whether the move is legal, whether it is suicide, and how many stones it captures.
    fn play(&mut self, stone: u8, at: usize, rules: QueryRules) -> (bool, bool, usize) {
        self.cells[at] = stone;
        let (mut captives, mut allows_suicide) = (Vec::new(), false);
        if let QueryRules::Game(rules) = rules {
            allows_suicide = rules.allows_suicide();
            let enemies = self.neighbors(at).filter(|&next| self.cells[next] == 3 - stone);
            captives.extend(enemies.filter_map(|enemy| self.smothered(enemy)).flatten());
        }
        let captured =
            captives.iter().filter(|&&at| std::mem::take(&mut self.cells[at]) != 0).count();
        match self.smothered(at) {
            Some(chain) => (allows_suicide && chain.len() > 1, true, captured),
            None => (true, false, captured),
        }
    }

    #[track_caller]
    pub(crate) fn check(&self, board: &Snapshot, color: Color, at: usize, rules: QueryRules) {
        let point = self.size.point(at / self.size.width(), at % self.size.width()).unwrap();
        let stone = if color == Color::Black { 1 } else { 2 };
        let mut after = self.clone();
        let expected = match self.cells[at] {
            0 => Ok(after.play(stone, at, rules)),
            _ => Err(Illegal::Occupied),
        };
        let legal = board.is_legal(color, point, rules);
        let placement = board.what_if(color, point, rules);
        assert_eq!(
            (legal, placement.map(|it| (it.is_legal(), it.is_suicide(), it.captured()))),
            (expected.map(|it| it.0), expected),
            "{color} on cell {at} under {rules}:\n{board}"
        );
        let Ok(placed) = board.placed_chain(color, point, rules) else {
            return assert!(expected.is_err());
        };
        let (stones, liberties) = after.chain(at);
        let liberty = placed.liberty().map(|point| self.size.index(point).unwrap());
        let is_right = liberty.map_or(liberties.is_empty(), |at| liberties.contains(&at));
        assert!(is_right && placed.stone_count() == stones.len(), "{placed:?}\n{placed}");
    }
}
