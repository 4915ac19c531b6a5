//! What the user should know about a reading.

use migong_words::Message;

/// Notes as values, and in English too, since the public accessors lend both as slices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    messages: Vec<Message>,
    english: Vec<String>,
}

impl Notes {
    pub(crate) fn push(&mut self, note: impl Into<Message>) {
        let note = note.into();
        self.english.push(note.to_string());
        self.messages.push(note);
    }

    pub(crate) fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub(crate) fn in_english(&self) -> &[String] {
        &self.english
    }
}

impl<M: Into<Message>> Extend<M> for Notes {
    fn extend<I: IntoIterator<Item = M>>(&mut self, notes: I) {
        notes.into_iter().for_each(|note| self.push(note));
    }
}

impl<M: Into<Message>> FromIterator<M> for Notes {
    fn from_iter<I: IntoIterator<Item = M>>(notes: I) -> Self {
        let mut all = Self::default();
        all.extend(notes);
        all
    }
}
