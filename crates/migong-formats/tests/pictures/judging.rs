//! Choosing among the readings of a picture, and knowing when none can be trusted.

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use migong::{Generator, MazeKind, Pos};
use migong_formats::{
    EndsRequest, ErrorKind, Language, Maze, PictureOptions, Voice, WallShade, WallStyle,
};

use crate::sketch::{BLACK, Segment, Sketch, WHITE, block, dot, part, rooms, stroke};
use crate::solving::*;
use crate::{encoded, read_with};

fn maze_for(sketch: &Sketch, picture: RgbImage) -> Maze {
    let [start, goal] = sketch.ends.map(|end| Some(pixel(end)));
    read_with(&encoded(picture, ImageFormat::Bmp), PictureOptions::new().ends(start, goal)).unwrap()
}

fn style_of(maze: &Maze) -> WallStyle {
    maze.picture_readings()[0].wall_style()
}

/// The picture, and then its negative.
fn both_ways(picture: RgbImage) -> [RgbImage; 2] {
    let mut negative = picture.clone();
    imageops::invert(&mut negative);
    [picture, negative]
}

fn noisy(mut picture: RgbImage, levels: u32) -> RgbImage {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let noise = (x * 7919 + y * 104_729).wrapping_pow(2) % 1009 % (levels + 1);
        pixel.0 = pixel.0.map(|level| (u32::from(level) * (255 - levels) / 255 + noise) as u8);
    }
    picture
}

#[test]
fn a_route_does_not_leak_through_a_faint_or_a_pale_wall() {
    for (seed, (thickness, grey)) in (0..).zip([(2.0, 170), (6.0, 170), (4.0, 215), (7.0, 225)]) {
        let sketch = Sketch::new(&rooms::squares(8), 26.0, seed).opened().with_margin(20.0);
        let weak = sketch.best_short_cut();
        let mut picture = sketch.draw(thickness, BLACK, WHITE);
        stroke(&mut picture, part(weak, [0.3, 0.7]), thickness + 2.0, WHITE);
        stroke(&mut picture, part(weak, [0.2, 0.8]), thickness, [grey; 3]);
        both_ways(picture).into_iter().for_each(|picture| assert_solved(&sketch, picture));
    }
}

#[test]
fn a_crack_is_shut_with_a_note_unless_the_style_is_plain() {
    let sketch = Sketch::new(&rooms::squares(8), 30.0, 1).opened().with_margin(20.0);
    let mut picture = sketch.draw(3.0, BLACK, WHITE);
    let [[x, y], _] = part(sketch.best_short_cut(), [0.5; 2]);
    stroke(&mut picture, [[x - 3.0, y - 3.0], [x + 3.0, y + 3.0]], 2.5, WHITE);
    let maze = maze_of(picture.clone());
    assert_eq!(sketch.fault(&solve(&maze, &EndsRequest::new()).unwrap()), None);
    assert_eq!(maze.notes()[0].kind(), "crack_shut");

    let plain = PictureOptions::new().wall_style(WallStyle::Plain);
    let maze = read_with(&encoded(picture, ImageFormat::Png), plain).unwrap();
    assert!(sketch.fault(&solve(&maze, &EndsRequest::new()).unwrap()).unwrap().contains("crosses"));
}

#[test]
fn walls_may_be_dotted_dashed_or_hatched() {
    let sketch = Sketch::new(&rooms::squares(8), 36.0, 2).opened().with_margin(25.0);
    for (strokes, length, slant) in [(6, 0.0, 0.0), (3, 0.18, 0.0), (9, 0.0, 3.0)] {
        let mut picture = sketch.draw(1.0, WHITE, WHITE);
        for (&wall, at) in
            sketch.walls.iter().flat_map(|wall| (0..strokes).map(move |at| (wall, at)))
        {
            let from = (f64::from(at) + 0.5) / f64::from(strokes) - length / 2.0;
            let [[x0, y0], [x1, y1]] = part(wall, [from, from + length]);
            let width = if slant > 0.0 { 1.2 } else { 3.0 };
            stroke(
                &mut picture,
                [[x0 - slant, y0 - slant], [x1 + slant, y1 + slant]],
                width,
                BLACK,
            );
        }
        for picture in both_ways(picture) {
            let path = solve(&maze_for(&sketch, picture.clone()), &given(&sketch)).unwrap();
            assert_eq!(sketch.fault(&path), None, "{strokes} strokes");
            assert_solved(&sketch, picture);
        }
    }
}

