use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

#[test]
fn answers_come_in_order_a_bounded_way_ahead_until_an_error() {
    let (grid, queries) = (Grid::solid(4096, 4096).unwrap(), Vec::from_iter(0..500));
    let (begun, mut taken) = (AtomicUsize::new(0), Vec::new());
    let answer = |_: &mut Solver, chunk: &[usize], _: &mut dyn Write| {
        begun.fetch_add(1, Ordering::SeqCst);
        if chunk == [400] { Err(io::Error::other("the disk is full")) } else { Ok(chunk[0]) }
    };
    let take = |query| {
        assert!(begun.load(Ordering::SeqCst) <= query + 3 * CHUNKS_AHEAD_A_THREAD);
        taken.push(query);
    };
    let ended =
        answer_in_order((&grid, &queries), NonZeroUsize::new(3), answer, take, &mut io::sink());
    assert_eq!(ended.unwrap_err().to_string(), "the disk is full");
    assert_eq!(taken, queries[..400]);
}
