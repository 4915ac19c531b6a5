//! What migong says, in English and Chinese.
//!
//! Every error, note and verdict is a [`Message`]: a kind, and the facts that fill it in. It becomes
//! text only when a front end gives its [`Voice`], which is a language and a way to name options.
//! So one remedy is `--wall 0` in a terminal, `wall="0"` in Python, and a button in a browser.
//!
//! ```
//! use migong_words::{Language, Message, Voice};
//!
//! let message = Message::from(&migong::Error::InWall(migong::Pos::new(1, 2)));
//! assert_eq!(message.kind(), "in_wall");
//! assert_eq!(message.to_string(), "(1,2) is a wall");
//! assert_eq!(message.say(Voice::new(Language::Chinese)), "(1,2) 是墙");
//! ```

#[doc(hidden)]
pub mod catalogue;
mod message;
mod setting;
mod template;
mod voice;

pub use message::Message;
#[doc(hidden)]
pub use message::{Argument, visible};
pub use setting::{Remedy, Setting};
pub use voice::{Language, Voice};
