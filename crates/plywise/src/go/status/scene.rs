//! What all the searches for one problem share.

use std::cell::OnceCell;

use super::answer::Answer;
use super::area::Area;
use super::hunch::Hunch;
use super::outline::Outline;
use super::problem::Problem;
use super::window::Window;
use crate::Budget;
use crate::go::proof::{Bits, Enclosure, Study, Win};

pub(crate) struct Scene<'a> {
    pub(crate) problem: &'a Problem<'a>,
    pub(crate) window: Window,
    /// For each search.
    pub(crate) table_bytes: usize,
    /// It keeps count.
    pub(crate) budget: Budget,
    pub(super) hunch: OnceCell<Hunch>,
}

impl Scene<'_> {
    /// It takes as long as a search of 40,000 nodes, so it is asked for only where that has failed.
    pub(super) fn hunch(&self) -> &Hunch {
        self.hunch.get_or_init(|| Hunch::new(self))
    }

    pub(crate) fn study(&self, enclosure: &Enclosure) -> Study {
        let Problem { board, rules, .. } = *self.problem;
        Study::new(board, rules, enclosure, self.table_bytes, &self.budget)
    }

    /// The points on which a `win` in `study` depends.
    pub(super) fn zone(&self, study: &Study, win: Win) -> Area {
        let points: Vec<_> = win.zone.spots().filter_map(|spot| study.arena.point(spot)).collect();
        self.window.area(&points).unwrap_or(Area::NONE)
    }

    /// Where the other moves of `answer`'s position are judged. Life may be proved in a region that
    /// is too narrow to refute them.
    pub(crate) fn outline_for_tries(&self, answer: &Answer) -> Option<Outline> {
        let (window, own) = (&self.window, answer.outline(&self.window)?);
        let subject = self.problem.subject(window, Outline { core: own.group, ..own }).ok()?;
        let wider =
            Outline { region: own.region | subject.first_wide().unwrap_or(&own).region, ..own };
        own.region.any().then(|| if wider.fits(window) { wider } else { own })
    }
}
