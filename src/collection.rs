//! What a set of squares and a set of solutions have in common.

/// Completes a set type: editing, comparison, operators and iteration.
///
/// The set needs `EMPTY`, `ALL`, `bits`, `with`, `without`, `contains`, `union`, `intersection`,
/// `difference`, `len`, `is_empty`, `first`, `last` and `pop_first`, which depend on how it is
/// stored.
macro_rules! collection {
    ($(#[$docs:meta])* $Iter:ident over $Set:ident yields $Item:ident) => {
        impl $Set {
            /// Adds a member, and says whether it is new.
            #[inline]
            pub const fn insert(&mut self, member: $Item) -> bool {
                let is_new = !self.contains(member);
                *self = self.with(member);
                is_new
            }

            /// Takes out a member, and says whether it was there.
            #[inline]
            pub const fn remove(&mut self, member: $Item) -> bool {
                let was_there = self.contains(member);
                *self = self.without(member);
                was_there
            }

            /// Takes out its [last](Self::last) member.
            #[inline]
            pub const fn pop_last(&mut self) -> Option<$Item> {
                let Some(last) = self.last() else { return None };
                *self = self.without(last);
                Some(last)
            }

            /// The members of exactly one of the two, as `^` gives.
            #[inline]
            #[must_use]
            pub const fn symmetric_difference(self, other: Self) -> Self {
                self.union(other).difference(self.intersection(other))
            }

            /// Whether `other` has all of its members.
            #[inline]
            #[must_use]
            pub const fn is_subset(self, other: Self) -> bool {
                self.difference(other).is_empty()
            }

            /// Whether it has all the members of `other`.
            #[inline]
            #[must_use]
            pub const fn is_superset(self, other: Self) -> bool {
                other.is_subset(self)
            }

            /// Whether the two have no member in common.
            #[inline]
            #[must_use]
            pub const fn is_disjoint(self, other: Self) -> bool {
                self.intersection(other).is_empty()
            }

            /// Its members, in ascending order.
            #[inline]
            pub const fn iter(self) -> $Iter {
                $Iter(self)
            }
        }

        collection!($Set: BitOr::bitor, BitOrAssign::bitor_assign = union);
        collection!($Set: BitAnd::bitand, BitAndAssign::bitand_assign = intersection);
        collection!($Set: BitXor::bitxor, BitXorAssign::bitxor_assign = symmetric_difference);
        collection!($Set: Sub::sub, SubAssign::sub_assign = difference);

        /// What [`ALL`](Self::ALL) has besides.
        impl core::ops::Not for $Set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL.difference(self)
            }
        }

        /// Orders by [`bits`](Self::bits), not by inclusion.
        impl Ord for $Set {
            #[inline]
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.bits().cmp(&other.bits())
            }
        }

        impl PartialOrd for $Set {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        $(#[$docs])*
        #[derive(Clone, Debug)]
        #[must_use = "iterators do nothing unless consumed"]
        pub struct $Iter($Set);

        impl Iterator for $Iter {
            type Item = $Item;

            #[inline]
            fn next(&mut self) -> Option<$Item> {
                self.0.pop_first()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }

            // The default adds one at a time, which links a panic where overflow is checked.
            #[inline]
            fn count(self) -> usize {
                self.0.len()
            }
        }

        impl DoubleEndedIterator for $Iter {
            #[inline]
            fn next_back(&mut self) -> Option<$Item> {
                self.0.pop_last()
            }
        }

        impl ExactSizeIterator for $Iter {
            // The default has an assertion, which stays in at opt-level `z`.
            #[inline]
            fn len(&self) -> usize {
                self.0.len()
            }
        }

        impl core::iter::FusedIterator for $Iter {}

        impl IntoIterator for $Set {
            type Item = $Item;
            type IntoIter = $Iter;

            #[inline]
            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        impl IntoIterator for &$Set {
            type Item = $Item;
            type IntoIter = $Iter;

            #[inline]
            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        impl Extend<$Item> for $Set {
            fn extend<I: IntoIterator<Item = $Item>>(&mut self, items: I) {
                *self = items.into_iter().fold(*self, Self::with);
            }
        }

        impl FromIterator<$Item> for $Set {
            fn from_iter<I: IntoIterator<Item = $Item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }
    };

    ($Set:ident: $Op:ident::$op:ident, $Assign:ident::$assign:ident = $method:ident) => {
        impl core::ops::$Op for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl core::ops::$Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

pub(crate) use collection;
