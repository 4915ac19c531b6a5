//! Lays a list of cells out as a grid, the way in which neighbours agree on their walls.

use itertools::{Itertools, iproduct};
use migong::{Direction, Pos};
use migong_words::Message;
use migong_words::catalogue::drawings as say;

use super::fields::{Cell, Listing, Place, Sides};
use super::names::Axis;
use crate::ends::outer_side;
use crate::{Error, ErrorKind};

/// With fewer cells, four bits each could agree by chance.
const FEWEST_CELLS_OF_BITS: usize = 9;

/// One way to lay the cells out.
#[derive(Clone, Copy)]
pub(super) struct Arrangement<'a> {
    /// In the order of their first number and then their second, which is row and column by default.
    cells: &'a [Cell],
    /// How many cells share a first number.
    run: usize,
    is_transposed: bool,
    /// Whether the rows count up from the bottom.
    is_flipped: bool,
    /// The bit that stands for each of [`Direction::STRAIGHT`].
    bits: [u8; 4],
}

impl Listing {
    /// If the cells have places, sorts them by those, and checks that they fill a rectangle.
    pub(super) fn sort(&mut self) -> Result<(), Error> {
        let Some(sample) = self.cells.first().and_then(|cell| cell.place) else { return Ok(()) };
        let fault = |cause| Err(Error::malformed(cause));
        if let Some(at) = self.cells.iter().position(|cell| cell.place.is_none()) {
            return fault(say::entry_without_place(at + 1));
        }
        let numbers = |cell: &Cell| cell.place.map_or([0; 2], |place| place.numbers);
        let shown = |numbers| Place { numbers, ..sample }.shown();
        self.cells.sort_by_key(numbers);
        let all = || self.cells.iter().map(numbers);
        let [firsts, seconds] = [0, 1].map(|axis| {
            let along = || all().map(|numbers| numbers[axis]);
            along().min().unwrap_or(0)..=along().max().unwrap_or(0)
        });
        if let Some((twice, _)) = all().tuple_windows().find(|(one, next)| one == next) {
            return fault(say::place_listed_twice(shown(twice)));
        }
        let mut listed = all();
        let mut wanted = iproduct!(firsts, seconds.clone()).map(<[i32; 2]>::from);
        if let Some(missing) = wanted.find(|&wanted| listed.next() != Some(wanted)) {
            return fault(say::place_not_listed(shown(missing)));
        }
        self.run = Some(seconds.count());
        Ok(())
    }
}

impl<'a> Arrangement<'a> {
    /// Of the ways in which all neighbours agree, the one with the soundest outer wall.
    pub(super) fn find(Listing { cells, run, .. }: &'a Listing) -> Result<Self, Error> {
        let has_bits = cells.iter().any(|cell| matches!(cell.sides, Sides::Bits(_)));
        let has_sides = cells.iter().any(|cell| cell.sides != Sides::None);
        let runs =
            run.map_or(if has_sides { 2..cells.len() + 1 } else { 0..0 }, |run| run..run + 1);
        let is_doubtful = !cells.iter().all(Cell::is_plainly_a_cell);
        if is_doubtful && !are_varied(cells) {
            return Err(Error::malformed(say::wall_bits_disagree()));
        }
        let mut ways = Vec::new();
        for run in runs.filter(|&run| run > 0 && !cells.is_empty() && cells.len() % run == 0) {
            let plain = Self { cells, run, is_transposed: false, is_flipped: false, bits: [0; 4] };
            if has_bits {
                ways.extend(orders_of_bits().map(|bits| Self { bits, ..plain }));
            } else {
                for (is_flipped, is_transposed) in iproduct!([false, true], [false, true]) {
                    ways.push(Self { is_transposed, is_flipped, ..plain });
                }
            }
        }
        let agreeing = ways.iter().filter(|way| way.quarrels().next().is_none());
        let best = agreeing.min_by_key(|way| way.rim().into_iter().min());
        match best {
            Some(best) if !is_doubtful || best.is_walled_in() => Ok(*best),
            _ if ways.is_empty() => Err(Error::malformed(say::cells_not_a_rectangle())),
            _ if has_bits => Err(Error::malformed(say::wall_bits_disagree())),
            _ => {
                let nearest = ways.iter().min_by_key(|way| way.quarrels().count());
                let cause = nearest.and_then(Self::first_quarrel);
                let error = Error::malformed(cause.unwrap_or_else(say::cells_not_a_rectangle));
                Err(error.with_fix(say::give_wall_to_both()))
            }
        }
    }

    /// Rows and columns.
    pub(super) fn size(&self) -> (usize, usize) {
        let runs = self.cells.len() / self.run;
        if self.is_transposed { (self.run, runs) } else { (runs, self.run) }
    }

