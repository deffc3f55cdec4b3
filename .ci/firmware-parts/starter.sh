# Runs the README's project as written, and after each step that a user may take next.
# .ci/firmware sources this.

source "$ci/firmware-parts/starter-project.sh"
shown=$(block '$ cargo run --quiet' | tail -n +2)
image=$CARGO_TARGET_DIR/$target/debug/queens

# Builds and runs the project, with any options for Cargo.
runs() {
    local built output
    built=$(cargo build --quiet --message-format json-render-diagnostics "$@" |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p') || fail "the README's project does not build"
    (($(flash_of "$built") > 0)) || fail "the image is empty"
    output=$(timeout 60 cargo run --quiet "$@" </dev/null) ||
        fail "the README's project ends with status $?"
    [[ $output == "$shown" ]] || fail "the README's project gives a wrong answer: $output"
}

join_a_workspace() { printf '[workspace]\nmembers = ["queens"]\nresolver = "3"\n' >../Cargo.toml; }

it_runs_in_both_profiles() {
    cargo fmt --check
    cargo clippy --quiet --all-targets -- -D warnings
    runs
    runs --release
}

a_wrong_answer_is_noticed() {
    sed -i 's/from_number(number)/from_index(number)/' src/main.rs
    refused "a wrong answer" runs
}

an_empty_image_is_noticed() {
    sed -i '/link-arg=-Tlink.x/d' build.rs
    refused "the image is empty" runs
}

ctrl_c_stops_an_endless_loop() {
    sed -i 's/process::exit(0)/loop {}/' src/main.rs
    stops_on_ctrl_c "${shown##*$'\n'}"
}

it_runs_as_a_member_of_a_workspace() {
    join_a_workspace
    runs
}

# Cargo does not read the project's configuration from there, so the runner is given too.
it_builds_whole_from_the_root_of_a_workspace() {
    local runner
    runner=$(grep '^runner' .cargo/config.toml)
    join_a_workspace
    cd ..
    runs --target "$target" --config "target.$target.$runner"
}

it_takes_the_memory_x_at_the_root_of_a_workspace() {
    join_a_workspace
    cp memory.x ..
    move_flash ../memory.x 0x20000
    cargo build --quiet
    starts_at 0x20000 "$image"
}

it_takes_the_rustflags_of_a_parent() {
    mkdir ../.cargo
    printf '[target.%s]\nrustflags = ["-Clink-arg=-Tparent.x"]\n' "$target" >../.cargo/config.toml
    refused "cannot find linker script parent.x" cargo build --quiet
}

it_keeps_its_runner_below_one_that_is_a_string() {
    for key in "${parent_keys[@]}"; do
        give_the_parent_a_runner "$key"
        runs
    done
}

cargo_stops_below_a_runner_that_is_an_array() {
    mkdir ../.cargo
    printf '[target.%s]\nrunner = ["false"]\n' "$target" >../.cargo/config.toml
    refused "failed to merge key" cargo build --quiet
}

# This board has a Cortex-M4, with memory where the micro:bit has it.
it_runs_on_another_chip() {
    sed -i "s/$target/$other_target/; s/-M microbit/-M mps2-an386/" .cargo/config.toml
    runs
    [[ -e ${image/"$target"/$other_target} ]] || fail "nothing was built for $other_target"
}

it_runs_with_any_rustflags() {
    for flags in "${users_flags[@]}"; do
        RUSTFLAGS=$flags runs
    done
}

it_loads_nothing_over_a_boot_loader() {
    move_flash memory.x 0x18000
    cargo build --quiet
    starts_at 0x18000 "$image"
}

# This origin is a whole number of pages, so that only a stale image can start elsewhere.
it_links_again_once_memory_x_is_edited() {
    cargo build --quiet
    move_flash memory.x 0x20000
    cargo build --quiet
    starts_at 0x20000 "$image"
}

checks=(
    it_runs_in_both_profiles
    a_wrong_answer_is_noticed
    an_empty_image_is_noticed
    ctrl_c_stops_an_endless_loop
    it_runs_as_a_member_of_a_workspace
    it_builds_whole_from_the_root_of_a_workspace
    it_takes_the_memory_x_at_the_root_of_a_workspace
    it_takes_the_rustflags_of_a_parent
    it_keeps_its_runner_below_one_that_is_a_string
    cargo_stops_below_a_runner_that_is_an_array
    it_runs_on_another_chip
    it_runs_with_any_rustflags
    it_loads_nothing_over_a_boot_loader
    it_links_again_once_memory_x_is_edited
)
echo "The README's project:"
for check in "${checks[@]}"; do
    new_project
    "$check"
    echo "${check//_/ }: ok"
done
