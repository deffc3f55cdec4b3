//! The library's operations, called from this crate without LTO.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::LazyLock;

use eight_queens::{Board, SOLUTIONS, Solution, SolutionSet, Square, Symmetry};

use crate::baselines;
use crate::race::{Target, race, seconds};
use crate::random::Random;

/// Too many for a branch predictor to learn.
const INPUTS: usize = 1 << 16;
/// For operations that take ten times as long.
const FEWER: usize = 1 << 14;
/// Inputs for each turn of the timing loop. Every count of inputs is a multiple of it.
const TURN: usize = 8;

pub fn measure() {
    let mut random = Random(1);
    let solutions: Vec<Solution> = (0..INPUTS).map(|_| random.pick(&Solution::ALL)).collect();
    lookup(&solutions);
    reverse_lookup(&solutions);
    boards(&solutions);
    transform(&solutions, &mut random);
    iteration();
    completions(&solutions, &mut random);
    hints(&solutions, &mut random);
    avoiding(&mut random);
    attacks(&mut random);
}

/// The rivals' tables are statics, as ours are: a local one would cost them a load.
static BITBOARDS: [u64; 92] = {
    let (mut boards, mut index) = ([0; 92], 0);
    while index < 92 {
        boards[index] = Solution::ALL[index].board().bits();
        index += 1;
    }
    boards
};

static IMAGES: [[Solution; 8]; 92] = {
    let (mut images, mut index) = ([[Solution::ALL[0]; 8]; 92], 0);
    while index < 92 * 8 {
        images[index / 8][index % 8] = Solution::ALL[index / 8].transform(Symmetry::ALL[index % 8]);
        index += 1;
    }
    images
};

/// `count` squares of `board`, at random.
fn some_of(board: Board, count: usize, random: &mut Random) -> u64 {
    let mut squares = Vec::from_iter(board);
    (0..count).map(|_| squares.swap_remove(random.below(squares.len()))).collect::<Board>().bits()
}

fn lookup(solutions: &[Solution]) {
    static LAZY: LazyLock<Vec<[u8; 8]>> =
        LazyLock::new(|| (1..=92).map_while(baselines::solve_by_backtracking).collect());

    let numbers: Vec<usize> = solutions.iter().map(|solution| solution.number()).collect();
    let ours = |number| Solution::from_number(number).map(|solution| *solution.columns());
    let job = Job { name: "Lookup by number", inputs: &numbers, ours };
    let get = |number: usize| SOLUTIONS.get(number.wrapping_sub(1)).copied();
    job.beside("get on a static array", INPUTS, Target::AtMost(1.05), get);
    let lazy = |number: usize| LAZY.get(number.wrapping_sub(1)).copied();
    job.beside("a LazyLock<Vec<_>>", INPUTS, Target::None, lazy);
    job.beside("solving by backtracking", 256, Target::None, baselines::solve_by_backtracking);
    job.beside("solving by permutations", 64, Target::None, baselines::solve_by_permutations);
}

fn reverse_lookup(solutions: &[Solution]) {
    let columns: Vec<[u8; 8]> = solutions.iter().map(|solution| *solution.columns()).collect();
    let ours = |columns| Solution::from_columns(columns).ok().map(Solution::index);
    let job = Job { name: "from_columns", inputs: &columns, ours };
    let search = |columns| SOLUTIONS.binary_search(&columns).ok();
    job.beside("binary search", INPUTS, Target::TimesFaster(3.0), search);
    let map: HashMap<[u8; 8], usize> = SOLUTIONS.into_iter().zip(0..).collect();
    job.beside("HashMap", INPUTS, Target::TimesFaster(3.0), |columns| map.get(&columns).copied());
}

fn boards(solutions: &[Solution]) {
    let ours = |solution: Solution| solution.board().bits();
    let job = Job { name: "Solution::board", inputs: solutions, ours };
    job.beside("a table of 92 u64", INPUTS, Target::AtMost(1.1), |solution| {
        BITBOARDS[solution.index()]
    });

    let boards: Vec<u64> = solutions.iter().copied().map(ours).collect();
    let mut sorted = Solution::ALL;
    sorted.sort_by_key(|&solution| ours(solution));
    let keys = sorted.map(ours);
    let ours = |bits| Solution::from_board(Board::from_bits(bits)).ok();
    let search = |bits| keys.binary_search(&bits).ok().map(|place| sorted[place]);
    let job = Job { name: "Solution::from_board", inputs: &boards, ours };
    job.beside("binary search", INPUTS, Target::AtMost(1.0), search);
}

fn transform(solutions: &[Solution], random: &mut Random) {
    let inputs: Vec<_> =
        solutions.iter().map(|&solution| (solution, random.pick(&Symmetry::ALL))).collect();
    let ours = |(solution, symmetry): (Solution, Symmetry)| solution.transform(symmetry);
    let look_up =
        |(solution, symmetry): (Solution, Symmetry)| IMAGES[solution.index()][symmetry as usize];
    let job = Job { name: "Solution::transform", inputs: &inputs, ours };
    job.beside("a 92×8 table", INPUTS, Target::AtMost(1.1), look_up);
}