    fn index(&self, Pos { row, col }: Pos) -> usize {
        let row = if self.is_flipped { self.size().0 - 1 - row } else { row };
        if self.is_transposed { col * self.run + row } else { row * self.run + col }
    }

    pub(super) fn cell(&self, at: Pos) -> &Cell {
        &self.cells[self.index(at)]
    }

    pub(super) fn flag(&self, at: Pos, side: Direction) -> Option<bool> {
        match self.cell(at).sides {
            Sides::None => None,
            Sides::Named(flags) => flags[side as usize],
            Sides::Bits(bits) => Some(bits >> self.bits[side as usize] & 1 == 1),
        }
    }

    /// The walls of which the two cells say different things.
    fn quarrels(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let (rows, cols) = self.size();
        let cells = (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)));
        let sides = cells.flat_map(|at| [(at, Direction::Down), (at, Direction::Right)]);
        sides.filter_map(move |(at, side)| {
            let next = at.step(side).filter(|next| next.row < rows && next.col < cols)?;
            (self.flag(at, side)? != self.flag(next, side.opposite())?).then_some((at, next))
        })
    }

    fn first_quarrel(&self) -> Option<Message> {
        let (one, other) = self.quarrels().next()?;
        let name = |at: Pos| self.cell(at).place.map_or_else(|| at.to_string(), Place::shown);
        Some(say::neighbours_disagree(name(one), name(other)))
    }

    /// How many flags of the outer wall are false, and how many true.
    fn rim(&self) -> [usize; 2] {
        let flags = |side| outer_side(self.size(), side).filter_map(move |at| self.flag(at, side));
        let flags = Vec::from_iter(Direction::STRAIGHT.into_iter().flat_map(flags));
        [false, true].map(|wanted| flags.iter().filter(|&&flag| flag == wanted).count())
    }

    /// Whether the outer wall is whole enough to be a maze's.
    fn is_walled_in(&self) -> bool {
        const MOST_OPENINGS: usize = 4;
        let (rows, cols) = self.size();
        let openings = MOST_OPENINGS.min((rows + cols) / 3);
        rows.min(cols) > 1 && self.rim().iter().any(|&count| count <= openings)
    }

    /// Whether true or false is a wall. It is what most of the outer wall says, but a list of
    /// `walls` may leave the outer one out.
    pub(super) fn flag_of_a_wall(&self) -> Result<bool, Error> {
        let [falses, trues] = self.rim();
        if trues >= 2 * falses || self.cells[0].speaks_of_walls {
            Ok(true)
        } else if falses >= 2 * trues {
            Ok(false)
        } else {
            Err(Error::new(ErrorKind::Ambiguous, say::walls_or_doors())
                .with_fix(say::name_the_walls_field()))
        }
    }

    /// The position of an end, which counts as the cells' own places do.
    pub(super) fn locate(&self, place: Place) -> Option<Pos> {
        let origin = self.cells[0].place;
        let written = match (origin.and_then(|origin| origin.axis), place) {
            (Some(Axis::Y), Place { numbers: [x, y], axis: None }) => [y, x],
            _ => place.numbers,
        };
        let [first, second] = [0, 1].map(|axis| {
            let least = origin.map_or(0, |origin| origin.numbers[axis]);
            usize::try_from(written[axis].checked_sub(least)?).ok()
        });
        // Where the cells have no places, an end's own names for its numbers are all there is.
        let is_as_listed = origin.is_some() || place.axis.is_none();
        let (row, col) =
            if is_as_listed && self.is_transposed { (second?, first?) } else { (first?, second?) };
        let (rows, cols) = self.size();
        (row < rows && col < cols)
            .then(|| Pos::new(if self.is_flipped { rows - 1 - row } else { row }, col))
    }

    /// Whether the file leaves open which of an end's two numbers is which.
    pub(super) fn is_guessed(&self, place: Place) -> bool {
        let has_pairs = self.cells[0].place.is_some_and(|place| place.axis.is_none());
        place.axis.is_none() && place.numbers[0] != place.numbers[1] && !has_pairs
    }
}

/// Whether bare numbers are too many and too varied to agree by chance.
fn are_varied(cells: &[Cell]) -> bool {
    let bit = |cell: &Cell| if let Sides::Bits(bits) = cell.sides { 1u16 << bits } else { 0 };
    let kinds = cells.iter().map(bit).fold(0, |seen, bit| seen | bit).count_ones();
    cells.len() >= FEWEST_CELLS_OF_BITS && kinds > 4
}

fn orders_of_bits() -> impl Iterator<Item = [u8; 4]> {
    let all = (0..=u8::MAX).map(|order| [0, 2, 4, 6].map(|shift| order >> shift & 3));
    all.filter(|bits| (0..4).all(|bit| bits.contains(&bit)))
}
