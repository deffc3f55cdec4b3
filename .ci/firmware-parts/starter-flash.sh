# Measures the README's project with Cargo's stock profiles. .ci/firmware sources this.

source "$ci/firmware-parts/starter-project.sh"
new_project
by_text='core::hint::black_box("15863724").parse::<eight_queens::Solution>().ok()'

# Shows the flash of the whole project in a debug build, with any options for Cargo.
show_debug_flash() {
    cargo build --quiet "${@:2}"
    printf '%-30s %6d\n' "$1" "$(flash_of "$CARGO_TARGET_DIR/$target/debug/queens")"
}
echo "Bytes of flash in a debug build of that project:"
show_debug_flash "as written"
sed -i "/process::exit/i core::hint::black_box($by_text);" src/main.rs
show_debug_flash "with one parse"
show_debug_flash "the same at opt-level s" --config 'profile.dev.opt-level="s"'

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
    bytes=$(flash "$by_number" "$by_text")
    printf '%-30s %+6d\n' 'parse::<Solution>().ok()' $((bytes - lookup))
    budget "lookup on cortex-m-rt" "$((lookup - empty)) <= 800"
    parsing_budget $((bytes - lookup))
}
echo "Bytes of flash in a release build, whose panic handler prints:"
handler=
measure
echo "With a panic handler that only halts:"
sed -i 's/"panic-handler", //' Cargo.toml
handler='#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }'
measure
