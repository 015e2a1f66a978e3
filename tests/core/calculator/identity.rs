//! The calculator knows whom it shows, and a saved character changes only by an action that names it.

use hitdice::character::{Aspect, Changes};
use proptest::prelude::*;

use super::*;

fn with_thorin() -> App {
    let mut app = App::new("class=fighter:5&con=14");
    app.type_in(Field::Name, "Thorin");
    app.save_as_new();
    app
}

impl App {
    fn type_in(&mut self, field: Field, typed: &str) {
        self.edit(&mut |form| form.type_in(field, typed));
    }

    fn level_up_at_the_table(&mut self, roll: i32) {
        let (id, one) = self.party().remove(0);
        let (after, _) = one.level_up(NextLevel { class: 0, rise: 0, roll: Some(roll) }).unwrap();
        self.run(Command::Act(HOME, Action::LevelUp(vec![(id, after)])));
    }

    fn maxima(&self) -> Vec<(String, i32)> {
        self.party().into_iter().map(|(_, one)| (one.name.clone(), one.ledger().total())).collect()
    }

    fn standing(&self) -> Standing {
        self.subject().unwrap().standing
    }

    fn swap(&mut self) {
        self.change(&mut |form| {
            form.swap_builds();
            Phrase::default()
        });
    }

    fn compare(&mut self) {
        self.change(&mut |form| {
            form.add_rival();
            Phrase::default()
        });
    }
}

#[test]
fn after_save_as_new_it_is_the_new_one_that_is_saved() {
    let mut app = with_thorin();
    app.type_in(Field::Name, "Boris");
    app.save_as_new();
    app.restart();
    app.type_in(Field::Levels(0), "6");
    app.save();
    assert_eq!(app.maxima(), [("Thorin".to_owned(), 44), ("Boris".to_owned(), 52)]);
    assert_eq!((app.standing(), app.recent.forms()), (Standing::Same, Vec::new()));
}

#[test]
fn a_nameless_character_takes_the_name_that_it_is_saved_under() {
    let mut app = with_thorin();
    app.type_in(Field::Name, "");
    app.save_as_new();
    assert_eq!((app.form.character.name.as_str(), app.standing()), ("Fighter", Standing::Same));
}

#[test]
fn back_and_a_restart_show_a_level_taken_at_the_table() {
    let mut app = with_thorin();
    let earlier = app.form.clone();
    app.level_up_at_the_table(9);
    app.show(&earlier);
    assert_eq!((app.form.character.read().unwrap().ledger().total(), app.standing()), (55, Standing::Same));
    app.restart();
    assert_eq!(app.standing(), Standing::Same);
}

#[test]
fn an_edit_and_a_level_at_the_table_are_both_named_and_can_both_be_kept() {
    let mut app = with_thorin();
    app.type_in(Field::Constitution, "16");
    app.level_up_at_the_table(9);
    app.restart();
    let Standing::Disputed(dispute) = app.standing() else { panic!("{:?}", app.standing()) };
    assert_eq!(dispute.ours.aspects(), [Aspect::Constitution]);
    assert_eq!(en(&dispute.theirs.unwrap()), "Fighter 5 → Fighter 6; Fixed → Rolled; Fighter 6, roll 9");
    app.save();
    assert_eq!((app.maxima()[0].1, app.standing()), (61, Standing::Same));
}

#[test]
fn changes_that_clash_are_not_put_together() {
    let changes = |to: &str| Changes::new(&character("class=fighter:5,wizard:1&con=14"), &character(to));
    for (ours, theirs) in [
        ("class=fighter:5,wizard:1&con=16", "class=fighter:5,wizard:1&con=15"),
        ("class=fighter:7,wizard:1&con=14", "class=fighter:5,wizard:2&con=14"),
        ("class=fighter:5&con=14", "class=fighter:5,wizard:1&con=14&rolls=/4"),
        ("rules=3.5&class=fighter:5,wizard:1&con=14", "class=fighter:5,wizard:1&con=16"),
    ] {
        assert_eq!(changes(ours).together_with(&changes(theirs)), None, "{ours} with {theirs}");
    }
}

#[test]
fn a_link_with_a_saved_characters_name_asks_before_it_replaces_that_one() {
    let mut app = with_thorin();
    app.show(&hp_form("name=Thorin&class=fighter:5&con=14"));
    assert_eq!(app.standing(), Standing::Same);
    app.show(&hp_form("name=thorin&class=wizard:3&con=14"));
    assert!(
        matches!(app.standing(), Standing::Disputed(dispute) if dispute.theirs.is_none() && dispute.both.is_none())
    );
    app.show(&hp_form("name=Mira&class=fighter:5&con=14"));
    assert_eq!(app.subject(), None);
}

