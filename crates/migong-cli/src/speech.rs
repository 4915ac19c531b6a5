//! The language of each stream: the one that `--lang` names, or else the locale's on a terminal.
//!
//! A pipe or a file stays English, so that a script reads the same text on every machine.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use migong_words::{Language, Message, Voice};

static NAMED: OnceLock<Language> = OnceLock::new();

/// Speaks `language` from now on, wherever the words go.
pub fn choose(language: Language) {
    _ = NAMED.set(language);
}

/// The language that was chosen, if any was.
pub fn chosen() -> Option<Language> {
    NAMED.get().copied()
}

/// The voice for standard output.
pub fn for_stdout() -> Voice {
    voice(io::stdout().is_terminal())
}

/// The voice for standard error.
pub fn for_stderr() -> Voice {
    voice(io::stderr().is_terminal())
}

/// The voice for a file.
pub fn for_file() -> Voice {
    voice(false)
}

/// `message`, worded for standard error.
pub fn aside(message: &Message) -> String {
    message.say(for_stderr())
}

fn voice(is_terminal: bool) -> Voice {
    static OF_LOCALE: OnceLock<Option<Language>> = OnceLock::new();
    let of_locale = || *OF_LOCALE.get_or_init(|| Language::from_tag(&sys_locale::get_locale()?));
    let language = NAMED.get().copied().or_else(|| is_terminal.then(of_locale)?);
    Voice::new(language.unwrap_or_default())
}
