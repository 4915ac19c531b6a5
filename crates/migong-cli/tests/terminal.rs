//! Runs the command on a terminal of its own, and ends it in every way.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{mem, thread};

use tempfile::TempDir;

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";
const MOUSE_OFF: &str = "\x1b[?1000l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// Opens the editor, and builds a wall to the right of the start.
const AN_EDIT: &str = "e\x1b[C ";

struct Terminal {
    /// The end that a terminal emulator holds.
    window: File,
    child: Child,
    folder: TempDir,
    shown: Vec<u8>,
}

impl Terminal {
    /// Runs `script`, in which `$0` is the command, in a folder that holds `maze.txt`.
    fn run(script: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("maze.txt"), "S...\n....\n...G\n").unwrap();
        let flags = libc::O_NOCTTY | libc::O_NONBLOCK;
        let window =
            File::options().read(true).write(true).custom_flags(flags).open("/dev/ptmx").unwrap();
        let size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: the window is open, and the new descriptor is nobody else's.
        let device = unsafe {
            libc::unlockpt(window.as_raw_fd());
            libc::ioctl(window.as_raw_fd(), libc::TIOCSWINSZ, &size);
            let flags = libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC;
            let device = libc::ioctl(window.as_raw_fd(), libc::TIOCGPTPEER, flags);
            assert!(device >= 0);
            File::from_raw_fd(device)
        };
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_migong")]).current_dir(&folder);
        command.env_clear().env("TERM", "xterm-256color");
        command
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .stderr(device);
        // SAFETY: these are bare system calls, which may be made between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY, 0);
                Ok(())
            });
        }
        Self { window, child: command.spawn().unwrap(), folder, shown: Vec::new() }
    }

    fn shown(&self) -> String {
        String::from_utf8_lossy(&self.shown).into_owned()
    }

    #[track_caller]
    fn wait_until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_so(self) {
            assert!(Instant::now() < deadline, "still waiting, after {:?}", self.shown());
            thread::sleep(Duration::from_millis(5));
            _ = self.window.read_to_end(&mut self.shown);
        }
    }

    /// Waits for `text`, and then types `keys`.
    #[track_caller]
    fn answer(&mut self, text: &str, keys: &str) {
        self.wait_until(|it| it.shown().contains(text));
        self.window.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn status(&mut self) -> ExitStatus {
        self.wait_until(|it| it.child.try_wait().unwrap().is_some());
        _ = self.window.read_to_end(&mut self.shown);
        self.child.wait().unwrap()
    }

    fn with_an_edit(script: &str) -> Self {
        let mut terminal = Self::run(script);
        terminal.answer(ENTER_SCREEN, AN_EDIT);
        terminal.answer("unsaved", "");
        terminal
    }

    fn rescued(&self) -> String {
        fs::read_to_string(self.folder.path().join("migong-unsaved.txt")).unwrap()
    }

    fn echoes_lines(&self) -> bool {
        // SAFETY: zeros are a valid `termios`, which the call only fills in.
        let modes = unsafe {
            let mut modes: libc::termios = mem::zeroed();
            assert_eq!(libc::tcgetattr(self.window.as_raw_fd(), &mut modes), 0);
            modes.c_lflag
        };
        modes & (libc::ECHO | libc::ICANON) == libc::ECHO | libc::ICANON
    }

    #[track_caller]
    fn assert_restored(&self) {
        let shown = self.shown();
        let (_, last_words) = shown.rsplit_once(MOUSE_OFF).expect("the mouse is given back");
        assert!(last_words.contains(LEAVE_SCREEN) && last_words.contains(SHOW_CURSOR), "{shown:?}");
        assert!(self.echoes_lines());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn quitting_gives_the_terminal_back() {
    let mut terminal = Terminal::run("exec $0 play maze.txt");
    terminal.answer(ENTER_SCREEN, "");
    assert!(!terminal.echoes_lines());
    terminal.answer("", "q");
    assert!(terminal.status().success());
    terminal.assert_restored();
}

#[test]
fn being_told_to_end_gives_the_terminal_back_and_keeps_the_edits() {
    let mut terminal = Terminal::with_an_edit("exec $0 play maze.txt");
    // SAFETY: the process is this test's own child, and has not been waited for.
    unsafe { libc::kill(terminal.child.id() as libc::pid_t, libc::SIGTERM) };
    assert_eq!(terminal.status().signal(), Some(libc::SIGTERM));
    terminal.assert_restored();
    assert_eq!(terminal.rescued(), "S#..\n....\n...G\n");
    assert!(terminal.shown().contains("The unsaved maze is in migong-unsaved.txt"));
}

#[test]
fn closing_the_terminal_keeps_the_edits() {
    for script in ["exec $0 play maze.txt", "trap '' HUP; exec $0 play maze.txt"] {
        let mut terminal = Terminal::with_an_edit(script);
        terminal.window = File::open("/dev/null").unwrap();
        assert!(!terminal.status().success());
        assert_eq!(terminal.rescued(), "S#..\n....\n...G\n", "{script}");
    }
}

#[test]
fn the_player_has_colours_only_where_they_are_wanted() {
    for (variable, has_colour) in [("", true), ("NO_COLOR=1", false), ("CLICOLOR=0", false)] {
        let mut terminal = Terminal::run(&format!("{variable} exec $0 play maze.txt"));
        terminal.answer(ENTER_SCREEN, "q");
        assert!(terminal.status().success());
        assert_eq!(terminal.shown().contains("48;5;"), has_colour, "{variable}");
    }
    let mut terminal = Terminal::run("TERM=dumb exec $0 play maze.txt");
    assert_eq!(terminal.status().code(), Some(2));
    assert!(terminal.shown().contains("migong trace") && !terminal.shown().contains('\x1b'));
}

#[test]
fn the_prompt_asks_for_a_short_row_again() {
    let mut terminal = Terminal::run("exec $0 solve --print moves");
    terminal.answer("columns N: ", "2 3\n");
    terminal.answer("The matrix", "0 0 1\n1 0\n");
    terminal.answer("The row '1 0' has 2 cells, not 3.", "1 0 0\n");
    assert!(terminal.status().success());
    assert!(terminal.shown().ends_with("RDR\r\n"));
}
