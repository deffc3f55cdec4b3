//! A short cut through runs of plainly written numbers.
//!
//! It takes one or two digits between ASCII white space, and stops before anything
//! else. It never reports an error: the plain reader in `judge` goes on from where it stopped.
//! It is fast because nothing branches on a number's length, which a processor cannot predict.

use eight_queens::{Board, Solution, Symmetry};

/// A block has a byte for each bit of a `u64`.
const BLOCK: usize = 64;
/// Blocks overlap by two bytes, so that each short word lies whole in the block where it starts.
const STEP: usize = BLOCK - 2;

/// The solution that two bytes spell: two digits, or a digit and a space.
static BY_PAIR: [Option<Solution>; key(b'9', b'9') + 1] = {
    let mut by_pair = [None; key(b'9', b'9') + 1];
    let mut number = 1;
    while let Some(solution) = Solution::from_number(number as usize) {
        let (tens, units) = (b'0' + number / 10, b'0' + number % 10);
        by_pair[key(tens, units)] = Some(solution);
        let mut after = 0;
        while number < 10 && after <= b' ' {
            if is_space(after) {
                by_pair[key(units, after)] = Some(solution);
            }
            after += 1;
        }
        number += 1;
    }
    by_pair
};

/// The ASCII part of `char::is_whitespace`.
const fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t')
}

const fn key(first: u8, second: u8) -> usize {
    u16::from_le_bytes([first, second]) as usize
}

/// How far a scan got.
#[derive(Default)]
pub struct Scanned {
    pub bytes: usize,
    pub solutions: usize,
}

/// Fills the start of `found` with the solutions that `text` starts with.
/// `text` must not start inside a word, and what is left of it will not.
pub fn scan(text: &[u8], found: &mut [Solution]) -> Scanned {
    let (mut bytes, mut solutions) = (0, 0);
    let mut inside_word = false;
    let mut next = text.first_chunk().map(|block| (block, word_bits(block)));
    while let Some((block, words)) = next {
        // Done early, it overlaps with the inner loop, whose end is hard to predict.
        next = text[bytes + STEP..].first_chunk().map(|block| (block, word_bits(block)));
        let has_long_word = words & words >> 1 & words >> 2 != 0;
        if has_long_word {
            break;
        }
        let mut starts = words & !(words << 1 | u64::from(inside_word)) & ((1 << STEP) - 1);
        while starts != 0 {
            let start = starts.trailing_zeros() as usize;
            match (BY_PAIR.get(key(block[start], block[start + 1])), found.get_mut(solutions)) {
                (Some(&Some(solution)), Some(place)) => *place = solution,
                _ => return Scanned { bytes: bytes + start, solutions },
            }
            solutions += 1;
            starts &= starts - 1;
        }
        bytes += STEP;
        inside_word = words >> (STEP - 1) & 1 == 1;
    }
    // The last word taken may have its second digit in the overlap.
    bytes += usize::from(inside_word && !is_space(text[bytes]));
    Scanned { bytes, solutions }
}

/// A bit for each byte that is no space, worked out in a shape that the compiler vectorises.
#[inline]
fn word_bits(block: &[u8; BLOCK]) -> u64 {
    let mut flags = [[0; 8]; 8];
    for (index, (flag, &byte)) in flags.as_flattened_mut().iter_mut().zip(block).enumerate() {
        *flag = if is_space(byte) { 1 << (index / 8) } else { 0 };
    }
    // Laid over each other, the eights are the columns of a bit matrix whose rows they should be.
    let columns = flags.iter().fold(0, |all, &eight| all | u64::from_le_bytes(eight));
    !Board::from_bits(columns).transform(Symmetry::Transpose).bits()
}
