//! The places in a picture that may be its ends, and the rules that choose among them.

use migong::{Error, Grid, Pos};

use super::colour_marks::Hue;
use super::openings::{self, Entrances};
use super::outline::Outline;
use super::plane::{around, distance, share, squared_distance, times};
use super::scale::Enlarger;
use super::signs::{Kind, Sign};
use super::thresholds::ends::{APART, CENTRAL_ROOM, CONVEX, REACH, ROUND, TWINS, UNLIKE, WIDEST};
use super::thresholds::outer::CROWD;
use super::thresholds::trust::{BLOTS, CENTRE, GUESSED, OPENING_AND_MARK};
use crate::EndRule;

#[derive(Clone, Debug)]
pub(super) struct Places {
    /// By kind, then green first and red last, and then in reading order.
    pub(super) signs: Vec<Sign>,
    pub(super) openings: Vec<Pos>,
    pub(super) weight_of_openings: f32,
    /// The maze's centroid.
    pub(super) middle: Pos,
    /// The floor there, if that may be a goal.
    pub(super) centre: Option<Pos>,
    pub(super) corridor: usize,
    /// Open within the maze's outline, walls and all.
    pub(super) inside: Grid,
    pub(super) is_enclosed: bool,
}

/// Some starts or some goals, and why.
pub(super) type Choice = (Vec<Pos>, EndRule);
type ChosenEnd = (Pos, EndRule);

impl Places {
    pub(super) fn new(grid: &Grid, outline: &Outline, signs: Vec<Sign>) -> Result<Self, Error> {
        let Entrances { openings, weight, .. } = &outline.entrances;
        Ok(Self {
            signs,
            openings: openings.clone(),
            weight_of_openings: *weight,
            middle: outline.hull.centroid(),
            centre: if openings.len() == 1 { centre(grid, outline) } else { None },
            corridor: outline.corridor,
            inside: outline.inside.to_grid()?,
            is_enclosed: outline.is_enclosed,
        })
    }

    pub(super) fn enlarged(mut self, by: &Enlarger) -> Result<Self, Error> {
        let signs = self.signs.iter_mut().map(|sign| &mut sign.at);
        let places =
            signs.chain(&mut self.openings).chain(&mut self.centre).chain([&mut self.middle]);
        places.for_each(|at| *at = by.place(*at));
        Ok(Self { corridor: self.corridor * by.scale, inside: by.grid(self.inside)?, ..self })
    }

    /// Both ends, and the weight of the evidence for those that were not `given`.
    pub(super) fn choose(&self, given: [Option<Choice>; 2]) -> Option<([Choice; 2], f32)> {
        match given {
            [Some(starts), Some(goals)] => Some(([starts, goals], 1.0)),
            [Some(starts), None] => self.other_end(&starts.0, 1).map(|end| ([starts, end], 1.0)),
            [None, Some(goals)] => self.other_end(&goals.0, 0).map(|end| ([end, goals], 1.0)),
            [None, None] => self.pair().map(|(pair, weight)| (pair.map(choice), weight)),
        }
    }

    /// The start of a question that has no goal.
    pub(super) fn start(&self) -> Option<Choice> {
        self.pair().map(|([start, _], _)| start).or_else(|| self.only_mark()).map(choice)
    }

    /// The ends, if two spots of colour show them.
    pub(super) fn marked_pair(&self) -> Option<[Pos; 2]> {
        let pair = self.marks(Kind::Colour).try_into().ok()?;
        Some(self.directed(pair).map(|(end, _)| end))
    }

    /// Every place that may be an end.
    pub(super) fn candidates(&self) -> Vec<Pos> {
        // More blots than a few are bits of wall.
        let has_few_blots = self.marks(Kind::Blot).len() <= 4;
        let signs = self.signs.iter().filter(|sign| sign.kind != Kind::Blot || has_few_blots);
        let mut all = Vec::from_iter(signs.map(|sign| sign.at));
        let unmarked = Vec::from_iter(self.openings.iter().filter(|at| !all.contains(at)));
        all.extend(unmarked);
        all
    }

