//! Finds the node of a state: in an array if the space numbers its states, or else by hashing.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Stands for "no node".
pub(super) const NONE: u32 = u32::MAX;

const PAGE: usize = 64;

/// The array is stored in pages, which are made on first write. So memory, and the time to clear,
/// follow what a search touched and not the size of the space.
#[derive(Clone, Debug)]
pub(super) struct Register<T> {
    /// For each page of numbers, its place in `pages` plus one, or 0 if it has none.
    places: Vec<u32>,
    pages: Vec<[u32; PAGE]>,
    page_numbers: Vec<u32>,
    hashed: FxHashMap<T, u32>,
}

impl<T> Default for Register<T> {
    fn default() -> Self {
        let hashed = FxHashMap::default();
        Self { places: Vec::new(), pages: Vec::new(), page_numbers: Vec::new(), hashed }
    }
}

impl<T: Clone + Eq + Hash> Register<T> {
    pub(super) fn clear(&mut self) {
        self.page_numbers.drain(..).for_each(|page| self.places[page as usize] = 0);
        self.pages.clear();
        self.hashed.clear();
    }

    #[inline]
    pub(super) fn get(&self, state: &T, number: Option<u32>) -> Option<u32> {
        let node = match number {
            Some(number) => {
                let place = self.places.get(number as usize / PAGE)?.checked_sub(1)?;
                self.pages[place as usize][number as usize % PAGE]
            }
            None => *self.hashed.get(state)?,
        };
        (node != NONE).then_some(node)
    }

    /// Where the state's node is written down. It holds [`NONE`] until then.
    #[inline]
    pub(super) fn slot(&mut self, state: &T, number: Option<u32>) -> &mut u32 {
        let Some(number) = number else {
            return self.hashed.entry(state.clone()).or_insert(NONE);
        };
        let page = number as usize / PAGE;
        let place = match self.places.get(page) {
            None | Some(0) => self.add_page(page),
            Some(&place) => place,
        };
        &mut self.pages[place as usize - 1][number as usize % PAGE]
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> u32 {
        if page >= self.places.len() {
            // Fresh zeros cost nothing until they are touched, where `resize` would write them all.
            self.places = vec![0; (page + 1).next_power_of_two()];
            for (place, &page) in (1..).zip(&self.page_numbers) {
                self.places[page as usize] = place;
            }
        }
        self.pages.push([NONE; PAGE]);
        self.page_numbers.push(page as u32);
        self.places[page] = self.pages.len() as u32;
        self.places[page]
    }
}
