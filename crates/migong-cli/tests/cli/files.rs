use std::io::Read;
use std::process::Stdio;

use crate::*;

#[test]
fn a_file_is_replaced_and_nothing_else_is_left() {
    let desk = Desk::new(SMALL).with("solved.txt", "a much longer old answer, which must go");
    assert_eq!(desk.run("solve -o solved.txt --print moves").printed(0), "DRDR\n");
    assert_eq!(desk.text("solved.txt"), "S # .\n> v .\n# > G\n");
    assert_eq!(desk.names(), ["maze.txt", "solved.txt"]);
}

#[test]
fn the_input_is_never_overwritten() {
    let desk = Desk::new(SMALL).with("queries.txt", "0 0 2 2");
    fs::hard_link(desk.path("maze.txt"), desk.path("alias.txt")).unwrap();
    for arguments in [
        "solve maze.txt -o ./maze.txt",
        "solve maze.txt -o alias.txt",
        "trace maze.txt -o maze.txt",
        "distances maze.txt -o maze.txt",
        "batch maze.txt queries.txt -o queries.txt",
    ] {
        assert_contains(&desk.run(arguments).refusal(), "is the input");
    }
    let mut redirected = desk.process("solve -o maze.txt");
    redirected.stdin(fs::File::open(desk.path("maze.txt")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(desk.text("maze.txt"), SMALL);
}

#[test]
fn a_missing_folder_is_named() {
    let refusal = Desk::new(SMALL).run("solve -o nowhere/solved.png").refusal();
    assert_contains(&refusal, "cannot write nowhere/solved.png, as its folder does not exist");
}

#[test]
fn a_closed_pipe_is_silent() {
    let desk = Desk::new(&open_maze(200)).with("queries", "0 0 199 199\n".repeat(2000));
    for arguments in ["trace maze.txt --no-limit", "batch maze.txt queries --threads 2"] {
        let mut child =
            desk.process(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
    }
}

#[test]
fn a_closed_pipe_does_not_pass_a_failure() {
    let rows = "0 maze.txt 4 3 0 0 1 0 1\n".repeat(20_000);
    let desk = Desk::new(BLOCKED)
        .with("wrong", "RR")
        .with("right", "no path")
        .with("good.scen", &rows)
        .with("bad.scen", rows + "0 maze.txt 4 3 0 0 1 0 7\n");
    for (arguments, status) in [
        ("solve maze.txt", 1),
        ("solve maze.txt --output-format svg", 1),
        ("trace maze.txt", 1),
        ("trace maze.txt --to 1,1", 0),
        ("check maze.txt wrong", 1),
        ("check maze.txt right wrong", 1),
        ("check maze.txt right", 0),
        ("batch maze.txt bad.scen --verify --json", 1),
        ("batch maze.txt good.scen --verify --json", 0),
    ] {
        let (_, unread) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let output = desk.process(arguments).stdout(unread).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn an_oversized_answer_is_refused_by_its_size() {
    let desk = Desk::new(SMALL);
    fs::File::create(desk.path("huge")).unwrap().set_len(2 << 30).unwrap();
    // Reading it would outgrow this much memory.
    let mut command = shell(&desk, "ulimit -v 500000; exec $0 check maze.txt huge");
    assert_contains(&String::from_utf8_lossy(&command.output().unwrap().stderr), "limit of 1 GiB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let desk = Desk::new(MOUSE);
    for arguments in ["solve --output-format png", "trace --output-format gif", "distances"] {
        let refusal = desk.run(&format!("{arguments} -o /dev/full")).refusal();
        assert_contains(&refusal, "cannot write /dev/full: No space left on device");
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_survive_replacement() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::new(SMALL).with("private.txt", "old");
    fs::set_permissions(desk.path("private.txt"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private.txt", desk.path("link.txt")).unwrap();
    desk.run("solve -o link.txt").printed(0);
    assert!(desk.path("link.txt").is_symlink() && desk.text("private.txt").starts_with('S'));
    assert_eq!(desk.path("private.txt").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

/// Runs `script`, in which `$0` is the command.
#[cfg(unix)]
fn shell(desk: &Desk, script: &str) -> std::process::Command {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_migong")]).current_dir(desk.path(""));
    command
}

/// Sends each of `signals` to a run that is replacing `out.txt`, and gives the one that ends it.
#[cfg(unix)]
fn interrupted(preamble: &str, signals: &[&str]) -> Option<i32> {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    let desk = Desk::new(&open_maze(200))
        .with("queries", "0 0 199 199\n".repeat(200_000))
        .with("out.txt", "old");
    let arguments = "batch maze.txt queries --algorithm bfs --threads 1 --print steps -o out.txt";
    let mut command = shell(&desk, &format!("{preamble} exec $0 {arguments}"));
    // The tests may themselves run under nohup, or in the background.
    // SAFETY: `signal` may be called between fork and exec.
    #[allow(unsafe_code)]
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut child = command.spawn().unwrap();
    while desk.names().len() == 3 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    for signal in signals {
        assert!(
            shell(&desk, &format!("kill -{signal} {}", child.id())).status().unwrap().success()
        );
    }
    let signal = child.wait().unwrap().signal();
    assert_eq!(desk.names(), ["maze.txt", "out.txt", "queries"]);
    assert_eq!(desk.text("out.txt"), "old");
    signal
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_old_file_and_no_other() {
    assert_eq!(interrupted("", &["INT"]), Some(libc::SIGINT));
    assert_eq!(interrupted("", &["HUP"]), Some(libc::SIGHUP));
}

#[cfg(unix)]
#[test]
fn an_ignored_signal_stays_ignored() {
    assert_eq!(interrupted("trap '' INT HUP;", &["INT", "HUP", "TERM"]), Some(libc::SIGTERM));
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_opened_is_written_as_the_shell_meant() {
    for redirection in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        let desk = Desk::new(SMALL).with("log", "earlier\n");
        let script = format!("$0 convert maze.txt --output-format csv -o {redirection}");
        assert!(shell(&desk, &script).status().unwrap().success());
        assert_eq!(desk.text("log"), "earlier\n0,1,0\n0,0,0\n1,0,0\n", "{redirection}");
    }
    let desk = Desk::new(SMALL);
    let script =
        "{ echo one; $0 convert maze.txt --output-format csv -o /dev/stdout; echo two; } > log";
    assert!(shell(&desk, script).status().unwrap().success());
    assert_eq!(desk.text("log"), "one\n0,1,0\n0,0,0\n1,0,0\ntwo\n");
    let script = "$0 distances maze.txt --output-format csv -o /dev/stdout > log";
    assert!(shell(&desk, script).status().unwrap().success());
    assert_eq!(desk.text("log"), "0,,4\n1,2,3\n,3,4\n");
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_yet_is_followed() {
    let desk = Desk::new(SMALL);
    fs::create_dir(desk.path("folder")).unwrap();
    std::os::unix::fs::symlink("new.txt", desk.path("folder/link.txt")).unwrap();
    desk.run("solve -o folder/link.txt").printed(0);
    assert!(
        desk.path("folder/link.txt").is_symlink() && desk.text("folder/new.txt").starts_with('S')
    );
}

/// Only root may give a file away. For anybody else, the owner that must stay is their own.
#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let desk = Desk::new(SMALL).with("theirs.txt", "old");
    _ = chown(desk.path("theirs.txt"), Some(1234), Some(5678));
    let owner = || desk.path("theirs.txt").metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    desk.run("solve -o theirs.txt").printed(0);
    assert!(owner() == before && desk.text("theirs.txt").starts_with('S'));
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error_with_advice() {
    let desk = Desk::new(SMALL)
        .with("open.pbm", [&b"P4 16000 16000\n"[..], &vec![0; 32_000_000]].concat());
    let script = "ulimit -v 300000; exec $0 solve open.pbm --pixels --algorithm dfs --print steps";
    let refusal = Run::of(&mut Command::from_std(shell(&desk, script))).refusal();
    assert_contains(&refusal, "error: out of memory: free some");
}

#[test]
fn two_outputs_never_share_a_file() {
    let desk = Desk::new(SMALL);
    for command in ["solve", "distances", "convert", "trace --output-format gif"] {
        let refusal = desk.run(&format!("{command} -o a.png --walls-output ./a.png")).refusal();
        assert_contains(&refusal, "give --walls-output a file of its own");
    }
    assert_eq!(desk.names(), ["maze.txt"]);
    desk.run("solve -o a.png --walls-output b.png").printed(0);
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_an_error() {
    let desk = Desk::new("");
    for arguments in ["--help", "--version", "solve -h", "help solve", "man", "completions bash"] {
        let full = fs::File::create("/dev/full").unwrap();
        let output = desk.process(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), "cannot write standard output");
    }
}
