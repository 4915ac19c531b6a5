//! Spreads labels from the goal's rectangle to the start's.

use super::map::{NONE, Opening, Pos32, RectMap};
use crate::buckets::Buckets;
use crate::meter::{Meter, Stopped};

/// A way from the goal into a rectangle. Any cell of the rectangle can go straight to `point`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub(super) point: Pos32,
    /// The steps from `point` to the goal.
    pub(super) distance: u32,
    pub(super) rect: u32,
    /// The opening back towards the goal. It leads to `NONE` in the goal's own rectangle.
    pub(super) exit: Opening,
    /// The rectangle's next label.
    next: u32,
    /// Whether another label is at least as good for every cell, so that this one need not spread.
    is_covered: bool,
}

impl Label {
    #[inline]
    pub(super) fn distance_from(&self, cell: Pos32) -> u32 {
        self.distance + self.point.distance(cell)
    }
}

#[derive(Debug, Default)]
pub(super) struct Labels {
    labels: Vec<Label>,
    /// Each rectangle's newest label.
    newest: Vec<u32>,
    /// The labels that wait to spread, by the least length of a path through them.
    waiting: Buckets<u32>,
    /// The rectangles from the start's out to the core, or to where the goal's way meets them.
    way_out: Vec<u32>,
    /// How many labels and openings were looked at.
    pub(super) work: usize,
}

impl Labels {
    #[inline]
    pub(super) fn of(&self, rect: u32) -> impl Iterator<Item = &Label> {
        let label = |number: u32| self.labels.get(number as usize);
        std::iter::successors(label(self.newest[rect as usize]), move |this| label(this.next))
    }

    pub(super) fn distance_from(&self, rect: u32, cell: Pos32) -> Option<u32> {
        self.of(rect).map(|label| label.distance_from(cell)).min()
    }

    /// Forgets the last search, and puts the first label on `goal`.
    pub(super) fn begin(&mut self, map: &RectMap, goal: Pos32) {
        self.labels.drain(..).for_each(|label| self.newest[label.rect as usize] = NONE);
        if self.newest.len() < map.parents.len() {
            self.newest.resize(map.parents.len(), NONE);
        }
        self.work = 0;
        let exit = Opening { to: NONE, ..Opening::default() };
        let rect = map.rect_at(goal);
        self.add(Label { point: goal, distance: 0, rect, exit, next: NONE, is_covered: false });
    }

    /// Leads both ends out of their dead ends, until they meet or are both in the core.
    /// Returns the rectangle and the cell that stand for the start there.
    pub(super) fn leave_dead_ends(&mut self, map: &RectMap, start: Pos32) -> (u32, Pos32) {
        let (mut rect, mut point, mut last) = (map.rect_at(start), start, self.labels[0]);
        self.way_out.clear();
        while rect != last.rect {
            let (ours, theirs) = (&map.parents[rect as usize], &map.parents[last.rect as usize]);
            if ours.depth > theirs.depth {
                self.way_out.push(rect);
                (rect, point) = (ours.out.to, ours.out.nearest(point));
            } else if theirs.depth > 0 {
                last = last.through(theirs.out);
                self.add(last);
            } else {
                break;
            }
        }
        self.work += self.way_out.len() + self.labels.len();
        (rect, point)
    }

