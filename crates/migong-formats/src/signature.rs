//! Recognises pictures and ROS maps. This is built even without their readers, to refuse them by name.

/// How much of a file is looked at before the rest is read.
pub(crate) const HEAD_BYTES: usize = 4096;

/// The keys that every ROS map has.
pub(crate) const ROS_KEYS: [&str; 6] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh"];

/// Whether a file that starts with `head` is a picture of a kind that is read.
pub(crate) fn is_picture(head: &[u8]) -> bool {
    match head {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => true,
        // Text can start as BMP and Netpbm do.
        [b'B', b'M', ..] => head.get(15..18) == Some(&[0; 3]),
        [b'P', b'1'..=b'7', next, rest @ ..] => {
            *next == b'#'
                || next.is_ascii_whitespace()
                    && matches!(rest.trim_ascii_start(), [] | [b'#' | b'0'..=b'9' | b'W', ..])
        }
        _ => is_svg(head),
    }
}

/// Whether a file that starts with `head` is SVG, or may be, since its root lies further on.
pub(crate) fn is_svg(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    let root = after_preamble(&text);
    let tag = root.strip_prefix("<!DOCTYPE").map(str::trim_start).or(root.strip_prefix('<'));
    match tag.map(|tag| tag.split_once([' ', '\t', '\r', '\n', '/', '>', '['])) {
        Some(Some(("html", _))) => root.contains("<svg") && !root.to_lowercase().contains("<html"),
        Some(Some((name, _))) => name == "svg" || name.ends_with(":svg"),
        None if !root.is_empty() => false,
        _ => head.len() >= HEAD_BYTES && root.len() < text.trim_start().len(),
    }
}

/// `text` without the XML comments and processing instructions that begin it.
pub(crate) fn after_preamble(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'<', b'!', b'-', b'-', ..] => "-->",
            [b'<', b'?', b'A'..=b'z', ..] if !text.starts_with("<?php") => "?>",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Whether `text` has two of a map's keys, so that a map that lacks one is told so.
pub(crate) fn is_ros(text: &str) -> bool {
    const LONGEST: usize = 1 << 16;
    let has_key = |key: &&str| {
        let mut after = text.match_indices(key).map(|(at, _)| &text[at + key.len()..]);
        after.any(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    text.len() <= LONGEST && ROS_KEYS.into_iter().filter(has_key).count() >= 2
}
