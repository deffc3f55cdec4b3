# Builds the README's project on cortex-m-rt from its very blocks, outside the checkout, then runs
# and measures it. .ci/firmware sources this.

readme=$PWD/README.md
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
CARGO_TARGET_DIR=$outside/target

# Prints the README's fenced block that starts with this line.
block() {
    awk -v first="$1" '
        /^```/ { is_inside = 0; follows_fence = 1; next }
        follows_fence && $0 == first { is_inside = 1; was_found = 1 }
        { follows_fence = 0 }
        is_inside
        END { exit !was_found }
    ' "$readme" || fail "the README has no block that starts with $1"
}

# The library comes by a path, since a git URL would serve only what is committed.
ln -s "$ci/.." "$outside/checkout"
cd "$outside"
cargo new --quiet queens
cd queens
mkdir .cargo
block '# Cargo.toml' | sed 's|git = "<URL>"|path = "../checkout"|' >Cargo.toml
block '/* memory.x */' >memory.x
block '# .cargo/config.toml' >.cargo/config.toml
block '// src/main.rs' >src/main.rs
shown=$(block '$ cargo run --quiet' | tail -n +2)

starter() {
    local profile=$1 folder=$2 output
    cargo build --quiet --profile "$profile" || fail "the README's project does not build"
    (($(flash_of "$CARGO_TARGET_DIR/$target/$folder/queens") > 0)) || fail "the image is empty"
    output=$(timeout 60 cargo run --quiet --profile "$profile" </dev/null) ||
        fail "the README's project ends with status $?"
    [[ $output == "$shown" ]] || fail "the README's project gives a wrong answer: $output"
}
cargo fmt --check
cargo clippy --quiet --all-targets -- -D warnings
starter dev debug
starter release release
echo "The README's project runs in both profiles"

sed -i 's/from_number(number)/from_index(number)/' src/main.rs
refused "a wrong answer" starter release release
# Any RUSTFLAGS drops `-Tlink.x`.
RUSTFLAGS="-C debuginfo=0" refused "the image is empty" starter dev debug

# Prints the flash of a program that only evaluates some expressions, with any `$handler`.
flash() {
    cat >src/main.rs <<EOF
#![no_std]
#![no_main]

use core::hint::black_box;

#[cortex_m_rt::entry]
fn main() -> ! {
    $(printf 'black_box(%s);' "$@")
    semihosting::process::exit(0)
}

$handler
EOF
    cargo build --quiet --release || exit
    flash_of "$CARGO_TARGET_DIR/$target/release/queens"
}

measure() {
    local by_number='eight_queens::Solution::from_number(black_box(92)).map(|it| it.columns())'
    local by_columns='eight_queens::Solution::from_columns(black_box([1, 5, 8, 6, 3, 7, 2, 4]))'
    local empty lookup ending bytes
    empty=$(flash '()')
    lookup=$(flash "$by_number")
    printf '%-30s %6d\n' lookup $((lookup - empty))
    for ending in 'ok()' 'ok().unwrap()' 'unwrap()'; do
        bytes=$(flash "$by_number" "$by_columns.$ending")
        printf '%-30s %+6d\n' "from_columns(..).$ending" $((bytes - lookup))
    done
    ((lookup - empty <= 800)) || fail "lookup takes more than 800 bytes on cortex-m-rt"
}
echo "Bytes of flash in that project, whose panic handler prints:"
handler=
measure
echo "With a panic handler that only halts:"
sed -i 's/"panic-handler", //' Cargo.toml
handler='#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }'
measure
