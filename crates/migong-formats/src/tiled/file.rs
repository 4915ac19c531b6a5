//! What matters here of a map's TMX or JSON.

use std::borrow::Cow;
use std::io::Read;

use base64::prelude::*;
use flate2::read::{GzDecoder, ZlibDecoder};
use migong::Grid;
use migong_words::catalogue::tiled as say;
use roxmltree::{Document, Node, ParsingOptions};
use ruzstd::decoding::StreamingDecoder;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::{Error, Message};

/// The highest four bits flip or turn a tile.
const TILE_BITS: u32 = 0x0fff_ffff;

#[derive(Deserialize)]
pub(super) struct Map<'a> {
    pub(super) orientation: String,
    width: usize,
    height: usize,
    #[serde(default)]
    infinite: bool,
    /// Once parsed, those within groups too.
    #[serde(borrow)]
    pub(super) layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer<'a> {
    pub(super) name: String,
    #[serde(rename = "type")]
    pub(super) kind: String,
    encoding: String,
    compression: String,
    /// Once parsed, a finite layer has all its tiles in one.
    #[serde(borrow)]
    pub(super) chunks: Vec<Chunk<'a>>,
    #[serde(borrow, deserialize_with = "tile_text")]
    data: Cow<'a, str>,
    layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
pub(super) struct Chunk<'a> {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: usize,
    height: usize,
    /// Numbers between commas, or Base64.
    #[serde(borrow, deserialize_with = "tile_text")]
    data: Cow<'a, str>,
}

impl<'a> Map<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Error> {
        let map = match text.trim_start().chars().next() {
            Some('{') => serde_json::from_str(text).map_err(|error| error.to_string()),
            Some('<') => Self::of_xml(text.trim_start()),
            _ => {
                return Err(Error::unsupported(say::tiled_export()).with_fix(say::save_map_again()));
            }
        };
        let mut map: Self = map.map_err(|cause| damaged(say::bad_tiled_map(cause)))?;
        let mut waiting = Vec::from_iter(map.layers.drain(..).rev());
        while let Some(mut layer) = waiting.pop() {
            waiting.extend(layer.layers.drain(..).rev());
            if !map.infinite && layer.chunks.is_empty() {
                let data = std::mem::take(&mut layer.data);
                layer.chunks.push(Chunk { x: 0, y: 0, width: map.width, height: map.height, data });
            }
            map.layers.push(layer);
        }
        Ok(map)
    }

    /// The rows and columns. An infinite map reaches as far as its chunks do.
    pub(super) fn size(&self) -> Result<[usize; 2], Error> {
        let (mut rows, mut cols) = (0, 0);
        for &Chunk { x, y, width, height, .. } in self.layers.iter().flat_map(|it| &it.chunks) {
            let (Ok(col), Ok(row)) = (usize::try_from(x), usize::try_from(y)) else {
                let cause = say::chunk_before_origin(format!("({x},{y})"));
                return Err(Error::unsupported(cause).with_fix(say::make_map_finite()));
            };
            rows = row.saturating_add(height).max(rows);
            cols = col.saturating_add(width).max(cols);
        }
        Grid::check_size(rows, cols)?;
        Ok([rows, cols])
    }

    fn of_xml(text: &str) -> Result<Self, String> {
        // Early versions of Tiled wrote a DTD.
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|it| it.to_string())?;
        let map = document.root_element();
        let layers = map.descendants().filter(|node| node.has_tag_name("layer")).map(xml_layer);
        Ok(Self {
            orientation: map.attribute("orientation").unwrap_or("orthogonal").into(),
            width: number(map, "width")?,
            height: number(map, "height")?,
            infinite: map.attribute("infinite") == Some("1"),
            layers: layers.collect::<Result<_, String>>()?,
        })
    }
}

impl Layer<'_> {
    /// The number of each tile of one of its chunks, row by row. An empty cell has 0.
    pub(super) fn tiles(&self, chunk: &Chunk) -> Result<Vec<u32>, Error> {
        let cells = chunk.width * chunk.height;
        let gids = match &*self.encoding {
            "base64" => self.unpacked(&chunk.data, cells).map_err(|error| error.to_string()),
            "csv" | "" => {
                let numbers = chunk.data.split(',').map(str::trim).filter(|it| !it.is_empty());
                numbers.map(|it| it.parse().map_err(|_| format!("'{it:.20}'"))).collect()
            }
            other => Err(format!("encoding=\"{other}\"")),
        };
        let gids = gids.map_err(|cause| damaged(say::bad_tile_data(&self.name, cause)))?;
        if gids.len() != cells {
            return Err(damaged(say::bad_tile_data(
                &self.name,
                say::tile_count(gids.len(), cells),
            )));
        }
        Ok(gids.into_iter().map(|gid| gid & TILE_BITS).collect())
    }

    fn unpacked(&self, text: &str, cells: usize) -> Result<Vec<u32>, Box<dyn std::error::Error>> {
        let packed = BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))?;
        let source: Box<dyn Read> = match &*self.compression {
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
}

fn damaged(cause: Message) -> Error {
    Error::malformed(cause).with_fix(say::save_map_again())
}

fn xml_layer(layer: Node) -> Result<Layer<'static>, String> {
    let data = layer.children().find(|node| node.has_tag_name("data")).unwrap_or(layer);
    let chunks = data.children().filter(|node| node.has_tag_name("chunk")).map(|chunk| {
        let (x, y, data) = (number(chunk, "x")?, number(chunk, "y")?, xml_tiles(chunk));
        Ok(Chunk { x, y, width: number(chunk, "width")?, height: number(chunk, "height")?, data })
    });
    let text = |node: Node, name| node.attribute(name).unwrap_or_default().to_owned();
    Ok(Layer {
        name: text(layer, "name"),
        encoding: text(data, "encoding"),
        compression: text(data, "compression"),
        chunks: chunks.collect::<Result<_, String>>()?,
        data: xml_tiles(data),
        ..Layer::default()
    })
}

fn number<T: std::str::FromStr>(node: Node, name: &str) -> Result<T, String> {
    let value = node.attribute(name).unwrap_or_default();
    value.parse().map_err(|_| format!("<{} {name}=\"{value}\">", node.tag_name().name()))
}

/// The text of `node`, or the numbers of its `<tile>` elements.
fn xml_tiles(node: Node) -> Cow<'static, str> {
    let tiles = node.children().filter(|child| child.has_tag_name("tile"));
    match Vec::from_iter(tiles.map(|tile| tile.attribute("gid").unwrap_or("0"))) {
        gids if gids.is_empty() => node.text().unwrap_or_default().to_owned().into(),
        gids => gids.join(",").into(),
    }
}

/// The inside of a JSON list or string. Only the chosen layers are parsed any further.
fn tile_text<'de: 'a, 'a, D: Deserializer<'de>>(data: D) -> Result<Cow<'a, str>, D::Error> {
    let raw = <&RawValue>::deserialize(data)?.get();
    Ok(serde_json::from_str(raw).map_or(raw.trim_matches(['[', ']']).into(), Cow::Owned))
}
