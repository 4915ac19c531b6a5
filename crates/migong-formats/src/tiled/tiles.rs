//! Decodes the tiles of a chunk.

use std::io::Read;

use base64::prelude::*;
use flate2::read::{GzDecoder, ZlibDecoder};
use migong_words::catalogue::{common, tiled as say};
use ruzstd::decoding::StreamingDecoder;

use super::file::{Chunk, Layer};
use crate::Message;

/// The highest four bits flip or turn a tile.
const TILE_BITS: u32 = 0x0fff_ffff;

/// The number of each tile, row by row. An empty cell has 0.
pub(super) fn decode(layer: &Layer, chunk: &Chunk) -> Result<Vec<u32>, Message> {
    let cells = chunk.width * chunk.height;
    let gids = match &*layer.encoding {
        "base64" => {
            binary(&chunk.data, &layer.compression, cells).map_err(|error| error.to_string())
        }
        "csv" | "" => {
            let numbers = chunk.data.split(',').map(str::trim).filter(|number| !number.is_empty());
            numbers.map(|number| number.parse().map_err(|_| format!("'{number:.20}'"))).collect()
        }
        other => Err(format!("encoding=\"{other}\"")),
    };
    match gids.map_err(common::verbatim)? {
        gids if gids.len() == cells => Ok(gids.into_iter().map(|gid| gid & TILE_BITS).collect()),
        gids => Err(say::tile_count(gids.len(), cells)),
    }
}

fn binary(
    text: &str,
    compression: &str,
    cells: usize,
) -> Result<Vec<u32>, Box<dyn std::error::Error>> {
    let packed = BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))?;
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..])?),
        other => return Err(format!("compression=\"{other}\"").into()),
    };
    let mut bytes = Vec::new();
    source.take(4 * (cells as u64 + 1)).read_to_end(&mut bytes)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
