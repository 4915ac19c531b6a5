//! Readings too bold to answer with, as the options that would ask for them.

use std::cmp::Reverse;

use super::conventions::{
    Draft, lone_beside_opening, lone_pair, rare_marks, usual_marks, with_walls,
};
use super::inventory::{Inventory, Item, Legend};
use crate::Setting;
use crate::text::symbol::{Role, Symbol};

/// With more, a grid is costs or is no maze.
const MOST_SYMBOLS: usize = 32;

/// The options to try, the likeliest first. The `rivals` were proposed, but did not convince.
pub(super) fn all(inventory: &Inventory, rivals: Vec<Legend>) -> Vec<Vec<Setting>> {
    const MOST_TRIALS: usize = 20;
    let odd_numbers = inventory.unnamed().filter(|(_, item)| {
        item.is_number() && !item.is_frame && item.usual.is_none_or(Role::is_mark)
    });
    let is_terrain = |(_, item): &(usize, &Item)| item.usual.is_none() && item.count > 1;
    let looks_like_costs = odd_numbers.clone().any(|odd| is_terrain(&odd))
        || odd_numbers.clone().count() > 2
        || odd_numbers.clone().filter(|odd| odd.1.count > 1).count() > 1;
    let legends = rivals.into_iter().chain(bold_legends(inventory));
    let mut all = Vec::from_iter(legends.map(|legend| settings(inventory, &legend)));
    let has_zeros = inventory.items.iter().any(|item| item.symbol == Symbol::Char('0'));
    if (looks_like_costs || odd_numbers.count() > 0 && !has_zeros)
        && !inventory.vocabulary.options.weights
    {
        all.insert(
            if looks_like_costs { 0 } else { all.len().min(2) },
            vec![Setting::new("weights")],
        );
    }
    let mut trials = Vec::new();
    for trial in [rules(inventory)].into_iter().chain(all) {
        if !trial.is_empty() && !trials.contains(&trial) && trials.len() < MOST_TRIALS {
            trials.push(trial);
        }
    }
    trials
}

/// The rules that the symbols look like: keys with their doors, portals in pairs, and arrows.
fn rules(inventory: &Inventory) -> Vec<Setting> {
    let single =
        Vec::from_iter(inventory.symbols.entries.iter().filter(|entry| entry.text.len() == 1));
    let count = |symbol: char| {
        single.iter().find(|entry| entry.text.starts_with(symbol)).map_or(0, |entry| entry.count)
    };
    let is_free = |symbol: char| {
        let is_it = |(_, item): &(usize, &Item)| item.symbol == Symbol::of_char(symbol);
        inventory
            .unnamed()
            .find(is_it)
            .is_some_and(|(_, item)| item.usual.is_none_or(Role::is_mark))
    };
    let has_door =
        |key: char| count(key) == 1 && count(key.to_ascii_uppercase()) > 0 && is_free(key);
    let is_key =
        |key: char| has_door(key) || count(key) == 1 && is_free(key) && !"segf".contains(key);
    let keys = String::from_iter(
        ('a'..='z').filter(|&key| is_key(key)).filter(|_| ('a'..='z').any(has_door)),
    );
    let has_arrows = "<>^".chars().any(|arrow| count(arrow) > 0 && is_free(arrow))
        && "<>^v".chars().map(count).sum::<usize>() > usize::from(count('^') == 1);
    let is_portal = |symbol: char| {
        let is_taken = keys.contains(symbol.to_ascii_lowercase())
            || "SEse".contains(symbol)
            || symbol == 'v' && has_arrows;
        count(symbol) == 2 && is_free(symbol) && !is_taken
    };
    let is_among_digits = count('0') > 2;
    let portals = ('!'..='~').filter(|&symbol| {
        symbol.is_ascii_alphabetic() || symbol.is_ascii_digit() && !is_among_digits
    });
    let portals = String::from_iter(portals.filter(|&symbol| is_portal(symbol)));
    let named = [("keys", keys), ("portals", portals)]
        .into_iter()
        .filter(|(_, symbols)| !symbols.is_empty());
    named
        .map(|(name, symbols)| Setting::to(name, symbols))
        .chain(has_arrows.then(|| Setting::new("one-way")))
        .collect()
}

