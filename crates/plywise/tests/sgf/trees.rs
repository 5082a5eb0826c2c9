//! The flat tree and its checker, against a nested tree that copies the game at each fork.

use fastrand::Rng;
use plywise::go::sgf::Node;
use plywise::go::{Color, Game, Illegal, Rules, Size};

use crate::{assert_round_trip, read};

const SIZE: Size = Size::square(3);

enum Action {
    Play(Color, usize),
    Pass(Color),
    Clear(usize),
}

struct Naive {
    action: Action,
    children: Vec<Naive>,
}

impl Naive {
    fn random(random: &mut Rng, depth: usize) -> Self {
        let (color, at) = ([Color::Black, Color::White][depth % 2], random.usize(..9));
        let action = match random.u8(..8) {
            0 => Action::Pass(color),
            1 => Action::Clear(at),
            _ => Action::Play(color, at),
        };
        let count = if depth == 0 { 0 } else { [0, 1, 1, 1, 1, 2, 3][random.usize(..7)] };
        Self { action, children: (0..count).map(|_| Self::random(random, depth - 1)).collect() }
    }

    /// With needless parentheses and spaces here and there.
    fn text(&self, random: &mut Rng) -> String {
        let letters = |at: usize| format!("{}{}", &"abc"[at % 3..][..1], &"abc"[at / 3..][..1]);
        let mut text = match self.action {
            Action::Play(color, at) => format!(";{color:.1}[{}]", letters(at)),
            Action::Pass(color) => format!(";{color:.1}[]"),
            Action::Clear(at) => format!(";AE[{}]", letters(at)),
        };
        text += ["", "", "\n", " XX[(;)]"][random.usize(..4)];
        for child in &self.children {
            let pairs = random.usize(usize::from(self.children.len() > 1)..3);
            text += &format!("{}{}{}", "(".repeat(pairs), child.text(random), ")".repeat(pairs));
        }
        text
    }

    fn assert_shape(&self, node: Node<'_>) {
        assert_eq!(node.children().count(), self.children.len());
        for (index, (naive, child)) in self.children.iter().zip(node.children()).enumerate() {
            assert_eq!(child.is_main_line(), node.is_main_line() && index == 0);
            naive.assert_shape(child);
        }
    }

    fn check(&self, mut game: Game, faults: &mut Vec<(usize, Illegal, u64)>) {
        let point = |at: usize| SIZE.point(at / 3, at % 3).unwrap();
        let result = match self.action {
            Action::Play(color, at) => game.play_as(color, point(at)),
            Action::Clear(at) => game.setup([(point(at), None)]),
            Action::Pass(color) => {
                game.pass_as(color);
                Ok(())
            }
        };
        match result {
            Ok(()) => self.children.iter().for_each(|child| child.check(game.clone(), faults)),
            Err(reason) => faults.push((game.move_number() + 1, reason, game.board().hash())),
        }
    }
}

#[test]
fn random_trees_agree_with_the_naive_twin() {
    let mut random = Rng::with_seed(11);
    for _ in 0..300 {
        let naive = Naive::random(&mut random, 12);
        let record = read(format!("(;SZ[3]{})", naive.text(&mut random)));
        naive.assert_shape(record.root().children().next().unwrap());
        assert_round_trip(&record);

        let rules = random.choice(Rules::PRESETS).copied();
        let mut expected = Vec::new();
        naive.check(Game::new(SIZE, rules.unwrap()), &mut expected);
        let report = record.check(rules);
        let found = report.faults().iter().map(|fault| {
            (fault.number(), fault.reason(), record.game_before(fault, rules).board().hash())
        });
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
}