#[test]
fn a_solution_that_is_already_drawn_is_no_wall() {
    for (seed, width) in [(0, 3.0), (1, 8.0)] {
        let closed = square(seed).with_margin(20.0);
        for sketch in [closed.clone().opened(), closed] {
            let mut picture = sketch.draw(2.0, BLACK, WHITE);
            sketch
                .solution()
                .windows(2)
                .for_each(|leg| stroke(&mut picture, [leg[0], leg[1]], width, RED));
            sketch.walls.iter().for_each(|&wall| stroke(&mut picture, wall, 2.0, BLACK));
            assert_solved(&sketch, picture);
        }
    }
}

#[test]
fn a_route_does_not_go_round_a_maze_that_has_no_border() {
    for seed in 0..4 {
        let whole = Sketch::new(&rooms::squares(10), 22.0, seed).with_margin(40.0);
        let sketch = whole.borderless();
        assert_solved(&sketch, marked(&sketch, sketch.draw(2.0, BLACK, WHITE), 9.0));
    }
}

#[test]
fn blur_noise_and_perspective_do_not_change_the_route() {
    for (seed, (blur, noise, depth)) in (0..).zip([(1.6, 0, 1.0), (0.6, 70, 1.0), (1.0, 24, 1.7)]) {
        let sketch = Sketch::new(&rooms::squares(8), 36.0, seed).opened().in_perspective(depth);
        let picture = imageops::fast_blur(&sketch.draw(2.5, [30; 3], WHITE), blur);
        for picture in both_ways(noisy(picture, noise)) {
            assert_solved(&sketch, picture);
        }
    }
}

#[test]
fn a_big_photo_is_judged_on_a_smaller_copy_but_solved_in_its_own_pixels() {
    let sketch = Sketch::new(&rooms::squares(7), 150.0, 3).opened().with_margin(130.0);
    let picture = photographed(sketch.draw(9.0, [50; 3], [240, 235, 220]));
    let maze = read_with(&encoded(picture, ImageFormat::Bmp), PictureOptions::new()).unwrap();
    assert_eq!((maze.grid().rows(), maze.grid().cols()), (1310, 1310));
    assert_eq!(sketch.fault(&solve(&maze, &EndsRequest::new()).unwrap()), None);
}

#[test]
fn the_lines_between_tiles_in_a_photo_are_not_walls() {
    let (tiles, _) = blocks(1, None, 2);
    let mut picture = imageops::resize(&tiles, 25 * 16, 21 * 16, FilterType::Nearest);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let own = if x % 16 < 3 || y % 16 < 3 { 10 } else { 70 + u32::from(pixel[0]) * 2 / 3 };
        *pixel = Rgb([(own * (500 - x / 2) / 500) as u8; 3]);
    }
    let ends = [Pos::new(9, 25), Pos::new(20 * 16 + 9, 23 * 16 + 9)];
    let options = PictureOptions::new().ends(Some(ends[0]), Some(ends[1]));
    let request = EndsRequest::new().starts([ends[0]]).goals([ends[1]]);
    let steps = solve(&maze_of(blocks(16, None, 2).0), &request).unwrap().steps();
    let bytes = encoded(noisy(picture, 8), ImageFormat::Bmp);
    for options in [options, options.wall_style(WallStyle::Tiles)] {
        let path = solve(&read_with(&bytes, options).unwrap(), &request).unwrap();
        assert!(path.steps().abs_diff(steps) < steps / 8, "{} of {steps}", path.steps());
    }
}

