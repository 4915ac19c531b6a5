//! The words for the start and the goal, which every text format shares.

use std::iter;
use std::sync::LazyLock;

use super::End;

/// Words that may also begin a longer name, as in `startPos` or `exit_row`.
const STEMS: [&str; 2] = [
    "start begin entry entrance source src origin entrada entrée inicio início origen 起点 起始 入口",
    "goal end finish exit target destination dest dst salida saida saída sortie ziel 终点 目标 出口",
];
/// Words that are too common to count unless they are whole.
const WHOLE: [&str; 2] = ["in enter from initial starting", "out to fin fim goals exits ending"];

struct Entry {
    word: &'static str,
    end: End,
    is_stem: bool,
}

/// The stems come first.
static LEXICON: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let of = |lists: [&'static str; 2], is_stem| {
        let words = End::BOTH
            .into_iter()
            .flat_map(move |end| iter::repeat(end).zip(lists[end as usize].split(' ')));
        words.map(move |(end, word)| Entry { word, end, is_stem })
    };
    of(STEMS, true).chain(of(WHOLE, false)).collect()
});

impl End {
    /// Every word for it, in small letters.
    pub(crate) fn words(self) -> impl Iterator<Item = &'static str> {
        LEXICON.iter().filter(move |it| it.end == self).map(|it| it.word)
    }

    /// The end that a whole `word` names, in any case.
    pub(crate) fn named(word: &str) -> Option<Self> {
        const LONGEST: usize = 11;
        let word = Some(word).filter(|word| (2..=LONGEST).contains(&word.len()))?;
        let lower = (!word.is_ascii()).then(|| word.to_lowercase());
        let word = lower.as_deref().unwrap_or(word);
        LEXICON.iter().find(|it| it.word.eq_ignore_ascii_case(word)).map(|it| it.end)
    }

    /// The end whose name begins `text`, and what follows the name. A common word must have a value.
    pub(crate) fn split_name(text: &str) -> Option<(Self, &str)> {
        let has_value =
            |rest: &str| rest.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
        text.starts_with(char::is_alphabetic).then_some(())?;
        LEXICON.iter().find_map(|&Entry { word, end, is_stem }| {
            let (head, rest) = text.split_at_checked(word.len())?;
            (head.eq_ignore_ascii_case(word) && (is_stem || has_value(rest))).then_some((end, rest))
        })
    }
}
