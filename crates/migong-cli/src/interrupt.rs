//! Tidying up when the user presses Ctrl-C or closes the terminal, or the process is told to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Cleanup = Box<dyn FnOnce() + Send>;

static CLEANUPS: Mutex<Vec<Option<Cleanup>>> = Mutex::new(Vec::new());

static OWNS_SIGNALS: AtomicBool = AtomicBool::new(false);

/// Says that this process is the command. Otherwise it is Python's, and so are its signals.
pub fn own_signals() {
    OWNS_SIGNALS.store(true, Ordering::Relaxed);
}

/// Withdraws its cleanup when it is dropped.
#[must_use]
pub struct Guard(usize);

impl Drop for Guard {
    fn drop(&mut self) {
        cleanups()[self.0] = None;
    }
}

/// Runs `make`, and then `undo` if the process is interrupted while the guard lives.
///
/// No interruption can fall between the making and the guarding.
pub fn guarded<T, E, Undo: FnOnce() + Send + 'static>(
    make: impl FnOnce() -> Result<(T, Undo), E>,
) -> Result<(T, Guard), E> {
    static HANDLER: Once = Once::new();
    // Without a handler the work can still be done, only not tidied away.
    if OWNS_SIGNALS.load(Ordering::Relaxed) {
        HANDLER.call_once(|| drop(watch()));
    }
    let mut cleanups = cleanups();
    let (made, undo) = make()?;
    cleanups.push(Some(Box::new(undo)));
    Ok((made, Guard(cleanups.len() - 1)))
}

/// Runs `work` to its end, even if the process is interrupted meanwhile.
pub fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _lock = cleanups();
    work()
}

/// Dying of the signal itself tells a shell to stop the whole script.
#[cfg(unix)]
fn watch() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let heeded = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let die_of =
        |signal| clean_up_then(|| _ = signal_hook::low_level::emulate_default_handler(signal));
    std::thread::spawn(move || signals.forever().for_each(die_of));
    Ok(())
}

/// `nohup` and a script's `&` have signals ignored, and so they must stay.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn watch() -> Result<(), ctrlc::Error> {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| clean_up_then(|| std::process::exit(INTERRUPTED)))
}

/// The lock is kept through `end`, so that nothing new can be made.
pub fn clean_up_then(end: impl FnOnce()) {
    let mut cleanups = cleanups();
    cleanups.iter_mut().rev().filter_map(Option::take).for_each(|cleanup| cleanup());
    end();
}

fn cleanups() -> MutexGuard<'static, Vec<Option<Cleanup>>> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}
