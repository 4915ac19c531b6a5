//! One byte for each of the symbols that drawings are made of.
//!
//! Printable ASCII stands for itself, and the Box Drawing block fills the bytes from 128.

/// Stands for any symbol that has no code of its own.
pub(super) const RARE: u8 = 0;

/// The other symbols that a drawing may hold many of, each one column wide. Their codes are from 1.
const COMMON: [char; 8] = ['¦', '–', '—', '█', '▓', '■', '•', '·'];

const FIRST_BOX: u32 = '─' as u32;

#[inline]
pub(super) fn code_of(symbol: char) -> u8 {
    match symbol {
        ' '..='~' => symbol as u8,
        '─'..='╿' => 128 + (u32::from(symbol) - FIRST_BOX) as u8,
        _ => COMMON.iter().position(|&common| common == symbol).map_or(RARE, |at| at as u8 + 1),
    }
}

#[inline]
pub(super) fn symbol_of(code: u8) -> char {
    let symbol = match code {
        b' '..=b'~' => Some(char::from(code)),
        128.. => char::from_u32(FIRST_BOX + u32::from(code - 128)),
        _ => COMMON.get(usize::from(code).wrapping_sub(1)).copied(),
    };
    symbol.unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Codes in as few bits each as their variety needs, which for a line of a drawing is one or two.
#[derive(Clone, Debug)]
pub(super) struct Packed {
    palette: Box<[u8]>,
    words: Box<[u64]>,
}

impl Packed {
    pub(super) fn new(codes: &[u8]) -> Self {
        let mut is_used = [false; 256];
        codes.iter().for_each(|&code| is_used[usize::from(code)] = true);
        let palette: Box<[u8]> = (0..=255).filter(|&code| is_used[usize::from(code)]).collect();
        let mut indexes = [0; 256];
        palette.iter().zip(0..=u8::MAX).for_each(|(&code, at)| indexes[usize::from(code)] = at);

        let bits = bits_for(&palette);
        let push = |word: u64, &code: &u8| word << bits | u64::from(indexes[usize::from(code)]);
        let words = codes.chunks(64 / bits).map(|chunk| chunk.iter().rfold(0, push)).collect();
        Self { palette, words }
    }

    /// The first `count` codes.
    pub(super) fn unpack(&self, count: usize) -> Vec<u8> {
        let bits = bits_for(&self.palette);
        let indexes = |word: u64| (0..64 / bits).map(move |at| word >> (at * bits) & !(!0 << bits));
        let all = self.words.iter().copied().flat_map(indexes);
        all.take(count).map(|index| self.palette[index as usize]).collect()
    }
}

fn bits_for(palette: &[u8]) -> usize {
    palette.len().next_power_of_two().ilog2().max(1) as usize
}

#[cfg(test)]
mod tests;
