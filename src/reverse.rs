//! From columns or squares back to their place in the table, by a perfect hash.

use crate::board::Board;
use crate::speed::inline_if_roomy;
use crate::table::{Index, SOLUTIONS, checked_index};

/// The smallest multiplier, counting up from 1, with which no two solutions share a slot.
const MULTIPLIER: u32 = 0x0003_1F47;

/// The only solution that can have each hash. A spare slot names the first solution, which
/// then fails the comparison like any other wrong guess.
static SLOTS: [Index; 256] = {
    let mut slots = [Index::I0; 256];
    let mut taken = [false; 256];
    let mut position = 0;
    while let Some(index) = checked_index(position) {
        let slot = hash(u64::from_le_bytes(SOLUTIONS[position]));
        assert!(!taken[slot], "two solutions share a slot");
        taken[slot] = true;
        slots[slot] = index;
        position += 1;
    }
    slots
};

/// The only solution that can have these columns. Whether it does is for the caller to check.
#[inline]
pub(crate) const fn guess_from_columns(columns: [u8; 8]) -> Index {
    SLOTS[hash(u64::from_le_bytes(columns))]
}

inline_if_roomy! {
    /// The same for a board. It finds the columns of all rows at once, as if each had one queen.
    pub(crate) const fn guess_from_board(board: Board) -> Index {
        const EACH_ROW: u64 = u64::from_le_bytes([1; 8]);

        /// A 1 in each row whose queen is in one of `columns`: the sum carries it to the top bit.
        #[inline]
        const fn has_queen(board: Board, columns: u8) -> u64 {
            (board.bits() & u64::from_le_bytes([columns; 8])).wrapping_add(0x7F * EACH_ROW) >> 7
                & EACH_ROW
        }

        let from_zero = has_queen(board, 0b1010_1010)
            | has_queen(board, 0b1100_1100) << 1
            | has_queen(board, 0b1111_0000) << 2;
        SLOTS[hash(from_zero.wrapping_add(EACH_ROW))]
    }
}

#[inline]
const fn hash(columns: u64) -> usize {
    // A column needs only half its byte, so all eight fit 32 bits, which small chips multiply fast.
    let packed = columns as u32 | ((columns >> 32) as u32) << 4;
    (packed.wrapping_mul(MULTIPLIER) >> 24) as usize
}
