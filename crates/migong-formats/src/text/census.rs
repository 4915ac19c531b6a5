//! Counts the different cells of a file's tables.

use rustc_hash::FxHashMap;

use super::table::Table;

/// One spelling of a cell.
pub(crate) struct Entry<'a> {
    /// Its first appearance.
    pub(crate) text: &'a str,
    /// How often it appears in a maze. Of several mazes, this is the mean, rounded up.
    pub(crate) count: usize,
}

pub(super) struct Census<'a> {
    /// In order of first appearance.
    pub(super) entries: Vec<Entry<'a>>,
    single_bytes: [Option<usize>; 256],
    longer: FxHashMap<&'a str, usize>,
}

impl<'a> Census<'a> {
    pub(super) fn of(tables: &[&Table<'a>]) -> Self {
        let (entries, longer, mut scratch) = Default::default();
        let mut census = Self { entries, single_bytes: [None; 256], longer };
        for Table { rows, split, edits, .. } in tables {
            for row in rows {
                if !split.bytes(row, &mut scratch).is_some_and(|cells| census.add_bytes(cells)) {
                    split.cells(row).for_each(|cell| census.add(cell, 1));
                }
            }
            edits.iter().for_each(|(_, cell)| census.add(cell, 1));
        }
        let written: usize = census.entries.iter().map(|entry| entry.count).sum();
        let cells = tables.iter().map(|table| table.cells_in_all() + table.edits.len());
        if let blanks @ 1.. = cells.sum::<usize>() - written {
            census.add(&tables[0].rows[0][..0], blanks);
        }
        census.entries.iter_mut().for_each(|it| it.count = it.count.div_ceil(tables.len()));
        census
    }

    /// The place of `cell` in `entries`.
    #[inline]
    pub(super) fn index(&self, cell: &str) -> Option<usize> {
        match cell.as_bytes() {
            &[byte] => self.index_of_byte(byte),
            _ => self.longer.get(cell).copied(),
        }
    }

    pub(super) fn index_of_byte(&self, byte: u8) -> Option<usize> {
        self.single_bytes[usize::from(byte)]
    }

    fn add(&mut self, cell: &'a str, count: usize) {
        let index = self.index(cell).unwrap_or_else(|| {
            let index = self.entries.len();
            self.entries.push(Entry { text: cell, count: 0 });
            match cell.as_bytes() {
                &[byte] => self.single_bytes[usize::from(byte)] = Some(index),
                _ => _ = self.longer.insert(cell, index),
            }
            index
        });
        self.entries[index].count += count;
    }

    /// Counts `cells` with one vector pass for each known symbol, unless some of them are new.
    fn add_bytes(&mut self, cells: &[u8]) -> bool {
        const MOST_PASSES: usize = 12;
        let mut counts = [0; MOST_PASSES];
        let mut left = cells.len();
        for (entry, count) in self.entries.iter().zip(&mut counts) {
            if let (&[byte], 1..) = (entry.text.as_bytes(), left) {
                *count = memchr::memchr_iter(byte, cells).count();
                left -= *count;
            }
        }
        if left == 0 {
            self.entries.iter_mut().zip(counts).for_each(|(entry, count)| entry.count += count);
        }
        left == 0
    }
}
