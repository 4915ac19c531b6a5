//! The terminal player.
//!
//! `keys` and `mouse` change the `state`, and `screen` draws it. Only this file and `terminal`
//! touch the real terminal.

mod hints;
mod keys;
mod maze_view;
mod mouse;
mod panels;
mod picture;
mod save;
mod screen;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event};
use migong_problem::{Message, Problem};
use migong_words::catalogue::player as words;

use state::Player;
use terminal::Session;

use crate::{report, results, speech};

const FRAME: Duration = Duration::from_millis(25);

/// Long enough to gather a burst of input. A wait of zero would not look at the terminal at all.
const BURST: Duration = Duration::from_millis(1);

/// Shows the search until the user quits.
pub fn play(problem: Problem, title: Message, file: Option<PathBuf>) -> Result<()> {
    let mut player = Player::new(problem, title, file, results::wording())?;
    let mut session =
        Session::open().with_context(|| speech::aside(&words::cannot_use_the_terminal()))?;
    while !player.has_quit {
        session
            .keep(player.editor.has_unsaved_changes().then(|| Arc::clone(player.editor.draft())));
        player.catch_up()?;
        let (started, was_playing) = (Instant::now(), player.is_playing);
        session.terminal.draw(|frame| screen::draw(&mut player, frame))?;
        take_input(&mut player)?;
        if was_playing {
            player.tick(started.elapsed());
        }
    }
    session.keep(None);
    drop(session);
    player.last_save.iter().for_each(report::note);
    Ok(())
}

/// Waits for input, though while playing for no longer than a frame, and handles all that has come.
fn take_input(player: &mut Player) -> Result<()> {
    if player.is_playing && !event::poll(FRAME)? {
        return Ok(());
    }
    terminal::await_input()?;
    let started = Instant::now();
    loop {
        match event::read()? {
            Event::Key(key) if !key.is_release() => {
                player.catch_up()?;
                player.press(key);
            }
            Event::Mouse(mouse) => player.point(mouse),
            _ => {}
        }
        if player.has_quit || started.elapsed() > FRAME || !event::poll(BURST)? {
            return Ok(());
        }
    }
}
