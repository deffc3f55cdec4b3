//! A set of solutions, as a bit for each.

mod filter;

use core::fmt;

use crate::iter::set_iterator;
use crate::solution::Solution;
use crate::table::COUNT;

/// Any set of solutions.
///
/// Start from [`ALL`](Self::ALL) and narrow it down. No method searches: a filter takes a few
/// ANDs for each square that it names.
///
/// ```
/// use eight_queens::SolutionSet;
///
/// let through_a1 = SolutionSet::ALL.containing("a1".parse()?);
/// let numbers: Vec<usize> = through_a1.iter().map(|solution| solution.number()).collect();
/// assert_eq!(numbers, [1, 2, 3, 4]);
///
/// assert_eq!(SolutionSet::ALL.avoiding("c3,f6,g6,d7".parse()?).len(), 65);
/// # Ok::<(), eight_queens::ParseError>(())
/// ```
// Three words hold the 92 bits; a `u128` would make every table of sets a third larger.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SolutionSet([u32; 3]);

impl SolutionSet {
    /// No solutions.
    pub const EMPTY: Self = Self([0; 3]);

    /// All 92 solutions.
    pub const ALL: Self = Self([u32::MAX, u32::MAX, u32::MAX >> (3 * 32 - COUNT)]);

    /// The solutions in either set.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2]])
    }

    /// The solutions in both sets.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2]])
    }

    /// The solutions in this set that are not in `other`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2]])
    }

    /// How many members it has.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        // Two counts, not three: without a `popcnt` instruction they take most of a query's time.
        let [low, middle, high] = self.0;
        ((low as u64 | (middle as u64) << 32).count_ones() + high.count_ones()) as usize
    }

    /// Whether it has no members.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        matches!(self.0, [0, 0, 0])
    }

    /// Whether `solution` is a member.
    #[inline]
    #[must_use]
    pub const fn contains(self, solution: Solution) -> bool {
        let (word, bit) = place(solution);
        self.0[word] & bit != 0
    }

    /// Its smallest member.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Solution> {
        let (start, word) = match self.0 {
            [0, 0, high] => (64, high),
            [0, middle, _] => (32, middle),
            [low, _, _] => (0, low),
        };
        // For the empty set this is 96, and so `None`.
        Solution::from_index(start + word.trailing_zeros() as usize)
    }

    /// Its members, in ascending order.
    #[inline]
    pub const fn iter(self) -> Solutions {
        Solutions(self)
    }

    #[inline]
    fn last(self) -> Option<Solution> {
        let (start, word) = match self.0 {
            [low, 0, 0] => (0, low),
            [_, middle, 0] => (32, middle),
            [_, _, high] => (64, high),
        };
        // `+` gives the same, but links a panic where overflow is checked.
        Solution::from_index(start | word.checked_ilog2()? as usize)
    }

    #[inline]
    const fn with(mut self, solution: Solution) -> Self {
        let (word, bit) = place(solution);
        self.0[word] |= bit;
        self
    }

    #[inline]
    fn without(mut self, solution: Solution) -> Self {
        let (word, bit) = place(solution);
        self.0[word] &= !bit;
        self
    }
}

/// Which word holds a solution, and its bit there.
#[inline]
const fn place(solution: Solution) -> (usize, u32) {
    (solution.index() / 32, 1 << (solution.index() % 32))
}

set_iterator! {
    /// The members of a [`SolutionSet`], in ascending order.
    Solutions over SolutionSet yields Solution
}

impl fmt::Debug for SolutionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SolutionSet ")?;
        f.debug_set().entries(self.iter().map(Solution::number)).finish()
    }
}
