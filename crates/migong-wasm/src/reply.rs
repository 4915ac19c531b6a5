//! Answers, and the messages in them. A message goes out in both languages at once.

use std::io;

use migong_problem::{Error, Language, Message, Remedy, Setting, Voice};
use migong_render::ReplayError;
use serde_json::{Value, json};

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub struct Reply {
    pub head: Value,
    pub parts: Vec<Vec<u8>>,
}

impl Reply {
    pub fn new(head: Value) -> Self {
        Self { head, parts: Vec::new() }
    }

    pub fn with(mut self, part: impl Into<Vec<u8>>) -> Self {
        self.parts.push(part.into());
        self
    }
}

/// Any of the libraries' errors.
#[derive(Debug)]
pub struct Refusal(pub Error);

macro_rules! refusals {
    ($($source:ty: |$error:ident| $converted:expr;)+) => {$(
        impl From<$source> for Refusal {
            fn from($error: $source) -> Self {
                Self($converted)
            }
        }
    )+};
}

refusals! {
    Error: |error| error;
    Message: |error| error.into();
    migong::Error: |error| error.into();
    io::Error: |error| error.into();
    ReplayError: |error| Message::from(&error).into();
}

/// Brackets a setting with two private characters, for the app to name as it names its controls.
fn bracketed(setting: &Setting, _: Language) -> String {
    let value = setting.value().map(|value| format!("={value}")).unwrap_or_default();
    format!("\u{e000}{}{value}\u{e001}", setting.name())
}

pub fn phrase(message: &Message) -> Value {
    let voice = |language| Voice::new(language).naming(bracketed, " + ");
    json!([Language::English, Language::Chinese].map(|language| message.say(voice(language))))
}

pub fn settings(settings: &[Setting]) -> Value {
    settings.iter().map(|setting| json!([setting.name(), setting.value().unwrap_or("")])).collect()
}

pub fn saying(message: &Message) -> Value {
    let remedies = message.remedies().into_iter().map(Remedy::settings).map(settings);
    let (kind, remedies) = (message.kind(), Value::from_iter(remedies));
    json!({ "kind": kind, "text": phrase(message), "remedies": remedies, "quote": null })
}

pub fn refusal(Refusal(error): &Refusal) -> Value {
    let mut saying = saying(&error.in_full());
    saying["kind"] = error.message().kind().into();
    saying["cause"] = phrase(error.message());
    if let Some((line, fault)) = error.quote() {
        let pieces = [0..fault.start, fault.clone(), fault.end..line.len()];
        saying["quote"] = json!(pieces.map(|piece| line.get(piece).unwrap_or_default()));
    }
    saying
}
