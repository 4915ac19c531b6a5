//! Tells a file's format, and hands it to that format's reader.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use migong_words::catalogue::{files as words, text as say};

use crate::encoding::decode;
use crate::side_files::{SideFiles, from_disk};
use crate::signature::HEAD_BYTES;
use crate::{
    Error, ErrorKind, Format, Maze, Pixels, ReadOptions, Remedy, Setting, cells, document, drawing,
    esri, foreign, moving_ai, npy, picture, signature, text, tiled,
};

/// Small enough to stay in the processor's cache while a map streams through it.
const BUFFER_BYTES: usize = 128 << 10;
/// Text is held in memory whole.
const MOST_TEXT_BYTES: u64 = 2 << 30;

/// Reads a maze in any format. The source need not be buffered. The picture of a ROS map is looked
/// for in the current folder: [`read_with_files`] leaves the disk alone.
///
/// # Errors
///
/// If the source fails, holds no maze, can mean two things, or is over a limit.
pub fn read(source: impl Read, options: &ReadOptions) -> Result<Maze, Error> {
    let files = SideFiles { folder: Path::new(""), open: &mut from_disk };
    Input { options, path: None, bytes: 0 }.read(&mut { source }, files)
}

/// Reads a maze from a file. The picture of a ROS map is looked for beside it.
///
/// # Errors
///
/// As [`read`]. The message does not repeat the path.
pub fn read_file(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Maze, Error> {
    let path = path.as_ref();
    let mut file = File::open(path)?;
    let files = SideFiles { folder: path.parent().unwrap_or(path), open: &mut from_disk };
    Input { options, path: Some(path), bytes: file.metadata()?.len() }.read(&mut file, files)
}

/// Reads a maze without touching the disk. If it names another file, as a ROS map names its picture,
/// `open` is given that name as it is written, and returns the file's bytes.
///
/// ```
/// use std::io::ErrorKind;
/// use migong_formats::{ReadOptions, read_with_files};
///
/// let yaml = "{image: map.pgm, resolution: 0.05, origin: [0, 0, 0], negate: 0,
///              occupied_thresh: 0.65, free_thresh: 0.196}";
/// let maze = read_with_files(yaml.as_bytes(), &ReadOptions::new(), |name| match name {
///     "map.pgm" => Ok(b"P2 3 1 255  254 254 0".to_vec()),
///     _ => Err(ErrorKind::NotFound.into()),
/// })?;
/// assert_eq!(maze.grid().cols(), 3);
/// # Ok::<(), migong_formats::Error>(())
/// ```
///
/// # Errors
///
/// As [`read`], or if `open` fails.
pub fn read_with_files(
    source: impl Read,
    options: &ReadOptions,
    mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Maze, Error> {
    let files =
        SideFiles { folder: Path::new(""), open: &mut |path| open(&path.to_string_lossy()) };
    Input { options, path: None, bytes: 0 }.read(&mut { source }, files)
}

/// Reads the maze in `pixels`, as [`read`] would from a PNG of them.
///
/// ```
/// use migong::Pos;
/// use migong_formats::{PictureOptions, Pixels, ReadOptions, read_pixels};
///
/// let (white, black) = ([255; 4], [0, 0, 0, 255]);
/// let pixels = Pixels::new(2, 2, [white, black, white, white].concat())?;
/// let maze = read_pixels(pixels, &ReadOptions::new().picture(PictureOptions::new().pixels(true)))?;
/// assert!(!maze.grid().is_open(Pos::new(0, 1)));
/// # Ok::<(), migong_formats::Error>(())
/// ```
///
/// # Errors
///
/// If the picture holds no maze or is over the limit, or an option can't apply to a picture.
pub fn read_pixels(pixels: Pixels, options: &ReadOptions) -> Result<Maze, Error> {
    options.check_for(Format::Picture)?;
    picture::read_raw(pixels, options)
}

/// What is known of a source before it is read.
struct Input<'a> {
    options: &'a ReadOptions,
    path: Option<&'a Path>,
    /// The length, or 0 if it is not known.
    bytes: u64,
}

impl Input<'_> {
    fn read(&self, source: &mut dyn Read, files: SideFiles) -> Result<Maze, Error> {
        let mut head = Vec::with_capacity(HEAD_BYTES);
        source.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
        // A terminal that has sent the end of its input would wait if it were asked again.
        let rest = source.take(if head.len() < HEAD_BYTES { 0 } else { u64::MAX });
        let whole = head.as_slice().chain(rest);
        let buffered = |whole| BufReader::with_capacity(BUFFER_BYTES, whole);

        if self.options.encoding.is_none() && self.is(Format::MovingAi, moving_ai::is_map(&head))? {
            return moving_ai::read_map(buffered(whole), self.options);
        }
        if self.is(Format::Picture, signature::is_picture(&head))? {
            return picture::read_picture(buffered(whole), self.options);
        }
        if self.is(Format::Npy, head.starts_with(npy::SIGNATURE))? {
            return npy::read(&mut buffered(whole), self.options);
        }
        if let Some(maze) = self.attempt(Format::MicromouseBinary, || drawing::read_maz(&head))? {
            return Ok(maze);
        }
        self.refuse_foreign(&head)?;
        let bytes = self.read_all(whole)?;
        let text = decode(&bytes, self.options.encoding.as_deref())?;
        self.read_text(&text, files).map_err(|error| self.blame_encoding(&bytes, &text, error))
    }

    /// Bytes that can't be decoded are the true cause of an `error` at them, or of finding nothing.
    fn blame_encoding(&self, bytes: &[u8], text: &str, error: Error) -> Error {
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        if self.options.encoding.is_none() && str::from_utf8(bytes).is_err() && is_damaged(text) {
            let reads_as_gbk = decode(bytes, Some("gbk")).is_ok_and(|text| {
                let open = &mut |_: &Path| Err(io::ErrorKind::NotFound.into());
                let files = SideFiles { folder: Path::new(""), open };
                !is_damaged(&text) && self.read_text(&text, files).is_ok()
            });
            if reads_as_gbk {
                let fix = say::add_or_save_as_utf8(Remedy::from(Setting::to("encoding", "gbk")));
                return Error::malformed(say::text_seems_encoded("GBK")).with_fix(fix);
            }
        }
        let is_unread = error.kind() == ErrorKind::NoMaze && is_damaged(text);
        match error.quote().map_or(is_unread, |(quote, _)| is_damaged(quote)) {
            true => error.with_cause(say::undecodable_text()).with_fix(say::name_text_encoding()),
            false => error,
        }
    }

    fn read_text(&self, text: &str, files: SideFiles) -> Result<Maze, Error> {
        if self.is(Format::Migong, document::is_document(text) || self.extension() == "migong")? {
            return document::read_document(text, self.options);
        }
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        if self.is(Format::MovingAi, moving_ai::is_map(head.as_bytes()))? {
            return moving_ai::read_map(text.as_bytes(), self.options);
        }
        if self.is(Format::Esri, esri::is_grid(text))? {
            return esri::read_grid(text, self.options);
        }
        if self.is(Format::Tiled, tiled::is_map(text))? {
            return tiled::read_map(text, self.options);
        }
        if self.is(Format::Ros, signature::is_ros(text))? {
            return picture::read_ros(text, files, self.options);
        }
        // Six columns of digits may be weights, and a drawing's symbols may be named as cells.
        let names_symbols =
            self.options.format.is_none() && self.options.symbol_options().count() > 0;
        let expects_num = self.options.format.is_some() || self.extension() == "num";
        if (expects_num || !names_symbols)
            && let Some(maze) =
                self.attempt(Format::MicromouseNumbers, || drawing::read_num(text, expects_num))?
        {
            return Ok(maze);
        }
        let has_array =
            || self.options.format.is_none() && text::has_array_of_numbers(text, self.options);
        let read_cells = || {
            cells::read_cells(text).or_else(|fault| if has_array() { Ok(None) } else { Err(fault) })
        };
        if !names_symbols && let Some(maze) = self.attempt(Format::Cells, read_cells)? {
            return Ok(maze);
        }
        let joined = if names_symbols { None } else { drawing::joined_fields(text) };
        let read_drawing =
            || match drawing::read_drawings(joined.as_deref().unwrap_or(text), self.options.each) {
                Err(_) if names_symbols || has_array() => Ok(None),
                drawing => drawing,
            };
        if let Some(maze) = self.attempt(Format::Drawing, read_drawing)? {
            return Ok(maze);
        }
        self.options.check_for(self.options.format.unwrap_or(Format::Text))?;
        text::read(text, self.options)
    }

    /// Tries a format that only its own reader can recognise, unless the options name another.
    fn attempt(
        &self,
        format: Format,
        read: impl FnOnce() -> Result<Option<Maze>, Error>,
    ) -> Result<Option<Maze>, Error> {
        if self.options.format.is_some_and(|named| named != format) {
            return Ok(None);
        }
        let maze = read()?;
        if self.is(format, maze.is_some())? && maze.is_none() {
            let cause = words::not_the_named_format(format.phrase());
            return Err(Error::malformed(cause).with_fix(words::let_content_pick_format()));
        }
        Ok(maze)
    }

    fn extension(&self) -> String {
        self.path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Whether the file is to be read as `format`, which its content `looks_like` or not.
    fn is(&self, format: Format, looks_like: bool) -> Result<bool, Error> {
        let chosen = self.options.format.map_or(looks_like, |named| named == format);
        if chosen {
            self.options.check_for(format)?;
        }
        Ok(chosen)
    }

    fn refuse_foreign(&self, head: &[u8]) -> Result<(), Error> {
        let extension = self.extension();
        match foreign::refusal(head, &extension) {
            Some(refusal) if self.options.format.is_none() => Err(refusal),
            _ if decode(head, self.options.encoding.as_deref())?.contains('\0') => {
                Err(foreign::binary_refusal(&extension))
            }
            _ => Ok(()),
        }
    }

    fn read_all(&self, source: impl Read) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        if self.bytes <= MOST_TEXT_BYTES {
            bytes.try_reserve_exact(self.bytes as usize).map_err(io::Error::from)?;
            let mut source = source.take(MOST_TEXT_BYTES);
            source.read_to_end(&mut bytes)?;
            if source.limit() > 0 {
                return Ok(bytes);
            }
        }
        Err(Error::new(ErrorKind::TooLarge, words::text_file_too_large(MOST_TEXT_BYTES >> 30))
            .with_fix(words::save_as_streamed_format()))
    }
}
