//! Finding the walls and the ends.

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use migong::{Generator, MazeKind, Pos};
use migong_formats::{EndRule, EndsRequest, ErrorKind, PictureOptions, WallShade};

use crate::sketch::{BLACK, Sketch, WHITE, dot, rooms, stroke};
use crate::solving::*;
use crate::{encoded, read_with};

#[test]
fn every_shape_is_solved_by_its_openings_upright_or_turned() {
    for rooms in [rooms::squares(7), rooms::hexagons(7), rooms::triangles(7), rooms::rings(4)] {
        for (seed, degrees) in (0..).zip([0.0, 2.0, -7.0, 45.0]) {
            let sketch = Sketch::new(&rooms, 18.0, seed).opened().turned(degrees);
            assert_solved(&sketch, sketch.draw(2.0, BLACK, WHITE));
        }
    }
}

#[test]
fn walls_may_be_hairlines_or_thicker_than_the_corridors() {
    for (seed, thickness) in (0..).zip([0.7, 1.0, 4.0, 12.0]) {
        let sketch = square(seed).opened().turned(1.0);
        assert_solved(&sketch, sketch.draw(thickness, BLACK, WHITE));
    }
}

#[test]
fn walls_and_floor_may_have_any_colours() {
    let schemes = [
        (WHITE, BLACK),
        ([20, 40, 220], WHITE),
        (BLACK, [255, 230, 80]),
        ([0, 255, 200], [30, 20, 60]),
        ([150; 3], [215; 3]),
    ];
    for (seed, (wall, floor)) in (0..).zip(schemes) {
        let sketch = square(seed).opened().with_margin(30.0);
        assert_solved(&sketch, jpeg(&sketch.draw(3.0, wall, floor), 60));
        let closed = square(seed);
        assert_solved(&closed, marked(&closed, closed.draw(3.0, wall, floor), 9.0));
    }
}

#[test]
fn thick_light_walls_are_told_by_their_outer_wall() {
    let sketch = square(3).opened().with_margin(40.0);
    assert_solved(&sketch, sketch.draw(9.0, WHITE, BLACK));
}

#[test]
fn the_options_override_the_shade_and_the_threshold() {
    let sketch = square(1).with_margin(5.0);
    let png = encoded(sketch.draw(11.0, WHITE, BLACK), ImageFormat::Png);
    let maze = read_with(&png, PictureOptions::new().wall_shade(WallShade::Light)).unwrap();
    assert_eq!(sketch.fault(&solve(&maze, &given(&sketch)).unwrap()), None);

    let png = encoded(sketch.draw(3.0, [245; 3], WHITE), ImageFormat::Png);
    assert_eq!(read_with(&png, PictureOptions::new()).unwrap_err().kind(), ErrorKind::NoMaze);
    let maze = read_with(&png, PictureOptions::new().threshold(250)).unwrap();
    assert_eq!(sketch.fault(&solve(&maze, &given(&sketch)).unwrap()), None);
}

#[test]
fn transparency_is_floor_for_dark_walls_and_for_white_ones() {
    let sketch = square(2).opened();
    let ink = sketch.draw(2.0, WHITE, BLACK);
    for shade in [0, 255] {
        let pixel = |x, y| Rgba([shade, shade, shade, ink[(x, y)][0]]);
        assert_solved(&sketch, RgbaImage::from_fn(ink.width(), ink.height(), pixel));
    }
}

#[test]
fn a_path_never_goes_round_the_outside_or_across_a_bay() {
    // Both openings of the second shape face its bay, inside the convex hull.
    let bay = rooms::squares_where(12, |row, col| !(3..9).contains(&col) || row >= 8);
    let mut facing = bay.clone();
    facing.swap(0, 14);
    facing.swap(15, bay.len() - 1);
    for rooms in [rooms::squares(8), facing] {
        let mut sketch = Sketch::new(&rooms, 16.0, 5).opened().with_margin(50.0);
        assert_solved(&sketch, sketch.draw(2.0, BLACK, WHITE));
        sketch.walls.push(sketch.doors[sketch.doors.len() / 2]);
        let maze = maze_of(sketch.draw(2.0, BLACK, WHITE));
        assert_eq!(
            (solve(&maze, &EndsRequest::new()), solve(&maze, &given(&sketch))),
            (None, None)
        );
    }
}