fn iteration() {
    fn visit(solutions: impl Iterator<Item = Solution>) -> usize {
        let mut sum = 0;
        for solution in solutions {
            sum += black_box(solution).index();
        }
        sum
    }

    let sets = [SolutionSet::ALL; 1024];
    let job =
        Job { name: "Iterating all 92", inputs: &sets, ours: |set: SolutionSet| visit(set.iter()) };
    let over_the_array = |_| visit(black_box(&Solution::ALL).iter().copied());
    job.beside("a loop over Solution::ALL", sets.len(), Target::AtMost(2.5), over_the_array);
}

fn completions(solutions: &[Solution], random: &mut Random) {
    let placed: Vec<u64> =
        solutions.iter().map(|solution| some_of(solution.board(), 2, random)).collect();
    let ours = |placed| SolutionSet::ALL.containing(Board::from_bits(placed)).len();
    let job = Job { name: "Completions of two queens", inputs: &placed, ours };
    let scan = |placed| BITBOARDS.iter().filter(|&&board| board & placed == placed).count();
    job.beside("a scan of 92 bitboards", INPUTS, Target::TimesFaster(3.0), scan);
    job.beside("backtracking", 4096, Target::None, baselines::count_by_backtracking);
}

fn hints(solutions: &[Solution], random: &mut Random) {
    let scan = |placed: u64| {
        BITBOARDS.iter().fold(0, |all, &board| all | if placed & !board == 0 { board } else { 0 })
    };
    let ours = |placed| SolutionSet::ALL.containing(Board::from_bits(placed)).squares().bits();
    for queens in [0, 1, 2, 4] {
        let placed: Vec<u64> = solutions[..FEWER]
            .iter()
            .map(|solution| some_of(solution.board(), queens, random))
            .collect();
        let job = Job { name: &format!("Hint, {queens} placed"), inputs: &placed, ours };
        job.beside("a scan of 92 bitboards", FEWER, Target::AtMost(0.6), scan);
    }
}

fn avoiding(random: &mut Random) {
    let scan = |blocked: u64| BITBOARDS.iter().filter(|&&board| board & blocked == 0).count();
    let ours = |blocked| SolutionSet::ALL.avoiding(Board::from_bits(blocked)).len();
    for squares in [4, 12, 24] {
        let blocked: Vec<u64> = (0..FEWER).map(|_| some_of(Board::ALL, squares, random)).collect();
        let job =
            Job { name: &format!("Count avoiding {squares} squares"), inputs: &blocked, ours };
        job.beside("a scan of 92 bitboards", FEWER, Target::None, scan);
    }
}

fn attacks(random: &mut Random) {
    let squares: Vec<Square> =
        (0..FEWER).filter_map(|_| Square::from_index(random.below(64))).collect();
    let job = Job {
        name: "Square::attacks",
        inputs: &squares,
        ours: |square: Square| square.attacks().bits(),
    };
    job.beside("a loop over coordinates", FEWER, Target::None, |square| {
        baselines::attacks(1 << square.index())
    });

    let queens: Vec<u64> = (0..FEWER).map(|_| some_of(Board::ALL, 8, random)).collect();
    let ours = |queens| Board::from_bits(queens).attacks().bits();
    let job = Job { name: "Board::attacks, 8 queens", inputs: &queens, ours };
    job.beside("a loop over coordinates", 2048, Target::None, baselines::attacks);
    let ours = |queens| Board::from_bits(queens).conflicts().bits();
    let job = Job { name: "Board::conflicts, 8 queens", inputs: &queens, ours };
    job.beside("a loop over coordinates", 2048, Target::None, baselines::conflicts);
}

struct Job<'a, In, Ours> {
    name: &'a str,
    inputs: &'a [In],
    ours: Ours,
}

impl<In: Copy, Out: PartialEq, Ours: Fn(In) -> Out> Job<'_, In, Ours> {
    /// Races a rival, which gets only the first `count` inputs if it is slow.
    fn beside(&self, rival: &str, count: usize, target: Target, theirs: impl Fn(In) -> Out) {
        let their_inputs = &self.inputs[..count];
        let agree = |&input: &In| (self.ours)(input) == theirs(input);
        assert!(their_inputs.iter().all(agree), "{rival} gives other answers");
        race(201, || seconds_each(self.inputs, &self.ours), || seconds_each(their_inputs, &theirs))
            .print(self.name, rival, target);
    }
}

#[inline(never)]
fn seconds_each<In: Copy, Out>(inputs: &[In], operation: impl Fn(In) -> Out) -> f64 {
    let total = seconds(|| {
        // A loop around one lookup is so short that its address sways its time by a fifth.
        // A turn of known length is unrolled, which evens that out.
        for turn in black_box(inputs).chunks_exact(TURN) {
            for &input in turn {
                black_box(operation(input));
            }
        }
    });
    total / f64::from(inputs.len() as u32)
}
