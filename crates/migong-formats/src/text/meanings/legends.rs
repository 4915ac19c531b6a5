//! Proposes legends: each choice of the ends with each choice of the walls.

use itertools::Itertools;

use super::inventory::{Inventory, Item};
use crate::ends::End;
use crate::text::lex::{Role::*, Symbol};

/// With more symbols a grid is costs or is no maze, and no wall is guessed.
const MOST_SYMBOLS: usize = 32;

/// The items with their roles, in every way that differs.
pub(super) fn propose<'a>(inventory: &Inventory<'a>) -> Vec<Vec<Item<'a>>> {
    let all = ends(inventory).into_iter().flat_map(|ends| walls(inventory, ends));
    all.unique_by(|items| items.iter().map(|item| item.role).collect_vec()).collect()
}

/// An end is unmarked, or has one of its usual marks, or a symbol that appears once.
fn ends(Inventory { items, vocabulary, .. }: &Inventory) -> Vec<[Option<usize>; 2]> {
    let common = || items.iter().filter(|item| item.is_common).map(|it| it.named.or(it.usual));
    let is_spare = |item: &Item| match item.usual {
        None | Some(Mark(_)) => true,
        // Naming the walls makes floor of all else that is familiar.
        Some(role) if vocabulary.names_walls() => role == Wall && !item.is_number(),
        usual => common().count() == 2 || common().any(|role| role == usual),
    };
    let is_lone = |it: &Item| it.count == 1 && !it.is_common && !it.is_damage && is_spare(it);
    let unnamed = || (0..items.len()).filter(|&place| items[place].named.is_none());
    let usual = |place: usize| items[place].usual_end();
    let strays = unnamed().filter(|&it| is_lone(&items[it]) && usual(it).is_none()).count();
    let [starts, goals] = End::BOTH.map(|end| {
        let is_choice = |&it: &usize| usual(it) == Some(end) || strays <= 3 && is_lone(&items[it]);
        let choices = unnamed().filter(is_choice).filter(|_| vocabulary.marks(end).is_empty());
        Vec::from_iter([None].into_iter().chain(choices.map(Some)))
    });
    let pairs = starts.iter().flat_map(|&start| goals.iter().map(move |&goal| [start, goal]));
    // Unless a known mark fixes the direction, reading order does.
    let is_in_order = |pair: &[Option<usize>; 2]| match pair.map(|end| end.map(usual)) {
        [Some(start), Some(goal)] if start == goal => pair[0] < pair[1],
        [start, goal] => start != Some(Some(End::Goal)) && goal != Some(Some(End::Start)),
    };
    pairs.filter(is_in_order).collect()
}

/// The walls are the usual ones, one common symbol, or all but one. Keys can't stand in for floor.
fn walls<'a>(inventory: &Inventory<'a>, ends: [Option<usize>; 2]) -> Vec<Vec<Item<'a>>> {
    let (items, vocabulary) = (&inventory.items, inventory.vocabulary);
    let legend = |is_wall: &dyn Fn(&Item) -> bool| {
        Vec::from_iter(items.iter().enumerate().map(|(place, &item)| {
            let end = End::BOTH.into_iter().find(|&end| ends[end as usize] == Some(place));
            let is_wall = item.is_frame || item.is_damage || is_wall(&item);
            let wall = (is_wall && item.symbol != Symbol::BLANK).then_some(Wall);
            let role = item.named.or(end.map(Mark)).or(wall).unwrap_or(Floor);
            Item { role, ..item }
        }))
    };
    let is_usual = |it: &Item| it.usual == Some(Wall) || it.symbol.is_negative();
    let mut choices = vec![legend(&|item| !vocabulary.names_walls() && is_usual(item))];
    let is_told = vocabulary.names_walls() || vocabulary.options.weights;
    let is_rule = |it: &Item| vocabulary.cell(it.text, false).and_then(|it| it.special).is_some();
    let common = items.iter().filter(|item| item.is_common && item.named.is_none());
    for chosen in common.filter(|_| !is_told && items.len() <= MOST_SYMBOLS) {
        let is_chosen = |it: &Item| it.symbol == chosen.symbol;
        let is_other = |it: &Item| !is_chosen(it) && (it.is_common || it.usual != Some(Floor));
        let counts = |it: &Item| !is_rule(it) || chosen.usual != Some(Floor);
        let has = |items: &[Item], role| items.iter().any(|it| it.role == role && counts(it));
        let has_both = |items: &Vec<Item>| has(items, Wall) && has(items, Floor);
        choices.extend([legend(&is_chosen), legend(&is_other)].into_iter().filter(has_both));
    }
    choices
}
