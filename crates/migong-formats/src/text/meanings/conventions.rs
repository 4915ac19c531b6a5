//! The ways in which people use symbols: first for the ends, then for the walls and the floor.

use super::inventory::{Inventory, Item, Legend};
use crate::ends::End;
use crate::text::symbol::{Role, Symbol};

/// The role of each item, where it is known so far.
pub(super) type Draft = Vec<Option<Role>>;

pub(super) const FOR_ENDS: [fn(&Inventory) -> Vec<Draft>; 3] =
    [known_marks, lone_pair, lone_beside_opening];
pub(super) const FOR_WALLS: [fn(&Inventory, &Draft) -> Vec<Legend>; 2] = [known_walls, two_kinds];

/// What the options say, and every symbol that usually marks an end.
pub(super) fn usual_marks(inventory: &Inventory) -> Draft {
    // With the walls named, many a 2 is just one more kind of ground.
    let has_named_walls = inventory.vocabulary.names_walls();
    let is_ground =
        |item: &Item| has_named_walls && item.symbol == Symbol::Char('2') && item.count > 3;
    let role = |item: &Item| item.usual.filter(|role| role.is_mark() && !is_ground(item));
    inventory.items.iter().map(|item| item.named.map(|cell| cell.role).or(role(item))).collect()
}

/// `S`, `E` and their kin mark the ends, unless they are as common as walls.
fn known_marks(inventory: &Inventory) -> Vec<Draft> {
    vec![rare_marks(inventory)]
}

/// The usual marks that are not ground. A frame is a wall, whatever its symbol.
pub(super) fn rare_marks(inventory: &Inventory) -> Draft {
    let mut draft = usual_marks(inventory);
    for (place, item) in inventory.unnamed().filter(|(_, item)| item.is_common || item.is_frame) {
        draft[place] = item.is_frame.then_some(Role::Wall);
    }
    draft
}

/// Two lone symbols are the ends. A known mark fixes the direction, or else reading order does.
pub(super) fn lone_pair(inventory: &Inventory) -> Vec<Draft> {
    let mut draft = rare_marks(inventory);
    let mut lone = strays(inventory, &draft);
    let marks =
        Vec::from_iter((0..draft.len()).filter(|&place| draft[place].is_some_and(Role::is_mark)));
    // Two marks of the same end, such as `E` and `G`, say no more than strangers would.
    let is_lone =
        |place: usize| inventory.items[place].count == 1 && inventory.items[place].named.is_none();
    if let ([one, other], []) = (&marks[..], &lone[..])
        && draft[*one] == draft[*other]
        && is_lone(*one)
        && is_lone(*other)
    {
        (draft[*one], draft[*other], lone) = (None, None, marks.clone());
    }
    let missing = Vec::from_iter(
        End::BOTH.map(Role::Mark).into_iter().filter(|&mark| !draft.contains(&Some(mark))),
    );
    if lone.is_empty() || lone.len() != missing.len() {
        return Vec::new();
    }
    lone.into_iter().zip(missing).for_each(|(place, mark)| draft[place] = Some(mark));
    vec![draft]
}

/// One lone symbol is either end, if the outer wall turns out to have one opening for the other.
pub(super) fn lone_beside_opening(inventory: &Inventory) -> Vec<Draft> {
    let draft = rare_marks(inventory);
    let has_marks = draft.iter().flatten().any(|role| role.is_mark());
    let ([place], false) = (&strays(inventory, &draft)[..], has_marks) else { return Vec::new() };
    let with_mark = |end| {
        let mut draft = draft.clone();
        draft[*place] = Some(Role::Mark(end));
        draft
    };
    End::BOTH.map(with_mark).into()
}

/// The places of the symbols that appear once, and are not needed as the wall or the floor.
fn strays(inventory: &Inventory, draft: &Draft) -> Vec<usize> {
    let common = inventory.items.iter().filter(|item| item.is_common);
    let role_of = |item: &Item| item.named.map(|cell| cell.role).or(item.usual);
    let has_terrain = common.clone().count() == 2;
    let is_spare = |item: &Item| match item.usual {
        // Naming the walls makes floor of all else that is familiar.
        Some(Role::Floor) if inventory.vocabulary.names_walls() => false,
        _ if inventory.vocabulary.names_walls() => item.symbol != Symbol::Char('1'),
        Some(role) => has_terrain || common.clone().any(|other| role_of(other) == Some(role)),
        None => true,
    };
    let is_stray =
        |item: &Item| item.count == 1 && !item.is_common && !item.is_damage() && is_spare(item);
    let strays =
        inventory.unnamed().filter(|&(place, item)| draft[place].is_none() && is_stray(item));
    strays.map(|(place, _)| place).collect()
}

/// The table of symbols explains all that is left, or the options have named the walls.
pub(super) fn known_walls(inventory: &Inventory, draft: &Draft) -> Vec<Legend> {
    let role = |(item, role): (&Item, &Option<Role>)| match inventory.vocabulary.names_walls() {
        true => role.or((!inventory.must_be_named(item)).then_some(Role::Floor)),
        false => role.or(item.usual.filter(|role| !role.is_mark())),
    };
    Vec::from_iter(inventory.items.iter().zip(draft).map(role).collect::<Option<Legend>>())
}

/// Of two kinds of ground either may be the wall, and so may the only one that is not a known floor.
fn two_kinds(inventory: &Inventory, draft: &Draft) -> Vec<Legend> {
    let left = Vec::from_iter(inventory.unnamed().filter(|&(place, _)| draft[place].is_none()));
    let named_floors =
        inventory.items.iter().filter(|item| item.is_common && item.named.is_some()).count();
    let mut walls = left.clone();
    if left.len() + named_floors > 2 {
        walls.retain(|(_, item)| item.usual != Some(Role::Floor));
        walls.truncate(if walls.len() == 1 { 1 } else { 0 });
    }
    let is_guessable = |(_, item): &(usize, &Item)| {
        !item.is_damage() && (item.is_common || item.usual.is_some_and(|role| !role.is_mark()))
    };
    let options = inventory.vocabulary.options;
    if !options.walls.is_empty()
        || options.weights
        || left.len() + named_floors < 2
        || !left.iter().all(is_guessable)
    {
        return Vec::new();
    }
    walls.retain(|(_, item)| item.symbol != Symbol::Char(' '));
    walls.iter().map(|&(wall, _)| with_walls(draft, |place| place == wall)).collect()
}

/// Completes `draft` with walls where `is_wall` says, and floor elsewhere.
pub(super) fn with_walls(draft: &Draft, is_wall: impl Fn(usize) -> bool) -> Legend {
    let ground = |place| if is_wall(place) { Role::Wall } else { Role::Floor };
    draft.iter().enumerate().map(|(place, role)| role.unwrap_or_else(|| ground(place))).collect()
}
