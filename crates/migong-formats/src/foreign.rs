//! Files that are not read, and what to do with them instead.

use migong_words::Message;
use migong_words::catalogue::files::*;

use crate::Error;

/// The refusal of a file that begins with `head`, if it is of a known kind that is not read.
pub(crate) fn refusal(head: &[u8], extension: &str) -> Option<Error> {
    let (kind, fix) = by_signature(head, extension).or_else(|| by_text(head))?;
    Some(Error::unsupported(foreign_file(kind)).with_fix(fix))
}

/// The refusal of a binary file of no known kind.
pub(crate) fn binary_refusal(extension: &str) -> Error {
    let fix = match extension {
        "maz" => shape_of_maz_file(),
        "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" => save_damaged_picture(),
        _ => give_text_or_picture(),
    };
    Error::unsupported(unknown_binary_file()).with_fix(fix)
}

/// The refusal of a format whose reader needs a `feature` that is off.
#[cfg(not(all(feature = "svg", feature = "ros")))]
pub(crate) fn left_out(format: Message, feature: &str) -> Error {
    Error::unsupported(format_left_out(format)).with_fix(enable_feature(feature))
}

/// What a binary file is, and the fix.
fn by_signature(head: &[u8], extension: &str) -> Option<(Message, Message)> {
    let holds_at = |offset, part| head.get(offset..).is_some_and(|rest| rest.starts_with(part));
    let begins = |signature| holds_at(0, signature);
    let archive = |name| (named_archive(name), unpack_archive());
    Some(match () {
        _ if begins(b"%PDF-") => (named_document("PDF"), export_as_png()),
        _ if begins(b"%!PS") => (named_document("PostScript"), export_as_png()),
        _ if begins(b"II*\0") || begins(b"MM\0*") => (named_picture("TIFF"), export_as_png()),
        _ if begins(b"8BPS") => (named_picture("Photoshop"), export_as_png()),
        _ if holds_at(4, b"ftyp") => (heic_file(), export_as_jpeg()),
        _ if begins(b"\xd0\xcf\x11\xe0") => (office_file(), save_sheet_as_csv()),
        _ if begins(b"{\\rtf") => (rich_text_file(), save_as_plain_text()),
        _ if begins(b"MATLAB 5.0 MAT") => (matlab_file(), write_matlab_matrix()),
        _ if begins(b"version https://git-lfs") => (lfs_pointer(), pull_lfs_file()),
        _ if begins(b"PK\x03\x04") => by_zip_entries(head, extension),
        _ if begins(b"\x1f\x8b") => archive("gzip"),
        _ if begins(b"BZh9") => archive("bzip2"),
        _ if begins(b"\xfd7zXZ") => (xz_archive(), unpack_archive()),
        _ if begins(b"\x28\xb5\x2f\xfd") => archive("Zstandard"),
        _ if begins(b"7z\xbc\xaf") => archive("7-Zip"),
        _ if begins(b"Rar!\x1a") => archive("RAR"),
        _ if holds_at(257, b"ustar") => archive("tar"),
        _ => return None,
    })
}

/// Workbooks and documents are ZIP archives, whose first entries may not tell which.
fn by_zip_entries(head: &[u8], extension: &str) -> (Message, Message) {
    let workbook = (workbook_file(), save_sheet_as_csv());
    let document = (document_file(), paste_into_text_file());
    match extension {
        "xlsx" | "xlsm" | "ods" | "numbers" => workbook,
        "docx" | "pptx" | "odt" | "pages" => document,
        _ if holds(head, "xl/") || holds(head, "spreadsheet") => workbook,
        _ if holds(head, "word/") => document,
        _ if extension == "npz" => (numpy_archive(), save_one_array()),
        _ => (named_archive("ZIP"), unpack_archive()),
    }
}

fn by_text(head: &[u8]) -> Option<(Message, Message)> {
    let text = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head).trim_ascii_start();
    if text.starts_with(b"<") && (holds(head, "<html") || holds(head, "<HTML")) {
        Some((web_page_file(), paste_into_text_file()))
    } else if text.starts_with(b"version 1") && holds(head, ".map") {
        Some((scenario_file(), name_scenario_map()))
    } else {
        None
    }
}

fn holds(head: &[u8], part: &str) -> bool {
    memchr::memmem::find(head, part.as_bytes()).is_some()
}