    /// The start and the goal that the picture shows, by the first rule that finds just two.
    fn pair(&self) -> Option<([ChosenEnd; 2], f32)> {
        let openings = Vec::from_iter(self.openings.iter().map(|&at| (at, EndRule::Opening)));
        let [colours, arrows, figures, blots, caps] =
            [Kind::Colour, Kind::Arrow, Kind::Figure, Kind::Blot, Kind::Cap]
                .map(|kind| self.marks(kind));
        let firm = self.weight_of_openings;
        let are_twins = self.disparity(&[Kind::Colour, Kind::Blot]) <= TWINS
            && openings.len() <= 1
            && blots.len() + colours.len() == 2
            && self.is_enclosed;
        let centre = Vec::from_iter(self.centre.map(|at| (at, EndRule::Centre)));
        let is_alone = openings.len() == 1 && self.marks(Kind::Stray).is_empty();
        let lone_opening = if is_alone { &centre[..] } else { &[] };
        let apart = openings::isolated_pair(&self.openings, self.corridor).into_iter().flatten();
        let apart = Vec::from_iter(apart.map(|at| (at, EndRule::Opening)));

        let exactly = |ends: &[ChosenEnd]| <[ChosenEnd; 2]>::try_from(ends).ok();
        let together = |lists: &[&[ChosenEnd]]| exactly(&self.distinct(lists)?);
        // An unclear spot may be the mate of a lone mark or opening, or it may not.
        let counts = [colours.len(), openings.len(), colours.len() + arrows.len()];
        let is_unclear = self.marks(Kind::Unclear).iter().any(|&(at, _)| self.openings != [at]);
        if is_unclear && !counts.contains(&2) || self.lacks_mate() {
            return None;
        }
        // Spots that touch are a player and its start, and one among cartoons may be a cartoon too.
        let are_ends = together(&[&colours, &figures]).is_some()
            || figures.is_empty() && openings.len() != 2
            || self.is_green_and_red();
        let are_alike = self.disparity(&[Kind::Colour]) <= UNLIKE;
        let are_firm = firm > GUESSED || together(&[&openings, &figures]).is_some();
        let is_crowd = openings.len() >= CROWD;
        let are_all_arrows = colours.is_empty() && figures.is_empty();
        // Each rule's ends, whether it applies, and its weight.
        let rules = [
            (exactly(&colours), are_ends && are_alike, 1.0),
            (exactly(&openings), are_firm, firm),
            (exactly(&colours), are_ends, GUESSED),
            (together(&[&openings, &colours, &figures]), true, firm * OPENING_AND_MARK),
            (
                together(&[&colours, &arrows, &figures]),
                !is_crowd || are_all_arrows,
                OPENING_AND_MARK,
            ),
            (together(&[&colours, &arrows]), !is_crowd && !arrows.is_empty(), GUESSED),
            (together(&[&openings, &colours, &caps]), openings.len() + colours.len() > 0, GUESSED),
            (together(&[&colours, &blots]), are_twins, BLOTS),
            (together(&[&openings, &blots]), is_alone && blots.len() == 1, firm * GUESSED),
            (together(&[&openings, &colours, lone_opening]), true, firm * CENTRE),
            (exactly(&apart), true, GUESSED),
        ];
        let mut rules = rules.into_iter().filter(|&(_, applies, _)| applies);
        rules.find_map(|(pair, _, weight)| Some((self.directed(pair?), weight)))
    }

    /// How many times longer the longest mark of these `kinds` is than the shortest.
    fn disparity(&self, kinds: &[Kind]) -> f64 {
        let sizes = self.signs.iter().filter(|sign| kinds.contains(&sign.kind)).map(|it| it.size);
        share(sizes.clone().max().unwrap_or(0), sizes.min().unwrap_or(0))
    }

    /// Whether the spots of colour are a green one and a red one, and no cartoons.
    pub(super) fn is_green_and_red(&self) -> bool {
        let spots = Vec::from_iter(self.signs.iter().filter(|sign| sign.kind == Kind::Colour));
        matches!(spots[..], [one, other] if one.hue.pairs_with(other.hue) && one.size.max(other.size) <= APART * self.corridor + 2)
    }

    /// Whether green and red mark the ends, but one is outside and might enter by either opening.
    fn lacks_mate(&self) -> bool {
        let is_spot = |sign: &&Sign| sign.hue != Hue::Other;
        let [own, mate] = Vec::from_iter(self.signs.iter().filter(is_spot))[..] else {
            return false;
        };
        own.kind == Kind::Colour
            && [Kind::Cap, Kind::Stray].contains(&mate.kind)
            && own.hue.pairs_with(mate.hue)
            && self.openings.len() == 2
            && !self.is_opening(own.at)
    }

    /// The ends in `lists`, less those close to an earlier one, unless there are more than two.
    fn distinct(&self, lists: &[&[ChosenEnd]]) -> Option<Vec<ChosenEnd>> {
        let mut ends: Vec<ChosenEnd> = Vec::new();
        for &end in lists.iter().copied().flatten() {
            if !ends.iter().any(|&(other, _)| self.are_close(end.0, other)) {
                ends.push(end);
            }
            if ends.len() > 2 {
                return None;
            }
        }
        Some(ends)
    }

    /// Puts the start first. Arrows decide, and then a way from an opening to the middle, and then green.
    fn directed(&self, pair: [ChosenEnd; 2]) -> [ChosenEnd; 2] {
        let lead = |(end, rule): ChosenEnd| {
            let near = || self.signs.iter().filter(|sign| self.are_close(sign.at, end));
            let arrow = near()
                .find_map(|sign| sign.leads_in)
                .map_or(0, |leads_in| if leads_in { 1 } else { -1 });
            let has_opening = pair.iter().any(|&(end, _)| self.is_opening(end));
            let is_middle = has_opening && distance(end, self.middle) <= self.corridor;
            let is_green = rule == EndRule::Marked
                && near().any(|sign| sign.at == end && sign.hue == Hue::Green);
            (arrow, !is_middle, is_green)
        };
        if lead(pair[1]) > lead(pair[0]) { [pair[1], pair[0]] } else { pair }
    }

