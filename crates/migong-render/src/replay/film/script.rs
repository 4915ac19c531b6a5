//! The words of a search, with blanks such as `{cell}` for `story.ts` to fill in.

use migong::Algorithm;
use migong_words::catalogue::{common, viewers as words};
use migong_words::{Language, Message, Voice};
use serde_json::{Value, json};

use crate::replay::recording::Recording;
use crate::replay::story::{Beat, Blanks, MOST_NAMED};

/// In the order of their numbers.
pub(super) const BEATS: [Beat; 10] = [
    Beat::Start,
    Beat::Take,
    Beat::Add,
    Beat::FindCheaper,
    Beat::AddAndFindCheaper,
    Beat::NothingNew,
    Beat::Retreat,
    Beat::GiveUp,
    Beat::Goal,
    Beat::WalkBack,
];

pub(super) fn in_both_languages(message: Message) -> [String; 2] {
    [Language::English, Language::Chinese].map(|language| message.say(Voice::new(language)))
}

pub(super) fn script(recording: &Recording, result: Message) -> Value {
    let caption = |sentence, line| json!({ "sentence": in_both_languages(sentence), "line": line });
    let of_beat = |beat| caption(recording.tell(beat, blanks()), line_of(beat, recording));
    let [frontier, front, back] = recording.frontier_names().map(in_both_languages);
    let code = pseudocode(recording).map(|(depth, line)| (depth, in_both_languages(line)));
    json!({
        "frontier": frontier,
        "front": front,
        "back": back,
        "code": code,
        "beats": BEATS.map(of_beat),
        "take": of_beat(Beat::Take),
        "walkBack": of_beat(Beat::WalkBack),
        "result": caption(result, if recording.is_found() { 4 } else { 7 }),
        "inState": in_both_languages(words::story_in_state("{cell}", "{state}")),
        "comma": in_both_languages(common::comma("{first}", "{second}")),
        "and": in_both_languages(common::and("{first}", "{second}")),
        "more": in_both_languages(words::story_more("{count}")),
        "mostNamed": MOST_NAMED,
    })
}

fn blanks() -> Blanks {
    Blanks {
        cell: "{cell}".into(),
        cell_in_state: "{cellInState}".into(),
        predecessor: "{predecessor}".into(),
        cost: "{cost}".into(),
        estimate: "{estimate}".into(),
        added: "{added}".into(),
        cheaper: "{cheaper}".into(),
    }
}

/// Each line, after its depth.
fn pseudocode(recording: &Recording) -> [(u8, Message); 8] {
    let [frontier, front, _] = recording.frontier_names();
    let (take, each, add) = match recording.algorithm() {
        Algorithm::Dfs => (words::code_take(front), words::code_each(), words::code_push()),
        Algorithm::Backtrack => (words::code_look(), words::code_advance(), words::code_retreat()),
        Algorithm::Dijkstra => (words::code_cheapest(), words::code_cheaper(), words::code_add()),
        Algorithm::AStar => (words::code_best(), words::code_cheaper(), words::code_add()),
        _ => (words::code_take(front), words::code_each(), words::code_enqueue()),
    };
    let retreats = recording.retreats();
    [
        (0, words::code_start(frontier.clone())),
        (0, words::code_loop(frontier)),
        (1, take),
        (1, words::code_goal()),
        (2, if retreats { words::code_stack_is_path() } else { words::code_walk() }),
        (1, each),
        (if retreats { 1 } else { 2 }, add),
        (0, words::code_no_path()),
    ]
}

/// The line of the [`pseudocode`] that a beat is at.
fn line_of(beat: Beat, recording: &Recording) -> usize {
    match beat {
        Beat::Start => 0,
        Beat::Take => 2,
        Beat::Goal => 3,
        Beat::WalkBack => 4,
        Beat::NothingNew => 5,
        Beat::Add if recording.retreats() => 5,
        _ => 6,
    }
}
