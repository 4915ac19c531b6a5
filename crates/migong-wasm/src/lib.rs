//! The engine of the browser app: one function from a question to its answer, each a packet.
//!
//! `web/src/engine/protocol.ts` is the other side, and lists what each packet holds. Every question
//! carries the user's whole work, so the only state here is the open file and its last reading.

mod check;
#[cfg(target_family = "wasm")]
mod exports;
mod posed;
mod question;
mod reply;
mod save;
mod solve;
mod source;
mod views;

use migong_problem::Error;
use migong_render::film::{packet, unpack};
use migong_words::catalogue::viewers as words;
use serde_json::json;

use posed::Posed;
use question::{Question, Request};
use reply::{Reply, Result};
use source::Source;

/// Answers the app's questions.
#[derive(Debug, Default)]
pub struct Engine {
    source: Source,
}

impl Engine {
    /// The answer to `request`, or the reason why there is none.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        match self.reply(request) {
            Ok(Reply { head, parts }) => packet(&json!({ "answer": head }), &parts),
            Err(refusal) => packet(&json!({ "refusal": reply::refusal(&refusal) }), &[[0; 0]; 0]),
        }
    }

    fn reply(&mut self, request: &[u8]) -> Result<Reply> {
        let (Request { question, work }, parts) =
            unpack(request).ok_or_else(|| Error::from(words::work_is_damaged()))?;
        let mut posed = || Posed::new(&mut self.source, &work);
        match question {
            Question::Solve => posed()?.solve(),
            Question::Picture => Ok(posed()?.picture()),
            Question::Distances => posed()?.distances(),
            Question::Check { answer } => posed()?.check(&answer),
            Question::Reshape(shape) => posed()?.reshape(shape),
            Question::Film => posed()?.film(),
            Question::Run { algorithm } => posed()?.run(&algorithm),
            Question::Save { what, format, language } => posed()?.save(what, &format, &language),
            Question::Generate(recipe) => save::generate(&recipe),
            Question::Settings => {
                Ok(Reply::new(json!(self.source.mazes(Default::default())?[0].settings())))
            }
            Question::Open { names, pixels } => {
                self.source = Source::new(names, &parts, pixels);
                Ok(Reply::new(json!({})))
            }
        }
    }
}