    /// The end to go with the `known` one: number `role` of the pair, unless that is the known one.
    fn other_end(&self, known: &[Pos], role: usize) -> Option<Choice> {
        let is_new =
            |&end: &Pos| known.iter().all(|&other| distance(end, other) >= APART * self.corridor);
        let marked = self.marked_pair().map(|pair| [pair[role], pair[1 - role]]);
        if let Some(mark) = marked.and_then(|pair| pair.into_iter().find(is_new)) {
            return Some((vec![mark], EndRule::Marked));
        }
        let openings = Vec::from_iter(self.openings.iter().copied().filter(is_new));
        let pair = || self.pair().map(|(pair, _)| [pair[role], pair[1 - role]]);
        (self.only_mark().filter(|(mark, _)| is_new(mark) && self.openings.len() != 2).map(choice))
            .or((!openings.is_empty()).then_some((openings, EndRule::Opening)))
            .or_else(|| pair()?.into_iter().find(|(end, _)| is_new(end)).map(choice))
    }

    /// How many spots of colour there are.
    pub(super) fn spots(&self) -> usize {
        self.signs.iter().filter(|sign| sign.kind <= Kind::Unclear).count()
    }

    pub(super) fn marks(&self, kind: Kind) -> Vec<ChosenEnd> {
        let signs = self.signs.iter().filter(|sign| sign.kind == kind);
        signs.map(|sign| (sign.at, EndRule::Marked)).collect()
    }

    fn only_mark(&self) -> Option<ChosenEnd> {
        let [mark] = self.marks(Kind::Colour).try_into().ok()?;
        self.marks(Kind::Unclear).is_empty().then_some(mark)
    }

    pub(super) fn are_close(&self, one: Pos, other: Pos) -> bool {
        distance(one, other) <= APART * self.corridor
    }

    pub(super) fn is_opening(&self, end: Pos) -> bool {
        self.openings.iter().any(|&at| self.are_close(at, end))
    }

    /// Where an end that the user gave goes: to the opening that it is outside, or to the nearest floor.
    pub(super) fn floor_for(&self, grid: &Grid, end: Pos) -> Option<Pos> {
        if !grid.contains(end) {
            return None;
        }
        let reach = if self.is_enclosed { REACH * self.corridor } else { self.corridor / 2 };
        let floor = floor_near(grid, end, reach);
        let nearest = self.openings.iter().copied().min_by_key(|&at| squared_distance(at, end));
        nearest.filter(|&at| !self.inside.is_open(end) && distance(at, end) <= reach).or(floor)
    }
}

fn choice((end, rule): ChosenEnd) -> Choice {
    (vec![end], rule)
}

/// A maze leads to its centre if it has its one room there, or if it is round and has a cell just there.
fn centre(grid: &Grid, Outline { hull, corridor, entrances, inside, .. }: &Outline) -> Option<Pos> {
    let (centroid, bounds) = (hull.centroid(), hull.bounds());
    let is_round = ROUND.contains(&share(hull.area(), hull.boxed().area()))
        && share(inside.count(), hull.area()) >= CONVEX
        && distance(centroid, bounds.centre()) <= *corridor;
    let is_room = |middle: Pos, radius| around(grid, middle, radius).all(|at| grid.is_open(at));
    let spaced = |at: &Pos| [at.row, at.col].map(|line| line % corridor.div_ceil(4)) == [0, 0];
    let places = Vec::from_iter(around(grid, centroid, *corridor).filter(spaced).chain([centroid]));
    let least = times(*corridor, CENTRAL_ROOM[usize::from(is_round)]).max(usize::from(!is_round));
    let rooms = places.iter().copied().filter(|&at| is_room(at, least));
    let middle = rooms.clone().min_by_key(|&at| squared_distance(at, centroid))?;
    let is_alone = || {
        let radius = (least..bounds.shortest())
            .take_while(|&radius| rooms.clone().any(|at| is_room(at, radius)))
            .last();
        let radius = radius.unwrap_or(least);
        let wide = entrances.floor.shrunk(times(radius, WIDEST).max(1));
        bounds.pixels().all(|at| !wide[at] || distance(at, centroid) <= 2 * (radius + corridor))
    };
    (is_round || is_alone()).then_some(middle)
}

fn floor_near(grid: &Grid, place: Pos, reach: usize) -> Option<Pos> {
    if grid.is_open(place) {
        return Some(place);
    }
    let floor = around(grid, place, reach).filter(|&at| grid.is_open(at));
    floor.min_by_key(|&at| squared_distance(at, place))
}
