//! Proposes the readings of a picture, from the likeliest on, until one is sure.

use migong_words::catalogue::pictures as words;

use super::thresholds::copy::{BUDGET, FEWEST_READINGS};
use super::thresholds::ink::{ALIKE, EVEN};
use super::thresholds::light::BROAD_REACH;
use super::thresholds::trust::*;
use super::trial::{LocatedMaze, Question, Trial};
use super::view::GreyView;
use super::walls::Walls;
use super::{PictureOptions, WallShade, WallStyle};

type Result<T = ()> = std::result::Result<T, crate::Error>;

/// Styles that find walls which the usual one misses. A route can't be trusted until they are tried.
const STRICT: [WallStyle; 5] =
    [WallStyle::Solved, WallStyle::Dotted, WallStyle::Faint, WallStyle::Pale, WallStyle::Faintest];
/// Styles that drop walls, in case blur has made those.
const LAX: [WallStyle; 2] = [WallStyle::Narrow, WallStyle::Bold];

/// Every reading that was tried. The first is the usual one, or the one that the options ask for.
pub(super) fn all(
    view: &GreyView,
    usual: LocatedMaze,
    question: Question,
    options: &PictureOptions,
) -> Result<Vec<Trial>> {
    let mut proposer =
        Proposer { question, options, trials: Vec::new(), pixels: view.grey.values.len() };
    let copy = view.copy;
    let broad = |shade| {
        let view = copy.view_for(shade, BROAD_REACH);
        let walls = Walls::usual(&view, Some(shade), options.threshold)?;
        let mask = walls.mask.or(&usual.walls.mask);
        Some((Walls { style: WallStyle::Broad, mask, ..walls }, view))
    };
    if let Some(style) = options.wall_style.filter(|&style| style != WallStyle::Usual) {
        let is_broad = copy.is_photo() && matches!(style, WallStyle::Broad | WallStyle::Tiles);
        let broad = is_broad.then(|| broad(usual.walls.shade)).flatten();
        let (walls, view) =
            broad.as_ref().map_or((&usual.walls, view), |(walls, view)| (walls, view));
        let as_it_is = || walls.restyled(walls.style, view).filter(|_| broad.is_some());
        if let Some(walls) = walls.restyled(style, view).or_else(as_it_is) {
            proposer.add(&LocatedMaze::new(walls, view, &question), view, 1.0)?;
            return Ok(proposer.trials);
        }
    }
    proposer.add(&usual, view, 1.0)?;
    if options.is_steered() {
        return Ok(proposer.trials);
    }
    proposer.restyle(&usual.walls, view, &STRICT)?;
    let tiles: &[_] = if proposer.trials[0].room < TILED { &[WallStyle::Tiles] } else { &[] };
    if !copy.is_photo() {
        proposer.in_doubt(&usual.walls, view, tiles)?;
    } else if let Some((walls, view)) = broad(usual.walls.shade) {
        let located = LocatedMaze::new(walls, &view, &question);
        proposer.add(&located, &view, UNUSUAL)?;
        proposer.in_doubt(&located.walls, &view, tiles)?;
    }
    // The shade is the likeliest mistake, and is tried however large the picture is.
    if proposer.is_unsure() {
        proposer.other_shade(&usual, view)?;
    }
    if proposer.trials[0].ends.is_some() && proposer.trials[0].steps.is_none() {
        proposer.in_doubt(&usual.walls, view, &[WallStyle::Plain])?;
    }
    if usual.outline.corridor <= BLURRED_CORRIDOR {
        proposer.in_doubt(&usual.walls, view, &LAX)?;
    }
    Ok(proposer.trials)
}

struct Proposer<'a> {
    question: Question,
    options: &'a PictureOptions,
    trials: Vec<Trial>,
    /// Of each reading.
    pixels: usize,
}

