# Makes the README's project on cortex-m-rt from its very blocks, outside the checkout.
# The parts that check and measure it source this.

readme=$PWD/README.md
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
CARGO_TARGET_DIR=$outside/target
# The library comes by a path, since a git URL would serve only what is committed.
ln -s "$ci/.." "$outside/checkout"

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

# Enters a fresh project, alone in a fresh folder.
new_project() {
    cd "$(mktemp -d -p "$outside")"
    cargo new --quiet queens
    cd queens
    mkdir .cargo
    block '# Cargo.toml' | sed "s|git = \"<URL>\"|path = \"$outside/checkout\"|" >Cargo.toml
    block '/* memory.x */' >memory.x
    block '// build.rs' >build.rs
    block '# .cargo/config.toml' >.cargo/config.toml
    block '// src/main.rs' >src/main.rs
}
