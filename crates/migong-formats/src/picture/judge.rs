//! Compares the readings of a picture, and decides whether the best can be trusted.

use std::collections::HashSet;

use migong::Pos;
use migong_words::catalogue::pictures as words;

use super::WallStyle;
use super::thresholds::ends::APART;
use super::thresholds::trust::*;
use super::trial::{Question, Trial};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The best reading stands.
    Sound,
    /// It stands, but the user should hear of the reading with this number.
    Noted(usize),
    /// The reading with this number is about as good, and disagrees.
    Tied(usize),
    /// The evidence for it is too weak.
    Doubted,
}

/// Sorts the trials from the best on. The first must be the usual reading.
pub(super) fn rank(trials: &mut [Trial], question: &Question) -> Verdict {
    for at in 0..trials.len() {
        if at > 0 && has_unconfirmed_ends(&trials[at], &trials[0], question) {
            trials[at].weigh(UNCONFIRMED, words::doubt_ends());
        }
    }
    let doubts = Vec::from_iter(trials.iter().map(|trial| {
        let by_any =
            |test: fn(&Trial, &Trial) -> bool| trials.iter().any(|other| test(other, trial));
        if by_any(shows_leak) {
            Some((LEAKING, words::doubt_leak()))
        } else if !question.is_whole() && by_any(shuts_opening) {
            Some((LEAKING, words::doubt_faint_outer_wall()))
        } else if !question.is_whole() && by_any(halves_opening) {
            Some((LEAKING, words::doubt_ends()))
        } else if strictness(trial.style) < strictness(WallStyle::Plain) && !by_any(bears_out) {
            Some((ALONE, words::doubt_unsteady()))
        } else {
            None
        }
    }));
    for (trial, doubt) in trials.iter_mut().zip(doubts) {
        doubt.into_iter().for_each(|(weight, reason)| trial.weigh(weight, reason));
    }
    trials.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));

    let best = &trials[0];
    let enough = if question.is_whole() { PLAUSIBLE } else { ENOUGH };
    let is_rival = |other: &Trial| other.confidence >= PLAUSIBLE && !agree(best, other);
    let rival = trials.iter().position(is_rival);
    let lead = rival.map_or(0.0, |rival| trials[rival].confidence / best.confidence);
    // "No path" must hold under every plausible reading.
    let has_way = |other: &Trial| {
        let enough = if other.shade == best.shade { enough } else { ENOUGH };
        best.steps.is_none() && other.steps.is_some() && other.confidence >= enough
    };
    let way_through = trials.iter().position(has_way);
    match (rival, way_through) {
        _ if best.confidence < enough => Verdict::Doubted,
        (_, Some(other)) => Verdict::Tied(other),
        (Some(rival), _) if lead >= TIED => Verdict::Tied(rival),
        (Some(rival), _) if lead >= NOTED && trials[rival].steps.is_some() => Verdict::Noted(rival),
        _ => Verdict::Sound,
    }
}

/// How much of the picture a style takes for wall, beside the usual one.
fn strictness(style: WallStyle) -> i8 {
    match style {
        WallStyle::Bold => -3,
        WallStyle::Narrow => -2,
        WallStyle::Plain | WallStyle::Solved | WallStyle::Tiles => -1,
        WallStyle::Usual => 0,
        WallStyle::Faint | WallStyle::Broad => 1,
        WallStyle::Faintest => 2,
        WallStyle::Pale | WallStyle::Dotted => 3,
    }
}

/// Dropping walls makes openings, and swapping the shades makes blots, where there are none. Ends
/// that were given are more likely on the floor than on the walls.
fn has_unconfirmed_ends(trial: &Trial, usual: &Trial, question: &Question) -> bool {
    if question.is_whole() {
        return trial.shade != usual.shade && trial.support < usual.support;
    }
    let is_risky = match trial.style {
        _ if trial.shade != usual.shade => match trial.places.marked_pair() {
            // Marks that are much wider than the corridors lie beside them, and not in them.
            Some(_) => {
                trial.places.signs[..2].iter().any(|sign| sign.size > APART * trial.places.corridor)
            }
            None => trial.places.openings.len() != 2,
        },
        WallStyle::Plain | WallStyle::Narrow | WallStyle::Bold => {
            trial.places.marked_pair().is_none()
        }
        _ => false,
    };
    let is_choosy = usual.places.spots() >= 2
        && usual.places.marked_pair().is_none()
        && trial.places.marked_pair().is_some();
    (is_risky || is_choosy) && (trial.shade != usual.shade || !have_same_ends(trial, usual))
}

