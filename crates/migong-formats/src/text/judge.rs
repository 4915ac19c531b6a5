//! Weighs the proposals, and answers only with a clear lead.
//!
//! A proposal is worth the text that it claims, times a factor for how well it fits. The reading of
//! the whole text is the set of proposals that do not overlap and are worth the most together. Of
//! those, the mazes are the one that stands highest, its kin, and any that it does not clearly lead.

use migong_words::catalogue::text as say;

use super::lex::{Page, Role, Source, Symbol, Vocabulary};
use super::lex::{count_numbers, first_line, has_word, is_missing_value, tally};
use super::proposal::{Origin, Proposal};
use super::propose;
use super::table::{JUDGED_ROWS, Table};
use super::weights::{fit, standing};
use crate::{Error, ErrorKind};

const JUDGED_COLS: usize = 48;
const HUGE_BYTES: usize = 64 << 10;

struct Judged<'a> {
    /// With all the evidence in its fit.
    proposal: Proposal<'a>,
    standing: f32,
    /// A bit for each symbol of ground, by its low bits.
    ground: u64,
}

/// The mazes of `page` in order, which are none if it holds nothing like one.
pub(super) fn mazes<'a>(page: &Page<'a>) -> Result<Vec<Proposal<'a>>, Error> {
    let (source, length) = (page.source, page.source.text.len());
    let (mut all, mut chosen) = (Vec::new(), Vec::new());
    for proposals in propose::all(page) {
        let judged = proposals.into_iter().map(|it| Judged::new(it, source.vocabulary));
        all.extend(judged.filter(|it| it.may_be_a_maze(length)));
        all.sort_by_key(|it| source.after(it.proposal.claim).as_ptr());
        chosen = best_set(source, &all);
        // Nothing can outweigh sound tables that leave next to nothing of a huge text.
        let sound = chosen.iter().map(|&at| &all[at].proposal).filter(|it| it.fit >= 0.0);
        let claimed = sound.map(|it| it.claim.len() + 8).sum::<usize>();
        if length > HUGE_BYTES && claimed + 256 > length {
            break;
        }
    }
    let leader = chosen.iter().map(|&at| &all[at]).max_by(|a, b| a.standing.total_cmp(&b.standing));
    let Some(leader) = leader else { return Ok(Vec::new()) };
    let meets = |it: &Judged, at: usize| source.overlap(it.proposal.claim, all[at].proposal.claim);
    let is_rival = |it: &&Judged| chosen.iter().filter(|&&at| meets(it, at)).count() == 1;
    if let Some(rival) = all.iter().filter(|it| leader.is_tied_with(it, source)).find(is_rival) {
        let size = |it: &Judged| it.shape().map(|side| side.to_string()).join(" x ");
        let error = Error::new(ErrorKind::Ambiguous, say::two_readings(size(leader), size(rival)));
        let place = first_line(leader.proposal.claim);
        return Err(source.place((error.with_fix(say::write_rows_plainly()), place)));
    }
    let (least, mut is_maze) = (leader.standing - standing::LEAD, vec![false; all.len()]);
    for at in chosen {
        is_maze[at] = all[at].standing > least || all[at].is_kin_of(leader);
    }
    Ok(all.into_iter().zip(is_maze).filter(|it| it.1).map(|it| it.0.proposal).collect())
}

