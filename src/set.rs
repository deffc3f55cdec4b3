//! A set of solutions, as a bit for each.

mod filter;

use core::fmt;

use crate::collection::collection;
use crate::solution::Solution;
use crate::speed::inline_if_roomy;
use crate::table::COUNT;

/// Any set of solutions.
///
/// Start from [`ALL`](Self::ALL) and narrow it down. No method searches: a filter takes a few
/// ANDs for each square that it names. It has the set operations of [`Board`](crate::Board).
///
/// ```
/// use eight_queens::{SolutionSet, board};
///
/// let through_a1 = SolutionSet::ALL.containing(board![a1]);
/// let numbers: Vec<usize> = through_a1.iter().map(|solution| solution.number()).collect();
/// assert_eq!(numbers, [1, 2, 3, 4]);
///
/// assert_eq!(SolutionSet::ALL.avoiding(board![c3, f6, g6, d7]).len(), 65);
/// ```
// Three words hold the 92 bits; a `u128` would make every table of sets a third larger.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SolutionSet([u32; 3]);

impl SolutionSet {
    /// No solutions.
    pub const EMPTY: Self = Self([0; 3]);

    /// All 92 solutions.
    pub const ALL: Self = Self([u32::MAX, u32::MAX, u32::MAX >> (3 * 32 - COUNT)]);

    /// The solutions whose [indices](Solution::index) are the bits set, or `None` if one of the
    /// bits from 92 up is set.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u128) -> Option<Self> {
        if bits >> COUNT == 0 { Some(Self::from_low_bits(bits)) } else { None }
    }

    /// The inverse of [`from_bits`](Self::from_bits): bit 0 is solution 1. The bits never change,
    /// so they are safe to store. They are too wide for most JSON tools, which round large
    /// integers: store the members' [numbers](Solution::number) there.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u128 {
        let [low, middle, high] = self.0;
        low as u128 | (middle as u128) << 32 | (high as u128) << 64
    }

    /// This set and `solution`.
    #[inline]
    #[must_use]
    pub const fn with(mut self, solution: Solution) -> Self {
        let (word, bit) = place(solution);
        self.0[word] |= bit;
        self
    }

    /// This set less `solution`.
    #[inline]
    #[must_use]
    pub const fn without(mut self, solution: Solution) -> Self {
        let (word, bit) = place(solution);
        self.0[word] &= !bit;
        self
    }

    /// The solutions in either set, as `|` gives.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2]])
    }

    /// The solutions in both sets, as `&` gives.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2]])
    }

    /// The solutions in this set that are not in `other`, as `-` gives.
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
    pub const fn first(mut self) -> Option<Solution> {
        self.pop_first()
    }

    /// Its largest member.
    #[inline]
    #[must_use]
    pub const fn last(self) -> Option<Solution> {
        let (end, word) = match self.0 {
            [low, 0, 0] => (31_u32, low),
            [_, middle, 0] => (63, middle),
            [_, _, high] => (95, high),
        };
        // For the empty set this wraps, and so is `None`.
        Solution::from_index(end.wrapping_sub(word.leading_zeros()) as usize)
    }

    #[inline]
    const fn from_low_bits(bits: u128) -> Self {
        Self([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32])
    }

    inline_if_roomy! {
        /// Takes out its [smallest](Self::first) member.
        pub const fn pop_first(&mut self) -> Option<Solution> {
            let [low, middle, high] = self.0;
            let index = if low != 0 {
                self.0[0] &= low - 1;
                low.trailing_zeros()
            } else if middle != 0 {
                self.0[1] &= middle - 1;
                32 + middle.trailing_zeros()
            } else if high != 0 {
                self.0[2] &= high - 1;
                64 + high.trailing_zeros()
            } else {
                return None;
            };
            Solution::from_index(index as usize)
        }
    }
}

/// Which word holds a solution, and its bit there.
#[inline]
const fn place(solution: Solution) -> (usize, u32) {
    (solution.index() / 32, 1 << (solution.index() % 32))
}

collection! {
    /// The members of a [`SolutionSet`], in ascending order.
    Solutions over SolutionSet yields Solution
}

impl From<Solution> for SolutionSet {
    #[inline]
    fn from(solution: Solution) -> Self {
        Self::EMPTY.with(solution)
    }
}

impl fmt::Debug for SolutionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SolutionSet ")?;
        f.debug_set().entries(self.iter().map(Solution::number)).finish()
    }
}
