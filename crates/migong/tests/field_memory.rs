//! What a distance field promises about its memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use migong::{Diagonals, DistanceField, FieldQuery, Grid, Pos, Rules};

static HELD: AtomicUsize = AtomicUsize::new(0);

struct Measuring;

// SAFETY: every call goes to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Measuring {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Measuring = Measuring;

#[test]
fn a_field_takes_four_bytes_a_cell_or_eight_with_roots_and_a_rebuild_takes_none() {
    const CELLS: usize = 900 * 900;
    let costs: Vec<u8> = (0..CELLS).map(|at| 255 - (at % 11) as u8).collect();
    let octile = Rules::new().with_diagonals(Diagonals::Clear);
    for (grid, rules, bytes) in [
        (Grid::new(900, 900).unwrap(), Rules::new(), 4.0),
        (Grid::new(1, CELLS).unwrap(), Rules::new(), 7.0),
        (Grid::from_costs(900, 900, &costs).unwrap(), Rules::new(), 4.0),
        (Grid::from_costs(900, 900, &costs).unwrap(), octile, 8.0),
    ] {
        let (before, start) = (HELD.load(Relaxed), [Pos::new(0, 0)]);
        let query = FieldQuery::from_starts(&start).rules(rules);
        let mut field = DistanceField::new(&grid, &query).unwrap();
        let held = HELD.load(Relaxed);
        // The rest is the field's copy of the walls, and a few numbers for each tile.
        let per_cell = (held - before) as f64 / CELLS as f64;
        assert!(per_cell < bytes + 0.4, "{per_cell} bytes a cell by {rules:?} on {grid:?}");
        field.rebuild(&grid, &query).unwrap();
        assert_eq!(HELD.load(Relaxed), held);
    }
}
