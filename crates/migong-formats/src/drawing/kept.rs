//! What a maze keeps of its drawing, to draw an answer in.

use super::code::Packed;
use super::diagram::Diagram;
use super::glyph::Glyph;
use super::lattice::Lattice;

/// A drawing's walls in its own characters, without its margins or marks.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(super) lines: Vec<Packed>,
    pub(super) lattice: Lattice,
}

impl Drawing {
    pub(super) fn new(diagram: &Diagram, mut lattice: Lattice) -> Self {
        let (left, right) = (lattice.xs[0], lattice.xs[lattice.cols()]);
        let mut kept = Vec::new();
        let lines = diagram.lines.iter().enumerate().map(|(y, line)| {
            if !lattice.is_written(y, line) && line.len() > right {
                return Packed::new(line.codes(left..right + 1));
            }
            let inside = line.codes(left..right + 1).iter().zip(line.glyphs_in(left..right + 1));
            kept.clear();
            kept.extend(inside.map(|(&code, glyph)| if glyph.is_written() { b' ' } else { code }));
            kept.resize(right + 1 - left, b' ');
            if line.tally.posts > 0 && lattice.ys.binary_search(&y).is_ok() {
                for &x in lattice.xs.iter().filter(|&&x| line.glyph(x) == Glyph::Post) {
                    kept[x - left] = line.code(x);
                }
            }
            Packed::new(&kept)
        });
        let lines = lines.collect();
        lattice.xs.iter_mut().for_each(|x| *x -= left);
        Self { lines, lattice }
    }
}
