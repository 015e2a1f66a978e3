use crate::support::*;

fn formula(query: &str) -> String {
    en(&character(query).summary().working.formula)
}

fn notes(query: &str) -> String {
    character(query).summary().working.notes.iter().map(|note| en(note)).collect()
}

#[test]
fn the_formula_has_the_characters_own_numbers() {
    for (query, expected) in [
        ("class=fighter:5&con=14", "12 + 4 × (10 / 2 + 1 + 2) = 44"),
        ("class=fighter:1&con=8", "10 − 1 = 9"),
        ("class=wizard:5&con=1", "1 + 4 × max(1, 6 / 2 + 1 − 5) = 5"),
        ("class=fighter:4&con=14&method=average", "⌊12 + 3 × (5.5 + 2)⌋ = 34"),
        ("class=fighter:4&con=14&rolls=1,5,10", "12 + (3 + 7 + 12) = 34"),
        ("class=d7:3&con=10", "7 + 2 × (⌊7 / 2⌋ + 1 + 0) = 15"),
        ("class=fighter:1,wizard:2&con=12&with=boon", "11 + 2 × (6 / 2 + 1 + 1) + 40 = 61"),
    ] {
        assert_eq!(formula(query), expected);
    }
}

#[test]
fn a_note_appears_only_when_its_rule_took_effect() {
    assert_eq!(notes("class=fighter:5&con=14"), "");
    assert_eq!(notes("class=wizard:5&con=4"), "");
    assert_eq!(notes("class=fighter:5&con=9"), "The modifier is rounded down: −0.5 becomes −1.");
    assert!(notes("class=wizard:5&con=2").contains("minimum applied 4 times"));
    assert!(notes("class=fighter:4&con=14&method=average").contains("34.5"));
    assert!(notes("class=fighter:5&con=14&rolls=3").contains("3 rolls are missing"));
    assert!(notes("class=fighter:5&con=14&with=draconic").contains("not counted"));
    assert!(notes("class=artificer:5&con=14").contains("secondary sources"));
}

#[test]
fn the_first_level_and_the_gain_per_level_include_features() {
    let query = "class=fighter:5&con=14&with=tough";
    let summary = character(query).summary();
    assert_eq!((summary.first_level.floor(), summary.per_level.map(|gain| gain.floor())), (14, Some(10)));
    assert!(!notes(query).contains('†'));
}

#[test]
fn the_level_table_shows_where_each_point_comes_from() {
    let table = character("class=wizard:2&con=2&with=tough&bonus=5").ledger().level_table();
    let cells: Vec<[String; 6]> = table.lines.iter().map(|line| line.cells.each_ref().map(|cell| en(cell))).collect();
    assert_eq!(
        cells,
        [["1", "6", "−4", "+2", "+4", "4"], ["2", "4", "−4", "+3", "+3", "7"], ["", "", "", "+5", "+5", "12"]]
    );
}
