//! Questions about a set of solutions, answered from a mask for each square and each class.

use crate::board::Board;
use crate::set::SolutionSet;
use crate::solution::Solution;
use crate::square::Square;
use crate::symmetry::Symmetry;

/// The solutions with a queen on each square.
static THROUGH: [SolutionSet; 64] = {
    let mut through = [SolutionSet::EMPTY; 64];
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        let mut queens = solution.board();
        while let Some(queen) = queens.pop() {
            through[queen.index()] = through[queen.index()].with(solution);
        }
        index += 1;
    }
    through
};

/// Each symmetry class has one solution that is its own fundamental.
const CLASS_COUNT: usize = {
    let (mut count, mut index) = (0, 0);
    while let Some(solution) = Solution::from_index(index) {
        count += (solution.fundamental().index() == index) as usize;
        index += 1;
    }
    count
};

/// The members of each symmetry class.
static CLASSES: [SolutionSet; CLASS_COUNT] = {
    let mut classes = [SolutionSet::EMPTY; CLASS_COUNT];
    let mut unsorted = SolutionSet::ALL;
    let mut class = 0;
    while let Some(solution) = unsorted.first() {
        let mut symmetry = 0;
        while symmetry < Symmetry::ALL.len() {
            classes[class] = classes[class].with(solution.transform(Symmetry::ALL[symmetry]));
            symmetry += 1;
        }
        unsorted = unsorted.difference(classes[class]);
        class += 1;
    }
    classes
};

impl SolutionSet {
    /// The members with a queen on all of these squares.
    #[inline]
    #[must_use]
    pub const fn containing(self, squares: Board) -> Self {
        self.narrow(squares, 0)
    }

    /// The members with a queen on none of these squares.
    #[inline]
    #[must_use]
    pub const fn avoiding(self, squares: Board) -> Self {
        self.narrow(squares, u32::MAX)
    }

    /// The loop of both filters. It is not `#[inline]`, so that firmware has one copy of it.
    const fn narrow(mut self, mut squares: Board, invert: u32) -> Self {
        while let Some(square) = squares.pop() {
            let [a, b, c] = THROUGH[square.index()].0;
            self = self.intersection(Self([a ^ invert, b ^ invert, c ^ invert]));
        }
        self
    }

    /// This set's smallest member of each symmetry class.
    ///
    /// That need not be the class's [`fundamental`](Solution::fundamental), which may be outside
    /// the set. Like the rest, this works at compile time:
    ///
    /// ```
    /// use eight_queens::{Board, Solution, SolutionSet};
    ///
    /// static DISTINCT: [Board; 12] = {
    ///     let distinct = SolutionSet::ALL.distinct();
    ///     let mut boards = [Board::EMPTY; 12];
    ///     let (mut index, mut filled) = (0, 0);
    ///     while let Some(solution) = Solution::from_index(index) {
    ///         if distinct.contains(solution) {
    ///             boards[filled] = solution.board();
    ///             filled += 1;
    ///         }
    ///         index += 1;
    ///     }
    ///     boards
    /// };
    /// assert_eq!(DISTINCT[11], eight_queens::solution!(18).board());
    /// ```
    #[must_use]
    pub const fn distinct(self) -> Self {
        let mut distinct = Self::EMPTY;
        let mut class = 0;
        while class < CLASSES.len() {
            if let Some(smallest) = self.intersection(CLASSES[class]).first() {
                distinct = distinct.with(smallest);
            }
            class += 1;
        }
        distinct
    }

    /// The squares on which some member has a queen.
    ///
    /// ```
    /// use eight_queens::SolutionSet;
    ///
    /// // A game's hint: the moves after which the puzzle can still be finished.
    /// let placed = "a1,e2".parse()?;
    /// let moves = SolutionSet::ALL.containing(placed).squares().difference(placed);
    /// assert_eq!(moves.to_string(), "h3,f4,c5,g6,b7,d8");
    /// # Ok::<(), eight_queens::ParseError>(())
    /// ```
    #[must_use]
    pub const fn squares(self) -> Board {
        let mut used = Board::EMPTY;
        let mut index = 0;
        while let Some(square) = Square::from_index(index) {
            if !self.intersection(THROUGH[index]).is_empty() {
                used = used.with(square);
            }
            index += 1;
        }
        used
    }
}
