use crate::*;

const COMMANDS: [&str; 8] =
    ["solve", "trace", "play", "batch", "distances", "check", "generate", "convert"];

fn flags_of(command: &str) -> Vec<String> {
    let help = output(&format!("{command} --help"), "");
    assert_contains(&help, "Examples:");
    let first_words =
        help.lines().filter(|line| line.starts_with("      --") || line.starts_with("  -"));
    let flags = first_words.filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
    flags.map(String::from).collect()
}

#[test]
fn completions_and_the_man_page_know_every_flag() {
    let (bash, man) = (output("completions bash", ""), output("man", "").replace("\\-", "-"));
    for flag in COMMANDS.into_iter().flat_map(flags_of) {
        assert_contains(&bash, &flag);
        assert_contains(&man, &flag);
    }
}

#[test]
fn the_manual_lists_every_flag() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/commands.md")).unwrap();
    for flag in COMMANDS.into_iter().flat_map(flags_of) {
        assert_contains(&manual, &format!("`{flag}"));
    }
}

#[test]
fn the_short_help_for_solve_fits_one_screen_and_names_real_flags() {
    let flags = flags_of("solve");
    for language in ["en", "zh"] {
        let help = output(&format!("solve -h --lang {language}"), "");
        let width = |line: &str| line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
        assert!(help.lines().count() < 24 && help.lines().map(width).max() <= Some(80), "{help}");
        let words = help.split(|symbol: char| !symbol.is_ascii_lowercase() && symbol != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(flags.iter().any(|known| known == flag), "{flag}");
        }
    }
}

#[test]
fn every_setting_is_a_flag() {
    let flags = Vec::from_iter(COMMANDS.into_iter().flat_map(flags_of));
    for (_, &migong_problem::Definition { name, .. }) in migong_problem::Settings::all() {
        assert!(flags.contains(&format!("--{name}")), "{name}");
    }
}

#[test]
fn each_commands_help_opens_with_its_summary() {
    let overview = output("--help", "");
    for command in COMMANDS {
        let help = output(&format!("{command} --help"), "");
        assert_contains(&overview, &format!("  {command:13}{}\n", help.lines().next().unwrap()));
    }
}
