//! Spreads labels from the goal's rectangle to the start's.

use std::ops::Range;

use super::corridors::{Core, Leap};
use super::landmarks::{Bounds, Landmarks};
use super::map::{NONE, Opening, Parent, Pos32, RectMap};
use crate::buckets::Buckets;
use crate::meter::{Meter, Stopped};

/// A way from the goal into a junction. Any cell of the junction can go straight to `point`.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) point: Pos32,
    /// The steps from `point` to the goal.
    distance: u32,
    pub(super) junction: u32,
    /// The label that it came from, unless it is the first, and the openings from there.
    pub(super) source: u32,
    pub(super) openings: Range<u32>,
    /// The junction's next label.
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

/// An end's way out of its dead end: to the core, or to where the other end's way meets it.
#[derive(Debug, Default)]
pub(super) struct WayOut {
    pub(super) openings: Vec<Opening>,
    /// Where it leads. A rectangle that is no junction is one for this query.
    pub(super) junction: u32,
    pub(super) point: Pos32,
    pub(super) steps: u32,
}

impl WayOut {
    fn begin(&mut self, end: Pos32) {
        self.openings.clear();
        (self.point, self.steps) = (end, 0);
    }

    /// Passes one more opening, and gives the rectangle beyond it.
    #[inline(always)]
    fn climb_to(&mut self, &Parent { out, to, .. }: &Parent) -> u32 {
        self.openings.push(out);
        let landing = out.nearest(self.point);
        (self.point, self.steps) = (landing, self.steps + landing.distance(self.point));
        to
    }
}

#[derive(Debug, Default)]
pub(super) struct Labels {
    pub(super) all: Vec<Label>,
    /// Each junction's newest label.
    newest: Vec<u32>,
    /// The labels that wait to spread, by the least length of a path through them.
    waiting: Buckets<u32>,
    /// The start's, then the goal's.
    pub(super) ways_out: [WayOut; 2],
    /// The leaps from and to ends that lie in corridors, each with the junction that it leaves.
    extra_leaps: Vec<(u32, Leap)>,
    /// How many labels were looked at.
    work: usize,
}

impl Labels {
    #[inline]
    pub(super) fn of(&self, junction: u32) -> impl Iterator<Item = &Label> {
        let label = |number: u32| self.all.get(number as usize);
        std::iter::successors(label(self.newest[junction as usize]), move |this| label(this.next))
    }

    pub(super) fn distance_from(&self, junction: u32, cell: Pos32) -> Option<u32> {
        self.of(junction).map(|label| label.distance_from(cell)).min()
    }

    /// The length of the best way that was found to the start.
    pub(super) fn distance(&self) -> Option<u32> {
        let start = &self.ways_out[0];
        Some(self.distance_from(start.junction, start.point)? + start.steps)
    }

    /// Labels every shortest way between a start and a goal. A way longer than `limit` may be
    /// missed. Returns false if that takes too much work.
    pub(super) fn spread(
        &mut self,
        map: &RectMap,
        landmarks: Option<&Landmarks>,
        (ends, limit): ([Pos32; 2], u32),
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let (core, rects) = (&map.core, self.leave_dead_ends(map, ends));
        meter.spend(1 + self.ways_out.iter().map(|way| way.openings.len()).sum::<usize>())?;
        let [start, goal] = &mut self.ways_out;
        let [start_seat, goal_seat] = rects.map(|rect| map.parents[rect as usize].to);
        let (from, to, target) = if rects[0] == rects[1] {
            (core.junctions, core.junctions, start.point)
        } else {
            let from = core.junction_at(goal_seat).unwrap_or(core.junctions + 1);
            (from, core.junction_at(start_seat).unwrap_or(core.junctions), start.point)
        };
        (goal.junction, start.junction) = (from, to);
        let (point, distance) = (goal.point, goal.steps);
        self.begin(core, (from, point), distance);
        if from == to {
            return Ok(true);
        }

        let mut bounds = landmarks.map_or(Bounds::FAR, |it| it.in_junction(core, to, target));
        for (([behind, ahead], openings), at) in core.ways_past(start_seat) {
            self.extra_leaps.push((*behind, core.leap(to, openings.start..at)));
            if let Some(landmarks) = landmarks {
                let (landing, steps) = core.leap(*ahead, at..openings.end).from(target);
                bounds = bounds.or_by((steps, landmarks.in_junction(core, *ahead, landing)));
            }
        }
        for (([_, ahead], openings), at) in core.ways_past(goal_seat) {
            self.extra_leaps.push((from, core.leap(*ahead, at..openings.end)));
            let direct = core.ways_past(start_seat).filter(|it| (at..openings.end).contains(&it.1));
            self.extra_leaps.extend(direct.map(|(_, end)| (from, core.leap(to, at..end))));
        }
        let estimate = |leap: Option<(usize, &Leap)>, cell: Pos32| {
            let gap = landmarks.zip(leap).map_or(0, |(it, leap)| it.after(leap, cell).gap(&bounds));
            gap.max(cell.distance(target))
        };
        self.cross_core(core, (to, limit), estimate, meter)
    }