#[test]
fn grey_lines_over_a_maze_of_blocks_are_not_walls() {
    let steps = |picture| solve(&maze_of(picture), &EndsRequest::new()).unwrap().steps();
    let (mut picture, _) = blocks(18, None, 3);
    let plain = steps(picture.clone());
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if (x % 18 == 0 || y % 18 == 0) && pixel.0 == WHITE {
            pixel.0 = [if (x / 18 + y / 18) % 3 == 0 { 100 } else { 160 }; 3];
        }
    }
    assert!(steps(picture).abs_diff(plain) < plain / 15);
}

#[test]
fn a_maze_that_is_cut_in_two_has_no_path_however_it_is_drawn() {
    for (seed, (thickness, quality)) in (0..).zip([(1.5, 90), (3.0, 50), (10.0, 80), (10.0, 100)]) {
        let mut sketch = square(seed).opened().with_margin(15.0);
        sketch.walls.push(sketch.doors[sketch.doors.len() / 2]);
        let picture = jpeg(&sketch.draw(thickness, BLACK, WHITE), quality);
        assert_eq!(solve(&maze_of(picture.clone()), &EndsRequest::new()), None);
        assert_eq!(solve(&maze_for(&sketch, picture), &given(&sketch)), None);
    }
}

#[test]
fn no_path_is_not_said_of_a_maze_that_falls_apart() {
    let mut sketch = square(1).opened().with_margin(15.0);
    sketch.walls.extend(
        sketch.doors[6..sketch.doors.len() - 6].iter().step_by(3).copied().collect::<Vec<_>>(),
    );
    let bytes = encoded(sketch.draw(2.5, BLACK, WHITE), ImageFormat::Png);
    let maze = read_with(&bytes, PictureOptions::new()).unwrap();
    for request in [EndsRequest::new(), given(&sketch)] {
        let refusal = maze.ends(&request).unwrap_err();
        assert_eq!(
            (refusal.kind(), refusal.message().kind()),
            (ErrorKind::Ends, "no_path_in_doubt")
        );
        assert!(refusal.message().say(Voice::new(Language::Chinese)).starts_with("没有找到路线"));
        let remedies = refusal.fix().unwrap().remedies();
        assert_eq!(remedies[0].say(Voice::default()), "--wall-style usual --wall-shade dark");
    }
    let taken = read_with(&bytes, PictureOptions::new().wall_style(WallStyle::Usual)).unwrap();
    assert_eq!(solve(&taken, &EndsRequest::new()), None);
}

#[test]
fn a_few_steps_in_a_corner_are_refused_with_the_candidates() {
    let mut sketch = Sketch::new(&rooms::squares(40), 12.0, 1).with_margin(10.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    stroke(&mut picture, [[10.0, 14.0], [10.0, 18.0]], 5.0, WHITE);
    stroke(&mut picture, [[62.0, 10.0], [66.0, 10.0]], 5.0, WHITE);
    stroke(&mut picture, [[16.0, 16.0], [64.0, 16.0]], 9.0, WHITE);
    let maze = maze_of(picture.clone());
    let refusal = maze.ends(&EndsRequest::new()).unwrap_err();
    assert_eq!(refusal.candidates(), maze.candidate_ends());
    assert_eq!(refusal.message().kind(), "route_in_doubt");
    sketch.ends =
        [0, 1].map(|end| refusal.candidates()[end]).map(|at| [at.col as f64, at.row as f64]);
    assert!(maze.picture_readings()[0].confidence() < 0.45);
    assert!(solve(&maze_for(&sketch, picture), &given(&sketch)).unwrap().steps() < 200);
}

#[test]
fn the_given_ends_choose_the_shade_and_the_maze() {
    // With a light margin, light walls as thick as the corridors look like their own negative.
    let sketch = square(2).with_margin(30.0);
    let mut picture = sketch.draw(10.0, WHITE, BLACK);
    let is_outside = |at: u32| !(30..190).contains(&at);
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| is_outside(*x) || is_outside(*y))
        .for_each(|(.., at)| at.0 = WHITE);
    let maze = maze_for(&sketch, picture);
    assert_eq!(maze.picture_readings()[0].wall_shade(), WallShade::Light);
    assert_eq!(sketch.fault(&solve(&maze, &given(&sketch)).unwrap()), None);

    let small = Sketch::new(&rooms::squares(6), 16.0, 4).with_margin(10.0);
    let mut page =
        Sketch::new(&rooms::squares(12), 16.0, 5).with_margin(190.0).draw(2.0, BLACK, WHITE);
    small.walls.iter().for_each(|&wall| stroke(&mut page, wall, 2.0, BLACK));
    assert_eq!(small.fault(&solve(&maze_for(&small, page), &given(&small)).unwrap()), None);
}

