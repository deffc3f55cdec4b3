fn main() {
    let _ = eight_queens::board![a1, a0, c3];
}