#[test]
fn a_frame_a_caption_and_a_toolbar_are_not_the_maze() {
    for (seed, gap) in [(1, 20.0), (2, 55.0)] {
        let sketch = square(seed).opened().with_margin(100.0);
        let mut picture = sketch.draw(2.0, BLACK, WHITE);
        let (near, far) = (100.0 - gap, 260.0 + gap);
        let corners = [[near, near], [far, near], [far, far], [near, far], [near, near]];
        corners.windows(2).for_each(|side| stroke(&mut picture, [side[0], side[1]], 2.0, BLACK));
        stroke(&mut picture, [[0.0, 8.0], [360.0, 8.0]], 24.0, [40; 3]);
        [(20.0, RED), (40.0, GREEN)]
            .into_iter()
            .for_each(|(x, colour)| dot(&mut picture, [x, 9.0], 10.0, colour));
        for x in (0..20).map(|letter| 60.0 + 12.0 * f64::from(letter)) {
            stroke(&mut picture, [[x, 335.0], [x + 6.0, 348.0]], 2.0, BLACK);
        }
        assert_solved(&sketch, picture);
    }
}

#[test]
fn a_maze_on_a_card_is_found_on_a_page_of_the_opposite_shade() {
    let sketch = square(5).opened().with_margin(200.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let is_text = (10..160).contains(&x) && y % 16 < 10 && x % 8 < 2 + y % 3;
        if !(180..380).contains(&x) || !(180..380).contains(&y) {
            *pixel = Rgb([if is_text && y > 15 { 220 } else { 30 }; 3]);
        }
    }
    assert_solved(&sketch, picture.clone());
    imageops::invert(&mut picture);
    assert_solved(&sketch, picture);
}

#[test]
fn a_background_of_the_walls_colour_does_not_hide_the_openings() {
    let sketch = square(4).opened().with_margin(40.0);
    let mut picture = sketch.draw(4.0, BLACK, WHITE);
    let is_outside = |at: u32| !(38..202).contains(&at);
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| is_outside(*x) || is_outside(*y))
        .for_each(|(.., at)| *at = Rgb(BLACK));
    assert_solved(&sketch, picture);
}

#[test]
fn a_photo_may_be_unevenly_lit_and_lie_on_a_dark_table() {
    for (side, pitch) in [(7, 36.0), (4, 70.0)] {
        let sketch = Sketch::new(&rooms::squares(side), pitch, 6).opened();
        let sketch = sketch.turned(4.0).with_margin(110.0);
        let picture = photographed(sketch.draw(4.0, [50; 3], [240, 235, 220]));
        assert!(
            maze_of(picture.clone()).description().to_string().starts_with("photo (dark walls")
        );
        assert_solved(&sketch, picture);
    }
}

#[test]
fn squared_paper_is_not_wall() {
    let sketch = square(7).opened().with_margin(10.5);
    let mut picture = sketch.draw(3.0, BLACK, WHITE);
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| x % 20 == 10 || y % 20 == 10)
        .for_each(|(.., at)| at.0 = at.0.min([190; 3]));
    assert_solved(&sketch, picture);
}

#[test]
fn green_starts_and_red_ends() {
    let sketch = square(1);
    let maze = maze_of(marked(&sketch, sketch.draw(2.0, BLACK, WHITE), 10.0));
    let ends = maze.ends(&EndsRequest::new()).unwrap();
    assert_eq!(ends.start_rule(), EndRule::Marked);
    assert!(ends.starts()[0].manhattan_distance(pixel(sketch.ends[1])) <= 2);
    let from_red = maze.ends(&EndsRequest::new().starts([pixel(sketch.ends[0])])).unwrap();
    assert_eq!(from_red.goals(), ends.starts());
}

#[test]
fn a_mark_that_bleeds_over_a_thin_wall_does_not_open_it() {
    for seed in 0..6 {
        let sketch = Sketch::new(&rooms::squares(8), 30.0, seed).with_margin(3.5);
        let mut picture = marked(&sketch, sketch.draw(1.0, BLACK, WHITE), 33.0);
        sketch.walls.iter().for_each(|&wall| stroke(&mut picture, wall, 1.0, BLACK));
        let side = picture.width();
        let smaller = imageops::resize(&picture, side * 3 / 4, side * 3 / 4, FilterType::Triangle);
        assert_solved(&sketch, jpeg(&picture, 50));
        assert_solved(&sketch, imageops::resize(&smaller, side, side, FilterType::Triangle));
    }
}

