# Shows that the library links no panic, and measures its parts. .ci/firmware sources this.

probe() { cargo build --quiet --release --bin probe --features "$1" "${@:2}"; }

# A function that the probe lacks would escape the next check. rustdoc knows them all, those that
# macros write too. Text and derived traits are exempt; conversions share names, so are counted.
cargo doc --quiet --no-deps --package eight-queens
functions=$(cat "$CARGO_TARGET_DIR/$target"/doc/eight_queens/{struct,enum}.*.html |
    grep -oE 'id="(impl-|method\.)[^>]*><a [^>]*href="\.\./src/' | cut -d'"' -f2 |
    sed -E 's/-[0-9]+$//; s/^impl-(.*-for-)?(%26)?/impl./' |
    awk -F. '$1 == "impl" { type = $2; next } { print type "::" $2 }' |
    grep -vE '::(fmt|from_str|clone|eq|hash|default|from|try_from)$' | sort -u)
[[ $functions == *Board::insert* && $functions == *Board::bitor* ]] ||
    fail "rustdoc's pages changed"
for function in $functions; do
    grep -qw "$function" src/bin/probe.rs || fail "the probe lacks $function"
done
conversions=$(cat ../../src/*.rs | grep -cE '^impl (Try)?From<')
(($(grep -o 'from as fn' src/bin/probe.rs | wc -l) == conversions)) ||
    fail "the probe lacks a conversion"
for setting in 'opt-level="s"' 'opt-level="z"' opt-level=3 'lto="off"' overflow-checks=true; do
    probe proof --config "profile.release.$setting"
    echo "No panic is linked with $setting"
done
refused "undefined symbol: a_panic_is_reachable" probe reachable-panic

# Prints the flash that some features take, with any options for Cargo. link.x refuses static RAM.
flash() {
    probe "$@" || exit
    flash_of "$CARGO_TARGET_DIR/$target/release/probe"
}
empty=$(flash "")
lookup=$(flash lookup)
queries=$(flash queries)
all=$(flash all-but-text)
echo "Bytes of flash, with no static RAM:"
printf '%-13s %6d\n' lookup $((lookup - empty))
for feature in reverse boards sets filters symmetry attacks editing operators \
    read-square read-digits digits printing parsing text; do
    bytes=$(flash "$feature")
    printf '%-13s %+6d\n' "$feature" $((bytes - lookup))
    case $feature in
        read-*) budget "$feature" "$((bytes - lookup)) < 512" ;;
        parsing) parsing_budget $((bytes - lookup)) ;;
    esac
done
smallest=(--config 'profile.release.opt-level="z"')
smallest_lookup=$(flash lookup "${smallest[@]}")
bytes=$(flash parsing "${smallest[@]}")
printf '%-13s %+6d\n' "parsing at z" $((bytes - smallest_lookup))
parsing_budget $((bytes - smallest_lookup))
printf '%-13s %6d\n' queries $((queries - empty)) all-but-text $((all - empty))
budget lookup "$((lookup - empty)) <= 800"
budget queries "$((queries - empty)) < 5 * 1024"
budget all-but-text "$((all - empty)) < 7 * 1024"