#[test]
fn each_reading_can_be_taken_by_its_settings() {
    let sketch = Sketch::new(&rooms::squares(8), 26.0, 2).opened().with_margin(20.0);
    let mut picture = sketch.draw(6.0, BLACK, WHITE);
    stroke(&mut picture, part(sketch.best_short_cut(), [0.25, 0.75]), 7.0, [190; 3]);
    dot(&mut picture, [5.0, 5.0], 3.0, [90; 3]);
    let bytes = encoded(picture, ImageFormat::Png);
    let maze = read_with(&bytes, PictureOptions::new()).unwrap();
    assert_ne!(style_of(&maze), WallStyle::Usual);
    assert!(
        maze.picture_readings().is_sorted_by(|one, other| one.confidence() >= other.confidence())
    );
    for reading in maze.picture_readings() {
        let options =
            PictureOptions::new().wall_style(reading.wall_style()).wall_shade(reading.wall_shade());
        let taken = read_with(&bytes, options).unwrap();
        assert_eq!(taken.picture_readings()[0].steps(), reading.steps());
        assert_eq!(reading.wall_style().to_string().parse(), Ok(style_of(&taken)));
    }
}

#[test]
fn a_clean_maze_of_one_pixel_a_cell_is_read_at_once_as_the_analysis_would() {
    for (seed, kind) in (0..).zip([MazeKind::Kruskal, MazeKind::Backtracker, MazeKind::Kruskal]) {
        let mut grid = Generator::new(kind, 257, 259).seed(seed).grid().unwrap();
        [Pos::new(0, 1), Pos::new(256, 257)].into_iter().for_each(|end| grid.set_wall(end, false));
        let colour =
            |x, y| Rgb(if grid.is_open(Pos::new(y as usize, x as usize)) { WHITE } else { BLACK });
        let mut picture = RgbImage::from_fn(259, 257, colour);
        match seed {
            1 => imageops::invert(&mut picture),
            2 => [(1, RED), (201, GREEN)]
                .into_iter()
                .for_each(|(at, mark)| picture[(at, at)].0 = mark),
            _ => {}
        }
        let bytes = encoded(picture, ImageFormat::Bmp);
        let [quick, slow] =
            [PictureOptions::new(), PictureOptions::new().wall_style(WallStyle::Usual)]
                .map(|options| read_with(&bytes, options).unwrap());
        assert_eq!((quick.grid(), slow.grid()), (&grid, &grid));
        assert_eq!(quick.description(), slow.description());
        assert_eq!(
            quick.ends(&EndsRequest::new()).unwrap(),
            slow.ends(&EndsRequest::new()).unwrap()
        );
    }
}

