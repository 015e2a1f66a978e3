use super::*;

#[test]
fn a_pip_marks_so_many_and_the_last_one_decides() {
    use Counter::{Dying, Failures, Successes};
    for (rules, counter, count, status) in [
        ("5e", Successes, 2, Status::Dying),
        ("5e", Successes, 3, Status::Stable),
        ("5e", Failures, 2, Status::Dying),
        ("5e", Failures, 3, Status::Dead),
        ("4e", Failures, 3, Status::Dead),
        ("4e", Successes, 3, Status::Dying),
        ("pf2", Dying, 3, Status::Dying),
        ("pf2", Dying, 4, Status::Dead),
        ("pf2", Dying, 0, Status::Stable),
    ] {
        let mut one = brought_to(fighter(rules), 0);
        one.deed(Deed::Mark(counter, count));
        assert_eq!(one.status(), status, "{rules}: {counter:?} {count}");
    }
}

#[test]
fn only_the_dying_have_pips_and_doomed_takes_one_away() {
    let mut one = fighter("pf2");
    assert!(one.tallies().is_empty() && one.deed(Deed::Mark(Counter::Dying, 4)).is_empty());
    one.count(Counter::Doomed, 1);
    assert_eq!(brought_to(one, 0).tallies(), [Tally { counter: Counter::Dying, count: 1, most: 3 }]);
}
