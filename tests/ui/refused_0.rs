fn main() {
    let _ = eight_queens::solution!(0);
}
