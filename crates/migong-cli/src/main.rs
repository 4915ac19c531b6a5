//! The `migong` command.

use std::env;
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: migong_cli::Allocator = migong_cli::Allocator;

fn main() -> ExitCode {
    migong_cli::Allocator::use_huge_pages();
    migong_cli::run(env::args_os()).into()
}
