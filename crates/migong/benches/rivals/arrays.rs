//! The searches that a careful programmer writes by hand, on one byte a cell inside a ring of walls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use migong::{Cost, Diagonals, Grid, Pos};

const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (std::f64::consts::SQRT_2 * STRAIGHT as f64) as u64;

/// The cells are numbered in reading order, ring included.
pub struct Board {
    width: usize,
    open: Vec<bool>,
    diagonals: Diagonals,
}

impl Board {
    pub fn new(grid: &Grid, diagonals: Diagonals) -> Self {
        let width = grid.cols() + 2;
        let mut open = vec![false; width * (grid.rows() + 2)];
        for (row, cells) in open.chunks_mut(width).skip(1).take(grid.rows()).enumerate() {
            for (cells, word) in cells[1..width - 1].chunks_mut(64).zip(grid.row_bits(row)) {
                cells.iter_mut().enumerate().for_each(|(bit, cell)| *cell = word >> bit & 1 == 1);
            }
        }
        Self { width, open, diagonals }
    }

    pub fn number(&self, cell: Pos) -> u32 {
        ((cell.row + 1) * self.width + cell.col + 1) as u32
    }

    /// The cells one step from `at`, each with the step's length.
    #[inline]
    pub fn neighbours(&self, at: u32) -> impl Iterator<Item = (u32, u64)> {
        let down = self.width as i32;
        let is_open = move |step| self.open[at.wrapping_add_signed(step) as usize];
        let straight = [down, 1, -down, -1].into_iter().filter(move |&step| is_open(step));
        let diagonal = [(down, 1), (-down, 1), (-down, -1), (down, -1)].into_iter().filter(
            move |&(rows, cols)| match self.diagonals {
                Diagonals::None => false,
                Diagonals::Any => is_open(rows + cols),
                _ => is_open(rows) && is_open(cols) && is_open(rows + cols),
            },
        );
        let steps = straight
            .map(|step| (step, STRAIGHT))
            .chain(diagonal.map(|(rows, cols)| (rows + cols, DIAGONAL)));
        steps.map(move |(step, length)| (at.wrapping_add_signed(step), length))
    }

    /// The length of the 8-way path with nothing in the way.
    #[inline]
    pub fn estimate(&self, at: u32, goal: u32) -> u64 {
        let width = self.width as u32;
        let (rows, cols) =
            ((at / width).abs_diff(goal / width), (at % width).abs_diff(goal % width));
        u64::from(rows.min(cols)) * DIAGONAL + u64::from(rows.abs_diff(cols)) * STRAIGHT
    }

    /// The cost of the path through these cells.
    pub fn cost(&self, cells: &[u32]) -> Cost {
        cost_of(cells, |a, b| ![1, self.width as u32].contains(&a.abs_diff(b)))
    }
}

/// Breadth-first search. Which of its two forms is faster depends on the map.
pub struct Queue<const BRANCH_FREE: bool> {
    board: Board,
    /// 0 for a cell that is open and not reached. A reached one has its step's number, from 1.
    marks: Vec<u8>,
    clean_marks: Vec<u8>,
    queue: Vec<u32>,
}

impl<const BRANCH_FREE: bool> Queue<BRANCH_FREE> {
    pub fn new(board: Board) -> Self {
        let marks: Vec<u8> = board.open.iter().map(|&open| u8::from(!open)).collect();
        Self { queue: vec![0; marks.len()], clean_marks: marks.clone(), marks, board }
    }

    pub fn solve<const GOALS: usize>(&mut self, start: Pos, goals: [Pos; GOALS]) -> Option<Cost> {
        let (start, goals) = (self.board.number(start), goals.map(|goal| self.board.number(goal)));
        let (marks, queue) = (&mut self.marks[..], &mut self.queue[..]);
        let steps = [self.board.width as i32, 1, -(self.board.width as i32), -1];
        marks.copy_from_slice(&self.clean_marks);
        (marks[start as usize], queue[0]) = (1, start);
        let (mut taken, mut added) = (0, 1);
        while goals.iter().all(|&goal| goal != queue[taken]) {
            let at = queue[taken];
            for (way, step) in steps.into_iter().enumerate() {
                let next = at.wrapping_add_signed(step);
                let mark = marks[next as usize];
                if BRANCH_FREE || mark == 0 {
                    marks[next as usize] = mark + u8::from(mark == 0) * (way as u8 + 1);
                    queue[added] = next;
                    added += usize::from(mark == 0);
                }
            }
            taken += 1;
            if taken == added {
                return None;
            }
        }
        let before = |at: u32| at.wrapping_add_signed(-steps[usize::from(marks[at as usize]) - 1]);
        Some(self.board.cost(&walk_back(start, queue[taken], before)))
    }
}

/// A* on a binary heap. It clears only the cells that the last query touched.
pub struct AStar {
    board: Board,
    /// Each cell's length from the start, and the cell before it.
    best: Vec<(u64, u32)>,
    touched: Vec<u32>,
    heap: BinaryHeap<(Reverse<u64>, u64, u32)>,
}

impl AStar {
    pub fn new(board: Board) -> Self {
        Self {
            best: vec![(u64::MAX, 0); board.open.len()],
            board,
            touched: Vec::new(),
            heap: BinaryHeap::new(),
        }
    }

    pub fn solve<const GOALS: usize>(&mut self, start: Pos, goals: [Pos; GOALS]) -> Option<Cost> {
        let Self { board, best, touched, heap } = self;
        let (start, goals) = (board.number(start), goals.map(|goal| board.number(goal)));
        let estimate =
            |at| goals.map(|goal| board.estimate(at, goal)).into_iter().fold(u64::MAX, u64::min);
        touched.drain(..).for_each(|at| best[at as usize].0 = u64::MAX);
        heap.clear();
        best[start as usize].0 = 0;
        touched.push(start);
        heap.push((Reverse(0), 0, start));
        loop {
            let (_, so_far, at) = heap.pop()?;
            if goals.contains(&at) {
                return Some(board.cost(&walk_back(start, at, |at| best[at as usize].1)));
            }
            if so_far == best[at as usize].0 {
                board.neighbours(at).for_each(|(next, step)| {
                    let length = so_far + step;
                    if length < best[next as usize].0 {
                        best[next as usize] = (length, at);
                        touched.push(next);
                        heap.push((Reverse(length + estimate(next)), length, next));
                    }
                });
            }
        }
    }
}

fn walk_back(start: u32, goal: u32, before: impl Fn(u32) -> u32) -> Vec<u32> {
    std::iter::successors(Some(goal), |&at| (at != start).then(|| before(at))).collect()
}

/// The cost of the path through `cells`.
pub fn cost_of<T: Copy>(cells: &[T], is_diagonal: impl Fn(T, T) -> bool) -> Cost {
    let diagonals = cells.windows(2).filter(|step| is_diagonal(step[0], step[1])).count();
    Cost::new((cells.len() - 1 - diagonals) as u64, diagonals as u64)
}
