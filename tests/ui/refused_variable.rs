fn main() {
    let number = std::env::args().count();
    println!("{number}: {}", eight_queens::solution!(number));
}
