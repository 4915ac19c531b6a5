//! How the screen says what each key does.

use migong_words::Message;
use migong_words::catalogue::common::verbatim as key;
use migong_words::catalogue::{player as words, problem};

use super::state::{Dialog, Player};

/// A key and what it does.
pub type Hint = (Message, Message);

/// The most needed come first, because a narrow screen drops the last.
fn watching_hints(is_playing: bool) -> Vec<Hint> {
    vec![
        (words::key_space(), if is_playing { words::to_pause() } else { words::to_play() }),
        (key("←→"), words::to_step()),
        (key("?"), words::to_help()),
        (key("q"), words::to_quit()),
        (key("↑↓"), words::to_speed()),
        (key("Home End"), words::to_jump()),
        (key("a"), words::to_algorithm()),
        (key("e"), words::to_edit()),
        (key("+-"), words::to_zoom()),
        (key("hjkl"), words::to_scroll()),
        (words::key_click(), words::to_wall()),
        (key("u"), words::to_undo()),
        (key("w"), words::to_save()),
    ]
}

fn editing_hints() -> Vec<Hint> {
    vec![
        (key("←↑↓→"), words::to_move()),
        (words::key_space(), words::to_wall()),
        (key("e"), words::to_finish()),
        (key("s"), problem::start()),
        (key("g"), problem::goal()),
        (key("u"), words::to_undo()),
        (key("w"), words::to_save()),
        (key("a"), words::to_algorithm()),
        (key("+-"), words::to_zoom()),
        (key("?"), words::to_help()),
        (key("q"), words::to_quit()),
    ]
}

pub fn help() -> Vec<Hint> {
    vec![
        (words::key_space(), words::help_play()),
        (key("← →"), words::help_step()),
        (key("↑ ↓"), words::help_speed()),
        (key("Home End"), words::help_jump()),
        (key("a"), words::help_algorithm()),
        (key("+ -"), words::help_zoom()),
        (key("h j k l"), words::help_scroll()),
        (key("e"), words::help_edit()),
        (words::key_arrows(), words::help_cursor()),
        (words::key_space(), words::help_wall()),
        (key("s g"), words::help_ends()),
        (words::key_mouse(), words::help_mouse()),
        (key("u"), words::to_undo()),
        (key("w"), words::help_save()),
        (key("q"), words::to_quit()),
    ]
}

impl Player {
    pub fn hints(&self) -> Vec<Hint> {
        match self.dialog {
            Some(Dialog::Help) => vec![(words::key_any(), words::to_close())],
            Some(Dialog::Quit) => vec![
                (key("w"), words::to_save()),
                (key("d"), words::to_discard()),
                (key("Esc"), words::to_stay()),
            ],
            Some(Dialog::Name { .. }) => {
                vec![(key("Enter"), words::to_save()), (key("Esc"), words::to_cancel())]
            }
            Some(Dialog::Replace { .. }) => {
                vec![(key("y"), words::to_replace()), (key("n"), words::to_rename())]
            }
            None if self.cursor.is_some() => editing_hints(),
            None => watching_hints(self.is_playing),
        }
    }
}
