//! Solutions are printed exactly as documented, and what is printed can be read back.

mod common;

use std::fmt::Write;

use common::cli::{list, run};
use common::{draw, solvers};

#[test]
fn boards_draws_all_92_under_their_numbers() {
    let mut expected = String::new();
    for (solution, number) in solvers::depth_first().into_iter().zip(1..) {
        writeln!(expected, "Solution {number}\n{}", draw(solution, "#", "*")).unwrap();
    }
    assert!(expected.starts_with("Solution 1\n#*******\n****#***\n"));
    assert_eq!(run("boards", "").answers(), expected + "Total solutions: 92\n");
}

#[test]
fn boards_keeps_the_numbers_and_counts_those_shown() {
    assert_eq!(
        run("boards --with a1,g2 --format digits", "").answers(),
        "Solution 3\n17468253\n\nSolution 4\n17582463\n\nTotal solutions: 2\n"
    );
}

#[test]
fn each_format_is_pinned() {
    let diagram = "  a b c d e f g h\n\
                   1 ♛ . . . . . . .\n\
                   2 . . . . . . ♛ .\n\
                   3 . . . . ♛ . . .\n\
                   4 . . . . . . . ♛\n\
                   5 . ♛ . . . . . .\n\
                   6 . . . ♛ . . . .\n\
                   7 . . . . . ♛ . .\n\
                   8 . . ♛ . . . . .\n";
    let columns = [1, 7, 5, 8, 2, 4, 6, 3];
    for (format, text, between) in [
        ("digits", "17582463\n", ""),
        ("spaced", "1 7 5 8 2 4 6 3\n", ""),
        ("number", "4\n", ""),
        ("squares", "a1,g2,e3,h4,b5,d6,f7,c8\n", ""),
        ("json", "{\"number\":4,\"columns\":[1,7,5,8,2,4,6,3],\"fundamental\":1}\n", ""),
        ("board", &draw(columns, "#", "*"), "\n"),
        ("grid", &draw(columns, "Q", "."), "\n"),
        ("diagram", diagram, "\n"),
    ] {
        assert_eq!(run(&format!("4 --format {format}"), "").answers(), text);
        assert_eq!(run(&format!("list --with a1,g2,e3 --format={format}"), "").answers(), text);
        let many = run(&format!("--no-count --format {format}"), "4\n".repeat(100));
        assert_eq!(many.answers(), [text; 100].join(between));
    }
}

#[test]
fn each_readable_format_round_trips() {
    let numbers: String = (1..=92).map(|number| number.to_string() + "\n").collect();
    for format in ["digits", "spaced", "squares", "board", "grid"] {
        let printed = list(format);
        assert_eq!(run("find --all", printed).answers(), numbers, "{format}");
    }
    assert_eq!(list("number"), numbers);
    assert_eq!(run("--no-count", numbers).answers(), run("list", "").answers());
}

#[test]
fn each_transform_has_its_name() {
    for (name, image) in [
        ("identity", "15863724"),
        ("rotate-90", "82417536"),
        ("rotate-180", "57263148"),
        ("rotate-270", "36428571"),
        ("flip-left-right", "84136275"),
        ("flip-top-bottom", "42736851"),
        ("transpose", "17582463"),
        ("anti-transpose", "63571428"),
    ] {
        let expected = format!("{image}\n");
        assert_eq!(run(&format!("1 --transform {name}"), "").answers(), expected, "{name}");
        assert_eq!(run(&format!("--transform {name}"), "1 1").answers(), expected, "{name}");
    }
    assert_eq!(run("1 --transform transpose --format number", "").answers(), "4\n");
}

#[test]
fn list_filters_and_then_transforms_in_place() {
    let listed = run("list --with a1 --transform flip-left-right", "").answers();
    assert_eq!(listed, "84136275\n83162574\n82531746\n82417536\n");
}
