//! Waypoints for a round robot on a ROS map, in metres.
//!
//! `cargo run -p migong-formats --example robot -- mazes/office.yaml 0.5 0.5 5.5 0.5`

use std::env;
use std::error::Error;

use migong::{Body, BodyGrid, Query, Waypoints};
use migong_formats::{ReadOptions, read_file};

/// In metres: the robot's body, and how far from the walls it would rather stay.
const RADIUS: f64 = 0.18;
const COMFORT: f64 = 0.5;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [map, start_x, start_y, goal_x, goal_y] = &arguments[..] else {
        return Err("usage: robot MAP.yaml START_X START_Y GOAL_X GOAL_Y".into());
    };
    let maze = read_file(map, &ReadOptions::new())?;
    let frame = maze.frame().ok_or("the file is not a ROS map")?;
    let start =
        frame.to_cell(start_x.parse()?, start_y.parse()?).ok_or("the start is off the map")?;
    let goal = frame.to_cell(goal_x.parse()?, goal_y.parse()?).ok_or("the goal is off the map")?;

    let (cell_size, mut floor) = (frame.resolution(), maze.grid().clone());
    let mut robot =
        BodyGrid::new(&floor, Body::Radius(RADIUS / cell_size), Some(COMFORT / cell_size))?;
    for occasion in ["on the map as it is", "with a box in the way"] {
        // A goal under a desk or behind a shut door is no error: the robot gets as near as it can.
        let query = Query::new(start, goal).closest(true);
        let route = Waypoints::search_for_body(robot.grid(), &query)?.ok_or("there is no route")?;
        println!("{:.2} m {occasion}:", route.length() * cell_size);
        for (x, y) in route.points().iter().map(|&cell| frame.to_metres(cell)) {
            println!("  go to {x:.2}, {y:.2}");
        }
        if route.points().last() != Some(&goal) {
            println!("  that is as near the goal as the robot can get");
        }

        // Only the surroundings of what the robot has seen are worked out again.
        route.cells().skip(12).take(1).for_each(|cell| floor.set_wall(cell, true));
        robot.update(&floor)?;
    }
    Ok(())
}
