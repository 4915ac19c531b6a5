use std::collections::BTreeSet;
use std::fs;

use crate::message::Entry;
use crate::template::{Piece, pieces};

/// The arguments and options that `template` shows, and the arguments that only pick a form.
fn uses(kind: &str, template: &'static str) -> [BTreeSet<String>; 2] {
    let [mut shown, mut counted] = [BTreeSet::new(), BTreeSet::new()];
    for piece in pieces(template) {
        match piece {
            Piece::Text(text) => {
                let mut after_dashes = text.split("--").skip(1);
                let is_flag = |rest: &str| rest.starts_with(char::is_lowercase);
                assert!(!after_dashes.any(is_flag), "{kind}: write a flag as {{--flag}}");
            }
            Piece::Argument(name) => _ = shown.insert(name.into()),
            Piece::Number { argument, .. } => _ = counted.insert(argument.into()),
            Piece::Option(setting) => _ = shown.insert(setting.to_string()),
        }
    }
    [shown, counted]
}

#[test]
fn no_two_messages_share_a_kind() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/catalogue");
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let mut kinds = BTreeSet::new();
    for file in files.filter(|file| !file.ends_with("mod.rs") && !file.ends_with("tests.rs")) {
        for line in fs::read_to_string(file).unwrap().lines() {
            let kind = line.strip_prefix("    ").and_then(|entry| entry.split_once('('));
            if let Some((kind, _)) = kind.filter(|(name, _)| !name.contains([' ', '"'])) {
                assert!(kinds.insert(kind.to_owned()), "{kind} names two messages");
            }
        }
    }
    assert!(kinds.contains("in_wall"));
}

pub fn check(&Entry { kind, arguments, english, chinese }: &Entry) {
    let [shown, counted] = uses(kind, english);
    assert_eq!(shown, uses(kind, chinese)[0], "{kind}: the languages say different things");
    let used = shown.union(&counted).map(String::as_str).filter(|name| !name.starts_with('-'));
    let declared = BTreeSet::from_iter(arguments.iter().copied());
    assert_eq!(BTreeSet::from_iter(used), declared, "{kind}: arguments");
    let has_words = |piece| matches!(piece, Piece::Text(text) if text.contains(char::is_lowercase));
    assert!(!(pieces(english).any(has_words) && chinese.is_ascii()), "{kind}: no Chinese");
}
