//! `migong completions` and `migong man`: help for the shell.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::output;

pub const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  migong completions bash > ~/.local/share/bash-completion/completions/migong
  migong completions zsh > ~/.zfunc/_migong
  migong completions fish > ~/.config/fish/completions/migong.fish";

pub const MAN_EXAMPLES: &str = "\
Examples:
  migong man | man -l -
  migong man > ~/.local/share/man/man1/migong.1";

pub fn completions(mut migong: Command, shell: Shell) -> Result<()> {
    // The generator panics if its writer fails, so it is given one that can't.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut migong, "migong", &mut script);
    output::to_stdout(|out| Ok(out.write_all(&script)?))
}

/// Prints one page for all the commands, so that a single file is a whole manual.
pub fn man(migong: Command) -> Result<()> {
    let mut migong = migong.disable_help_subcommand(true);
    migong.build();
    output::to_stdout(|out| {
        let page = Man::new(migong.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        write_verbatim("DESCRIPTION", migong.clone(), out)?;
        for command in migong.get_subcommands() {
            let heading = format!("MIGONG {}", command.get_name().to_uppercase());
            write_verbatim(&heading, command.clone(), out)?;
        }
        Ok(page.render_version_section(out)?)
    })
}

fn write_verbatim(heading: &str, command: Command, out: &mut dyn Write) -> io::Result<()> {
    let help = command.term_width(72).render_long_help().to_string();
    let mut section = Roff::new();
    section.control("SH", [heading]).control("nf", []);
    help.lines().for_each(|line| _ = section.text([roman(line)]));
    section.control("fi", []).to_writer(out)
}
