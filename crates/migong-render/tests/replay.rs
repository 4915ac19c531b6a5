//! A recording must show, at every time, just what the search itself knew then.

use std::io;

use migong::{
    Algorithm, Diagonals, Generator, Grid, Mark, MazeKind, Mechanics, Pos, Query, Rules, Search,
    StepKind,
};
use migong_render::{CellState, Labels, Replay, ReplayError};
use migong_words::{Language, Voice};

/// Thin walls, diagonals and costs in turn, with two starts and two goals.
fn case(seed: u64) -> (Grid, Rules, Vec<Pos>) {
    let generator = match seed % 4 {
        0 => Generator::new(MazeKind::Kruskal, 5, 6).loops(0.3).thin_walls(true),
        _ => Generator::new(MazeKind::Obstacles, 7, 8),
    };
    let mut grid = generator.seed(seed).grid().unwrap();
    let open: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
    if seed % 4 == 3 {
        open.iter()
            .for_each(|&at| grid.set_cost(at, 1 + (at.row * 7 + at.col * at.col) as u32 % 5));
    }
    let diagonals = if seed % 4 >= 2 { Diagonals::Corner } else { Diagonals::None };
    let ends = [0, 3, open.len() - 4, open.len() - 1].map(|at| open[at]);
    (grid, Rules::new().with_diagonals(diagonals), ends.to_vec())
}

#[test]
fn every_moment_agrees_with_the_search() {
    for (grid, rules, ends) in (0..40).map(case) {
        let (starts, goals) = ends.split_at(2);
        let replay = Replay::new(&grid, starts, goals).rules(rules);
        for &algorithm in replay.algorithms() {
            let recording = replay.clone().algorithm(algorithm).record().unwrap();
            let query = Query::between(starts, goals).rules(rules).algorithm(algorithm);
            let mut search = Search::new(&grid, &query).unwrap();
            for time in 0..=recording.steps() {
                let moment = recording.at(time);
                let step = (time > 0).then(|| search.next().unwrap());
                let waiting: Vec<Pos> = search.frontier().iter().map(|it| it.cell).collect();
                assert!(moment.frontier().iter().map(|it| it.cell).eq(waiting.iter().copied()));
                match step {
                    Some(step) if step.kind != StepKind::Take => {
                        let ran_out = step.kind == StepKind::Retreat && starts.contains(&step.cell);
                        assert_eq!(
                            moment.current(),
                            Some(if ran_out { step.cell } else { waiting[0] })
                        );
                    }
                    _ => assert_eq!(moment.current(), step.map(|step| step.cell)),
                }
                let reached = grid.cells().filter(|&cell| search.cost_to(cell).is_some());
                assert_eq!(moment.reached(), reached.count());
                for cell in grid.cells() {
                    let known = search.cost_to(cell).map(|cost| {
                        (cost.to_f64(), search.predecessor(cell), waiting.contains(&cell))
                    });
                    let shown = moment.visit(cell);
                    let shown =
                        shown.map(|it| (it.cost, it.predecessor, it.state == CellState::Waiting));
                    assert_eq!(shown, known);
                }
            }
            let path = search.path().unwrap();
            assert!(recording.at(usize::MAX).walked().iter().rev().copied().eq(path.cells()));
        }
    }
}

fn story(replay: Replay, labels: &Labels) -> Vec<String> {
    let recording = replay.record().unwrap();
    (0..=recording.end()).map(|time| recording.at(time).sentence(labels).to_string()).collect()
}

#[test]
fn the_story_uses_the_notation_and_ends_with_the_walk_back() {
    let (grid, ends) = (Grid::new(1, 3).unwrap(), [Pos::new(0, 1), Pos::new(0, 0)]);
    let labels = Labels::new().coordinates(|at| [at.col as f64 + 1.0, at.row as f64 + 1.0]);
    assert_eq!(
        story(Replay::new(&grid, &ends[..1], &ends[1..]), &labels),
        [
            "Put (2,1) in the queue to start.",
            "Take (2,1) from the head of the queue. \
             Add (3,1) and (1,1) at the tail, with (2,1) as predecessor.",
            "Take (3,1) from the head of the queue. (3,1) has no new neighbours.",
            "Take (1,1) from the head of the queue. (1,1) is the goal, so the search stops.",
            "Walk back from (1,1) to its predecessor, (2,1).",
            "The shortest path has 1 step.",
        ]
    );
}

