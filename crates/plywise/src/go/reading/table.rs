//! Positions that have been read, and what they may be reused for.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::fight::{Ending, Fight, Threats};
use super::limits::Allowance;
use super::zone::Zones;

/// A map up to this size is cleared between readings; a larger one is quicker to drop.
const KEPT: usize = 1 << 13;
/// A table that reaches this size starts again. It then takes about 90 MB.
const FULL: usize = 7 << 16;

/// The keys are hashes already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) ending: Ending,
    /// The place of its zones in the table's list.
    zones: u32,
    pub(super) allowance: Allowance,
    pub(super) threats: Threats,
}

impl Entry {
    pub(super) fn new(ending: Ending, allowance: Allowance, threats: Threats) -> Self {
        Self { ending, zones: 0, allowance, threats }
    }

    /// Whether the ending holds with these means too. A capture holds with any allowance.
    pub(super) fn settles(&self, allowance: Allowance, threats: Threats) -> bool {
        let Ending { captured, by_ko, by_horizon, .. } = self.ending;
        // The winner must have no fewer threats than it had, and the loser no more if it matters.
        let (had, has) = if captured { (self.threats, threats) } else { (-self.threats, -threats) };
        (has >= had || had <= 0 && !by_ko) && (!by_horizon || allowance <= self.allowance)
    }
}

#[derive(Clone, Default)]
pub(super) struct Table {
    entries: HashMap<u64, Entry, BuildHasherDefault<Unchanged>>,
    /// Kept apart, so that the map stays small and the list's memory is used again.
    zones: Vec<Zones>,
}

impl Table {
    pub(super) fn key(fight: &Fight<'_>, attacking: bool) -> u64 {
        let ban = fight.board.ko_against(fight.mover(attacking)).unwrap_or(0) as u64;
        // Superko bans apply to the first move alone.
        let state = ban << 2 | u64::from(fight.ply() == 0) << 1 | u64::from(attacking);
        fight.board.hash() ^ state.wrapping_mul(0xA24B_AED4_963E_E407)
    }

    pub(super) fn clear(&mut self) {
        if self.entries.capacity() > KEPT {
            self.entries = HashMap::default();
        }
        self.entries.clear();
        self.zones.clear();
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.entries.get(&key).copied()
    }

    pub(super) fn zones(&self, entry: &Entry) -> &Zones {
        &self.zones[entry.zones as usize]
    }

    pub(super) fn insert(&mut self, key: u64, entry: Entry, zones: &Zones) {
        if self.entries.len() >= FULL {
            self.clear();
        }
        let unused = Entry { zones: self.zones.len() as u32, ..entry };
        let stored = self.entries.entry(key).or_insert(unused);
        *stored = Entry { zones: stored.zones, ..entry };
        match self.zones.get_mut(stored.zones as usize) {
            Some(older) => *older = *zones,
            None => self.zones.push(*zones),
        }
    }
}
