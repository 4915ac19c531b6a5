//! An option that a message speaks of.

use std::fmt;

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
