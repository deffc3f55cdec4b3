//! Which squares queens attack.

use crate::board::Board;
use crate::speed::LARGE_TABLES;
use crate::square::Square;

static ATTACKS: [Board; 64] = {
    let mut attacks = [Board::EMPTY; 64];
    let mut squares = Board::ALL;
    while let Some(square) = squares.pop_first() {
        attacks[square.index()] = trace_lines(square);
    }
    attacks
};

const fn trace_lines(square: Square) -> Board {
    let (own_row, queen) = (square.index() / 8, 1_u8 << (square.index() % 8));
    let mut masks = [0; 8];
    let mut row = 0;
    while row < 8 {
        masks[row] = match row.abs_diff(own_row) as u32 {
            0 => !queen,
            distance => queen | queen.wrapping_shl(distance) | queen.wrapping_shr(distance),
        };
        row += 1;
    }
    Board::from_row_masks(masks)
}

impl Square {
    /// The squares that a queen here attacks: its row, column and diagonals, less itself.
    ///
    /// ```
    /// let attacked = eight_queens::square!(b1).attacks();
    /// assert_eq!(
    ///     attacked.grid('x', '.').to_string(),
    ///     "x.xxxxxx\n\
    ///      xxx.....\n\
    ///      .x.x....\n\
    ///      .x..x...\n\
    ///      .x...x..\n\
    ///      .x....x.\n\
    ///      .x.....x\n\
    ///      .x......"
    /// );
    /// ```
    #[inline]
    #[must_use]
    pub const fn attacks(self) -> Board {
        if LARGE_TABLES { ATTACKS[self.index()] } else { trace_lines(self) }
    }
}

impl Board {
    /// The squares that any of its queens attacks. One queen does not block another's line.
    #[inline]
    #[must_use]
    pub const fn attacks(mut self) -> Self {
        let mut attacked = Self::EMPTY;
        while let Some(queen) = self.pop_first() {
            attacked = attacked.union(queen.attacks());
        }
        attacked
    }

    /// Its queens that attack another.
    ///
    /// ```
    /// use eight_queens::board;
    ///
    /// assert_eq!(board![a1, e2, c3].conflicts(), board![a1, c3]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn conflicts(self) -> Self {
        // A queen attacks another just when that one attacks it.
        self.intersection(self.attacks())
    }
}
