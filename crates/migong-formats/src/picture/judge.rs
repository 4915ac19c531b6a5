//! Compares the readings of a picture, and decides whether the best can be trusted.

use migong::{Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::pictures as words;

use super::WallStyle;
use super::plane::{around, distance};
use super::signs::Kind;
use super::thresholds::ends::{APART, FRINGE};
use super::thresholds::trust::*;
use super::trial::{Question, Trial};

const DROP_WALLS: [WallStyle; 3] = [WallStyle::Plain, WallStyle::Narrow, WallStyle::Bold];

/// A weight against a reading, and the reason for it.
type Doubt = Option<(f32, Message)>;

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
    // A reading may be too weak to answer, and yet show that another is wrong.
    for judge in [contradiction, lack_of_evidence] {
        let doubts = Vec::from_iter(trials.iter().map(|trial| judge(trial, trials, question)));
        for (trial, doubt) in trials.iter_mut().zip(doubts) {
            doubt.into_iter().for_each(|(weight, reason)| trial.weigh(weight, reason));
        }
    }
    trials.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));

    let best = &trials[0];
    let enough = ENOUGH[usize::from(question.is_whole())];
    let is_rival = |other: &Trial| other.confidence >= PLAUSIBLE && !agree(best, other);
    let rival = trials.iter().position(is_rival);
    let lead = rival.map_or(0.0, |rival| trials[rival].confidence / best.confidence);
    // "No path" must hold under every plausible reading.
    let has_way = |other: &Trial| {
        let enough = if other.shade == best.shade { PLAUSIBLE } else { ENOUGH[0] };
        let is_unmended = other.style == WallStyle::Plain && have_same_ends(best, other);
        best.steps.is_none() && other.steps.is_some() && (is_unmended || other.confidence >= enough)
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

/// Why a reading that is not the usual one, the first of the `trials`, has not earned its answer.
fn lack_of_evidence(trial: &Trial, trials: &[Trial], question: &Question) -> Doubt {
    let (usual, is_solved) = (&trials[0], trial.style == WallStyle::Solved);
    let is_drastic = DROP_WALLS.contains(&trial.style) || trial.added > ADDED;
    let is_restyled = trial.style != WallStyle::Usual;
    Some(if std::ptr::eq(trial, usual) {
        return None;
    } else if is_drastic && !trials.iter().any(|other| bears_out(other, trial)) {
        (ALONE, words::doubt_unsteady())
    } else if is_restyled && !is_solved && !question.is_whole() && trial.support < FIRM {
        (ALONE, words::doubt_ends())
    } else if is_restyled && trial.steps.is_none() && !says_no_path(usual) {
        (ALONE, words::doubt_unusual_walls())
    } else if has_unconfirmed_ends(trial, usual, question) {
        (UNCONFIRMED, words::doubt_ends())
    } else if trial.solution.is_some() && !follows_solution(trial) {
        (OVERDRAWN, words::doubt_unusual_walls())
    } else {
        return None;
    })
}

/// What the other `trials` hold against one.
fn contradiction(trial: &Trial, trials: &[Trial], question: &Question) -> Doubt {
    let by_any = |test: fn(&Trial, &Trial) -> bool| {
        trials.iter().any(|other| other.added < NOISY && test(other, trial))
    };
    let is_solved = trial.style == WallStyle::Solved;
    // A route may cross a solution that is drawn, but no other wall.
    let may_cross = is_solved && !agree(trial, &trials[0]);
    Some(if !may_cross && by_any(shows_leak) {
        (LEAKING, words::doubt_leak())
    } else if !question.is_whole() && by_any(shuts_opening) {
        (LEAKING, words::doubt_faint_outer_wall())
    } else if !is_solved && trials.iter().any(follows_solution) {
        (OVERDRAWN, words::doubt_unusual_walls())
    } else {
        return None;
    })
}

fn says_no_path(trial: &Trial) -> bool {
    trial.steps.is_none() && trial.confidence >= PLAUSIBLE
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
        style => DROP_WALLS.contains(&style) && trial.places.marked_pair().is_none(),
    };
    // Only a drawn solution has more to say of the ends than the usual reading has.
    let is_contrary =
        trial.style != WallStyle::Solved && usual.steps.is_some() && usual.confidence >= PLAUSIBLE;
    let is_choosy = trial.places.marked_pair().is_some()
        && trial.shade == usual.shade
        && (usual.places.spots() >= 2 && usual.places.marked_pair().is_none()
            || !trial.places.is_green_and_red());
    (is_risky || is_choosy || is_contrary && trial.shade == usual.shade)
        && (trial.shade != usual.shade || !have_same_ends(trial, usual))
}