#[test]
fn a_solution_may_be_a_trail_of_blocks_or_dots() {
    let sketch = Sketch::new(&rooms::squares(20), 16.0, 1).opened().with_margin(12.0);
    let way = sketch.solution();
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    for at in sketch.doors.iter().map(|&door| part(door, [0.5; 2])[0]) {
        block(&mut picture, at, 14.0, RED);
    }
    sketch.walls.iter().for_each(|&wall| stroke(&mut picture, wall, 2.0, BLACK));
    assert!(way.len() > 70, "too many to be marks");
    assert_eq!(style_of(&maze_for(&sketch, picture.clone())), WallStyle::Solved);
    assert_solved(&sketch, picture);

    // Fewer dots are grouped as the letters of two words would be.
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    for &at in way[1..18].iter().chain(&way[way.len() - 18..way.len() - 1]) {
        dot(&mut picture, at, 9.0, BLUE);
    }
    assert_solved(&sketch, picture);
}

#[test]
fn coloured_tiles_in_a_frame_are_walls_and_no_trail() {
    let frame = Sketch::new(&rooms::squares(1), 300.0, 0);
    let mut picture = frame.draw(6.0, BLACK, WHITE);
    for at in 0..5 * 30 {
        let centre = [130.0 + f64::from(at % 5) * 10.0, 8.0 + f64::from(at / 5) * 10.0];
        block(&mut picture, centre, 9.0, BLUE);
    }
    let maze = maze_for(&frame, picture);
    assert!(maze.picture_readings().iter().all(|it| it.wall_style() != WallStyle::Solved));
}

