//! What each key does.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use migong::Pos;
use migong_problem::End;

use super::state::{Dialog, Player};

impl Player {
    pub fn press(&mut self, key: KeyEvent) {
        self.message = None;
        self.drag = None;
        self.editor.begin_change();
        let code = match (key.code, key.modifiers) {
            // Ctrl-Alt is how Windows reports AltGr, which only picks a symbol.
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => return self.press_control(letter),
            (KeyCode::Char(_), KeyModifiers::ALT) => return,
            (KeyCode::Left, KeyModifiers::SHIFT) if self.dialog.is_none() => KeyCode::Char('h'),
            (KeyCode::Down, KeyModifiers::SHIFT) if self.dialog.is_none() => KeyCode::Char('j'),
            (KeyCode::Up, KeyModifiers::SHIFT) if self.dialog.is_none() => KeyCode::Char('k'),
            (KeyCode::Right, KeyModifiers::SHIFT) if self.dialog.is_none() => KeyCode::Char('l'),
            (code, _) => code,
        };
        let folded = code.as_char().map_or(code, |it| KeyCode::Char(it.to_ascii_lowercase()));
        match (self.dialog.take(), self.cursor) {
            (Some(Dialog::Name { typed, then_quit }), _) => self.type_name(code, typed, then_quit),
            (Some(dialog), _) => self.answer(folded, dialog),
            (None, Some(cursor)) => self.press_editing(folded, cursor),
            (None, None) => self.press_watching(folded),
        }
    }

    fn press_control(&mut self, letter: char) {
        match (letter, &mut self.dialog) {
            ('c', _) => self.ask_to_quit(),
            ('u', Some(Dialog::Name { typed, .. })) => typed.clear(),
            ('h', Some(Dialog::Name { typed, .. })) => drop(typed.pop()),
            ('s', None) => self.ask_for_name(false),
            ('z', None) => self.undo(),
            _ => {}
        }
    }

    fn press_watching(&mut self, code: KeyCode) {
        match code {
            KeyCode::Char(' ') | KeyCode::Enter => self.toggle_play(),
            // A presenter's remote control sends the page keys.
            KeyCode::Left | KeyCode::PageUp => self.seek(self.time().saturating_sub(1)),
            KeyCode::Right | KeyCode::PageDown => self.seek(self.time() + 1),
            KeyCode::Up => self.shift_speed(1),
            KeyCode::Down => self.shift_speed(-1),
            KeyCode::Home | KeyCode::Char('<') => self.seek(0),
            KeyCode::End | KeyCode::Char('>') => self.seek(usize::MAX),
            KeyCode::Char('e') => {
                let cursor = self.centre_of_interest();
                (self.cursor, self.is_playing) = (Some(cursor), false);
                self.viewport.zoom_to_edit(cursor);
            }
            KeyCode::Char('a') | KeyCode::Tab => self.next_algorithm(),
            KeyCode::Char('+' | '=') => self.viewport.zoom_by(1, self.centre_of_interest()),
            KeyCode::Char('-' | '_') => self.viewport.zoom_by(-1, self.centre_of_interest()),
            KeyCode::Char('h') => self.scroll([0, -1]),
            KeyCode::Char('j') => self.scroll([1, 0]),
            KeyCode::Char('k') => self.scroll([-1, 0]),
            KeyCode::Char('l') => self.scroll([0, 1]),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('w') => self.ask_for_name(false),
            KeyCode::Char('?') | KeyCode::F(1) => self.dialog = Some(Dialog::Help),
            KeyCode::Char('q') => self.ask_to_quit(),
            _ => {}
        }
    }

    fn press_editing(&mut self, code: KeyCode, cursor: Pos) {
        match code {
            KeyCode::Left | KeyCode::Char('h') => self.move_cursor(cursor, [0, -1]),
            KeyCode::Down | KeyCode::Char('j') => self.move_cursor(cursor, [1, 0]),
            KeyCode::Up | KeyCode::Char('k') => self.move_cursor(cursor, [-1, 0]),
            KeyCode::Right | KeyCode::Char('l') => self.move_cursor(cursor, [0, 1]),
            KeyCode::Char(' ') | KeyCode::Enter => {
                self.edit(|draft| draft.set_wall(cursor, !draft.is_wall(cursor)));
            }
            KeyCode::Char('s') => self.edit(|draft| draft.set_only_end(End::Start(0), cursor)),
            KeyCode::Char('g') => self.edit(|draft| draft.set_only_end(End::Goal(0), cursor)),
            KeyCode::Char('e') | KeyCode::Esc => self.cursor = None,
            code => self.press_watching(code),
        }
    }

    fn answer(&mut self, code: KeyCode, dialog: Dialog) {
        match (dialog, code) {
            (Dialog::Help, _) | (_, KeyCode::Esc) => {}
            (Dialog::Quit, KeyCode::Char('w')) => self.ask_for_name(true),
            (Dialog::Quit, KeyCode::Char('d')) => self.has_quit = true,
            (Dialog::Replace { name, then_quit }, KeyCode::Char('y')) => self.save(name, then_quit),
            (Dialog::Replace { name: typed, then_quit }, KeyCode::Char('n')) => {
                self.dialog = Some(Dialog::Name { typed, then_quit });
            }
            (dialog, _) => self.dialog = Some(dialog),
        }
    }

    fn type_name(&mut self, code: KeyCode, mut typed: String, then_quit: bool) {
        match code {
            KeyCode::Esc => return,
            KeyCode::Enter if !typed.trim().is_empty() => {
                return self.save_unless_taken(typed.trim().to_owned(), then_quit);
            }
            KeyCode::Backspace => drop(typed.pop()),
            KeyCode::Char(symbol) => typed.push(symbol),
            _ => {}
        }
        self.dialog = Some(Dialog::Name { typed, then_quit });
    }

    fn ask_to_quit(&mut self) {
        self.has_quit = !self.editor.has_unsaved_changes();
        self.dialog = Some(Dialog::Quit);
    }

    fn move_cursor(&mut self, cursor: Pos, [down, across]: [isize; 2]) {
        let [rows, cols] = self.draft().blocks();
        let row = cursor.row.saturating_add_signed(down).min(rows - 1);
        let cursor = Pos::new(row, cursor.col.saturating_add_signed(across).min(cols - 1));
        self.cursor = Some(cursor);
        self.viewport.reveal(cursor);
    }

    pub fn scroll(&mut self, eighths: [isize; 2]) {
        self.is_following = false;
        self.viewport.scroll(eighths);
    }

    fn centre_of_interest(&self) -> Pos {
        match self.cursor {
            Some(cursor) => cursor,
            None if self.is_following || self.viewport.shows_all() => self.focus(),
            None => self.viewport.middle(),
        }
    }
}