/// A false wall can only bar the way, or cut off part of the maze. So if more walls leave the maze
/// whole and the route longer, the shorter route went through one of them.
fn shows_leak(stricter: &Trial, trial: &Trial) -> bool {
    stricter.shade == trial.shade
        && trial.style != WallStyle::Solved
        && have_same_ends(stricter, trial)
        && trial.steps.is_some()
        && stricter.steps > trial.steps
        && !have_same_course(stricter, trial)
        && stricter.room >= ROOM_KEPT * trial.room
        && stricter.confidence > LEAKING / TIED * trial.confidence
}

/// Whether faint lines shut an opening that `trial` takes for an end, and leave the maze whole.
fn shuts_opening(faint: &Trial, trial: &Trial) -> bool {
    let is_opening =
        |of: &Trial, end| of.places.openings.iter().any(|&at| of.places.are_close(at, end));
    faint.style == WallStyle::Faint
        && faint.shade == trial.shade
        && strictness(trial.style) < strictness(faint.style)
        && faint.places.is_enclosed
        && faint.room >= ROOM_KEPT * trial.room
        && trial.places.marked_pair().is_none()
        && trial
            .ends
            .into_iter()
            .flatten()
            .any(|end| is_opening(trial, end) && !is_opening(faint, end))
}

/// Whether the ends of `trial` are one opening, on each side of the solution that is drawn through it.
fn halves_opening(solved: &Trial, trial: &Trial) -> bool {
    let (Some(own), Some(ends)) = (solved.ends, trial.ends) else { return false };
    let has_both = |&end: &Pos| ends.iter().all(|&half| solved.places.are_close(end, half));
    solved.style == WallStyle::Solved
        && trial.style != WallStyle::Solved
        && solved.steps.is_some()
        && own.iter().any(has_both)
}

fn bears_out(other: &Trial, trial: &Trial) -> bool {
    other.style != trial.style && other.steps.is_some() && agree(other, trial)
}

fn agree(one: &Trial, other: &Trial) -> bool {
    match (one.steps, other.steps) {
        (None, None) => true,
        _ => one.shade == other.shade && have_same_ends(one, other) && have_same_course(one, other),
    }
}

fn have_same_ends(one: &Trial, other: &Trial) -> bool {
    let (Some([start, goal]), Some(ends)) = (one.ends, other.ends) else { return false };
    let are_near = |[first, second]: [_; 2]| {
        [one, other].iter().any(|trial| {
            trial.places.are_close(start, first) && trial.places.are_close(goal, second)
        })
    };
    are_near(ends) || are_near([ends[1], ends[0]])
}

/// Whether two routes are as long, or keep within a corridor or two of each other. Noise and thicker
/// walls lengthen a route without changing its course.
fn have_same_course(one: &Trial, other: &Trial) -> bool {
    let (Some(own), Some(steps)) = (one.steps, other.steps) else { return false };
    let corridor = one.places.corridor.max(other.places.corridor);
    let square = |at: &Pos| (at.row / corridor + 1, at.col / corridor + 1);
    let follows = |route: &Trial, guide: &Trial| {
        let squares: HashSet<_> = guide.course.iter().map(square).collect();
        route.course.iter().map(square).all(|(row, col)| {
            (0..9).any(|near| squares.contains(&(row + near / 3 - 1, col + near % 3 - 1)))
        })
    };
    own.abs_diff(steps) as f64 <= SAME_LENGTH * own as f64
        || follows(one, other) && follows(other, one)
}
