//! Refusing a command line that does not parse.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use migong_words::catalogue::{command as words, common, problem};
use migong_words::{Language, Message};

use crate::{report, speech};

/// The error to report for `arguments`, which the `parser` met with `refusal`.
pub fn refuse(
    parser: clap::Command,
    arguments: &[OsString],
    refusal: clap::Error,
) -> anyhow::Error {
    // A refusal quotes arguments, so it is worded again from ones that are safe to print.
    let printable =
        Vec::from_iter(arguments.iter().map(|word| report::visible(&word.to_string_lossy())));
    language_named_in(&printable).into_iter().for_each(speech::choose);
    let mut refusal = parser.try_get_matches_from(&printable).err().unwrap_or(refusal);
    let tip = tip_to_solve(&refusal);
    if speech::for_stderr().language() != Language::English
        && let Some(cause) = cause_of(&refusal)
    {
        let guess = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]
            .into_iter()
            .find_map(|kind| Some(words::did_you_mean(refusal.get(kind)?.to_string())));
        return common::semicolon(cause, tip.or(guess).unwrap_or_else(words::see_help)).into();
    }
    if let Some(tip) = tip {
        refusal.remove(ContextKind::SuggestedSubcommand);
        refusal
            .insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.to_string().into()]));
    }
    refusal.into()
}

/// The parser stops at its first error, which may come before `--lang`.
fn language_named_in(arguments: &[String]) -> Option<Language> {
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.find(|&word| word == "--lang").and_then(|_| Language::from_tag(words.next()?))
}

/// A tip for a file that stands where the command should.
fn tip_to_solve(refusal: &clap::Error) -> Option<Message> {
    let word = refusal.get(ContextKind::InvalidSubcommand)?.to_string();
    let is_file = word == "-" || word.contains(['.', '/']) || Path::new(&word).is_file();
    is_file.then(|| words::to_solve_run(report::shell_word(&word)))
}

/// The parser's own words are English, so its usual refusals are said again from the catalogue.
fn cause_of(refusal: &clap::Error) -> Option<Message> {
    let fact = |kind| refusal.get(kind).map(ToString::to_string);
    let (flag, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    Some(match refusal.kind() {
        ErrorKind::UnknownArgument => words::unknown_flag(flag?),
        ErrorKind::InvalidSubcommand => {
            words::unknown_command(fact(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingRequiredArgument => words::argument_is_missing(flag?),
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg)? {
            other if Some(&other) == flag.as_ref() => words::given_twice(other),
            other => problem::conflicting_settings(flag?, other),
        },
        ErrorKind::InvalidValue if value.as_deref() == Some("") => words::value_is_missing(flag?),
        ErrorKind::InvalidValue => problem::bad_value(
            value?,
            flag?,
            problem::expected_one_of(fact(ContextKind::ValidValue)?),
        ),
        ErrorKind::ValueValidation => {
            problem::bad_value(value?, flag?, refusal.source()?.downcast_ref::<Message>()?.clone())
        }
        _ => return None,
    })
}
