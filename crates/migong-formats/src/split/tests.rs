use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_fast_way_gives_the_same_cells(
        cells in "[01#.]{2,90}",
        gap in "[ ,;\t]{1,2}",
        place: prop::sample::Index,
        damage in "[ -~\té]?",
    ) {
        let mut row = Vec::from_iter(cells.chars().map(String::from)).join(&gap);
        let separated = Split::Separated(ByteSet::from_fn(|byte| b" \t,;|&".contains(&byte)));
        let mut scratch = Vec::new();
        prop_assert_eq!(separated.bytes(&row, &mut scratch), Some(cells.as_bytes()));

        let place = place.index(row.len());
        row.replace_range(place..=place, &damage);
        for split in [Split::Packed, separated] {
            if let Some(fast) = split.bytes(&row, &mut scratch) {
                prop_assert!(split.cells(&row).map(str::as_bytes).eq(fast.chunks(1)));
            }
        }
    }
}
