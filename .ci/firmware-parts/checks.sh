# The checks that both programs get. .ci/firmware sources this.

# What a user may have in RUSTFLAGS: anything at all, and the script that most guides put there.
users_flags=("-C debuginfo=1" "-C link-arg=-Tlink.x")

# Where other embedded projects keep their runners, which may flash a board.
parent_keys=("'cfg(all(target_arch = \"arm\", target_os = \"none\"))'" "$target")

fail() {
    echo "firmware: $*" >&2
    exit 1
}

# Runs a command that must fail, and for the given reason.
refused() {
    local reason=$1 output
    shift
    if output=$("$@" 2>&1); then fail "a negative control passed: $*"; fi
    [[ $output == *"$reason"* ]] || fail "a negative control failed for another reason: $output"
}

# Prints the flash that an image takes: its code and constants, and the first values of its RAM.
flash_of() { size "$1" | awk 'NR == 2 { print $1 + $2 }'; }

# Holds a size to a condition, such as "772 <= 800".
budget() {
    local what=$1 condition=$2
    ((condition)) || over_budget "$what is outside its budget of flash: $condition is false"
}

# The range that the documentation of `Solution`'s `FromStr` gives for release builds.
parsing_budget() { budget parsing "8000 <= $1 && $1 <= 30000"; }

# Gives the folder above this one a runner that fails, under one of the `parent_keys`.
give_the_parent_a_runner() {
    mkdir -p ../.cargo
    printf '[target.%s]\nrunner = "false"\n' "$1" >../.cargo/config.toml
}

# Gives `FLASH` another origin in a linker script.
move_flash() {
    local linker_script=$1 origin=$2
    sed -i "/FLASH :/s/ORIGIN = 0x[0-9A-F]*/ORIGIN = $origin/" "$linker_script"
}

# A flashing tool writes whole segments, so it is they that must not start lower.
starts_at() {
    local origin=$1 image=$2 lowest
    lowest=$(readelf --segments --wide "$image" | awk '$1 == "LOAD" { print $4 }' | sort | sed 1q)
    ((lowest == origin)) || fail "the image is loaded from $lowest, and flash starts at $origin"
}

# Runs a program that never ends on a pseudo-terminal, and types Ctrl-C after its last line.
stops_on_ctrl_c() {
    local last_line=$1 screen=$CARGO_TARGET_DIR/screen.txt
    # Its endless loop leaves imports unused.
    cargo build --quiet 2>/dev/null || fail "the program does not build with an endless loop"
    : >"$screen"
    type_ctrl_c_after "$last_line" "$screen" |
        timeout 30 script --quiet --command 'exec cargo run --quiet' /dev/null >"$screen" || true
    grep -qF "$last_line" "$screen" || fail "the program does not reach its loop: $(<"$screen")"
    # The timeout sends signal 15.
    grep -qw "terminating on signal 2" "$screen" || fail "Ctrl-C does not stop QEMU"
}

type_ctrl_c_after() {
    local line=$1 screen=$2 deadline=$((SECONDS + 30))
    until grep -qF "$line" "$screen" || ((SECONDS > deadline)); do sleep 0.1; done
    printf '\3'
}
