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
#[derive(Debug, Default)]
pub struct Column(Vec<u8>);

impl Column {
    /// Adds a number at the end.
    pub fn push(&mut self, number: impl Into<i128>) {
        let number = number.into();
        let mut rest = number.unsigned_abs() << 1 | u128::from(number < 0);
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }
}

impl<T: Into<i128>> FromIterator<T> for Column {
    fn from_iter<I: IntoIterator<Item = T>>(numbers: I) -> Self {
        let mut column = Self::default();
        numbers.into_iter().for_each(|number| column.push(number));
        column
    }
}

impl AsRef<[u8]> for Column {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