    /// Labels all of the core that a cell of a junction can reach, unless that takes too much work.
    pub(super) fn flood(&mut self, core: &Core, from: (u32, Pos32)) -> Option<()> {
        self.begin(core, from, 0);
        let finished = self.cross_core(core, (NONE, u32::MAX), |_, _| 0, &mut { Meter::UNLIMITED });
        (finished == Ok(true)).then_some(())
    }

    /// Forgets the last search, and makes the first label.
    fn begin(&mut self, core: &Core, (junction, point): (u32, Pos32), distance: u32) {
        self.all.drain(..).for_each(|label| self.newest[label.junction as usize] = NONE);
        self.newest.resize(self.newest.len().max(core.junctions as usize + 2), NONE);
        self.extra_leaps.clear();
        self.work = 0;
        let (source, openings, next) = (NONE, 0..0, NONE);
        self.offer(Label { point, distance, junction, source, openings, next, is_covered: false });
    }

    /// Leads both ends out until they meet or are both in the core, and returns their rectangles.
    fn leave_dead_ends(&mut self, map: &RectMap, ends: [Pos32; 2]) -> [u32; 2] {
        let ([mut one, mut other], [start, goal]) =
            (ends.map(|end| map.rect_at(end)), &mut self.ways_out);
        start.begin(ends[0]);
        goal.begin(ends[1]);
        while one != other {
            let (ours, theirs) = (&map.parents[one as usize], &map.parents[other as usize]);
            if ours.depth > theirs.depth {
                one = start.climb_to(ours);
            } else if theirs.depth > 0 {
                other = goal.climb_to(theirs);
            } else {
                break;
            }
        }
        [one, other]
    }

    /// Spreads the first label in the order of A*, until every shortest way into `target` that is no
    /// longer than `best` is labelled. Within `target`, the estimate is exact.
    fn cross_core(
        &mut self,
        core: &Core,
        (target, mut best): (u32, u32),
        estimate: impl Fn(Option<(usize, &Leap)>, Pos32) -> u32,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        // A long rectangle with many openings can gather a label from each, and pass each to all
        // the others. This bound keeps such a search linear: past it, another engine takes over.
        let most_work = 100_000 + 64 * core.openings.len();
        let least = self.all[0].distance + estimate(None, self.all[0].point);
        // The lengths of all paths between two cells are even, or all odd, so a bucket spans two.
        self.waiting.reset(least.into(), 1);
        self.waiting.push(0, least.into());
        let extra_leaps = std::mem::take(&mut self.extra_leaps);
        while let Some(source) = self.waiting.pop_below(u64::from(best) + 1)
            && self.work <= most_work
        {
            meter.spend(1)?;
            let label = self.all[source as usize].clone();
            if label.junction == target {
                best = best.min(label.distance + estimate(None, label.point));
            } else if !label.is_covered {
                let behind = self.all.get(label.source as usize).map_or(NONE, |it| it.junction);
                for (number, leap) in core.leaps_from(label.junction) {
                    if leap.to != behind {
                        self.take(leap, (source, &label), |at| estimate(Some((number, leap)), at));
                    }
                }
                for (_, leap) in extra_leaps.iter().filter(|extra| extra.0 == label.junction) {
                    self.take(leap, (source, &label), |at| estimate(None, at));
                }
            }
        }
        self.extra_leaps = extra_leaps;
        Ok(self.work <= most_work)
    }

    #[inline(always)]
    fn take(&mut self, leap: &Leap, (source, label): (u32, &Label), rest: impl Fn(Pos32) -> u32) {
        let (point, steps) = leap.from(label.point);
        let (distance, openings) = (label.distance + steps, leap.openings.clone());
        if self.offer(Label { point, distance, junction: leap.to, source, openings, ..*label }) {
            self.waiting.push(self.all.len() as u32 - 1, (distance + rest(point)).into());
        }
    }

    /// Adds `new` unless another label beats it, and returns whether it should spread.
    /// A label that only ties is kept, because the textbook's path may take its way.
    #[inline(always)]
    fn offer(&mut self, mut new: Label) -> bool {
        let newest = &mut self.newest[new.junction as usize];
        let mut number = *newest;
        self.work += 1;
        while let Some(old) = self.all.get_mut(number as usize) {
            self.work += 1;
            let (rival, apart) = (old.distance_from(new.point), old.point.distance(new.point));
            if rival < new.distance {
                return false;
            }
            new.is_covered |= rival == new.distance;
            old.is_covered |= (rival > new.distance) & (new.distance + apart <= old.distance);
            number = old.next;
        }
        new.next = std::mem::replace(newest, self.all.len() as u32);
        let spreads = !new.is_covered;
        self.all.push(new);
        spreads
    }
}
