//! The legends that nearly convinced, as the options that would ask for them.

use super::inventory::{Inventory, Item};
use super::weighing::Legend;
use crate::Setting;
use crate::text::lex::{Role, Symbol};
use crate::text::weights::legend::OFFERED;

/// The options to try, the likeliest first. The `legends` come best first.
pub(super) fn trials(inventory: &Inventory, legends: &[Legend]) -> Vec<Vec<Setting>> {
    const MOST_LISTED: usize = 8;
    let unnamed = inventory.items.iter().filter(|item| item.named.is_none());
    let can_be_named = unnamed.clone().filter(|it| it.usual.is_none()).count() <= MOST_LISTED;
    let close = legends.iter().filter(|it| can_be_named && it.score >= legends[0].score - OFFERED);
    // Even the usual walls must be named, where other walls come close.
    let ways = |legend| [false, true].map(|with_walls| settings(inventory, legend, with_walls));
    let mut trials = Vec::from_iter(close.flat_map(ways));
    trials.dedup();

    let has_zero = unnamed.clone().any(|item| item.symbol == Symbol::Char('0'));
    let odd = unnamed.filter(|it| it.symbol.number() > Some(1.0) || it.text.starts_with("0."));
    let odd = odd.filter(|item| !item.is_frame && !item.is_damage);
    let is_ground = |item: &Item| item.count > 1 && item.usual.is_none();
    let are_costs = odd.clone().count() > 2 || odd.clone().any(is_ground);
    if are_costs || odd.count() > 0 && !has_zero {
        let place = if are_costs { 0 } else { trials.len().min(2) };
        trials.insert(place, vec![Setting::new("weights")]);
    }
    [rules(inventory)].into_iter().chain(trials).filter(|trial| !trial.is_empty()).collect()
}

/// The rules that the symbols look like: keys with their doors, portals in pairs, and arrows.
fn rules(Inventory { symbols, vocabulary, .. }: &Inventory) -> Vec<Setting> {
    let entry = |symbol: char| symbols.entries.iter().find(|it| it.text.chars().eq([symbol]));
    let count = |symbol| entry(symbol).map_or(0, |entry| entry.count);
    let is_free = |symbol| vocabulary.role_of_char(symbol).is_none_or(Role::is_mark);
    let lone = ('a'..='z').filter(|&key| count(key) == 1 && is_free(key));
    let has_door = |key: char| count(key.to_ascii_uppercase()) > 0;
    let keys = lone.clone().filter(|&key| has_door(key) || !"segf".contains(key));
    let keys = String::from_iter(keys.filter(|_| lone.clone().any(has_door)));
    let arrows = "<>^".chars().filter(|&it| is_free(it)).map(count).sum::<usize>();
    let has_arrows = arrows > 0 && arrows + count('v') > usize::from(count('^') == 1);
    let taken = format!("se{keys}{}", if has_arrows { "v" } else { "" });
    let digits = ('0'..='9').filter(|_| count('0') <= 2);
    let is_paired = |&it: &char| count(it) == 2 && is_free(it);
    let letters = digits.chain('A'..='Z').chain('a'..='z').filter(is_paired);
    let portals = String::from_iter(letters.filter(|it| !taken.contains(it.to_ascii_lowercase())));
    let named = [("keys", keys), ("portals", portals)].into_iter().filter(|it| !it.1.is_empty());
    let named = named.map(|(name, symbols)| Setting::to(name, symbols));
    named.chain(has_arrows.then(|| Setting::new("one-way"))).collect()
}

/// The fewest options that make `legend` explicit.
fn settings(inventory: &Inventory, legend: &Legend, with_walls: bool) -> Vec<Setting> {
    let is_plain = |it: &Item| it.is_as_usual() && (it.count == 1 || !it.role.is_mark());
    let is_usual = |role| legend.with(role).count() <= 1 && legend.with(role).all(is_plain);
    let guesses_floor = legend.guesses().any(|item| item.is_common && item.usual_end().is_none());
    let names_walls = !is_usual(Role::Wall) || guesses_floor || with_walls;
    let is_needed = |item: &&Item| match (item.role, item.usual) {
        (Role::Wall, _) => names_walls,
        (mark @ Role::Mark(_), _) => !is_usual(mark),
        (_, Some(Role::Floor)) => false,
        (_, Some(mark @ Role::Mark(_))) => is_usual(mark),
        _ => item.count == 1 || !(names_walls || inventory.vocabulary.names_walls()),
    };
    let is_number = |item: &Item| inventory.symbols.is_separated && item.is_number();
    let setting = |(name, role)| {
        let items = legend.with(role).filter(is_needed);
        let is_list = items.clone().any(|item| item.text.chars().count() > 1 || is_number(item));
        let symbols = Vec::from_iter(items.map(|it| it.text)).join(if is_list { "," } else { "" });
        (!symbols.is_empty()).then(|| Setting::to(name, symbols))
    };
    ["wall", "floor", "start", "goal"].into_iter().zip(Role::ALL).filter_map(setting).collect()
}
