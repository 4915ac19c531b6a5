//! How a front end speaks.

use crate::Setting;

/// A language that every message comes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `zh`, in simplified characters.
    Chinese,
}

impl Language {
    /// The language of a tag or a locale, such as `en`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese].into_iter().find(|it| primary.eq_ignore_ascii_case(it.tag()))
    }

    /// `en` or `zh`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// A language, and a way to name options. The default is English, with the command's flags.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Voice {
    language: Language,
    pub(crate) naming: fn(&Setting, Language) -> String,
    pub(crate) between_settings: &'static str,
}

impl Voice {
    /// Speaks `language`, and names options as the command's flags.
    pub const fn new(language: Language) -> Self {
        Self { language, naming: |setting, _| setting.to_string(), between_settings: " " }
    }

    /// Names each option with `naming`, and puts `between` the settings of one remedy.
    pub const fn naming(
        self,
        naming: fn(&Setting, Language) -> String,
        between: &'static str,
    ) -> Self {
        Self { naming, between_settings: between, ..self }
    }

    /// The language spoken.
    pub fn language(self) -> Language {
        self.language
    }
}

impl Default for Voice {
    fn default() -> Self {
        Self::new(Language::English)
    }
}
