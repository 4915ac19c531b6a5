use super::*;
use crate::testing::Dice;

#[test]
fn items_leave_in_order_whatever_their_range() {
    for seed in 0..60 {
        let (mut dice, mut batch) = (Dice::new(seed), Vec::new());
        let (mut queue, mut heap) = (Queue::new(&[Item::default()]), BinaryHeap::new());
        heap.push(Reverse(0));
        while queue.take(1 + dice.below(99), &mut batch) {
            let kept = 1 + dice.below(batch.len());
            queue.put_back(&mut batch, kept);
            batch.iter().for_each(|item| assert_eq!(item.key, heap.pop().unwrap().0));
            let last = batch[kept - 1];
            let moves = Vec::from_iter((0..if last.from < 9 { 3 * kept } else { 0 }).map(|_| {
                let price = (dice.below(999) as u64) << dice.below(1 + seed as usize % 45);
                Item { key: last.key + price, from: last.from + 1, ..last }
            }));
            queue.extend(&moves);
            heap.extend(moves.iter().map(|item| Reverse(item.key)));
        }
        assert!(heap.is_empty());
    }
}
