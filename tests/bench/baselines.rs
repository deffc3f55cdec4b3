//! What one would write without this crate.

use std::io::{self, BufWriter, Read, Write};

use eight_queens::SOLUTIONS;

/// Steps through the permutations in ascending order, as far as the wanted solution.
pub fn solve_by_permutations(number: usize) -> Option<[u8; 8]> {
    let mut columns = [1_u8, 2, 3, 4, 5, 6, 7, 8];
    let mut found = 0;
    loop {
        let clear = |a: usize, b: usize| usize::from(columns[a].abs_diff(columns[b])) != b - a;
        found += usize::from((1..8).all(|b| (0..b).all(|a| clear(a, b))));
        if found == number {
            return Some(columns);
        }
        let pivot = columns.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = columns.iter().rposition(|&column| column > columns[pivot])?;
        columns.swap(pivot, larger);
        columns[pivot + 1..].reverse();
    }
}

/// Backtracks as far as the wanted solution.
pub fn solve_by_backtracking(number: usize) -> Option<[u8; 8]> {
    let mut search = Search::new([u8::MAX; 8], number);
    search.fill(0, 0, 0, 0);
    (search.found == number).then_some(search.columns)
}

/// Backtracks through every completion of `placed`, which has a bit for each square.
pub fn count_by_backtracking(placed: u64) -> usize {
    // Ruling out the attacked squares first spares the search most of its dead ends.
    let mut allowed = [u8::MAX; 8];
    for (row, queen) in placed.to_le_bytes().into_iter().enumerate().filter(|&(_, q)| q != 0) {
        for (other, columns) in allowed.iter_mut().enumerate() {
            let distance = row.abs_diff(other);
            let attacked = queen | queen << distance | queen >> distance;
            *columns &= if distance == 0 { queen } else { !attacked };
        }
    }
    let mut search = Search::new(allowed, usize::MAX);
    search.fill(0, 0, 0, 0);
    search.found
}

/// The fast, classic backtracker, which keeps the attacked columns of a row as bit masks.
struct Search {
    allowed: [u8; 8],
    stop_at: usize,
    found: usize,
    columns: [u8; 8],
}

impl Search {
    fn new(allowed: [u8; 8], stop_at: usize) -> Self {
        Self { allowed, stop_at, found: 0, columns: [0; 8] }
    }

    fn fill(&mut self, row: usize, down: u8, left: u8, right: u8) {
        if row == 8 {
            self.found += 1;
            return;
        }
        let mut free = self.allowed[row] & !(down | left | right);
        while free != 0 && self.found < self.stop_at {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.columns[row] = queen.trailing_zeros() as u8 + 1;
            self.fill(row + 1, down | queen, (left | queen) >> 1, (right | queen) << 1);
        }
    }
}

/// The squares that `queens` attack, marked a row at a time.
pub fn attacks(queens: u64) -> u64 {
    let mut attacked = [0_u8; 8];
    for (row, column) in coordinates(queens) {
        let queen = 1_u8 << column;
        for (other, columns) in (0..).zip(&mut attacked) {
            let distance = row.abs_diff(other);
            *columns |=
                if distance == 0 { !queen } else { queen | queen << distance | queen >> distance };
        }
    }
    u64::from_le_bytes(attacked)
}

/// The queens that share a line with another, from a count for each line.
pub fn conflicts(queens: u64) -> u64 {
    let lines = |(row, column): (u32, u32)| {
        [row, 8 + column, 16 + row + column, 39 + row - column].map(|line| line as usize)
    };
    let mut counts = [0_u8; 47];
    coordinates(queens).flat_map(lines).for_each(|line| counts[line] += 1);
    coordinates(queens).fold(0, |all, queen @ (row, column)| {
        let shares = lines(queen).iter().map(|&line| counts[line]).sum::<u8>() > 4;
        all | u64::from(shares) << (8 * row + column)
    })
}

fn coordinates(mut squares: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let index = (squares != 0).then(|| squares.trailing_zeros())?;
        squares &= squares - 1;
        Some((index / 8, index % 8))
    })
}

/// The judge's problem as a practised contestant answers it.
pub fn ordinary_judge() {
    let lines = SOLUTIONS.map(|columns| {
        let mut line = [b'\n'; 9];
        line[..8].copy_from_slice(&columns.map(|column| b'0' + column));
        line
    });
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut output = BufWriter::new(io::stdout().lock());
    while let Some(count) = numbers.next() {
        for number in numbers.by_ref().take(count) {
            output.write_all(&lines[number - 1]).unwrap();
        }
    }
    output.flush().unwrap();
}

/// Reads the input and writes as many bytes as its answers would take, with no work between.
pub fn copy_as_many_bytes() {
    // Over the 92 numbers, with their line ends.
    const QUERY_BYTES: usize = 9 * 2 + 83 * 3;
    const ANSWER_BYTES: usize = 92 * 9;

    let (mut input, answers) = (vec![0; 1 << 16], vec![b'\n'; 1 << 18]);
    while let length @ 1.. = io::stdin().read(&mut input).unwrap() {
        io::stdout().write_all(&answers[..length * ANSWER_BYTES / QUERY_BYTES]).unwrap();
    }
}