#[test]
fn a_link_with_only_an_id_is_an_edit_of_that_character() {
    let mut app = with_thorin();
    app.show(&hp_form(&format!("name=Thorin&class=fighter:6&con=14&saved={}", app.party()[0].0)));
    assert!(matches!(app.standing(), Standing::Edited(changes) if changes.aspects() == [Aspect::Classes]));
    assert_eq!(app.form.without_origins().link(), "#/hp?name=Thorin&class=fighter:6&con=14");
}

#[test]
fn a_swapped_character_keeps_its_name_in_the_list_and_follows_the_table() {
    let mut app = with_thorin();
    app.compare();
    app.swap();
    app.type_in(Field::Method, "max");
    assert_eq!((app.subject(), app.recent.forms()[0].character.name.as_str()), (None, "Thorin"));
    app.level_up_at_the_table(9);
    app.restart();
    app.swap();
    assert_eq!((app.form.character.read().unwrap().level(), app.standing()), (6, Standing::Same));
}

#[test]
fn a_second_build_starts_with_one_class_at_the_whole_level() {
    let mut app = App::new("class=fighter:3,wizard:2&con=14");
    app.compare();
    assert_eq!(en(&app.form.rival.unwrap().read().unwrap().title()), "Fighter 5");
}

#[test]
fn a_roll_that_is_typed_over_comes_back_with_undo_and_a_second_digit_is_no_action() {
    let mut app = App::new("class=fighter:2&con=10&rolls=9");
    ["1", "10"].iter().for_each(|typed| app.change(&mut |form| form.character.type_roll(slot(0, 2), typed)));
    assert_eq!(app.library.journal.len(), 1);
    app.undo();
    assert_eq!(app.form.character.read().unwrap().ledger().total(), 19);
}

#[test]
fn pathfinder_lists_the_modifier_that_it_takes() {
    assert_eq!(en(&character("rules=pf2&class=cleric:2&con=14").title_with_score()), "Cleric 2, Con +2");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_character_changes_only_by_an_action_that_names_it(steps in prop::collection::vec((0..30_u8, any::<u64>()), 1..30)) {
        const LEVEL_UP_AT_THE_TABLE: u8 = 20;
        const SAVE: u8 = 19;
        let mut app = with_thorin();
        for (action, seed) in steps {
            let (before, subject) = (app.party(), app.subject());
            match action {
                24 => app.compare(),
                25 => app.swap(),
                26 => app.visited.push(app.form.link()),
                27.. => app.save(),
                _ => drop(app.play(action, &mut fastrand::Rng::with_seed(seed))),
            }
            let after = app.party();
            let changed: Vec<_> = before.iter().zip(&after).filter(|(old, new)| old != new).collect();
            if action == LEVEL_UP_AT_THE_TABLE {
                prop_assert!(changed.len() <= 1);
            } else if let [(old, new)] = changed[..] {
                let subject = subject.unwrap();
                prop_assert!(action == SAVE || action >= 27);
                prop_assert_eq!((old.0, app.subject().map(|now| (now.id, now.standing))), (subject.id, Some((subject.id, Standing::Same))));
                // Unless it asks, it changes just what the player has changed in what was saved.
                if let Standing::Edited(changes) = subject.standing {
                    prop_assert_eq!((&changes.from, &changes.to.classes), (&old.1, &new.1.classes));
                }
            } else {
                prop_assert!(changed.is_empty() && after.len() - before.len() <= usize::from(action == SAVE));
            }
        }
    }

    #[test]
    fn an_unedited_form_never_offers_to_save(steps in prop::collection::vec((0..4_u8, 1..=10), 1..12)) {
        let mut app = with_thorin();
        let mut visited = vec![app.form.clone()];
        for (action, number) in steps {
            match action {
                0 => app.level_up_at_the_table(number),
                1 => app.show(&visited[number as usize % visited.len()]),
                2 if app.party()[0].1.level() > 5 => app.undo(),
                _ => app.restart(),
            }
            visited.push(app.form.clone());
            prop_assert_eq!((app.form.character.read().ok(), app.standing()), (Some(app.party().remove(0).1), Standing::Same));
        }
    }
}
