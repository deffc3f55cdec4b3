fn main() {
    let _ = eight_queens::square!("a1");
}