    /// Spreads the newest label through the core, in the order of A*, until every shortest way to
    /// `target` is labelled: a rectangle, a cell in it, and the longest way that is of interest.
    /// Returns false if that takes more than `most_work`.
    pub(super) fn cross_core(
        &mut self,
        map: &RectMap,
        target: Option<(u32, Pos32, u32)>,
        estimate: impl Fn(usize, Pos32) -> u32,
        most_work: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let seed = self.labels[self.labels.len() - 1];
        let least = target.map_or(0, |(_, cell, _)| seed.distance_from(cell));
        let (rect, target, mut best) = target.unwrap_or((NONE, seed.point, u32::MAX));
        // The lengths of all paths between two cells are even, or all odd, so a bucket spans two.
        self.waiting.reset(least.into(), 1);
        self.waiting.push(self.labels.len() as u32 - 1, least.into());
        while let Some(number) = self.waiting.pop_below(u64::from(best) + 1) {
            meter.spend(1)?;
            let label = self.labels[number as usize];
            if self.work > most_work {
                return Ok(false);
            } else if label.rect == rect {
                best = best.min(label.distance_from(target));
            } else if !label.is_covered {
                for opening in map.openings_from(label.rect) {
                    if map.openings[opening].to != label.exit.to
                        && let Some((opening, next)) =
                            self.run_to_junction(map, label, opening, rect)
                    {
                        let length = next.distance + estimate(opening, next.point);
                        self.waiting.push(self.labels.len() as u32 - 1, length.into());
                    }
                }
            }
        }
        Ok(true)
    }

    /// Spreads `label` through `opening`, and on for as long as there is one way on. Returns the
    /// last opening and label, if that should spread further. It never passes the rectangle `stop`.
    #[inline(always)]
    fn run_to_junction(
        &mut self,
        map: &RectMap,
        mut label: Label,
        mut opening: usize,
        stop: u32,
    ) -> Option<(usize, Label)> {
        loop {
            label = label.through(map.openings[opening]);
            let ways = self.offer(label).then(|| map.openings_from(label.rect))?;
            if ways.len() != 2 || label.rect == stop {
                return Some((opening, label));
            }
            opening = ways.start + usize::from(map.openings[ways.start].to == label.exit.to);
        }
    }

    /// Labels all of the core that `from` can reach. `None` if that takes more than `most_work`.
    pub(super) fn flood(&mut self, map: &RectMap, from: Pos32, most_work: usize) -> Option<()> {
        self.begin(map, from);
        let finished = self.cross_core(map, None, |_, _| 0, most_work, &mut { Meter::UNLIMITED });
        (finished == Ok(true)).then_some(())
    }

    /// Carries the labels from the core back along the start's way out.
    pub(super) fn enter_dead_end(&mut self, map: &RectMap) {
        while let Some(rect) = self.way_out.pop() {
            let parent = map.parents[rect as usize];
            let mut number = self.newest[parent.out.to as usize];
            while let Some(&label) = self.labels.get(number as usize) {
                if !label.is_covered {
                    self.offer(label.through(Opening {
                        to: rect,
                        row: parent.row_in,
                        ..parent.out
                    }));
                }
                number = label.next;
            }
        }
    }

    /// Adds `new` unless another label beats it, and returns whether it should spread.
    /// A label that only ties is kept, because the textbook's path may take its exit.
    #[inline(always)]
    fn offer(&mut self, mut new: Label) -> bool {
        let mut number = self.newest[new.rect as usize];
        self.work += 1;
        while let Some(old) = self.labels.get_mut(number as usize) {
            self.work += 1;
            let rival = old.distance_from(new.point);
            if rival < new.distance {
                return false;
            }
            new.is_covered |= rival == new.distance;
            old.is_covered |= rival > new.distance && new.distance_from(old.point) <= old.distance;
            number = old.next;
        }
        self.add(new);
        !new.is_covered
    }

    #[inline(always)]
    fn add(&mut self, label: Label) {
        let next =
            std::mem::replace(&mut self.newest[label.rect as usize], self.labels.len() as u32);
        self.labels.push(Label { next, ..label });
    }
}

impl Label {
    #[inline(always)]
    fn through(&self, opening: Opening) -> Self {
        let point = opening.nearest(self.point);
        let row = point.row - (point.row - self.point.row).signum();
        Self {
            point,
            distance: self.distance_from(point),
            rect: opening.to,
            exit: Opening { to: self.rect, row, ..opening },
            next: NONE,
            is_covered: false,
        }
    }
}
