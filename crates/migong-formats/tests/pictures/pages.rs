//! Whole pages: finding the maze among the rest, and never answering wrongly.

use std::ops::Range;

use image::ImageFormat;
use migong::{Path, Query, Solver};
use migong_formats::{EndsRequest, Error, PictureOptions};

use crate::sketch::{BLACK, Sketch, WHITE, arrow, dot, rooms, stroke};
use crate::solving::*;
use crate::worksheet::Worksheet;
use crate::{encoded, read_with};

fn answer(sheet: &Worksheet, has_ends: bool) -> Result<Option<Path>, Error> {
    let [start, goal] = sheet.ends().map(|end| has_ends.then_some(end));
    let bytes = encoded(sheet.picture.clone(), ImageFormat::Bmp);
    let maze = read_with(&bytes, PictureOptions::new().ends(start, goal))?;
    let ends = maze.ends(&EndsRequest::new().starts(start).goals(goal))?;
    Ok(Solver::new().solve(maze.grid(), &Query::between(ends.starts(), ends.goals()))?.into_path())
}

/// None of these pages gets a wrong answer, and few are refused.
fn assert_tally(seeds: Range<u64>) {
    let (mut right, mut wrong, mut followed) = ([0; 2], Vec::new(), Vec::new());
    for seed in seeds.clone() {
        let sheet = Worksheet::new(seed);
        for has_ends in [false, true] {
            let Ok(answer) = answer(&sheet, has_ends) else { continue };
            match sheet.fault(answer.as_ref()) {
                Some(fault) => wrong.push(format!("page {seed}, ends given {has_ends}: {fault}")),
                None => right[usize::from(has_ends)] += 1,
            }
            followed.extend(answer.filter(|_| !has_ends).and_then(|it| sheet.follows_arrows(&it)));
        }
    }
    let (pages, along) = (seeds.count(), followed.iter().filter(|&&it| it).count());
    println!("{right:?} of {pages} right, and {along} of {} along the arrows", followed.len());
    assert_eq!(wrong, [""; 0]);
    assert!(100 * right[0] >= 85 * pages && 100 * right[1] >= 95 * pages, "{right:?} of {pages}");
    assert!(100 * along >= 80 * followed.len(), "{along} of {}", followed.len());
}

#[test]
fn no_worksheet_gets_a_wrong_answer() {
    assert_tally(0..40);
}

#[test]
#[ignore = "takes minutes, and sets the judge's bar"]
fn none_of_a_thousand_worksheets_gets_a_wrong_answer() {
    assert_tally(0..1000);
}

#[test]
fn a_route_runs_straight_over_an_arrow_in_the_doorway() {
    let sketch = Sketch::new(&rooms::squares(7), 32.0, 3).opened().with_margin(60.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    let plain = solve(&maze_of(picture.clone()), &EndsRequest::new()).unwrap();
    arrow(&mut picture, [300.0, 268.0], [266.0, 268.0], BLACK);
    let path = solve(&maze_of(picture), &EndsRequest::new()).unwrap();
    assert_eq!((path.start(), path.goal()), (plain.goal(), plain.start()));
    assert_eq!(path.steps(), plain.steps());
}

#[test]
fn small_black_arrows_give_the_direction() {
    let sketch = Sketch::new(&rooms::squares(7), 32.0, 3).opened().with_margin(60.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    stroke(&mut picture, [[76.0, 58.0], [76.0, 39.0]], 2.0, BLACK);
    [73.5, 78.5]
        .into_iter()
        .for_each(|x| stroke(&mut picture, [[x, 47.0], [76.0, 40.0]], 2.0, BLACK));
    let path = solve(&maze_of(jpeg(&picture, 70)), &EndsRequest::new()).unwrap();
    assert!(path.goal().row < 70, "{}", path.goal());
}

#[test]
fn a_winding_route_between_ragged_walls_is_not_one_round_the_outside() {
    let sketch = Sketch::new(&rooms::squares(9), 40.0, 5).opened().with_margin(9.0);
    let mut picture = sketch.draw(3.0, [30, 80, 20], WHITE);
    for (at, &wall) in (0..).zip(&sketch.walls) {
        let green = [20 + at * 37 % 20, 60 + at * 53 % 70, 20].map(|level: u32| level as u8);
        stroke(&mut picture, wall, f64::from(4 + at % 3 * 7), green);
    }
    assert_solved(&sketch, jpeg(&picture, 80));
}

#[test]
fn the_rings_of_a_maze_may_each_have_a_colour() {
    for seed in 0..4 {
        let sketch = Sketch::new(&rooms::rings(5), 20.0, seed).opened().with_margin(30.0);
        let mut picture = sketch.draw(3.0, [170, 20, 20], WHITE);
        let [x, y] = sketch.ends[1];
        let is_inner = |at: &[f64; 2]| (at[0] - x).hypot(at[1] - y) < 135.0;
        for &wall in sketch.walls.iter().filter(|wall| wall.iter().all(is_inner)) {
            stroke(&mut picture, wall, 3.5, [20, 60, 170]);
        }
        assert_solved(&sketch, picture);
    }
}

#[test]
fn a_grid_that_is_far_thinner_than_the_walls_is_not_wall() {
    let sketch = Sketch::new(&rooms::squares(6), 50.0, 1).with_margin(25.5);
    let mut picture = sketch.draw(8.0, [30, 110, 40], WHITE);
    for line in (1..6).map(|line| 25.5 + 50.0 * f64::from(line)) {
        stroke(&mut picture, [[line, 25.5], [line, 325.5]], 1.0, BLACK);
        stroke(&mut picture, [[25.5, line], [325.5, line]], 1.0, BLACK);
    }
    assert_solved(&sketch, marked(&sketch, picture, 20.0));
}

#[test]
fn a_lone_opening_gets_no_goal_from_specks_of_the_floors_own_hue() {
    let mut sketch = Sketch::new(&rooms::squares(8), 30.0, 2).with_margin(30.0);
    sketch.walls.retain(|wall| *wall != sketch.outer[0]);
    let mut picture = sketch.draw(4.0, BLACK, [130, 200, 90]);
    dot(&mut picture, sketch.ends[1], 6.0, [20, 255, 0]);
    let refusal = maze_of(picture).ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(refusal.message().kind(), "picture_ends_untold");
}
