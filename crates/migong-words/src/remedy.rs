//! Options that a message offers.

use crate::{Setting, Voice, visible};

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
