use super::*;

#[test]
fn crowded_labels_cover_no_label_and_no_point_and_stay_in_the_picture() {
    let points = Vec::from_iter((0..12).map(|at| Point::new(f64::from(5 + 14 * at), 3.0)));
    let labels = place(&points, &[80.0; 12], 22.0, (600, 400));
    let labels = Vec::from_iter(labels.into_iter().map(Option::unwrap));
    for (number, at) in labels.iter().enumerate() {
        let misses =
            |other: &Point, x, y| (at.x - other.x).abs() >= x || (at.y - other.y).abs() >= y;
        assert!(labels[..number].iter().all(|other| misses(other, 80.0, 22.0)));
        assert!(points.iter().all(|point| misses(point, 51.0, 22.0)));
        assert!((40.0..=560.0).contains(&at.x) && (11.0..=389.0).contains(&at.y));
    }
}
