//! A field whose work was cut short shows no half-measured distances.

use std::panic::{AssertUnwindSafe, catch_unwind};

use migong::{DistanceField, FieldQuery, Grid, Pos};

#[test]
fn a_stop_test_that_panics_leaves_the_field_empty_until_it_is_updated() {
    let (start, grid) = (Pos::new(0, 0), Grid::new(1000, 1000).unwrap());
    let mut field = DistanceField::new(&grid, &FieldQuery::from_starts(&[start])).unwrap();
    let other = Grid::new(2000, 2000).unwrap();
    let update = AssertUnwindSafe(|| field.update_until(&other, &|| panic!("given up")));
    assert!(catch_unwind(update).is_err());
    assert_eq!((field.distance(start), field.cells().count()), (None, 0));

    field.update(&other).unwrap();
    assert_eq!(field.farthest().0, Pos::new(1999, 1999));
}