#[test]
fn a_title_bar_is_no_solution() {
    let sketch = square(0).opened().with_margin(50.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    stroke(&mut picture, [[0.0, 10.0], [260.0, 10.0]], 20.0, BLUE);
    let maze = maze_for(&sketch, picture);
    assert!(maze.picture_readings().iter().all(|it| it.wall_style() != WallStyle::Solved));
}

#[test]
fn a_solution_does_not_make_two_ends_of_one_opening() {
    let sketch = Sketch::new(&rooms::rings(4), 24.0, 1).opened().with_margin(30.0);
    let (mut picture, way) = (sketch.draw(2.0, BLACK, WHITE), sketch.solution());
    stroke(&mut picture, part([sketch.ends[1], way[0]], [1.0, 1.15]), 3.0, RED);
    way.windows(2).for_each(|leg| stroke(&mut picture, [leg[0], leg[1]], 3.0, RED));
    assert_solved(&sketch, picture);
}

#[test]
fn a_solution_may_keep_to_the_outer_wall() {
    let grid = Generator::new(MazeKind::Backtracker, 21, 25).seed(1).grid().unwrap();
    let picture = RgbImage::from_fn(25 * 12, 21 * 12, |x, y| {
        Rgb(match (y as usize / 12, x as usize / 12) {
            (0, 1) | (1, 1..=23) | (1..=20, 23) => RED,
            (row, col) if grid.is_open(Pos::new(row, col)) => WHITE,
            _ => BLACK,
        })
    });
    let ends = PictureOptions::new().ends(Some(Pos::new(6, 18)), Some(Pos::new(246, 282)));
    let maze = read_with(&encoded(jpeg(&picture, 95), ImageFormat::Bmp), ends).unwrap();
    let readings = maze.picture_readings();
    assert_eq!(style_of(&maze), WallStyle::Solved, "{readings:?}");
    assert!(readings[0].confidence() > 0.85, "{readings:?}");
}

#[test]
fn a_grid_with_every_wall_is_not_an_empty_floor_of_tiles() {
    let mut sketch = square(0).with_margin(20.0);
    for line in (0..=8).map(|line| 20.0 + 20.0 * f64::from(line)) {
        sketch.walls.extend([[[line, 20.0], [line, 180.0]], [[20.0, line], [180.0, line]]]);
    }
    let maze = maze_for(&sketch, sketch.draw(3.0, BLACK, WHITE));
    assert!(maze.ends(&given(&sketch)).is_err() || solve(&maze, &given(&sketch)).is_none());
}

#[test]
fn a_route_does_not_thread_the_texture_of_light_walls() {
    let grid = Generator::new(MazeKind::Backtracker, 11, 15).seed(2).grid().unwrap();
    let mut picture = RgbImage::from_fn(15 * 16 + 6, 11 * 16 + 6, |x, y| {
        let (x, y) = (x.wrapping_sub(3), y.wrapping_sub(3));
        let cell = Pos::new(y as usize / 16, x as usize / 16);
        let is_seam = x % 16 == 15 && (2..13).contains(&(y % 16))
            || y % 16 == 15 && (2..13).contains(&(x % 16));
        Rgb(if !grid.contains(cell) || grid.is_open(cell) || is_seam { BLACK } else { WHITE })
    });
    block(&mut picture, [27.0, 27.0], 16.0, GREEN);
    block(&mut picture, [219.0, 155.0], 16.0, RED);
    let path = solve(&maze_of(picture), &EndsRequest::new()).unwrap();
    assert!(path.cells().all(|at| grid.is_open(Pos::new((at.row - 3) / 16, (at.col - 3) / 16))));
}

#[test]
fn cartoons_in_the_bays_of_a_maze_do_not_hide_its_openings() {
    let rooms = rooms::squares_where(22, |row, col| row.max(col) >= 6 && row.min(col) < 16);
    let sketch = Sketch::new(&rooms, 14.0, 1).opened().with_margin(20.0);
    let mut picture = sketch.draw(2.0, BLACK, WHITE);
    for corner in [[40.0, 40.0], [270.0, 270.0]] {
        let cartoon = Sketch::new(&rooms::squares(4), 10.0, 2).opened().with_margin(0.0);
        let moved = |wall: &Segment| wall.map(|[x, y]| [x + corner[0], y + corner[1]]);
        cartoon.walls.iter().for_each(|wall| stroke(&mut picture, moved(wall), 2.0, BLACK));
    }
    assert_solved(&sketch, picture);
}

#[test]
fn the_last_corridor_of_a_cropped_maze_is_not_outside_it() {
    let mut sketch = Sketch::new(&rooms::squares(12), 20.0, 3).with_margin(1.0);
    sketch.walls.retain(|wall| {
        let [x, y] = part(*wall, [0.5; 2])[0];
        y < 240.0 || ![51.0, 191.0].contains(&x)
    });
    sketch.walls.extend([1.0, 121.0, 241.0].map(|x| [[x, 241.0], [x, 258.0]]));
    let picture = sketch.draw(2.0, BLACK, WHITE);
    assert!(maze_of(picture).grid().is_open(Pos::new(250, 80)));
}

#[test]
fn ends_on_a_thick_outer_wall_do_not_make_it_a_corridor() {
    let sketch = Sketch::new(&rooms::squares(14), 20.0, 3).with_margin(13.0);
    let mut picture = sketch.draw(10.0, WHITE, BLACK);
    let last = picture.width() - 1;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let is_door = y.abs_diff(23) < 5 && x < 20 || y.abs_diff(last - 22) < 5 && x > last - 20;
        match x.min(y).min(last - x.max(y)) {
            depth if depth < 3 || is_door => pixel.0 = BLACK,
            ..13 => pixel.0 = WHITE,
            _ => {}
        }
    }
    let [start, goal] = [(31, 9), (last as usize - 13, last as usize - 9)].map(Pos::from);
    let options = PictureOptions::new().ends(Some(start), Some(goal));
    let maze = read_with(&encoded(noisy(picture, 20), ImageFormat::Bmp), options).unwrap();
    assert_eq!(maze.picture_readings()[0].wall_shade(), WallShade::Light);
    assert!(maze.ends(&EndsRequest::new().starts([start]).goals([goal])).is_ok());
    assert!(maze.notes().iter().all(|note| note.kind() != "other_reading"));
}
