//! Takes over the terminal, and however the player ends gives it back and keeps unsaved work.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, mem, panic};

use crossterm::cursor::Show;
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
    is_raw_mode_enabled,
};
use migong_problem::Draft;
use migong_words::catalogue::output as words;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::save::rescue;
use crate::interrupt::{Guard, guarded};
use crate::{report, speech};

type Unsaved = Arc<Mutex<Option<Arc<Draft>>>>;

pub struct Session {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    unsaved: Unsaved,
    _guard: Guard,
}

impl Session {
    pub fn open() -> io::Result<Self> {
        let out = BufWriter::with_capacity(1 << 20, io::stdout());
        let (terminal, unsaved) = (Terminal::new(CrosstermBackend::new(out))?, Unsaved::default());
        let on_signal = Arc::clone(&unsaved);
        let ((), _guard) = guarded(|| {
            let undo = move || {
                // The process is about to end, and nothing more may be drawn before it does.
                mem::forget(io::stdout().lock());
                close(&on_signal);
            };
            enable_raw_mode().map(|()| ((), undo))
        })?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let session = Self { terminal, unsaved, _guard };
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(session)
    }

    /// Says what to write to a new file if the session ends now.
    pub fn keep(&self, unsaved: Option<Arc<Draft>>) {
        *self.unsaved.lock().unwrap_or_else(PoisonError::into_inner) = unsaved;
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        close(&self.unsaved);
    }
}

/// Waits for input. Where no hang-up signal arrives, as under `nohup`, a closed terminal would
/// otherwise be waited on for ever.
pub fn await_input() -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_millis(500);
    while !event::poll(PATIENCE)? {
        if !io::stdout().is_terminal() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(())
}

fn close(unsaved: &Unsaved) {
    // The lock is held throughout, so that a signal can't end the process in mid-rescue.
    let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
    let outcome = unsaved
        .take()
        .map(|draft| rescue(&draft, Path::new("")).or_else(|_| rescue(&draft, &env::temp_dir())));
    restore();
    let message = match outcome {
        Some(Ok(file)) => words::unsaved_maze_kept(file.display().to_string()),
        Some(Err(error)) => words::unsaved_maze_lost(report::cause_of(&error)),
        None => return,
    };
    // The terminal may be gone, and then there is nobody to tell.
    _ = writeln!(io::stderr(), "{}", speech::aside(&message));
}

/// Only the first call acts, as leaving the screen twice would move the cursor over a message.
fn restore() {
    if is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}
