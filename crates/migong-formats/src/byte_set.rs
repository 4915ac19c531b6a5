//! Turns bytes into bits, 64 at a time.
//!
//! A set of ASCII bytes is 16 bytes: entry `b % 16` has bit `b / 16` set if `b` is a member. A
//! vector shuffle is a look-up in a 16-byte table, so two shuffles test 32 bytes at once.

/// A set of ASCII bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByteSet([u8; 16]);

impl ByteSet {
    /// The ASCII bytes for which `is_member` is true.
    pub(crate) fn from_fn(mut is_member: impl FnMut(u8) -> bool) -> Self {
        let mut table = [0; 16];
        for byte in (0..128).filter(|&byte| is_member(byte)) {
            table[usize::from(byte % 16)] |= 1 << (byte / 16);
        }
        Self(table)
    }

    pub(crate) fn contains(&self, byte: u8) -> bool {
        byte.is_ascii() && self.0[usize::from(byte % 16)] >> (byte / 16) & 1 == 1
    }
}

/// Packs rows of one byte a cell into the words that [`migong::Grid::set_row_bits`] takes.
pub(crate) struct Packer {
    #[cfg(target_arch = "x86_64")]
    sets: [ByteSet; 2],
    /// For each byte, bit 0 if it is open and bit 1 if it is known.
    classes: [u8; 256],
    words: Vec<u64>,
}

impl Packer {
    pub(crate) fn new(open: ByteSet, known: ByteSet) -> Self {
        let class = |byte: u8| u8::from(open.contains(byte)) | u8::from(known.contains(byte)) << 1;
        Self {
            #[cfg(target_arch = "x86_64")]
            sets: [open, known],
            classes: std::array::from_fn(|byte| class(byte as u8)),
            words: Vec::new(),
        }
    }

    /// A bit for each cell, 1 if it is open, or `None` if any cell is not known.
    pub(crate) fn pack(&mut self, cells: &[u8]) -> Option<&[u64]> {
        let (blocks, rest) = cells.as_chunks();
        self.words.resize(blocks.len() + 1, 0);
        let (last, rest_known) = self.pack_by_table(rest);
        self.words[blocks.len()] = last;
        (self.pack_blocks(blocks) && rest_known).then_some(&self.words)
    }

    fn pack_blocks(&mut self, blocks: &[[u8; 64]]) -> bool {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function requires.
            #[allow(unsafe_code)]
            return unsafe { avx2::pack_blocks(self.sets, blocks, &mut self.words) };
        }
        self.pack_blocks_by_table(blocks)
    }

    fn pack_blocks_by_table(&mut self, blocks: &[[u8; 64]]) -> bool {
        blocks.iter().enumerate().all(|(index, block)| {
            let known;
            (self.words[index], known) = self.pack_by_table(block);
            known
        })
    }

    /// Packs up to 64 cells.
    #[inline]
    fn pack_by_table(&self, cells: &[u8]) -> (u64, bool) {
        let (mut open, mut all) = (0, u8::MAX);
        for (bit, &cell) in cells.iter().enumerate() {
            let class = self.classes[usize::from(cell)];
            open |= u64::from(class & 1) << bit;
            all &= class;
        }
        (open, all & 2 != 0)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::ByteSet;

    #[target_feature(enable = "avx2")]
    pub(super) fn pack_blocks(sets: [ByteSet; 2], blocks: &[[u8; 64]], words: &mut [u64]) -> bool {
        let [open, known] = sets.map(|set| cast([set.0; 2]));
        let mut unknown = 0;
        for (block, word) in blocks.iter().zip(words) {
            let [low, high]: [__m256i; 2] = cast(*block);
            *word = !(outside(open, low) | outside(open, high) << 32);
            unknown |= outside(known, low) | outside(known, high);
        }
        unknown == 0
    }

    /// A bit for each of 32 bytes, 1 if it is not in the set.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn outside(set: __m256i, bytes: __m256i) -> u64 {
        let powers_of_two = cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 4]);
        // The shuffle gives 0 for a byte over 127, so no set holds one.
        let entries = _mm256_shuffle_epi8(set, bytes);
        let high_halves = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(0x0f));
        let hits = _mm256_and_si256(entries, _mm256_shuffle_epi8(powers_of_two, high_halves));
        let misses = _mm256_movemask_epi8(_mm256_cmpeq_epi8(hits, _mm256_setzero_si256()));
        u64::from(misses.cast_unsigned())
    }
}

#[cfg(test)]
mod tests;
