//! What a pair of written numbers means, and what else its writer may have meant.

use migong::Pos;
use migong_words::catalogue::answers as say;
use migong_words::{Message, Remedy, Setting};

use crate::Notation;

impl Notation {
    /// The cell that two written numbers stand for, or `None` if they can't be one.
    pub fn locate(&self, [first, second]: [f64; 2]) -> Option<Pos> {
        if let Some(frame) = self.frame() {
            return frame.to_cell(first, second);
        }
        let index = |number: f64| Some(number as usize).filter(|&index| index as f64 == number);
        self.cell([index(first)?, index(second)?])
    }

    /// The two numbers of the stacked cell that three stand for, or else two that are no cell.
    pub(super) fn stacked(&self, written: &[f64]) -> [f64; 2] {
        let index = |&number: &f64| Some(number as usize).filter(|&index| index as f64 == number);
        let indices: Option<Vec<usize>> = written.iter().map(index).collect();
        let cell = indices.and_then(|indices| self.cell_at(&indices));
        cell.map_or([-1.0; 2], |cell| self.numbers(cell).map(|number| number as f64))
    }

    /// The notations with another base or order of axes, and for each a phrase such as `with --xy`.
    pub fn alternatives(self) -> impl Iterator<Item = (Self, Message)> {
        let all = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let all = all.map(|(one_based, xy)| Self::new().one_based(one_based).xy(xy));
        all.filter(move |&other| other != self).map(|other| {
            let names = [("one-based", other.base() == 1), ("xy", other.is_xy())].into_iter();
            let remedy = Remedy::from_iter(names.filter(|it| it.1).map(|it| Setting::new(it.0)));
            let phrase = match (other.base(), other.is_xy()) {
                (0, false) => say::read_from_zero(),
                (0, true) => say::read_column_first(remedy),
                (_, false) => say::read_from_one(remedy),
                (_, true) => say::read_from_one_column_first(remedy),
            };
            (other, phrase)
        })
    }
}
