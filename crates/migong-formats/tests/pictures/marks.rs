//! Marks, arrows and words as ends.

use image::RgbImage;
use migong_formats::{EndRule, EndsRequest, ErrorKind};

use crate::sketch::{BLACK, Point, Sketch, WHITE, arrow, block, dot, rooms, stroke};
use crate::solving::*;

fn roomy(seed: u64) -> Sketch {
    Sketch::new(&rooms::squares(7), 32.0, seed).with_margin(60.0)
}

/// The openings of a roomy maze, once it is opened.
const TOP: Point = [76.0, 60.0];
const RIGHT: Point = [284.0, 268.0];

#[track_caller]
fn assert_ends(picture: RgbImage, ends: [Point; 2]) {
    let path = solve(&maze_of(picture), &EndsRequest::new()).unwrap();
    let found = [path.start(), path.goal()];
    assert!((0..2).all(|end| found[end].manhattan_distance(pixel(ends[end])) < 32), "{found:?}");
}

#[test]
fn dots_and_rings_of_the_walls_colour_are_marks() {
    for (seed, hole) in [(0, 0.0), (1, 10.0)] {
        let sketch = roomy(seed);
        let mut picture = sketch.draw(2.0, BLACK, WHITE);
        for end in sketch.ends {
            dot(&mut picture, end, 16.0, BLACK);
            dot(&mut picture, end, hole, WHITE);
        }
        let path = solve(&maze_of(picture.clone()), &given(&sketch)).unwrap();
        assert_eq!(sketch.fault(&path), None, "an end inside a ring moves out of it");
        assert_solved(&sketch, picture.clone());
        image::imageops::invert(&mut picture);
        assert_solved(&sketch, picture);
    }
}

#[test]
fn two_loose_walls_in_an_open_room_are_not_marks() {
    let mut sketch = Sketch::new(&rooms::squares(1), 300.0, 0);
    for (x, turn) in [(50.0, 30.0), (250.0, -30.0)] {
        let corners = [[x + turn, 130.0], [x, 130.0], [x, 170.0], [x + turn, 170.0]];
        sketch.walls.extend(corners.windows(2).map(|side| [side[0], side[1]]));
    }
    let refusal = maze_of(sketch.draw(2.0, BLACK, WHITE)).ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(refusal.message().kind(), "picture_ends_untold");
}

#[test]
fn a_route_between_two_marked_pixels_may_keep_to_the_outer_wall() {
    let colour = |x, y| match (x, y) {
        (0, 1) => RED,
        (9, 1) => GREEN,
        (_, 1) => WHITE,
        _ => BLACK,
    };
    let maze = maze_of(RgbImage::from_fn(10, 10, |x, y| image::Rgb(colour(x, y))));
    assert_eq!(solve(&maze, &EndsRequest::new()).unwrap().steps(), 9);
}

#[test]
fn discs_in_a_photo_are_marks_though_their_colours_are_dull() {
    let sketch = roomy(2).with_margin(90.0);
    let mut picture = sketch.draw(4.0, [40; 3], [240, 235, 220]);
    dot(&mut picture, sketch.ends[0], 20.0, [190, 70, 60]);
    dot(&mut picture, sketch.ends[1], 20.0, [40, 50, 150]);
    assert_solved(&sketch, photographed(picture));
}

#[test]
fn arrows_give_the_direction_whatever_their_colours() {
    let sketch = roomy(3).opened();
    for [into, out_of] in [[BLACK, BLACK], [RED, GREEN]] {
        let mut picture = sketch.draw(2.0, BLACK, WHITE);
        arrow(&mut picture, [325.0, 268.0], [290.0, 268.0], into);
        arrow(&mut picture, [76.0, 52.0], [76.0, 17.0], out_of);
        assert_ends(picture, [RIGHT, TOP]);
    }
}

#[test]
fn an_arrow_at_a_capped_entrance_is_an_end() {
    let sketch = roomy(4).opened();
    let mut picture = sketch.draw(4.0, BLACK, WHITE);
    let cap = [[60.0, 60.0], [62.0, 40.0], [90.0, 40.0], [92.0, 60.0]];
    cap.windows(2).for_each(|side| stroke(&mut picture, [side[0], side[1]], 2.0, BLACK));
    arrow(&mut picture, [76.0, 2.0], [76.0, 41.0], BLACK);
    assert_ends(picture, [[76.0, 50.0], RIGHT]);
}

