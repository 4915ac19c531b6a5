use super::*;

#[test]
fn any_variety_of_codes_is_unpacked_as_it_was() {
    for variety in 1..=256 {
        for count in [0, 1, 63, 64, 65, 300] {
            let codes = Vec::from_iter((0..count).map(|at| (255 - at * 7 % variety) as u8));
            assert_eq!(Packed::new(&codes).unpack(count), codes);
        }
    }
}
