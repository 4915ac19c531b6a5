//! The words for the start and the goal, which every text format shares.

use super::End;

/// Words that may also begin a longer name, as in `startPos` or `exit_row`.
const STEMS: [&str; 2] = [
    "start begin entry entrance source src origin entrada entrée inicio início origen 起点 起始 入口",
    "goal end finish exit target destination dest dst salida saida saída sortie ziel 终点 目标 出口",
];
/// Words that are too common to count unless they are whole.
const WHOLE: [&str; 2] = ["in enter from initial starting", "out to fin fim goals exits ending"];

impl End {
    /// Every word for it, in small letters.
    pub(crate) fn words(self) -> impl Iterator<Item = &'static str> {
        STEMS[self as usize].split(' ').chain(WHOLE[self as usize].split(' '))
    }

    /// The end that a whole `word` names, in any case.
    pub(crate) fn named(word: &str) -> Option<Self> {
        const LONGEST: usize = 11;
        let word = Some(word).filter(|word| (2..=LONGEST).contains(&word.len()))?.to_lowercase();
        Self::BOTH.into_iter().find(|end| end.words().any(|known| known == word))
    }

    /// The end whose name begins `text`, and what follows the name. A common word must have a value.
    pub(crate) fn split_name(text: &str) -> Option<(Self, &str)> {
        let after = |word: &str| {
            let (head, rest) = text.split_at_checked(word.len())?;
            head.eq_ignore_ascii_case(word).then_some(rest)
        };
        let has_value =
            |rest: &&str| rest.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
        text.starts_with(char::is_alphabetic).then_some(())?;
        Self::BOTH.into_iter().find_map(|end| {
            let whole = || WHOLE[end as usize].split(' ').filter_map(after).find(has_value);
            Some((end, STEMS[end as usize].split(' ').find_map(after).or_else(whole)?))
        })
    }
}
