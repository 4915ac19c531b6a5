//! The grid as a floor plan, in which a cell is a square and a path may be any line.

mod any_angle;
mod body;
mod clearance;
mod disc;
mod inflation;
mod line;
#[cfg(test)]
mod tests;
mod waypoints;

pub use body::{Body, BodyGrid};
pub use clearance::{with_clearance, with_footprint, with_radius};
pub use inflation::with_inflation;
pub use line::line_of_sight;
pub use waypoints::Waypoints;

use crate::{Error, Grid};

/// Forgives the rounding in a radius such as 0.15 m ÷ 0.05 m, which is just under 3 as a float.
const ROUNDING: f64 = 1e-9;

/// Refuses a `distance` from the walls that has no meaning on `grid`.
fn check(grid: &Grid, distance: f64, name: &'static str) -> Result<(), Error> {
    if grid.has_thin_walls() {
        Err(Error::Incompatible(name, "walls between cells"))
    } else if distance.is_nan() || distance < 0.0 {
        Err(Error::BadClearance)
    } else {
        Ok(())
    }
}