/// The table that fits best, if all the `lines` are known to be rows.
pub(crate) fn best_table<'a>(source: Source<'a>, lines: &[&'a str]) -> Option<Table<'a>> {
    let all = propose::layouts(source, lines, None).into_iter();
    let judged = all.map(|it| Judged::new(it, source.vocabulary).proposal);
    Some(judged.max_by(|a, b| a.fit.total_cmp(&b.fit))?.table)
}

/// The places of the proposals that are worth the most and do not overlap, the last first. `all` is
/// sorted by where the claims end.
fn best_set(source: Source, all: &[Judged]) -> Vec<usize> {
    let before = |at: usize| {
        let start = all[at].proposal.claim.as_ptr();
        all[..at].partition_point(|it| source.after(it.proposal.claim).as_ptr() <= start)
    };
    let mut best = vec![0.0];
    for (at, judged) in all.iter().enumerate() {
        best.push(f64::max(best[at], best[before(at)] + judged.worth()));
    }
    let last_chosen = |count: usize| (0..count).rev().find(|&at| best[at + 1] > best[at]);
    std::iter::successors(last_chosen(all.len()), |&at| last_chosen(before(at))).collect()
}

fn is_pairs(Proposal { table, size, .. }: &Proposal) -> bool {
    let lines = table.rows.len() + usize::from(size.is_some());
    matches!((lines, count_numbers(table.rows[0])), (2, 2) | (1, 4))
}

/// How unlikely a symbol with no known meaning is to be a cell, from 0 to 4.
fn strangeness(symbol: Symbol, is_common: bool) -> usize {
    match symbol {
        Symbol::Word(word) if is_missing_value(word) || is_common && has_word(word) => 1,
        Symbol::Word(_) | Symbol::Char('"' | '\'' | '[' | ']' | '{' | '}' | ',' | ';' | '\t') => 4,
        _ if !is_common => 3,
        Symbol::Number(_) => 1,
        Symbol::Char(_) => 0,
    }
}

impl<'a> Judged<'a> {
    /// Adds what the first and the last rows show to what the proposer knew.
    fn new(proposal: Proposal<'a>, vocabulary: &Vocabulary) -> Self {
        let (table, rows, half) = (&proposal.table, proposal.table.rows.len(), JUDGED_ROWS / 2);
        let sample = (0..rows.min(half)).chain(rows.saturating_sub(half).max(half)..rows);
        let cells = sample.clone().flat_map(|row| table.row(row).take(JUDGED_COLS)).map(Symbol::of);
        let is_cost = |it: Symbol| vocabulary.options.weights && it.number() > Some(0.0);
        let kinds = tally(cells.map(|it| if is_cost(it) { Symbol::Char('1') } else { it }));
        let written = || kinds.iter().filter(|kind| kind.0 != Symbol::BLANK);
        let (cells, mut strange_quarters, mut ground) = (written().map(|it| it.1).sum(), 0, 0u64);
        for &(symbol, count) in written() {
            let (role, is_common) = (vocabulary.role(symbol), count > 2 && count * 7 >= cells);
            strange_quarters += count * role.map_or(strangeness(symbol, is_common), |_| 0);
            let is_ground = is_common || role.is_some_and(|role| !role.is_mark());
            if let (Symbol::Char(symbol), true) = (symbol, is_ground) {
                ground |= 1 << (u32::from(symbol) % 64);
            }
        }
        let with = |role| kinds.iter().filter(move |it| vocabulary.role(it.0) == Some(role));
        let is_mixed = |role| with(role).filter(|kind| kind.1 > 1).count() > 1;
        let has_floor = with(Role::Floor).count() + strange_quarters > 0 || ground.count_ones() > 1;
        let marks = [Role::START, Role::GOAL].map(|role| with(role).map(|it| it.1).sum::<usize>());
        let prose = sample.clone().filter(|&row| vocabulary.is_prose(table.rows[row])).count();
        let (is_unsized, all_cells) = (proposal.size.is_none(), table.cells_in_all());
        let fit = proposal.fit
            + fit::STRANGERS.share(strange_quarters, 4 * cells)
            + fit::UNEVEN.share(table.uneven(JUDGED_ROWS).count(), rows.min(JUDGED_ROWS))
            + fit::PROSE.share(prose, sample.count())
            + fit::MIXED_GROUND.when(is_mixed(Role::Wall) || is_mixed(Role::Floor))
            + fit::NO_FLOOR
                .when(!has_floor && rows <= JUDGED_ROWS && (is_unsized || table.cols < 3))
            + fit::MARKED.when(marks[0] == 1 && marks[1] > 0 && ground != 0)
            + fit::ONE_ROW.when(rows == 1 && is_unsized)
            + fit::ONE_COLUMN.when(table.cols == 1 && is_unsized);

        let is_offset = |it: &(Symbol, _)| it.0.is_negative() && vocabulary.role(it.0).is_none();
        let is_uniform = kinds.len() == 1 && rows <= JUDGED_ROWS && !vocabulary.options.weights;
        let is_small = all_cells < standing::ENOUGH_CELLS;
        let standing = fit
            + (all_cells.clamp(1, standing::ENOUGH_CELLS) as f32).log2()
            + standing::UNIFORM.when(is_uniform)
            + standing::OFFSETS.when(is_small && kinds.iter().any(is_offset))
            + standing::NARROW.when(table.cols <= 2 && is_unsized)
            + standing::PAIRS.when(is_pairs(&proposal))
            + standing::ASIDE.when(proposal.is_aside);
        Self { proposal: Proposal { fit, ..proposal }, standing, ground }
    }

    fn worth(&self) -> f64 {
        // The lines between a size and its rows are not yet accounted for.
        let Proposal { claim, size, table, fit, .. } = &self.proposal;
        let above = table.rows[0].as_ptr().addr() - claim.as_ptr().addr();
        let header = size.map_or(0, |size| above - size.text.len());
        (claim.len() + 1 - header) as f64 * f64::from(*fit).exp2()
    }

    /// The rows of a level, and the columns.
    fn shape(&self) -> [usize; 2] {
        [self.proposal.table.rows.len() / self.proposal.levels(), self.proposal.table.cols]
    }

    /// Even a poor table is what the user meant, if it is tall or the text of this `length` is short.
    fn may_be_a_maze(&self, length: usize) -> bool {
        let captions = if self.proposal.origin == Origin::Lines { 400 } else { 48 };
        let least = if self.proposal.table.rows.len() > 3 { 3.0 * fit::LEAST } else { fit::LEAST };
        self.proposal.fit >= least || 2 * self.proposal.claim.len() + captions > length
    }

    /// Whether `other` reads the same text into other cells, and is worth as much.
    fn is_tied_with(&self, other: &Self, source: Source) -> bool {
        let cells = |it: &Self| it.proposal.table.row(0).take(JUDGED_COLS).map(Symbol::of);
        source.overlap(self.proposal.claim, other.proposal.claim)
            && (self.worth() / other.worth()).log2().abs() < f64::from(fit::LEAD)
            && (self.shape() != other.shape() || cells(self).ne(cells(other)))
            && [self, other]
                .iter()
                .all(|it| it.proposal.fault.is_none() && it.proposal.table.is_even())
    }

    /// Whether it is written as `leader` is, and so is a maze too or a part of that one, however small.
    fn is_kin_of(&self, leader: &Self) -> bool {
        let (it, first, [rows, cols]) = (&self.proposal, &leader.proposal, self.shape());
        let (is_as_wide, is_sized) = (cols == first.table.cols, it.size.is_some());
        let is_row = first.table.split.is_separated() && it.table.row(rows - 1).all(|it| it < "2");
        let is_ends = is_pairs(it) && !(is_row && (is_sized || is_as_wide));
        let is_grid = is_sized || rows > 1 && it.fit >= fit::LEAST + first.fit.min(0.0);
        let is_alike = self.ground & leader.ground != 0 || is_sized && first.size.is_some();
        let is_part = (is_grid || is_as_wide) && !is_ends && it.is_aside == first.is_aside;
        match [it.origin, first.origin] {
            [Origin::Lines, Origin::Lines] => is_alike && is_part,
            [Origin::Array { list: a @ Some(_), .. }, Origin::Array { list: b, .. }] => a == b,
            _ => false,
        }
    }
}
