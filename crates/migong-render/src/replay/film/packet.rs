//! Packets, in which data reaches the scripts in `web/`. Their `packet.ts` reads them.
//!
//! A packet is a list of parts, each after its length in four bytes, the least significant first.
//! The first part is JSON. Another may be raw bytes, a packet, or a [`Column`].

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A packet of `head` as JSON, and then `parts`.
pub fn packet(head: &impl Serialize, parts: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let head = serde_json::to_vec(head).unwrap_or_default();
    let parts = || [head.as_slice()].into_iter().chain(parts.iter().map(AsRef::as_ref));
    let mut packet = Vec::with_capacity(parts().map(|part| 4 + part.len()).sum());
    for part in parts() {
        packet.extend((part.len() as u32).to_le_bytes());
        packet.extend(part);
    }
    packet
}

/// The head and the parts of a packet, unless it is damaged.
pub fn unpack<Head: DeserializeOwned>(mut packet: &[u8]) -> Option<(Head, Vec<&[u8]>)> {
    let mut parts = Vec::new();
    while let Some((&length, rest)) = packet.split_first_chunk() {
        let part;
        (part, packet) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
        parts.push(part);
    }
    let (head, parts) = parts.split_first()?;
    Some((serde_json::from_slice(head).ok()?, parts.to_vec()))
}

/// Whole numbers in seven bits a byte, the least significant first. The lowest bit is the sign.
#[derive(Debug)]
pub struct Column(Vec<u8>);

impl Column {
    /// The whole numbers nearest to these, however large.
    pub fn rounded(numbers: impl IntoIterator<Item = f64>) -> Self {
        let mut bytes = Vec::new();
        // The least significant digit in this base, and the rest.
        let split = |number: f64, base: f64| {
            let rest = (number / base).floor();
            ((number - rest * base) as u8, rest)
        };
        for number in numbers {
            let (digit, mut rest) = split(number.abs().round().min(f64::MAX), 64.0);
            let mut byte = digit << 1 | u8::from(number < 0.0);
            while rest > 0.0 {
                bytes.push(byte | 0x80);
                (byte, rest) = split(rest, 128.0);
            }
            bytes.push(byte);
        }
        Self(bytes)
    }
}

impl<T: Into<i128>> FromIterator<T> for Column {
    fn from_iter<I: IntoIterator<Item = T>>(numbers: I) -> Self {
        Self::rounded(numbers.into_iter().map(|number| number.into() as f64))
    }
}

impl AsRef<[u8]> for Column {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// The power of ten by which to multiply `costs` for a [`Column`]: the least that makes them all
/// whole, or else one that leaves the smallest seven digits.
pub fn scale_for(costs: impl Iterator<Item = f64> + Clone) -> f64 {
    let (least, most) = (costs.clone().filter(|&cost| cost > 0.0))
        .fold((f64::MAX, 1.0), |(least, most), cost| (cost.min(least), cost.max(most)));
    let room = f64::from(f64::MAX_10_EXP) - most.log10();
    let decimals = (6.0 - least.log10().floor()).min(room).max(0.0) as i32;
    // A sum of tenths is never quite a number of tenths.
    let is_whole = |number: f64| (number - number.round()).abs() <= 1e-9 * number;
    let suits = |&scale: &f64| costs.clone().all(|cost| is_whole(cost * scale));
    (0..decimals).map(|fewer| 10_f64.powi(fewer)).find(suits).unwrap_or(10_f64.powi(decimals))
}