#[test]
fn the_story_tells_of_a_cheaper_way() {
    let mut grid = Grid::new(2, 2).unwrap();
    grid.set_cost(Pos::new(1, 1), 9);
    let ends = [Pos::new(0, 0), Pos::new(1, 1)];
    let rules = Rules::new().with_diagonals(Diagonals::Clear);
    let replay = Replay::new(&grid, &ends[..1], &ends[1..]).rules(rules);
    let story = story(replay, &Labels::new().cost_unit(0.5));
    let cheaper = "Take (1,0), which has the least cost: 0.5. \
                   Find a cheaper way to (1,1), through (1,0).";
    assert_eq!(story[2], cheaper);
    assert_eq!(story.last().unwrap(), "The cheapest path has 2 steps and costs 5.");
}

#[test]
fn a_path_whose_cost_happens_to_be_its_steps_is_still_only_the_cheapest() {
    let mut grid = Grid::new(2, 3).unwrap();
    grid.set_cost(Pos::new(0, 1), 9);
    let ends = [Pos::new(0, 0), Pos::new(0, 2)];
    let story = story(Replay::new(&grid, &ends[..1], &ends[1..]), &Labels::new());
    assert_eq!(story.last().unwrap(), "The cheapest path has 4 steps and costs 4.");
}

#[test]
fn a_length_in_metres_has_its_unit() {
    let (grid, ends) = (Grid::new(1, 3).unwrap(), [Pos::new(0, 0), Pos::new(0, 2)]);
    let labels = Labels::new().cost_unit(0.05).metres(true);
    let story = story(Replay::new(&grid, &ends[..1], &ends[1..]), &labels);
    assert_eq!(story.last().unwrap(), "The shortest path has 2 steps and is 0.1 m long.");
}

#[test]
fn backtracking_tells_of_advances_and_retreats_in_both_languages() {
    let (grid, ends) = (Grid::new(1, 3).unwrap(), [Pos::new(0, 1), Pos::new(0, 0)]);
    let replay = Replay::new(&grid, &ends[..1], &ends[1..]).algorithm(Algorithm::Backtrack);
    assert_eq!(
        story(replay.clone(), &Labels::new())[1..],
        [
            "At (0,1), look for the first unvisited neighbour. Advance to (0,2), and push it.",
            "At (0,2), look for the first unvisited neighbour. \
             (0,2) is a dead end: pop it, and retreat to (0,1).",
            "At (0,1), look for the first unvisited neighbour. Advance to (0,0), and push it.",
            "At (0,0), look for the first unvisited neighbour. \
             (0,0) is the goal, so the search stops.",
            "Walk back from (0,0) to its predecessor, (0,1).",
            "This path has 1 step, and may not be the shortest.",
        ]
    );
    let retreat = replay.record().unwrap().at(2).sentence(&Labels::new());
    assert!(
        retreat.say(Voice::new(Language::Chinese)).ends_with("(0,2) 是死路：出栈，退回 (0,1)。")
    );
}

#[test]
fn a_cell_waits_again_in_each_new_state() {
    let (grid, ends) = (Grid::new(1, 4).unwrap(), [Pos::new(0, 1), Pos::new(0, 3)]);
    let mechanics = Mechanics::new()
        .with_mark(Pos::new(0, 0), Mark::Key(0))
        .with_mark(Pos::new(0, 2), Mark::Door(0));
    let replay = Replay::new(&grid, &ends[..1], &ends[1..]).mechanics(&mechanics);
    let recording = replay.record().unwrap();
    let again = recording.at(2);
    let waiting = again.visit(ends[0]).unwrap();
    assert_eq!((waiting.state, again.badge(&waiting)), (CellState::Waiting, "a"));
    assert_eq!(again.frontier(), [waiting]);
    let columns = recording.at(usize::MAX).walked().iter().map(|cell| cell.col);
    assert_eq!(Vec::from_iter(columns), [3, 2, 1, 0, 1]);
    let story = story(replay, &Labels::new());
    assert!(story[3].starts_with("Take (0,1) [key a] from the head"), "{}", story[3]);
    assert_eq!(story.last().unwrap(), "The shortest path has 4 steps.");
}

