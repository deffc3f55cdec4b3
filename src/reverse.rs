//! From columns back to their place in the table, by a perfect hash.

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

#[inline]
pub(crate) const fn index_of(columns: [u8; 8]) -> Option<Index> {
    let columns = u64::from_le_bytes(columns);
    let index = SLOTS[hash(columns)];
    if u64::from_le_bytes(SOLUTIONS[index as usize]) == columns { Some(index) } else { None }
}

#[inline]
const fn hash(columns: u64) -> usize {
    // A column needs only half its byte, so all eight fit 32 bits, which small chips multiply fast.
    let packed = columns as u32 | ((columns >> 32) as u32) << 4;
    (packed.wrapping_mul(MULTIPLIER) >> 24) as usize
}
