# Measures the README's project with Cargo's stock release profile. .ci/firmware sources this.

source "$ci/firmware-parts/starter-project.sh"
new_project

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
    local by_text='black_box("15863724").parse::<eight_queens::Solution>().ok()'
    local empty lookup ending bytes
    empty=$(flash '()')
    lookup=$(flash "$by_number")
    printf '%-30s %6d\n' lookup $((lookup - empty))
    for ending in 'ok()' 'ok().unwrap()' 'unwrap()'; do
        bytes=$(flash "$by_number" "$by_columns.$ending")
        printf '%-30s %+6d\n' "from_columns(..).$ending" $((bytes - lookup))
    done
    bytes=$(flash "$by_number" "$by_text")
    printf '%-30s %+6d\n' 'parse::<Solution>().ok()' $((bytes - lookup))
    budget "lookup on cortex-m-rt" "$((lookup - empty)) <= 800"
    parsing_budget $((bytes - lookup))
}
echo "Bytes of flash in that project, whose panic handler prints:"
handler=
measure
echo "With a panic handler that only halts:"
sed -i 's/"panic-handler", //' Cargo.toml
handler='#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }'
measure
