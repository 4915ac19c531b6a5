//! The options that a message speaks of, or offers.

use std::fmt;

use crate::{Voice, visible};

/// An option, with or without a value. It prints as the command's flag: `--wall '#'`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    name: &'static str,
    value: Option<String>,
}

impl Setting {
    /// The option called `name`, which is its flag without the dashes: `one-based`.
    pub fn new(name: &'static str) -> Self {
        Self { name, value: None }
    }

    /// The option called `name`, set to `value`.
    pub fn to(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: Some(value.to_string()) }
    }

    /// The option's flag, without the dashes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The value, as it would be typed after the flag but without quotes.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_.,/=".contains(symbol);
        write!(f, "--{}", self.name)?;
        match self.value() {
            None => Ok(()),
            Some(value) if !value.is_empty() && value.chars().all(is_plain) => {
                write!(f, "{}{value}", if value.starts_with('-') { '=' } else { ' ' })
            }
            Some(value) => write!(f, " '{}'", value.replace('\'', r"'\''")),
        }
    }
}

/// Settings that, added together to those in force, give another answer. A front end may offer
/// them as one button.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remedy(Vec<Setting>);

impl Remedy {
    /// The settings to add.
    pub fn settings(&self) -> &[Setting] {
        &self.0
    }

    /// The settings, as `voice` names them.
    pub fn say(&self, voice: Voice) -> String {
        let names = self.0.iter().map(|setting| (voice.naming)(setting, voice.language()));
        visible(&Vec::from_iter(names).join(voice.between_settings))
    }
}

impl From<Setting> for Remedy {
    fn from(setting: Setting) -> Self {
        Self(vec![setting])
    }
}

impl FromIterator<Setting> for Remedy {
    fn from_iter<I: IntoIterator<Item = Setting>>(settings: I) -> Self {
        Self(settings.into_iter().collect())
    }
}
