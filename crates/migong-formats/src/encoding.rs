//! Turns bytes into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use migong_words::catalogue::drawings as say;

use crate::{Error, ErrorKind};

/// Decodes UTF-8, or the encoding that `label` names. A byte-order mark overrides both.
pub(crate) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>, Error> {
    let encoding = label.map_or(Ok(UTF_8), |label| {
        named(label).ok_or_else(|| {
            Error::new(ErrorKind::BadOption, say::unknown_encoding(label))
                .with_fix(say::name_a_known_encoding())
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
mod tests {
    use super::named;

    #[test]
    fn encodings_answer_to_the_names_that_people_give() {
        let names = [
            ("GBK", "gbk GB2312 cp936 CP-936 ms936 windows-936 936"),
            ("Shift_JIS", "shift_jis sjis cp932 ms932"),
            ("EUC-KR", "euc_kr cp949"),
            ("Big5", "big5 cp950"),
            ("windows-1252", "cp1252 latin-1 latin_1"),
            ("UTF-8", "utf8 utf_8 utf-8-sig cp65001"),
            ("UTF-16LE", "utf-16 utf_16_le cp1200"),
        ];
        for (name, labels) in names {
            for label in labels.split(' ') {
                assert_eq!(named(label).map(|encoding| encoding.name()), Some(name), "{label}");
            }
        }
        assert_eq!([named("cp1"), named("klingon"), named("")], [None; 3]);
    }
}
