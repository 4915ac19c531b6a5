//! Finds the maze on a page: the largest region whose strokes have one colour and width, whose
//! corridors have one width, and that has an outer wall.

use std::cmp::Reverse;

use migong::Pos;

use super::WallShade;
use super::crossings::{Crossing, Crossings};
use super::inks::Inks;
use super::outline::Outline;
use super::pieces::{Piece, Pieces};
use super::plane::{Mask, Picture, share, share_of, times};
use super::thresholds::copy::PIXELS;
use super::thresholds::ends::REACH;
use super::thresholds::outer::CROPPED;
use super::thresholds::page::*;

/// Where the maze is.
pub(super) struct Site {
    pub(super) outline: Outline,
    pub(super) inks: Inks,
    /// The strokes of the walls' colour, anywhere on the page.
    pub(super) strokes: Mask,
}

impl Site {
    /// The maze that holds the given `ends`, if any part of the picture is plainly one.
    pub(super) fn find(picture: &Picture, crossings: &Crossings, ends: &[Pos]) -> Option<Self> {
        let most = (KINDS * PIXELS / (picture.values.len())).max(1);
        crossings.kinds.iter().take(most).find_map(|&kind| {
            let site = |samples: Vec<Crossing>| {
                let inks = Inks::of(&samples, &picture.bounds());
                let foreign = inks.foreign(picture);
                Search { picture, ends, all: &crossings.all, kind, samples, inks, foreign }.site()
            };
            let own = site(crossings.like(&kind).copied().collect());
            let corridor = own.as_ref().map_or(kind.corridor / 2, |site| site.outline.corridor);
            if share(corridor, kind.thickness[0]) > EITHER_SHADE {
                return own;
            }
            let negative = site(crossings.like(&kind).map(Crossing::negative).collect());
            let ranked = |site: Self| Some((site.rank(picture, kind.thickness[0], ends)?, site));
            let (_, site) =
                own.into_iter().chain(negative).filter_map(ranked).max_by_key(|it| it.0)?;
            // With nothing round it, neither shade is plainly the walls', and there is nothing to hide.
            (share(site.outline.hull.area(), picture.values.len()) < CROPPED).then_some(site)
        })
    }

    /// The evidence that this is no negative, whose outer wall is the last corridor or the margin:
    /// paper lies further round it than a wall of this `thickness` would, it has a way in, or it is dark.
    fn rank(&self, picture: &Picture, thickness: usize, ends: &[Pos]) -> Option<[bool; 3]> {
        let Outline { inside, corridor, entrances, .. } = &self.outline;
        let ring = inside.grown(thickness + corridor / 4 + HUGGING).beyond(1);
        let is_on_paper = share_of(ring.pixels(), |at| self.inks.floor.has(picture[at])) > 0.5;
        let are_on_walls = !ends.is_empty() && ends.iter().all(|&end| self.strokes[end]);
        let rank =
            [is_on_paper, !entrances.openings.is_empty(), self.inks.shade == WallShade::Dark];
        (self.outline.is_plain() && rank.contains(&true) && !are_on_walls).then_some(rank)
    }
}

/// The search for the maze that some `samples` of one `kind` of crossing lie in.
struct Search<'a> {
    picture: &'a Picture,
    ends: &'a [Pos],
    all: &'a [Crossing],
    kind: Crossing,
    samples: Vec<Crossing>,
    inks: Inks,
    foreign: Mask,
}