#[test]
fn costs_of_any_size_keep_their_digits() {
    let shown = [0.0, 0.004, 0.125, 2f64.sqrt(), 1_234_567.5, 1e15 + 1.0, 1e-9 / 3.0, 2.5e290];
    assert_eq!(
        shown.map(|cost| Labels::new().cost(cost)).join(" "),
        "0 0.004 0.125 1.41421 1234567.5 1000000000000001 3.33333e-10 2.5e290"
    );
}

#[test]
fn any_dearer_cell_is_rougher() {
    let costs = [0.0, 1e-9, 0.1, 0.9, 1e290];
    let mut grid = Grid::new(1, costs.len()).unwrap();
    (0..).zip(costs).for_each(|(col, cost)| grid.set_real_cost(Pos::new(0, col), cost).unwrap());
    let recording = Replay::new(&grid, &[Pos::new(0, 0)], &[Pos::new(0, 1)]).record().unwrap();
    let roughness = costs.map(|cost| recording.real_roughness(cost));
    assert!(roughness.is_sorted_by(|one, next| one < next), "{roughness:?}");
    assert_eq!([roughness[0], roughness[4]], [0.0, 1.0]);
    let result = recording.at(recording.end()).sentence(&Labels::new());
    assert_eq!(result.to_string(), "The cheapest path has 1 step and costs 1e-9.");
}

#[test]
fn the_story_may_have_no_path_or_no_steps() {
    let grid = Grid::from_rows(&[".#."], |&symbol| symbol == b'#').unwrap();
    let (start, goal) = ([Pos::new(0, 0)], [Pos::new(0, 2)]);
    let blocked =
        story(Replay::new(&grid, &start, &goal).algorithm(Algorithm::Dfs), &Labels::new());
    assert_eq!(blocked[2..], ["The stack is empty and no goal was reached: no path exists."]);
    let still = story(Replay::new(&grid, &start, &start), &Labels::new());
    assert_eq!(still[2..], ["The shortest path has 0 steps."]);
}

#[test]
fn a_maze_over_the_limit_is_refused_before_anything_is_written() {
    let (ends, mut out) = ([Pos::new(0, 0)], Vec::new());
    let grid = Grid::new(Replay::MAX_PAGE_CELLS / 1000 + 1, 1000).unwrap();
    let refusal = Replay::new(&grid, &ends, &ends).write_html(&mut out);
    assert!(matches!(refusal, Err(ReplayError::TooLarge { limit: Replay::MAX_PAGE_CELLS, .. })));
    let grid = Grid::new(Replay::MAX_CELLS / 1000 + 1, 1000).unwrap();
    let refusal = Replay::new(&grid, &ends, &ends).write_gif(&mut out);
    assert!(matches!(refusal, Err(ReplayError::TooLarge { limit: Replay::MAX_CELLS, .. })));
    assert!(out.is_empty());
}

#[test]
fn the_title_is_not_in_the_markup() {
    let (grid, ends, mut page) = (Grid::new(1, 1).unwrap(), [Pos::new(0, 0)], Vec::new());
    let labels = Labels::new().title("</script><marquee>/* film */");
    Replay::new(&grid, &ends, &ends).labels(labels).write_html(&mut page).unwrap();
    let page = String::from_utf8(page).unwrap();
    assert!(!page.contains("marquee"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn a_full_disk_is_reported() {
    let (grid, ends) = (Grid::new(2, 2).unwrap(), [Pos::new(0, 0)]);
    let (replay, mut room) = (Replay::new(&grid, &ends, &ends), [0; 900]);
    for outcome in [replay.write_html(&mut room[..]), replay.write_gif(&mut room[..])] {
        assert!(
            matches!(outcome, Err(ReplayError::Io(it)) if it.kind() == io::ErrorKind::WriteZero)
        );
    }
}
