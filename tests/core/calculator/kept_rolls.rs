//! No sequence of edits, links, level-ups and changes of rules loses a roll that Undo or the list cannot bring back.

use proptest::prelude::*;

use super::*;

/// The list holds no more, so the promise ends there.
const MOST_RECENT: usize = 10;

#[test]
fn the_list_keeps_one_entry_for_each_of_the_last_ten_pieces_of_work() {
    let mut app = App::new(LINKS[0]);
    for levels in 1..=12 {
        app.show(&hp_form(&format!("class=cleric:{levels}")));
        ["1", "16"].iter().for_each(|typed| app.edit(&mut |form| form.type_in(Field::Constitution, typed)));
    }
    let expected = (3..=12).rev().map(|levels| format!("#/hp?class=cleric:{levels}&con=16"));
    assert_eq!(app.recent.forms().iter().map(HpForm::link).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn a_character_from_a_link_is_listed_when_displaced_only_if_it_has_rolls() {
    let mut app = App::new(LINKS[1]);
    let rolled = app.form.clone();
    [LINKS[2], LINKS[4]].iter().for_each(|query| app.open(&hp_form(query)));
    assert_eq!(app.recent.forms(), [rolled]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_roll_is_lost(start in 0..LINKS.len(), steps in prop::collection::vec((0..26_u8, any::<u64>()), 1..25)) {
        const UNDO: u8 = 24;
        let mut app = App::new(LINKS[start]);
        // Each with the action that made it, if any: to undo that is to give the roll up.
        let mut made: Vec<(Roll, Option<EntryId>)> = Vec::new();
        for (action, seed) in steps {
            let last = app.last_action();
            if app.recent.forms().len() >= MOST_RECENT - 1 {
                break;
            } else if action >= UNDO && last.is_some() {
                made.retain(|(_, entry)| *entry != last);
                app.undo();
            } else {
                let rolls = app.play(action, &mut fastrand::Rng::with_seed(seed));
                let entry = app.last_action().filter(|entry| Some(*entry) != last);
                made.extend(rolls.into_iter().map(|roll| (roll, entry)));
            }
        }
        app.restart();
        let mut found = app.rolls_in_sight();
        while app.last_action().is_some() {
            app.undo();
            found.extend(app.rolls_in_sight());
        }
        made.retain(|(roll, _)| !found.contains(roll));
        prop_assert_eq!(made, []);
    }
}
