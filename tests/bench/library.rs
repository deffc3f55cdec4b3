//! The library's operations, called from this crate without LTO.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::LazyLock;

use eight_queens::{Board, SOLUTIONS, Solution, SolutionSet};

use crate::baselines;
use crate::race::{Target, race, seconds};
use crate::random::Random;

/// Too many for a branch predictor to learn.
const INPUTS: usize = 1 << 16;
/// Inputs for each turn of the timing loop. Every count of inputs is a multiple of it.
const TURN: usize = 8;

pub fn measure() {
    let mut random = Random(1);
    let solutions: Vec<Solution> = (0..INPUTS).map(|_| random.pick(&Solution::ALL)).collect();
    lookup(&solutions);
    reverse_lookup(&solutions);
    completions(&solutions, &mut random);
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

fn completions(solutions: &[Solution], random: &mut Random) {
    let two_queens = |solution: &Solution| {
        let mut queens = Vec::from_iter(solution.board());
        (0..2).map(|_| queens.swap_remove(random.below(queens.len()))).collect::<Board>().bits()
    };
    let placed: Vec<u64> = solutions.iter().map(two_queens).collect();
    let ours = |placed| SolutionSet::ALL.containing(Board::from_bits(placed)).len();
    let job = Job { name: "Completions of two queens", inputs: &placed, ours };
    let boards = Solution::ALL.map(|solution| solution.board().bits());
    let scan = |placed| boards.iter().filter(|&&board| board & placed == placed).count();
    job.beside("a scan of 92 bitboards", INPUTS, Target::TimesFaster(3.0), scan);
    job.beside("backtracking", 4096, Target::TimesFaster(100.0), baselines::count_by_backtracking);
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
