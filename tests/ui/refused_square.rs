fn main() {
    let _ = eight_queens::square!(i9);
}