#[test]
fn a_mark_outside_moves_to_its_opening() {
    let sketch = square(2).opened().with_margin(40.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    dot(&mut picture, [50.0, 20.0], 14.0, RED);
    let ends = maze_of(picture.clone()).ends(&EndsRequest::new()).unwrap();
    assert_eq!(ends.start_rule(), EndRule::Opening);
    dot(&mut picture, [220.0, 190.0], 14.0, GREEN);
    let marked = maze_of(picture).ends(&EndsRequest::new()).unwrap();
    assert_eq!((marked.starts(), marked.goals()), (ends.goals(), ends.starts()));
}

#[test]
fn unclear_ends_are_refused_with_the_candidates() {
    let mut sketch = square(3);
    let refusal = |sketch: &Sketch| {
        maze_of(sketch.draw(2.0, BLACK, WHITE)).ends(&EndsRequest::new()).unwrap_err()
    };
    assert!(refusal(&sketch).to_string().contains("no opening and no coloured mark; give --from"));
    sketch.walls.retain(|&[from, to]| [from, to] != [[3.0, 83.0], [3.0, 63.0]]);
    assert_eq!(refusal(&sketch).candidates().len(), 1, "a square maze has no room to lead to");
    let three = refusal(&sketch.opened());
    assert_eq!((three.kind(), three.candidates().len()), (ErrorKind::Ends, 3));
    assert!(three.candidates().iter().all(|at| three.to_string().contains(&at.to_string())));
}

#[test]
fn a_given_end_moves_to_the_floor_only_if_that_is_close() {
    let sketch = square(1).with_margin(120.0);
    let maze = maze_of(sketch.draw(4.0, BLACK, WHITE));
    let from = |row, col| {
        maze.ends(&EndsRequest::new().starts([Pos::new(row, col)]).goals([pixel(sketch.ends[1])]))
    };
    let moved = from(130, 120).unwrap();
    assert_eq!(moved.starts(), [Pos::new(130, 122)]);
    assert!(
        moved.notes()[0].to_string().contains("(130,120) is on a wall, so it moved to (130,122)")
    );
    assert!(
        from(0, 0).unwrap_err().to_string().contains("outside the maze, far from any corridor")
    );
    assert!(from(usize::MAX, 0).unwrap_err().to_string().contains("400 pixels high"));
}

#[test]
fn one_pixel_a_cell_gives_the_exact_path_even_inverted() {
    for seed in 0..8 {
        let (mut picture, steps) = blocks(1, None, seed);
        for _ in 0..2 {
            assert_eq!(
                solve(&maze_of(picture.clone()), &EndsRequest::new()).unwrap().steps(),
                steps
            );
            imageops::invert(&mut picture);
        }
    }
}

#[test]
fn a_maze_of_a_few_rooms_is_whole_though_its_openings_cut_the_walls_in_two() {
    for (side, seed) in [3, 4].into_iter().flat_map(|side| (0..8).map(move |seed| (side, seed))) {
        let sketch = Sketch::new(&rooms::squares(side), 20.0, seed).opened().with_margin(25.0);
        assert_solved(&sketch, sketch.draw(4.0, BLACK, WHITE));
    }
}

#[test]
fn a_closed_maze_may_have_thick_light_walls() {
    for seed in 0..4 {
        let sketch = square(seed).with_margin(5.0);
        let maze = maze_of(sketch.draw(10.0, WHITE, BLACK));
        assert_eq!(sketch.fault(&solve(&maze, &given(&sketch)).unwrap()), None);
    }
}

#[test]
fn pixels_with_no_outer_wall_are_the_cells_of_a_grid() {
    for (seed, density) in (0..).zip([0.05, 0.2, 0.3, 0.35]) {
        let generator = Generator::new(MazeKind::Obstacles, 30, 40).density(density);
        let grid = generator.seed(seed).grid().unwrap();
        let is_open = |x, y| grid.is_open(Pos::new(y as usize, x as usize));
        let colour = |x, y| Rgb(if is_open(x, y) { WHITE } else { BLACK });
        assert_eq!(maze_of(RgbImage::from_fn(40, 30, colour)).grid(), &grid);
    }
}

#[test]
fn the_seams_between_tiles_are_neither_gaps_nor_walls() {
    let steps = |seam| solve(&maze_of(blocks(12, seam, 1).0), &EndsRequest::new()).unwrap().steps();
    for seam in [WHITE, BLACK] {
        assert!(steps(Some(seam)).abs_diff(steps(None)) < steps(None) / 15);
    }
}

#[test]
fn noise_of_any_size_gives_open_ends_or_an_error() {
    let palette = [BLACK, WHITE, WHITE, BLACK, WHITE, RED, GREEN, [128; 3]];
    let mut solved = 0;
    for seed in 0..600_u32 {
        let (width, height, block) = (1 + seed % 37, 1 + seed * 7 % 31, 1 + seed % 5);
        let random =
            |x: u32, y: u32| (x / block * 7919 + y / block * 104_729 + seed).wrapping_pow(2) % 1009;
        let picture = RgbImage::from_fn(width, height, |x, y| {
            Rgb(palette[(random(x, y) % (2 + seed % 7)) as usize])
        });
        let Ok(maze) = read_with(&encoded(picture, ImageFormat::Bmp), PictureOptions::new()) else {
            continue;
        };
        if let Ok(ends) = maze.ends(&EndsRequest::new()) {
            assert!(ends.starts().iter().chain(ends.goals()).all(|&end| maze.grid().is_open(end)));
            solved += 1;
        }
    }
    assert!(solved > 10);
}
