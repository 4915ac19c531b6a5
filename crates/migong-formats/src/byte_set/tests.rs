use super::*;

#[test]
fn every_byte_in_every_place_packs_as_the_sets_say() {
    let open = ByteSet::from_fn(|byte| byte % 3 == 0);
    let known = ByteSet::from_fn(|byte| byte % 7 != 5);
    let mut packer = Packer::new(open, known);
    let step = if cfg!(miri) { 31 } else { 1 };
    for byte in (0..=u8::MAX).step_by(step) {
        for place in (0..131).step_by(step) {
            let mut cells = [b'#'; 131];
            cells[place] = byte;
            let mut words = [0; 3];
            words[place / 64] = u64::from(byte % 3 == 0) << (place % 64);
            let is_known = byte < 128 && byte % 7 != 5;
            assert_eq!(packer.pack(&cells), is_known.then_some(&words[..]));

            packer.words.fill(u64::MAX);
            let blocks_known = packer.pack_blocks_by_table(cells.as_chunks().0);
            assert_eq!(blocks_known, is_known || place >= 128);
            assert!(!is_known || packer.words[..2] == words[..2]);
        }
    }
}