impl Search<'_> {
    fn site(self) -> Option<Site> {
        let strokes = self.inks.strokes(self.picture, &self.foreign, self.samples[0].thickness[0]);
        let clear = self.inks.without_outlines(&strokes, &self.foreign, self.picture);
        let masks = [Some(&clear), (clear != strokes).then_some(&strokes)];
        let outline = plainest(masks.into_iter().flatten().filter_map(|walls| {
            let pieces = Pieces::by_corners(walls);
            self.likeliest(&pieces).into_iter().find_map(|main| {
                plainest(Outline::around(main, &pieces, walls).filter(|it| self.is_maze(it, walls)))
            })
        }))?;
        Some(Site { outline, inks: self.inks, strokes })
    }

    /// The pieces near an end that most of the samples lie on.
    fn likeliest(&self, pieces: &Pieces) -> Vec<usize> {
        let mut votes = vec![0; pieces.all.len()];
        self.samples.iter().filter_map(|it| pieces.at(it.on_wall)).for_each(|at| votes[at] += 1);
        let mut ranked = Vec::from_iter((0..votes.len()).filter(|&piece| {
            let gap = |&end| pieces.all[piece].bounds().gap_to_pixel(end);
            let gap = self.ends.iter().map(gap).min().unwrap_or(0);
            share(votes[piece], self.samples.len()) >= VOTED[0] && gap <= REACH * self.kind.corridor
        }));
        ranked.sort_by_key(|&piece| Reverse(votes[piece]));
        ranked.truncate(KINDS);
        ranked
    }

    fn is_maze(&self, outline: &Outline, walls: &Mask) -> bool {
        let Outline { inside, entrances, hull, corridor, .. } = outline;
        let votes = |zone: &Mask| self.samples.iter().filter(|it| zone[it.on_wall]).count();
        // The floor of a texture falls into many rooms.
        let is_joined_up = || {
            let floor = entrances.floor.without(&self.foreign);
            let largest = Pieces::by_sides(&floor).largest_area();
            share(largest, floor.count().max(inside.count() / 3)) >= JOINED_UP
        };
        entrances.is_walled()
            && !entrances.is_crowd()
            && outline.holds(self.ends)
            && *corridor >= NARROWEST
            && hull.bounds().shortest() >= FEWEST_CORRIDORS * corridor
            && share(votes(inside), self.samples.len()) >= VOTED[1]
            && share(votes(inside), votes(&inside.grown(2 * corridor))) >= VOTED[2]
            && share(inside.without(&self.foreign).count(), inside.count()) >= OWN
            && outline.has_outer_wall(true, walls)
            && self.holds_the_corridors(outline)
            && is_joined_up()
            && !self.lacks_outer_wall(outline)
    }

    /// Whether corridors fill the outline, and stop at it. They go on, round it or in its bays, if
    /// the walls only change colour there.
    fn holds_the_corridors(&self, Outline { inside, corridor, hull, .. }: &Outline) -> bool {
        let usual = Crossing { corridor: *corridor, ..self.kind };
        let corridors = Vec::from_iter(self.all.iter().filter(|it| usual.has_widths_of(it)));
        // How many there are, how dense those between like walls are, and their share of all.
        let measure = |zone: &Mask, least_area: usize| {
            let all = corridors.iter().filter(|it| zone[it.on_floor]);
            let (count, even) = (all.clone().count(), all.filter(|it| it.is_even()).count());
            let density = share(even.saturating_sub(CHANCE), zone.count().max(least_area));
            (count, density, share(even, count))
        };
        let (count, within, _) = measure(inside, 0);
        let (_, beside, evenness) = measure(&inside.beyond(*corridor), 0);
        let bays = hull.to_mask().without(inside);
        let (_, in_bays, _) = measure(&bays, times(hull.area(), SMALLEST_BAY));
        let scanned = share(LINES, inside.rows).min(1.0) + share(LINES, inside.cols).min(1.0);
        share(count * corridor, inside.count()) >= COVERED * scanned
            && (beside <= SPARSE[0] * within || evenness < EVEN_RING)
            && in_bays <= SPARSE[1] * within
    }

    /// Whether the walls run out to the ground all round, and cut the floor outside them into strips.
    /// The true outer wall then blends into the ground, and this outline is too small.
    fn lacks_outer_wall(&self, Outline { inside, corridor, hull, .. }: &Outline) -> bool {
        let (band, mut strips) = (inside.beyond(corridor / 2), inside.filled(false));
        band.pixels().for_each(|at| strips[at] = self.inks.floor.has(self.picture[at]));
        let (patches, size) = (Pieces::by_corners(&self.foreign.grown(HUGGING + 1)), hull.bounds());
        let is_ground = Vec::from_iter(patches.all.iter().map(|patch| {
            patch.bounds().longest() >= size.longest() && 2 * patch.width() >= *corridor
        }));
        patches.paint(|patch| is_ground[patch], &mut strips, false);
        let is_strip = |strip: &&Piece| strip.bounds().longest() > STRIPS[1] * corridor;
        Pieces::by_sides(&strips).all.iter().filter(is_strip).count() >= STRIPS[0]
    }
}

/// The first that is plain, or else the first of all.
fn plainest(mut outlines: impl Iterator<Item = Outline>) -> Option<Outline> {
    let first = outlines.next()?;
    Some(if first.is_plain() { first } else { outlines.find(Outline::is_plain).unwrap_or(first) })
}
