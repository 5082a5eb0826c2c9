//! The living groups of a settled position, with what speaks for and against them.

use std::collections::BTreeMap;

use super::settle::Settlement;
use super::survey::Survey;
use crate::go::board::Index;
use crate::go::{Board, Color};

pub(super) struct Suspect {
    pub(super) color: Color,
    pub(super) stones: Vec<Index>,
    /// Those of the stones that were played in the game.
    pub(super) played: Vec<Index>,
    /// The regions beside it.
    pub(super) room: Vec<Index>,
    pub(super) share: f32,
    pub(super) eyes: u8,
    pub(super) is_seki: bool,
    /// Whether an opposing stone on a neutral point lies between two of its chains.
    pub(super) is_parted: bool,
}

/// The weakest come first. Those on open board are left out, as their eyes are still to be made.
pub(super) fn suspects(
    settlement: &Settlement<'_>,
    board: &Board,
    survey: &Survey,
) -> Vec<Suspect> {
    let marked = settlement.prober.marked();
    let (indexing, regions) = (marked.indexing(), marked.regions());
    let mut groups = settlement.groups(&regions);
    let mut found: BTreeMap<Index, Suspect> = BTreeMap::new();
    for at in indexing.indices() {
        let Some(color) = marked.living(at).and_then(|chain| chain.color()) else { continue };
        let suspect = found.entry(groups.group(at)).or_insert_with(|| Suspect {
            color,
            stones: Vec::new(),
            played: Vec::new(),
            room: Vec::new(),
            share: 0.0,
            eyes: groups.eyes(at),
            is_seki: groups.seki.has(at),
            is_parted: false,
        });
        suspect.stones.push(at);
        suspect.played.extend(board.chains().cell(at).is(color).then_some(at));
    }
    for region in &regions {
        let sides = region.points.iter().flat_map(|&at| indexing.neighbors(at));
        let mut beside: Vec<_> =
            sides.filter(|&at| marked.living(at).is_some()).map(|at| groups.group(at)).collect();
        beside.sort_unstable();
        beside.dedup();
        for group in beside {
            found.entry(group).and_modify(|suspect| suspect.room.extend(&region.points));
        }
    }
    for &(color, at) in &settlement.fillings {
        let mut chains = marked.beside(at, color.opponent());
        if let Some(first) = chains.next()
            && chains.any(|other| other != first)
        {
            found.entry(groups.group(first.root())).and_modify(|suspect| suspect.is_parted = true);
        }
    }
    let is_enclosed = |suspect: &Suspect| {
        !suspect.played.is_empty() && !suspect.room.iter().any(|&at| settlement.wide.has(at))
    };
    let mut suspects: Vec<_> = found.into_values().filter(is_enclosed).collect();
    suspects
        .iter_mut()
        .for_each(|suspect| suspect.share = survey.mean(suspect.color, &suspect.played));
    crate::sort::by(&mut suspects, |a, b| a.share.total_cmp(&b.share));
    suspects
}