/// A false wall can only bar the way, or cut off part of the maze. So if more walls leave the maze
/// whole and the route longer, the shorter route went through one of them.
fn shows_leak(stricter: &Trial, trial: &Trial) -> bool {
    stricter.shade == trial.shade
        && have_same_ends(stricter, trial)
        && trial.steps.is_some()
        && stricter.steps > trial.steps
        && stricter.room >= ROOM_KEPT * trial.room
        && stricter.confidence > SHOWS_LEAK * trial.confidence
        && !have_same_course(stricter, trial)
}

/// Whether faint lines shut an opening that `trial` takes for an end, and leave the maze whole.
fn shuts_opening(faint: &Trial, trial: &Trial) -> bool {
    let is_pointed_out =
        |end| trial.places.signs.iter().any(|sign| sign.kind < Kind::Blot && sign.at == end);
    let is_cracked =
        faint.places.weight_of_openings <= GUESSED && trial.places.weight_of_openings == 1.0;
    (faint.style == WallStyle::Faint
        || faint.style == WallStyle::Pale && FEW.contains(&faint.added))
        && faint.shade == trial.shade
        && (trial.style == WallStyle::Usual || trial.added < faint.added)
        && faint.places.is_enclosed
        && faint.room >= ROOM_KEPT * trial.room
        && trial.places.marked_pair().is_none()
        && trial.ends.into_iter().flatten().any(|end| {
            trial.places.is_opening(end)
                && !is_pointed_out(end)
                && (!faint.places.is_opening(end) || is_cracked)
        })
}

/// Whether the ends of `solved` are those of a solution that is drawn.
fn follows_solution(solved: &Trial) -> bool {
    let is_drawn =
        |end| solved.solution.into_iter().flatten().any(|at| solved.places.are_close(at, end));
    solved.steps.is_some() && solved.ends.is_some_and(|ends| ends.into_iter().all(is_drawn))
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

/// Whether two routes are as long, or pass every wall on the same side. Noise and thicker walls
/// lengthen a route without changing its course.
fn have_same_course(one: &Trial, other: &Trial) -> bool {
    let (Some(own), Some(others)) = (&one.route, &other.route) else { return false };
    if own.steps().abs_diff(others.steps()) as f64 <= SAME_LENGTH * own.steps() as f64 {
        return true;
    }
    // Out by one and back by the other is a loop. In each row, it is entered and left in turn.
    let mut back = Vec::from_iter(others.corners());
    if distance(own.goal(), others.goal()) < distance(own.goal(), others.start()) {
        back.reverse();
    }
    let corners = Vec::from_iter(own.corners().chain(back).chain([own.start()]));
    let sides = corners.windows(2).flat_map(|side| {
        let rows = side[0].row.min(side[1].row)..side[0].row.max(side[1].row);
        rows.map(|row| Pos::new(row, side[0].col))
    });
    let mut sides = Vec::from_iter(sides);
    sides.sort_unstable();
    let within = sides
        .chunks(2)
        .flat_map(|ends| (ends[0].col..ends[1].col).map(|col| Pos::new(ends[0].row, col)));
    let is_by_end = |at| [own.start(), own.goal()].iter().any(|&end| one.places.are_close(end, at));
    // The fringe of a wall is a wall in one reading only, and lies beside one in the other.
    let is_clear = |grid: &Grid, at| around(grid, at, FRINGE).all(|at| grid.is_open(at));
    let is_wall = |at| match [one, other].map(|trial| trial.grid.is_open(at)) {
        [true, true] => false,
        [false, false] => true,
        [true, _] => other.added <= ADDED && is_clear(&one.grid, at),
        [_, true] => one.added <= ADDED && is_clear(&other.grid, at),
    };
    let mut walls = within.filter(|&at| is_wall(at) && !is_by_end(at));
    walls.nth(one.places.corridor.max(other.places.corridor) / 2).is_none()
}
