//! Waypoints for a round robot on a ROS map, in metres.
//!
//! `cargo run -p migong-formats --example robot -- mazes/office.yaml 0.5 0.5 5.5 0.5`

use std::env;
use std::error::Error;

use migong::{Diagonals, Outcome, Query, Rules, Solver, Waypoints, with_inflation, with_radius};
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

    let cell_size = frame.resolution();
    let costmap = with_inflation(maze.grid(), COMFORT / cell_size)?;
    let floor = with_radius(&costmap, RADIUS / cell_size)?;
    if !floor.is_open(start) {
        return Err("the robot does not fit at the start".into());
    }

    // A goal under a desk or behind a shut door is no error: the robot gets as near as it can.
    let rules = Rules::new().with_diagonals(Diagonals::Clear);
    let query = Query::new(start, goal).rules(rules).closest(true);
    let Outcome::Found(path) = Solver::new().solve(&floor, &query)? else {
        return Err("the search was stopped".into());
    };

    let waypoints = Waypoints::for_body(&floor, &path);
    for (x, y) in waypoints.points().iter().map(|&cell| frame.to_metres(cell)) {
        println!("go to {x:.2}, {y:.2}");
    }
    println!("{:.2} m in all", waypoints.length() * cell_size);
    if path.goal() != goal {
        println!("that is as near the goal as the robot can get");
    }
    Ok(())
}
