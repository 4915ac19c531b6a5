use migong::Direction;

use super::*;

fn flood(mask: &Mask, from: Pos, directions: &[Direction]) -> Vec<Pos> {
    let (mut reached, mut taken) = (vec![from], 0);
    while let Some(&pixel) = reached.get(taken) {
        taken += 1;
        for next in directions.iter().filter_map(|&direction| mask.step(pixel, direction)) {
            if mask[next] && !reached.contains(&next) {
                reached.push(next);
            }
        }
    }
    reached.sort();
    reached
}

#[test]
fn pieces_are_what_a_flood_reaches() {
    for seed in 0..40_usize {
        let values = (0..13 * 17).map(|at| (at * 7919 + seed).pow(2) % 1009 < 300 + 10 * seed);
        let mask = Mask { rows: 13, cols: 17, values: values.collect() };
        for (pieces, directions) in [
            (Pieces::by_sides(&mask), &Direction::STRAIGHT[..]),
            (Pieces::by_corners(&mask), &Direction::ALL[..]),
        ] {
            for (number, pixels) in pieces.pixels().into_iter().enumerate() {
                assert_eq!(pixels, flood(&mask, pixels[0], directions));
                assert!(pixels.iter().all(|&pixel| pieces.at(pixel) == Some(number)));
                let sides = pixels
                    .iter()
                    .flat_map(|&at| Direction::STRAIGHT.map(|side| mask.step(at, side)));
                let perimeter = sides.filter(|next| next.is_none_or(|next| !mask[next])).count();
                assert_eq!(pieces.all[number].perimeter(), perimeter);
            }
            assert_eq!(mask.bounds().pixels().filter_map(|at| pieces.at(at)).count(), mask.count());
        }
    }
}
