//! Turns bytes into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use migong_words::catalogue::drawings as say;

use crate::Error;

/// Decodes UTF-8, or the encoding that `label` names. A byte-order mark overrides both.
pub(crate) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>, Error> {
    let encoding = label.map_or(Ok(UTF_8), |label| {
        named(label).ok_or_else(|| {
            Error::from(say::unknown_encoding(label)).with_fix(say::name_a_known_encoding())
        })
    })?;
    Ok(encoding.decode(bytes).0)
}

/// The encoding of a web label (`gbk`), a Windows code page (`cp936`) or a Python codec (`euc_kr`).
fn named(label: &str) -> Option<&'static Encoding> {
    let label = label.trim().to_ascii_lowercase().replace('_', "-");
    let label = label.trim_end_matches("-sig");
    let code_page = ["cp", "ms", "windows", ""].into_iter().find_map(|prefix| {
        let number = label.strip_prefix(prefix)?.trim_start_matches('-').parse().ok()?;
        codepage::to_encoding_no_replacement(number)
    });
    let web_label = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let without_last_dash = || label.rsplit_once('-').map(|(head, tail)| [head, tail].concat());
    code_page.or_else(|| web_label(label)).or_else(|| web_label(&without_last_dash()?))
}

#[cfg(test)]
mod tests;
