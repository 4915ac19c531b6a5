//! Tells the user how the symbols were read, and which option says otherwise.

use migong_words::catalogue::{arrays, common, text as say};

use super::inventory::{Inventory, Item, Legend};
use super::trials;
use crate::ends::End;
use crate::text::symbol::{Role, Symbol};
use crate::{Maze, Message, Remedy, Setting};

/// `maze`, with its description and with notes on what the options did.
pub(super) fn described(inventory: &Inventory, legend: &Legend, mut maze: Maze) -> Maze {
    let vocabulary = inventory.vocabulary;
    maze.description = match vocabulary.options.weights {
        true => say::text_grid_of_costs(),
        false => say::text_grid(phrase(inventory, legend)),
    };
    let mut ground = inventory.items.iter().zip(legend).filter(|(_, role)| !role.is_mark());
    maze.may_be_inverted = !vocabulary.names_walls()
        && !vocabulary.options.weights
        && ground.all(|(item, &role)| {
            item.named.is_none()
                && item.usual == Some(role)
                && matches!(item.symbol, Symbol::Char('0' | '1'))
        });

    let is_held = |argument: &str| {
        inventory
            .items
            .iter()
            .any(|item| item.symbol.is_in(argument, inventory.symbols.is_separated))
    };
    maze.notes.extend(
        vocabulary.floors().filter(|floor| !is_held(floor)).map(say::named_symbol_is_absent),
    );
    if vocabulary.names_walls() && !legend.contains(&Role::Wall) {
        maze.notes.push(say::named_walls_are_absent());
    }
    let free =
        vocabulary.options.costs.iter().filter(|(symbol, cost)| *cost == 0.0 && is_held(symbol));
    maze.notes.extend(free.map(|(symbol, _)| {
        say::zero_cost_makes_walls(symbol, Setting::to("cost", format!("{symbol}=0")))
    }));
    let has_both_ends = End::BOTH.into_iter().all(|end| legend.contains(&Role::Mark(end)));
    if !has_both_ends {
        maze.notes.extend(on_marks_left_as_floor(inventory, legend));
    }
    maze
}

/// A note for each symbol whose role in `legend` is a guess. The `rival` legend has a path too.
pub(super) fn on_assumptions(
    inventory: &Inventory,
    legend: &Legend,
    rival: Option<&Legend>,
) -> Vec<Message> {
    let first = |legend, role| inventory.with_role(legend, role).find(|item| item.named.is_none());
    let guessed = |role| first(legend, role).filter(|item| item.usual != Some(role));
    let mut notes = Vec::new();
    let guesses_floor = inventory
        .with_role(legend, Role::Floor)
        .any(|item| item.named.is_none() && item.usual != Some(Role::Floor));
    if let Some(wall) = first(legend, Role::Wall) {
        match rival.and_then(|rival| Some((rival, first(rival, Role::Wall)?))) {
            Some((rival, other)) if other.symbol != wall.symbol => {
                let remedy = Remedy::from_iter(trials::settings(inventory, rival));
                notes.push(say::wall_assumed_over_rival(wall.text, other.text, remedy));
            }
            _ if !guesses_floor && wall.usual == Some(Role::Wall) => {}
            _ => notes.push(say::wall_assumed(wall.text)),
        }
    }
    let is_alike = |one: &Item, other: &Item| {
        one.usual == other.usual
            || !one.usual.is_some_and(Role::is_mark) && !other.usual.is_some_and(Role::is_mark)
    };
    match [Role::START, Role::GOAL].map(|mark| first(legend, mark)) {
        [Some(start), Some(goal)] if is_alike(start, goal) => {
            let swap = Remedy::from_iter([
                Setting::to("start", goal.text),
                Setting::to("goal", start.text),
            ]);
            notes.push(say::marks_assumed(start.text, goal.text, swap));
        }
        _ => notes.extend(End::BOTH.into_iter().filter_map(|end| {
            Some(say::mark_assumed(
                guessed(Role::Mark(end))?.text,
                end.name(),
                Setting::new(end.symbol_option()),
            ))
        })),
    }
    notes
}

/// Remarks on symbols that are floor because the walls are named, but that look like marks.
fn on_marks_left_as_floor(inventory: &Inventory, legend: &Legend) -> Vec<Message> {
    let floors = inventory
        .with_role(legend, Role::Floor)
        .filter(|item| item.named.is_none() && item.usual != Some(Role::Floor));
    let lone = Vec::from_iter(floors.clone().filter(|item| item.count == 1));
    let lone = lone.iter().filter(|_| lone.len() <= 2).map(|item| match inventory.symbols.source {
        Some(source) => say::lone_symbol_is_floor(item.text, source.line_of(item.text)),
        None => arrays::lone_number_is_floor(item.text),
    });
    let starts =
        floors.filter(|item| item.usual == Some(Role::START) && inventory.vocabulary.names_walls());
    let starts = starts.map(|item| {
        say::repeated_start_is_floor(
            item.text,
            item.count,
            Remedy::from(Setting::to("start", item.text)),
        )
    });
    lone.chain(starts).collect()
}

/// A phrase such as `1 wall, 0 floor`.
fn phrase(inventory: &Inventory, legend: &Legend) -> Message {
    const MOST_LISTED: usize = 4;
    type Phrase = fn(Message) -> Message;
    let roles: [(_, Phrase); 4] = [
        (Role::Wall, say::symbols_are_wall),
        (Role::Floor, say::symbols_are_floor),
        (Role::START, say::symbols_are_start),
        (Role::GOAL, say::symbols_are_goal),
    ];
    let phrases =
        roles.into_iter().filter(|(role, _)| legend.contains(role)).map(|(role, phrase)| {
            let items = inventory.with_role(legend, role).take(MOST_LISTED + 1).enumerate();
            let symbols = items.map(|(number, item)| match item.text.trim() {
                _ if number == MOST_LISTED => common::verbatim("…"),
                "" => say::the_space_symbol(),
                text => common::verbatim(&text[..text.floor_char_boundary(12)]),
            });
            phrase(Message::joined(symbols, say::symbol_after_symbol))
        });
    Message::joined(phrases, common::comma)
}
