//! Tells the user how the symbols were read, and which option says otherwise.

use migong_words::catalogue::{arrays, common, text as say};

use super::inventory::{Inventory, Item};
use super::weighing::Legend;
use crate::ends::End;
use crate::text::lex::{Role, Symbol};
use crate::{Maze, Message, Remedy, Setting};

/// Gives the `mazes` their description. The first also gets the notes on the legend that they share.
pub(super) fn describe(inventory: &Inventory, legend: &Legend, mazes: &mut [Maze]) {
    let (options, symbols) = (inventory.vocabulary.options, inventory.symbols);
    let description = if options.weights { say::text_grid_of_costs() } else { phrase(legend) };
    let is_bit = |it: &Item| it.named.is_none() && it.is_as_usual() && it.is_number();
    let are_bits = legend.items.iter().all(|item| item.role.is_mark() || is_bit(item));
    for maze in &mut *mazes {
        maze.description = description.clone();
        maze.may_be_inverted = are_bits && options.walls.is_empty();
    }

    let (notes, held) = (&mut mazes[0].notes, symbols.entries.iter().map(|it| Symbol::of(it.text)));
    let is_held = |named: &str| held.clone().any(|it| it.is_in(named, symbols.is_separated));
    let absent = inventory.vocabulary.floors().filter(|floor| !is_held(floor));
    notes.extend(absent.map(say::named_symbol_is_absent));
    let lacks_walls = !options.walls.is_empty() && !legend.has(Role::Wall);
    notes.extend(lacks_walls.then(say::named_walls_are_absent));
    for (symbol, _) in options.costs.iter().filter(|(it, cost)| *cost == 0.0 && is_held(it)) {
        notes.push(say::zero_cost_makes_walls(symbol, Setting::to("cost", format!("{symbol}=0"))));
    }
    let has_ends = legend.has(Role::START) && legend.has(Role::GOAL);
    if !options.walls.is_empty() && !has_ends {
        note_marks_left_as_floor(inventory, legend, notes);
    }
    note_guesses(legend, notes);
}

fn note_guesses(legend: &Legend, notes: &mut Vec<Message>) {
    let wall = legend.with(Role::Wall).next().filter(|_| legend.guesses_walls());
    notes.extend(wall.map(|wall| say::wall_assumed(wall.text)));
    let marks = End::BOTH.map(|end| legend.with(Role::Mark(end)).next());
    if let [Some(start), Some(goal)] = marks
        && start.usual_end() == goal.usual_end()
    {
        let swap = [Setting::to("start", goal.text), Setting::to("goal", start.text)];
        return notes.push(say::marks_assumed(start.text, goal.text, Remedy::from_iter(swap)));
    }
    for (end, mark) in End::BOTH.into_iter().zip(marks) {
        let note = |text| say::mark_assumed(text, end.name(), Setting::new(end.symbol_option()));
        notes.extend(mark.filter(|it| !it.is_as_usual()).map(|it| note(it.text)));
    }
}

/// Remarks on symbols that are floor because the walls are named, but that look like marks.
fn note_marks_left_as_floor(inventory: &Inventory, legend: &Legend, notes: &mut Vec<Message>) {
    let floors = legend.with(Role::Floor).filter(|item| !item.is_as_usual());
    let has_few = floors.clone().filter(|item| item.count == 1).count() <= 2;
    for &Item { text, count, usual, .. } in floors {
        let start = || Remedy::from(Setting::to("start", text));
        notes.push(match (count == 1 && has_few, inventory.symbols.source) {
            (true, Some(source)) => say::lone_symbol_is_floor(text, source.line_of(text)),
            (true, None) => arrays::lone_number_is_floor(text),
            _ if usual == Some(Role::START) => say::repeated_start_is_floor(text, count, start()),
            _ => continue,
        });
    }
}

/// A phrase such as `text grid (1 wall, 0 floor)`.
fn phrase(legend: &Legend) -> Message {
    const MOST_LISTED: usize = 4;
    let phrases = Role::ALL.into_iter().filter(|&role| legend.has(role)).map(|role| {
        let items = legend.items.iter().filter(|item| item.role == role).take(MOST_LISTED + 1);
        let symbols = items.enumerate().map(|(number, item)| match item.text.trim() {
            _ if number == MOST_LISTED => common::verbatim("…"),
            "" => say::the_space_symbol(),
            text => common::verbatim(&text[..text.floor_char_boundary(12)]),
        });
        let symbols = Message::joined(symbols, say::symbol_after_symbol);
        match role {
            Role::Wall => say::symbols_are_wall(symbols),
            Role::Floor => say::symbols_are_floor(symbols),
            Role::Mark(End::Start) => say::symbols_are_start(symbols),
            Role::Mark(End::Goal) => say::symbols_are_goal(symbols),
        }
    });
    say::text_grid(Message::joined(phrases, common::comma))
}
