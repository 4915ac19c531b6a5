//! The header of a query file, which may name its columns in any order and among others.

use crate::cells::names::{self, Axis, plain};
use crate::ends::End;
use crate::split::columns;

/// What one column holds of a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column {
    /// Its place among the header's columns.
    pub(super) index: usize,
    /// `None` if it holds both of the end's numbers.
    pub(super) axis: Option<Axis>,
}

#[derive(Debug)]
pub(super) struct Header {
    /// The columns of the start and of the goal, each one or two, as they stand in the file.
    pub(super) ends: [Vec<Column>; 2],
    pub(super) width: usize,
    /// Whether a column names the map, as in a scenario.
    pub(super) names_map: bool,
}

/// What tells which end a column belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    End(End),
    /// As in `x1` and `x2`, where the lower is the start.
    Number(u8),
    /// As in `row,col,row,col`, where the first is the start.
    Unnamed,
}

/// What a header may shorten the name of each end to.
const INITIALS: [&str; 2] = ["s 起", "g e t 终"];

impl Header {
    /// Reads `line`, if it names both numbers of both ends, each once.
    pub(super) fn of(line: &str) -> Option<Self> {
        const LONGEST: usize = 4000;
        let line = Some(line).filter(|line| line.len() <= LONGEST)?;
        let names = Vec::from_iter(columns(line).map(plain));
        let named = Vec::from_iter(names.iter().map(|name| meaning(name)));
        let numbers = named.iter().filter_map(|meaning| match meaning {
            Some((Owner::Number(number), _)) => Some(*number),
            _ => None,
        });
        // Beside columns that name their end, a bare `c` or `x` is some other thing.
        let has_owners = named.iter().flatten().any(|&(owner, _)| owner != Owner::Unnamed);
        let (lowest, mut ends) = (numbers.min(), [Vec::<Column>::new(), Vec::new()]);
        for (index, meaning) in named.into_iter().enumerate() {
            let Some((owner, axis)) = meaning else { continue };
            let is_goal = match owner {
                Owner::End(end) => end == End::Goal,
                Owner::Number(number) => Some(number) != lowest,
                Owner::Unnamed if has_owners => continue,
                Owner::Unnamed => ends[0].iter().any(|column| column.axis == axis),
            };
            ends[usize::from(is_goal)].push(Column { index, axis });
        }
        let is_whole = |columns: &Vec<Column>| {
            let has = |axis| columns.iter().any(|column| column.axis == axis);
            let has_both = |one, other| columns.len() == 2 && has(Some(one)) && has(Some(other));
            has_both(Axis::Row, Axis::Col)
                || has_both(Axis::X, Axis::Y)
                || columns.len() == 1 && has(None)
        };
        let names_map = names.iter().any(|name| name == "bucket" || name.starts_with("map"));
        ends.iter().all(is_whole).then_some(Self { ends, width: names.len(), names_map })
    }

    pub(super) fn has(&self, axis: Option<Axis>) -> bool {
        self.ends.iter().flatten().any(|column| column.axis == axis)
    }
}

/// Reads `startrow`, `rowstart`, `sr`, `x1`, `goal` or `col`.
fn meaning(name: &str) -> Option<(Owner, Option<Axis>)> {
    let ends = End::BOTH.into_iter().flat_map(|end| {
        end.words().chain(INITIALS[end as usize].split(' ')).map(move |word| (word, end))
    });
    for (word, end) in ends {
        let Some(rest) = name.strip_prefix(word).or_else(|| name.strip_suffix(word)) else {
            continue;
        };
        let axis = names::axis(rest);
        if axis.is_some() || word.len() > 1 && (rest.is_empty() || names::is_place(rest)) {
            return Some((Owner::End(end), axis));
        }
    }
    let letters = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let owner = name[letters.len()..].parse().map_or(Owner::Unnamed, Owner::Number);
    Some((owner, Some(names::axis(letters)?)))
}