impl Proposer<'_> {
    fn has_time(&self) -> bool {
        self.trials.len() < FEWEST_READINGS.max(BUDGET / self.pixels)
    }

    fn is_unsure(&self) -> bool {
        self.trials.iter().all(|trial| trial.confidence < SURE)
    }

    /// Tries a reading, whose weight is `prior` before any evidence.
    fn add(&mut self, located: &LocatedMaze, view: &GreyView, prior: f32) -> Result {
        let mut trial = Trial::run(located, view, &self.question)?;
        trial.weigh(prior, words::doubt_unusual_walls());
        self.trials.push(trial);
        Ok(())
    }

    /// Tries `styles` as long as no reading is sure.
    fn in_doubt(&mut self, usual: &Walls, view: &GreyView, styles: &[WallStyle]) -> Result {
        for &style in styles {
            if self.is_unsure() {
                self.restyle(usual, view, &[style])?;
            }
        }
        Ok(())
    }

    fn restyle(&mut self, usual: &Walls, view: &GreyView, styles: &[WallStyle]) -> Result {
        let mut last = None;
        for &style in styles {
            let walls = self.has_time().then(|| usual.restyled(style, view)).flatten();
            let is_new =
                |walls: &Walls| walls.mask != usual.mask && last.as_ref() != Some(&walls.mask);
            // The faintest lines are mostly noise, unless they are few.
            let is_noise =
                |walls: &Walls| style == WallStyle::Faintest && !FEW.contains(&walls.added);
            let Some(walls) = walls.filter(|it| is_new(it) && !is_noise(it)) else { continue };
            let located = LocatedMaze::new(walls, view, &self.question);
            let weight = if style == WallStyle::Faintest { UNLIKELY } else { UNUSUAL };
            self.add(&located, view, weight)?;
            last = Some(located.walls.mask);
        }
        Ok(())
    }

    /// Tries the floor as the walls, unless it is plainly the wider and makes a plausible maze.
    fn other_shade(&mut self, usual: &LocatedMaze, view: &GreyView) -> Result {
        let are_alike = usual.outline.corridor as f64 <= ALIKE * usual.walls.thickness as f64;
        let best = self.trials.iter().map(|trial| trial.confidence).fold(0.0, f32::max);
        let is_cramped = self.trials[0].is_cramped;
        let is_settled = view.copy.shade().is_some()
            || !are_alike && !is_cramped && usual.outline.is_enclosed && best >= PLAUSIBLE;
        if self.options.wall_shade.is_some() || is_settled {
            return Ok(());
        }
        let shade =
            if usual.walls.shade == WallShade::Dark { WallShade::Light } else { WallShade::Dark };
        let relit = view.copy.is_photo().then(|| view.copy.view(Some(shade)));
        let view = relit.as_ref().unwrap_or(view);
        let Some(walls) = Walls::usual(view, Some(shade), None) else { return Ok(()) };
        // The negative of a field of obstacles is enclosed by its margin, which is no evidence for it.
        let is_solved_field = !usual.outline.is_enclosed
            && self.trials[0].steps.is_some()
            && self.trials[0].support == 1.0;
        let prior = match usual.outline.corridor as f64 / usual.walls.thickness as f64 {
            _ if is_solved_field => FAR_FETCHED,
            _ if is_cramped => UNUSUAL,
            ..=EVEN => UNUSUAL,
            ..=ALIKE => UNLIKELY,
            _ => FAR_FETCHED,
        };
        let (located, first) = (LocatedMaze::new(walls, view, &self.question), self.trials.len());
        self.add(&located, view, 1.0)?;
        if best < PLAUSIBLE || self.trials[first].confidence * prior >= NOTED * best {
            self.restyle(&located.walls, view, &STRICT)?;
        }
        for trial in &mut self.trials[first..] {
            // The negative of a maze seldom has a route, so its having none is no evidence for it.
            let weight = if trial.steps.is_some() { prior } else { prior * UNCONFIRMED };
            trial.weigh(weight, words::doubt_unusual_walls());
        }
        if self.trials[first].confidence > best {
            let cramped = self.trials[..first].iter_mut().filter(|trial| trial.is_cramped);
            cramped.for_each(|trial| trial.weigh(CRAMPED, words::doubt_squeeze()));
        }
        Ok(())
    }
}
