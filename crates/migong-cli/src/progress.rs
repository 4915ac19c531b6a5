//! Signs of life during long work. They appear on a terminal only, and cost short work nothing.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use migong::Grid;
use migong_words::Message;
use migong_words::catalogue::command as words;

use crate::output::is_standard_stream;
use crate::speech::aside;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

const TICK: Duration = Duration::from_millis(100);

/// Work on fewer cells or bytes than this is not worth a thread to time it.
const WORTH_WATCHING: usize = 100_000;

/// A bar for work whose amount is known. It appears once the work has proved long.
pub struct Progress {
    label: Message,
    total: u64,
    done: u64,
    /// When to show the bar. It is `None` once that has been decided.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Starts work of `total` units that writes as it goes to `path`, which may be `-`.
    pub fn writing_to(path: &Path, label: Message, total: u64) -> Self {
        let due = (!is_on_screen(path)).then(|| Instant::now() + PATIENCE);
        Self { label, total, done: 0, due, bar: None }
    }

    /// Counts `units` more as done.
    pub fn advance(&mut self, units: u64) {
        self.done += units;
        if self.due.take_if(|due| Instant::now() >= *due).is_some() && io::stderr().is_terminal() {
            let left = aside(&words::time_left("{eta}"));
            let layout = format!("{{msg}} {{wide_bar}} {{percent}}%, {left}");
            let bar = styled(ProgressBar::new(self.total), &self.label, &layout);
            self.bar = Some(bar.with_position(self.done).with_elapsed(PATIENCE));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        }
    }

    /// Takes the bar off the screen while `print` writes to standard error.
    pub fn suspend(&self, print: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// Does `work` that cannot say how far it has got. A spinner appears once it has proved long.
///
/// `size` counts its cells or bytes.
pub fn spinning<T>(label: Message, size: usize, work: impl FnOnce() -> T) -> T {
    if size < WORTH_WATCHING || !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Dropping this sender tells the spinner to stop.
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let lasts = |time| finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(PATIENCE) {
                let spinner =
                    styled(ProgressBar::new_spinner(), &label, "{msg} {spinner} {elapsed}");
                while lasts(TICK) {
                    spinner.tick();
                }
            }
        });
        work()
    })
}

/// Does `work` whose length depends on the size of `grid`.
pub fn working_on<T>(grid: &Grid, label: Message, work: impl FnOnce() -> T) -> T {
    spinning(label, grid.rows() * grid.cols(), work)
}

/// Does `work` that writes something about `grid` to `path`, which may be `-`.
pub fn writing<T>(grid: &Grid, path: &Path, work: impl FnOnce() -> T) -> T {
    if is_on_screen(path) { work() } else { working_on(grid, words::writing(), work) }
}

/// Output that scrolls by is its own sign of life, and a bar would garble it.
fn is_on_screen(path: &Path) -> bool {
    is_standard_stream(path) && io::stdout().is_terminal()
}

fn styled(bar: ProgressBar, label: &Message, layout: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(layout).expect("the layouts are well formed");
    bar.with_style(style).with_message(aside(label)).with_finish(ProgressFinish::AndClear)
}
