use super::*;

#[test]
fn numbers_match_the_standard_formatting() {
    let halves = (0..10_000).flat_map(|half| [half, half * 10_000, half * 10_001]);
    for number in halves.chain([100_000_000, u64::MAX]) {
        let mut text = b"(".to_vec();
        push_whole(number, &mut text);
        assert_eq!(text, format!("({number}").as_bytes());
    }
}

#[test]
fn pieces_may_have_any_length() {
    for length in 0..2 * WORD_BYTES {
        let piece = "é".repeat(length / 2) + &"-".repeat(length % 2);
        let format: CellFormat = format!("{piece}%c{piece}").parse().unwrap();
        let mut text = Vec::new();
        format.write_all(Notation::new(), [Pos::new(0, 12); 2], ";", &mut text).unwrap();
        assert_eq!(text, format!("{piece}12{piece};{piece}12{piece}").as_bytes());
    }
}