/// Every way to choose the ends with every way to choose the walls. All else is floor.
fn bold_legends(inventory: &Inventory) -> Vec<Legend> {
    let items = &inventory.items;
    let [kept, dropped] = [true, false].map(|keeps_repeats| single_marks(inventory, keeps_repeats));
    let mut drafts = [lone_pair(inventory), vec![kept, usual_marks(inventory), dropped]].concat();
    drafts.extend(lone_beside_opening(inventory).into_iter().rev());
    let mut commonest = Vec::from_iter(
        inventory.unnamed().filter(|(_, item)| item.is_common && item.symbol != Symbol::Char(' ')),
    );
    commonest.sort_by_key(|(_, item)| (item.usual == Some(Role::Floor), Reverse(item.count)));
    let has_common_wall = commonest.iter().any(|(_, item)| item.usual == Some(Role::Wall));
    let is_usual = |place: usize| {
        items[place].usual == Some(Role::Wall) && (items[place].is_common || !has_common_wall)
    };
    let is_barred = |place: usize| items[place].is_damage() || items[place].is_negative();
    let is_unlike_floor = |place: usize| items[place].usual != Some(Role::Floor);
    let mut legends = Vec::new();
    if inventory.unnamed().count() <= MOST_SYMBOLS {
        let has_walls = inventory.vocabulary.names_walls() || inventory.vocabulary.options.weights;
        let plain =
            |draft| with_walls(draft, |place| is_barred(place) || is_usual(place) && !has_walls);
        let likeliest = || drafts.iter().take(2).filter(|_| !has_walls);
        legends.push(plain(&drafts[0]));
        legends.extend(likeliest().take(1).map(|draft| with_walls(draft, is_unlike_floor)));
        legends.extend(drafts[1..].iter().map(plain));
        for draft in likeliest() {
            legends.extend(
                commonest.iter().map(|&(wall, _)| with_walls(draft, |place| place == wall)),
            );
            legends.extend(commonest.iter().map(|&(floor, _)| {
                with_walls(draft, |place| place != floor && items[place].text != " ")
            }));
        }
    }
    let has_floor = |legend: &Legend| {
        commonest.len() < 2 || commonest.iter().any(|&(place, _)| legend[place] == Role::Floor)
    };
    // Only 0 and 1 are often used the other way round.
    let is_reversed = |legend: &Legend| {
        let has = |usual, role| {
            commonest.iter().any(|&(place, item)| {
                item.usual == Some(usual) && legend[place] == role && !item.is_number()
            })
        };
        has(Role::Floor, Role::Wall) && has(Role::Wall, Role::Floor)
    };
    legends.retain(|legend| has_floor(legend) && !is_reversed(legend));
    // Neither a frame nor missing data is ground to walk on.
    for (place, _) in
        inventory.unnamed().filter(|(_, item)| item.is_frame || item.symbol == Symbol::NAN)
    {
        legends.retain(|legend| legend[place] == Role::Wall);
    }
    legends.retain(|legend| legend.contains(&Role::Wall) || inventory.vocabulary.names_walls());
    legends
}

/// For each end, only the first of the known marks that appears once. An end whose every mark is
/// repeated may keep them all.
fn single_marks(inventory: &Inventory, keeps_repeats: bool) -> Draft {
    let mut draft = rare_marks(inventory);
    for mark in [Some(Role::START), Some(Role::GOAL)] {
        let places = Vec::from_iter(inventory.unnamed().filter(|&(place, _)| draft[place] == mark));
        let is_plainest = |item: &Item| matches!(item.symbol, Symbol::Char('S' | 'E'));
        let kept = places
            .iter()
            .filter(|(_, item)| item.count == 1)
            .min_by_key(|(_, item)| !is_plainest(item));
        let is_kept = |place| kept.map_or(keeps_repeats, |kept| kept.0 == place);
        places.iter().filter(|it| !is_kept(it.0)).for_each(|&(place, _)| draft[place] = None);
    }
    draft
}

/// The fewest options that make `legend` explicit.
pub(super) fn settings(inventory: &Inventory, legend: &Legend) -> Vec<Setting> {
    let unnamed = |role| inventory.with_role(legend, role).filter(|item| item.named.is_none());
    let is_usual = |role| {
        unnamed(role).count() <= 1
            && unnamed(role)
                .all(|item| item.usual == Some(role) && (item.count == 1 || !role.is_mark()))
    };
    let names_walls = !is_usual(Role::Wall) || inventory.vocabulary.names_walls();
    let is_floor_anyway = |item: &&Item| {
        let is_replaced = item.usual.is_some_and(|mark| mark.is_mark() && !is_usual(mark));
        item.usual == Some(Role::Floor)
            || is_replaced
            || names_walls && item.count > 1 && !item.usual.is_some_and(Role::is_mark)
    };
    let options = [
        ("wall", Role::Wall),
        ("floor", Role::Floor),
        ("start", Role::START),
        ("goal", Role::GOAL),
    ];
    let settings = options.into_iter().filter_map(|(name, role)| {
        let is_needed = |item: &&Item| {
            if role == Role::Floor { !is_floor_anyway(item) } else { !is_usual(role) }
        };
        let items = Vec::from_iter(unnamed(role).filter(is_needed));
        let is_packable = items.iter().all(|item| {
            item.text.chars().count() == 1 && !(inventory.symbols.is_separated && item.is_number())
        });
        let texts = Vec::from_iter(items.iter().map(|item| item.text));
        (!texts.is_empty())
            .then(|| Setting::to(name, texts.join(if is_packable { "" } else { "," })))
    });
    settings.collect()
}
