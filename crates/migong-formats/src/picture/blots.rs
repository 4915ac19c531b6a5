//! Marks that only their shape tells from the walls: dots, rings, letters and arrows.

use migong::Pos;

use super::colour_marks::Mark;
use super::pieces::{Piece, Pieces};
use super::plane::{Bounds, Mask, share, times};
use super::signs::{Kind, Scene, Sign};
use super::thresholds::ends::{BLOT, FREE, FRINGE, LARGEST_BLOT, MOST_MARKS, SQUARE_CELL};
use super::thresholds::outer::POCKET;

impl Scene<'_> {
    /// The marks of the walls' own colour: small pieces apart from the walls, and thick ones on them.
    pub(super) fn inked(&self) -> Vec<Sign> {
        let (corridor, thickness) = (self.outline.corridor, self.walls.thickness);
        let maze = self.outline.hull.bounds();
        let is_blot = |bounds: &Bounds, most: usize| {
            ((thickness * 3 / 2 + 1).max(corridor / 5).max(3)
                ..=most.min(times(maze.longest(), LARGEST_BLOT)))
                .contains(&bounds.longest())
                && 5 * bounds.shortest() >= 3 * bounds.longest()
                && self.outline.inside[bounds.centre()]
        };
        let may_be_arrow = |bounds: &Bounds| {
            let is_beside = |&at: &Pos| bounds.gap_to(&Bounds::of_pixel(at)) <= 2 * corridor;
            bounds.shortest() >= (corridor / 3).max(2 * thickness + 1)
                && bounds.longest() <= (6 * corridor).min(maze.longest() / 3)
                && (self.outline.entrances.openings.iter().any(is_beside)
                    || bounds.gap_to(&maze) <= corridor && self.reaches_outside(bounds))
        };
        let apart = |pieces: &Pieces, is_wanted: &dyn Fn(&Bounds) -> bool| {
            let numbers = (0..pieces.all.len()).filter(|&at| is_wanted(&pieces.all[at].bounds()));
            let pixels =
                |number| pieces.runs_of(move |at| at == number).flat_map(|run| run.pixels());
            let mark =
                |number: usize| (Vec::from_iter(pixels(number)), pieces.all[number].bounds());
            Vec::from_iter(numbers.take(MOST_MARKS).map(mark))
        };
        let thicker_than = |radius| Pieces::by_corners(&self.walls.mask.opened(radius));
        let thick = thicker_than((BLOT * thickness).max(corridor / 3).div_ceil(2).max(2));
        // An arrow may touch the thin line that shuts its entrance.
        let untied = thicker_than((thickness / 2).max(1));

        let arrows =
            apart(self.pieces, &may_be_arrow).into_iter().chain(apart(&untied, &may_be_arrow));
        let arrows = arrows.filter_map(|(pixels, bounds)| self.sign(Kind::Arrow, &pixels, &bounds));
        let blots = (apart(self.pieces, &|bounds| is_blot(bounds, corridor - corridor / 8)))
            .into_iter()
            .chain(apart(&thick, &|bounds| is_blot(bounds, 2 * corridor) && self.is_free(bounds)));
        let blots = blots.filter_map(|(pixels, bounds)| self.sign(Kind::Blot, &pixels, &bounds));
        arrows.filter(|sign| sign.leads_in.is_some()).chain(blots).collect()
    }

    /// Whether a thick piece of wall has mostly floor around it, as a junction of walls has not.
    fn is_free(&self, blot: &Bounds) -> bool {
        let (walls, by) = (&self.walls.mask, (blot.longest() / 5).max(2));
        let ring = Vec::from_iter(blot.ring(by, &walls.bounds()));
        share(ring.iter().filter(|&&at| self.outline.entrances.floor[at]).count(), ring.len())
            >= FREE
    }
}

/// Fills the holes in letters, rings and outlined marks, so that an end inside one moves out of it.
pub(super) fn fill_letters(floor: &mut Mask, pieces: &Pieces, marks: &[Mark], corridor: usize) {
    let rooms = Pieces::by_sides(floor);
    let largest = rooms.largest().map_or(0, |(_, room)| room.area());
    let is_letter = |piece: &Piece| piece.bounds().longest() <= 3 * corridor;
    // A square one is rather a cell that is walled in.
    let whole = floor.bounds();
    let is_outlined_mark = |room: &Piece| {
        share(room.area(), room.bounds().area()) < SQUARE_CELL
            && marks.iter().any(|mark| mark.bounds.grown(FRINGE, &whole).holds(&room.bounds()))
    };
    let around = pieces.around_each(&rooms);
    let is_hole = Vec::from_iter(rooms.all.iter().zip(around).map(|(room, around)| {
        share(room.area(), largest) < POCKET
            && (around.is_some_and(|piece| is_letter(&pieces.all[piece])) || is_outlined_mark(room))
    }));
    rooms.paint(|room| is_hole[room], floor, false);
}
