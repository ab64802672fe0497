//! What knightlab is measured against.

use std::collections::VecDeque;

use knightlab::{Board, Square};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

const MOVES: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A flat board with a border. It shows the `pathfinding` crate at its best: a node is one integer,
/// and its neighbours need no allocation.
pub struct FlatBoard {
    open: Vec<bool>,
    stride: i32,
    offsets: [i32; 8],
    start: i32,
    end: i32,
}

impl FlatBoard {
    pub fn new(board: &Board) -> Self {
        let stride = i32::from(board.width()) + 4;
        let index =
            |square: Square| (i32::from(square.y()) + 2) * stride + i32::from(square.x()) + 2;
        let mut open = vec![false; stride as usize * (usize::from(board.height()) + 4)];
        board.squares().for_each(|square| open[index(square) as usize] = board.is_open(square));
        let [start, end] =
            [board.start(), board.end()].map(|mark| index(mark.expect("the board has marks")));
        Self { open, stride, offsets: MOVES.map(|(dx, dy)| dy * stride + dx), start, end }
    }

    fn neighbours(&self, from: i32) -> impl Iterator<Item = i32> + use<'_> {
        self.offsets.iter().map(move |offset| from + offset).filter(|&to| self.open[to as usize])
    }

    /// What one would write by hand: a queue and an array of parents.
    pub fn array_bfs(&self) -> Option<usize> {
        const UNSEEN: i32 = 0;
        let mut parents = vec![UNSEEN; self.open.len()];
        parents[self.start as usize] = self.start;
        let mut queue = VecDeque::from([self.start]);
        while let Some(from) = queue.pop_front() {
            if from == self.end {
                let parent = |&at: &i32| (at != self.start).then(|| parents[at as usize]);
                return Some(std::iter::successors(Some(from), parent).count() - 1);
            }
            for to in self.neighbours(from) {
                if parents[to as usize] == UNSEEN {
                    parents[to as usize] = from;
                    queue.push_back(to);
                }
            }
        }
        None
    }

    pub fn bfs(&self) -> Option<usize> {
        bfs(&self.start, |&from| self.neighbours(from), |&at| at == self.end)
            .map(|path| path.len() - 1)
    }

    pub fn bidirectional(&self) -> Option<usize> {
        let neighbours = |&from: &i32| self.neighbours(from);
        bfs_bidirectional(&self.start, &self.end, neighbours, neighbours).map(|path| path.len() - 1)
    }

    pub fn astar(&self) -> Option<usize> {
        let (end_x, end_y) = (self.end % self.stride, self.end / self.stride);
        let estimate = |at: &i32| {
            exact_estimate((at % self.stride).abs_diff(end_x), (at / self.stride).abs_diff(end_y))
        };
        let steps = |&from: &i32| self.neighbours(from).map(|to| (to, 1));
        astar(&self.start, steps, estimate, |&at| at == self.end).map(|(_, moves)| moves as usize)
    }
}

fn exact_estimate(dx: u32, dy: u32) -> u32 {
    let at_least = dx.max(dy).div_ceil(2).max((dx + dy).div_ceil(3));
    match (dx, dy) {
        (1, 0) | (0, 1) => 3,
        (2, 2) => 4,
        _ => at_least + (at_least + dx + dy) % 2,
    }
}

/// The exhaustive search as a textbook writes it: a matrix of codes, copied at each push.
pub fn copying_stack(side: usize) -> usize {
    let mut stack = vec![(vec![vec![0_i8; side]; side], 0)];
    let mut best = 0;
    while let Some((matrix, knights)) = stack.pop() {
        let free = matrix
            .iter()
            .enumerate()
            .find_map(|(row, codes)| Some((row, codes.iter().position(|&code| code == 0)?)));
        let Some((row, column)) = free else {
            best = best.max(knights);
            continue;
        };
        let mut with_knight = matrix.clone();
        with_knight[row][column] = 1;
        for (down, right) in MOVES {
            let row = with_knight.get_mut(row.wrapping_add_signed(down as isize));
            let code =
                row.and_then(|codes| codes.get_mut(column.wrapping_add_signed(right as isize)));
            if let Some(code @ 0) = code {
                *code = 2;
            }
        }
        stack.push((with_knight, knights + 1));
        let mut ruled_out = matrix.clone();
        ruled_out[row][column] = -1;
        stack.push((ruled_out, knights));
    }
    best
}
