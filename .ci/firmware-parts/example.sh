# Lints and runs the bare example, and tries what a copy of it meets. .ci/firmware sources this.

cargo fmt --check
# This is what an editor runs.
cargo check --quiet --locked --all-targets
cargo clippy --quiet --locked --release --all-features -- -D warnings

# The last line comes only from an image that has run to its end.
example() {
    local output status=0
    cargo build --quiet --bin eight-queens-firmware "$@" || return
    output=$(timeout 60 cargo run --quiet "$@" </dev/null 2>&1) || status=$?
    echo "$output"
    ((status == 0)) || echo "The exit status is $status"
    [[ $status == 0 && $output == *84136275 ]]
}
echo "On the chip:"
example --release
example >/dev/null || fail "the debug build does not run"
for flags in "${users_flags[@]}"; do
    RUSTFLAGS=$flags example --release >/dev/null || fail "RUSTFLAGS=$flags breaks the example"
done
refused $'lookup: WRONG\nThe exit status is 1' example --release --features wrong-answer

files=(.cargo Cargo.* build.rs link.x src)

# A copy outside the checkout, below a folder that has another runner.
(
    parent=$(mktemp -d)
    trap 'rm -rf "$parent"' EXIT
    mkdir "$parent/example"
    cp -R "${files[@]}" "$parent/example"
    cd "$parent/example"
    sed -i "s|path = \"../..\"|path = \"$ci/..\"|" Cargo.toml
    CARGO_TARGET_DIR=target
    for key in "${parent_keys[@]}"; do
        give_the_parent_a_runner "$key"
        example --release >/dev/null || fail "a parent's runner for $key breaks the example"
    done
)

# A copy as far below the root as the original. Its linker script is read-only at first, as under
# Nix. After a good build it is moved, and then edited as a user might.
(
    copy=$ci/../target/firmware-copy
    rm -rf "$copy" "$copy-moved"
    mkdir -p "$copy"
    cp -R "${files[@]}" "$copy"
    cd "$copy"
    CARGO_TARGET_DIR=target
    chmod a-w link.x
    cargo build --quiet --release
    chmod u+w link.x
    # Building again would show nothing under root, who may write to any file.
    [[ -z $(find target -name link.x ! -perm -u+w) ]] || fail "the next build cannot replace link.x"
    mv "$copy" "$copy-moved" && cd "$copy-moved" && touch src/main.rs
    cargo build --quiet --release || fail "the example does not link once it is moved"

    sed -i 's/^    exit(true)$/    loop {}/' src/main.rs
    stops_on_ctrl_c 84136275

    move_flash link.x 0x18000
    cargo build --quiet --release 2>/dev/null
    starts_at 0x18000 "target/$target/release/eight-queens-firmware"

    for section in .data .bss .noinit .uninit.buffer .any_name; do
        cat >src/main.rs <<EOF
#![no_std]
#![no_main]

#[unsafe(link_section = "$section")]
static mut COUNT: u32 = 0;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    core::hint::black_box(&raw mut COUNT);
    eight_queens_firmware::exit(true)
}
EOF
        refused "static RAM is in use" cargo build --quiet --release
    done
    echo 'ASSERT(0, "the script was read again")' >>link.x
    refused "the script was read again" cargo build --quiet --release
)