#[test]
fn the_letters_of_a_word_are_one_mark() {
    let sketch = roomy(5);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    for (end, colour) in sketch.ends.into_iter().zip([GREEN, RED]) {
        [-11.0, 0.0, 11.0]
            .into_iter()
            .for_each(|x| dot(&mut picture, [end[0] + x, end[1]], 7.0, colour));
    }
    assert_solved(&sketch, picture);
}

#[test]
fn a_green_mark_in_the_middle_is_the_goal_of_an_opening() {
    let sketch = Sketch::new(&rooms::rings(4), 20.0, 1).opened().with_margin(20.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    dot(&mut picture, sketch.ends[1], 14.0, GREEN);
    let ends = maze_of(picture).ends(&EndsRequest::new()).unwrap();
    assert_eq!((ends.start_rule(), ends.goal_rule()), (EndRule::Opening, EndRule::Marked));
}

#[test]
fn the_centre_is_no_goal_without_a_room_however_the_maze_is_turned() {
    for seed in 0..3 {
        let mut sketch = roomy(seed).opened();
        sketch.walls.push([[284.0, 252.0], [284.0, 284.0]]);
        let maze = maze_of(sketch.turned(12.0).draw(2.0, BLACK, WHITE));
        assert_eq!(maze.ends(&EndsRequest::new()).unwrap_err().candidates().len(), 1);
    }
}

#[track_caller]
fn assert_untold(picture: RgbImage) {
    let refusal = maze_of(picture).ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Ends);
    assert!(refusal.candidates().len() >= 2);
}

#[test]
fn the_rounded_corners_of_a_window_are_not_marks() {
    let sketch = roomy(0).opened().with_margin(1.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    let far = f64::from(picture.width());
    block(&mut picture, [far - 2.0, 2.0], 4.0, RED);
    block(&mut picture, [2.0, far - 2.0], 4.0, RED);
    assert_solved(&sketch, picture);
}

#[test]
fn spots_of_a_pattern_are_not_ends() {
    let sketch = roomy(1);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    dot(&mut picture, sketch.ends[0], 16.0, RED);
    for corner in [[268.0, 76.0], [50.0, 294.0], [50.0, 50.0]] {
        dot(&mut picture, corner, 12.0, BLUE);
    }
    assert_untold(picture.clone());
    dot(&mut picture, sketch.ends[1], 16.0, GREEN);
    assert_solved(&sketch, picture);
}

#[test]
fn coloured_strokes_do_not_hide_a_green_and_a_red_mark() {
    let sketch = roomy(2);
    let mut picture = marked(&sketch, sketch.draw(2.0, BLACK, WHITE), 18.0);
    block(&mut picture, [172.0, 140.0], 20.0, BLUE);
    block(&mut picture, [172.0, 140.0], 16.0, WHITE);
    assert_solved(&sketch, picture);
}

#[test]
fn a_speck_of_colour_is_no_mate_for_a_mark() {
    let sketch = roomy(3).opened();
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    dot(&mut picture, sketch.ends[0], 18.0, GREEN);
    block(&mut picture, [172.0, 140.0], 2.0, RED);
    assert_solved(&sketch, picture);
}

#[test]
fn a_player_beside_the_start_is_not_the_goal() {
    let (mut picture, _) = blocks(20, None, 1);
    let steps = |picture| solve(&maze_of(picture), &EndsRequest::new()).unwrap().steps();
    let plain = steps(picture.clone());
    block(&mut picture, [30.0, 10.0], 20.0, [0, 255, 255]);
    block(&mut picture, [30.0, 30.0], 18.0, [255, 160, 120]);
    assert_eq!(steps(picture), plain);
}

#[test]
fn openings_are_not_the_ends_if_green_is_outside_and_red_inside() {
    let mut picture = roomy(4).opened().draw(2.0, BLACK, WHITE);
    dot(&mut picture, [172.0, 172.0], 14.0, RED);
    dot(&mut picture, [30.0, 250.0], 14.0, GREEN);
    assert_untold(picture);
}
