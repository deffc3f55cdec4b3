//! Questions about a set of solutions, answered from a mask for each square and each class.

use crate::board::Board;
use crate::set::SolutionSet;
use crate::solution::BOARDS;
use crate::speed::LARGE_TABLES;
use crate::table::COUNT;

/// The solutions with a queen on each square.
static THROUGH: [SolutionSet; 64] = {
    let mut through = [SolutionSet::EMPTY; 64];
    let mut solutions = SolutionSet::ALL;
    while let Some(solution) = solutions.pop_first() {
        let mut queens = solution.board();
        while let Some(queen) = queens.pop_first() {
            through[queen.index()].insert(solution);
        }
    }
    through
};

/// The solutions that are their own fundamental: one of each symmetry class.
const DISTINCT_SOLUTIONS: SolutionSet = {
    let (mut fundamentals, mut solutions) = (SolutionSet::EMPTY, SolutionSet::ALL);
    while let Some(solution) = solutions.pop_first() {
        fundamentals.insert(solution.fundamental());
    }
    fundamentals
};

/// The members of each symmetry class.
static CLASSES: [SolutionSet; DISTINCT_SOLUTIONS.len()] = {
    let mut classes = [SolutionSet::EMPTY; DISTINCT_SOLUTIONS.len()];
    let mut solutions = SolutionSet::ALL;
    while let Some(solution) = solutions.pop_first() {
        // A class's place is the number of fundamentals before its own.
        let smaller = DISTINCT_SOLUTIONS.bits() & ((1 << solution.fundamental().index()) - 1);
        classes[smaller.count_ones() as usize].insert(solution);
    }
    classes
};

/// For each four of `$sets` in a row, the bits of the union of each of their 16 subsets.
macro_rules! unions_by_fours {
    ($sets:expr) => {{
        let mut unions = [[0; 16]; $sets.len() / 4];
        let mut index = 0;
        while index < $sets.len() {
            let (subsets, own_bit) = (&mut unions[index / 4], 1 << (index % 4));
            let mut earlier = 0;
            while earlier < own_bit {
                subsets[own_bit | earlier] = subsets[earlier] | $sets[index].bits();
                earlier += 1;
            }
            index += 1;
        }
        unions
    }};
}

/// The solutions with a queen on any of up to four squares.
static THROUGH_ANY: [[u128; 16]; 64 / 4] = unions_by_fours!(THROUGH);

/// The squares of any of up to four solutions.
static SQUARES: [[u64; 16]; COUNT / 4] = unions_by_fours!(BOARDS);

impl SolutionSet {
    /// The members with a queen on all of these squares.
    #[inline]
    #[must_use]
    pub const fn containing(self, mut squares: Board) -> Self {
        // As one integer, the set takes two registers of a 64-bit machine and not three.
        let mut bits = self.bits();
        while let Some(square) = squares.pop_first() {
            bits &= THROUGH[square.index()].bits();
        }
        Self::from_low_bits(bits)
    }

    /// The members with a queen on none of these squares.
    #[inline]
    #[must_use]
    pub const fn avoiding(mut self, mut squares: Board) -> Self {
        if LARGE_TABLES {
            let (mut blocked, mut four) = (0, 0);
            while four < THROUGH_ANY.len() {
                let subset = squares.bits() >> (4 * four) & 0b1111;
                blocked |= THROUGH_ANY[four][subset as usize];
                four += 1;
            }
            self = self.difference(Self::from_low_bits(blocked));
        } else {
            while let Some(square) = squares.pop_first() {
                self = self.difference(THROUGH[square.index()]);
            }
        }
        self
    }

    /// This set's smallest member of each symmetry class.
    ///
    /// That need not be the class's [`fundamental`](crate::Solution::fundamental), which may be
    /// outside the set. Like the rest, this works at compile time:
    ///
    /// ```
    /// use eight_queens::{SolutionSet, solution};
    ///
    /// const DISTINCT: SolutionSet = SolutionSet::ALL.distinct();
    /// assert_eq!((DISTINCT.len(), DISTINCT.last()), (12, Some(solution!(18))));
    /// ```
    #[must_use]
    pub const fn distinct(self) -> Self {
        let mut distinct = Self::EMPTY;
        let mut class = 0;
        while class < CLASSES.len() {
            if let Some(smallest) = self.intersection(CLASSES[class]).first() {
                distinct.insert(smallest);
            }
            class += 1;
        }
        distinct
    }

    /// The squares on which some member has a queen.
    ///
    /// ```
    /// use eight_queens::{SolutionSet, board};
    ///
    /// // A game's hint: the moves after which the puzzle can still be finished.
    /// let placed = board![a1, e2];
    /// let moves = SolutionSet::ALL.containing(placed).squares().difference(placed);
    /// assert_eq!(moves, board![h3, f4, c5, g6, b7, d8]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn squares(mut self) -> Board {
        let mut used = Board::EMPTY;
        if LARGE_TABLES {
            let mut four = 0;
            while four < SQUARES.len() {
                let subset = self.0[four / 8] >> (four % 8 * 4) & 0b1111;
                used = used.union(Board::from_bits(SQUARES[four][subset as usize]));
                four += 1;
            }
        } else {
            while let Some(solution) = self.pop_first() {
                used = used.union(solution.board());
            }
        }
        used
    }
}
