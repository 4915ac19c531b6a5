use super::*;

#[test]
fn spreading_takes_the_greatest_of_each_square() {
    for (rows, cols) in [(1, 1), (1, 9), (9, 1), (7, 23), (19, 6)] {
        let values = (0..rows * cols).map(|at| at * at * 7919 % 1009).collect();
        let plane = Plane { rows, cols, values };
        for radius in 0..25 {
            let square = |pixel| Bounds::of_pixel(pixel).grown(radius, &plane.bounds()).pixels();
            let greatest = |pixel| square(pixel).map(|near| plane[near]).max().unwrap();
            let plain: Vec<_> = plane.bounds().pixels().map(greatest).collect();
            assert_eq!(plane.spread(radius, usize::max).values, plain);
        }
    }
}
