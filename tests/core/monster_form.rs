//! The monster page: what it keeps of a monster, and its group.

use hitdice::export::Report;
use hitdice::form::MonsterForm;
use hitdice::form::monster::{Count, Described};
use hitdice::monster::{Known, Points};

use crate::support::*;

const LURKER: &str = "Bog Lurker\nArmor Class 12\nInitiative +2 (12)\nHit Points 26 (4d8 + 8)\n\
    Damage Resistances cold\nDamage Immunities poison\nDamage Vulnerabilities fire\n\
    Regeneration. It regains 5 hit points at the start of its turn.";
const LURKER_TRAITS: &str = "initiative +2; resists cold; immune to poison; vulnerable to fire; regenerates 5";
const GOBLINS: &str = "Goblins (6): AC 6; HD 1-1; hp 5, 4, 4, 3, 3, 2";

fn opened(query: &str) -> MonsterForm {
    MonsterForm::from_params(&params(query))
}

fn paste(form: &mut MonsterForm, text: &str) {
    form.edit(&|form| form.replace_line(text.to_owned()));
}

fn pasted(query: &str, text: &str) -> MonsterForm {
    let mut form = opened(query);
    paste(&mut form, text);
    form
}

/// As someone else gets it.
fn shared(form: &MonsterForm) -> MonsterForm {
    MonsterForm::from_params(&reloaded(form.to_params()))
}

/// Its name, average and armour class.
#[track_caller]
fn assert_shows(form: &MonsterForm, name: &str, average: i32, armour_class: Option<i32>) {
    for form in [form, &shared(form)] {
        let shown = form.read().unwrap();
        assert_eq!(
            (en(&shown.name).as_str(), shown.monster.ledger().total(), shown.profile.armour_class),
            (name, average, armour_class)
        );
    }
}

fn own(form: &MonsterForm) -> Known {
    let Described { monster, name, profile, is_listed } = form.read().unwrap();
    assert!(!is_listed);
    monster.to_known(&en(&name), &profile)
}

fn muster(form: &MonsterForm, rolled: &[i32]) -> Vec<i32> {
    form.group.read().unwrap().muster(&form.read().unwrap().monster, &mut faces(rolled))
}

#[test]
fn a_block_and_its_rolls_survive_a_link() {
    let mut form = pasted("group=2", LURKER);
    form.group.roll(&form.read().unwrap().monster, &mut faces(&[1, 1, 1, 1, 8, 8, 8, 8]));
    assert_shows(&form, "Bog Lurker", 26, Some(12));
    assert_eq!(en(&shared(&form).read().unwrap().profile.traits()), LURKER_TRAITS);
    assert_eq!(muster(&shared(&form), &[]), [12, 40]);
}

#[test]
fn typed_details_stand_over_what_was_read_even_when_empty() {
    for mut form in [pasted("", LURKER), opened("hd=ogre")] {
        let average = form.read().unwrap().monster.ledger().total();
        form.details.0.set("name", "Grug & Co");
        form.details.0.set("ac", "");
        assert_shows(&form, "Grug & Co", average, None);
    }
}

#[test]
fn a_paste_or_another_name_replaces_the_monster_but_a_correction_keeps_it() {
    let mut form = shared(&pasted("", LURKER));
    form.set_line("Hit Points 27 (4d8 + 9)".to_owned());
    assert_shows(&form, "Bog Lurker", 27, Some(12));
    paste(&mut form, "Hit Points 7 (2d6)");
    assert_shows(&form, "", 7, None);
    assert_eq!(en(&form.read().unwrap().profile.traits()), "");

    let mut form = opened("hd=troll&name=Grug&ac=20");
    form.set_line("Troll".to_owned());
    assert_shows(&form, "Grug", 84, Some(20));
    form.set_line("ogre".to_owned());
    assert_shows(&form, "Ogre", 59, Some(11));
}

#[test]
fn an_own_monster_is_found_by_name_and_its_link_needs_no_list() {
    let mut form = opened("hd=bog lurker");
    assert!(form.read().is_err());
    let mine = [own(&pasted("", LURKER)), own(&pasted("rules=2e", "Mire Hag: AC 4; HD 6+3"))];
    form.set_own(&mine);
    assert_shows(&form, "Bog Lurker", 26, Some(12));
    assert_eq!(en(&shared(&form).read().unwrap().profile.traits()), LURKER_TRAITS);
    paste(&mut form, "mire hag");
    assert_shows(&form, "Mire Hag", 30, Some(4));
    assert_eq!(shared(&form).read().unwrap().monster.attacks().unwrap().thac0, 13);
}

#[test]
fn an_own_monster_with_a_name_from_the_index_is_offered_beside_it() {
    let mut form = opened("hd=troll");
    let mine = [own(&pasted("", "Troll\nArmor Class 18\nHit Points 9 (2d8)"))];
    form.set_own(&mine);
    assert_shows(&form, "Troll", 84, Some(15));
    let offered = form.suggestions().remove(0);
    assert_eq!(offered, mine[0]);
    form.choose(&offered, hitdice::text::Lang::En);
    assert_shows(&form, "Troll", 9, Some(18));
}

#[test]
fn a_group_is_counted_by_dice_and_gets_its_points_by_the_method() {
    assert_eq!(muster(&opened("hd=2d6&group=2к4"), &[1, 2]), [7, 7, 7]);
    assert_eq!(muster(&opened("hd=2d6&group=2&method=max"), &[]), [12, 12]);
    assert_eq!(muster(&opened("hd=1d6&group=1d4&method=roll"), &[2, 5, 6]), [5, 6]);
    assert_eq!(muster(&opened("hd=2d6&rolls=3,9"), &[]), [3, 9]);
    for count in ["0", "51", "1d4-1", "10d6", "2d", "many"] {
        assert!(Count::read(count).is_err(), "{count}");
    }
    for query in ["group=3&rolls=5,4", "group=2d4&rolls=5", "rolls=0", "rolls=x", "method=best"] {
        assert!(opened(query).group.read().is_err(), "{query}");
    }
}

#[test]
fn rolls_are_forgotten_with_their_monster_or_their_count() {
    let mut form = opened("hd=2d6&group=2&rolls=3,9");
    form.edit(&|form| form.details.0.set("name", "Grug"));
    assert_eq!(muster(&form, &[]), [3, 9]);
    form.edit(&|form| form.set_line("2d8".to_owned()));
    assert_eq!(muster(&form, &[]), [9, 9]);

    let mut form = opened("hd=1d6&method=roll");
    form.group.roll(&form.read().unwrap().monster, &mut faces(&[6]));
    form.group.set_count("2".to_owned());
    assert_eq!(form.group.read().unwrap().points, Points::Rolled);
    assert_eq!(muster(&form, &[1, 2]), [1, 2]);
}

#[test]
fn the_goblins_of_a_module_are_the_group() {
    let mut offered = pasted("", GOBLINS);
    offered.edit(&|form| form.set_rules("bx".to_owned()));
    for mut form in [pasted("rules=bx&group=2&method=max", GOBLINS), offered] {
        assert_eq!(muster(&form, &[]), [5, 4, 4, 3, 3, 2]);
        assert_eq!(muster(&shared(&form), &[]), [5, 4, 4, 3, 3, 2]);
        form.edit(&|form| form.group.set_count("2".to_owned()));
        assert_eq!(muster(&shared(&form), &[]), [3, 3]);
    }
}

#[test]
fn the_builder_keeps_its_choices_through_a_look_at_other_rules() {
    for (query, tour) in [
        ("kind=large&dice=7&con=16", ["3.5", "pf1", "2e", "5e"]),
        ("rules=3.5&kind=giant&dice=4&con=18&class=barbarian&levels=4&toughness=1", ["pf1", "5e", "bx", "3.5"]),
    ] {
        let mut form = opened(query);
        for rules in tour {
            form.set_rules(rules.to_owned());
            assert!(form.read().is_ok() || form.query().is_some(), "{query} under {rules}");
        }
        assert_eq!(form.read(), opened(query).read());
    }
    let mut form = opened("kind=large&dice=4");
    form.set_rules("3.5".to_owned());
    form.builder.kind = "giant".to_owned();
    for (rules, kind) in [("pf1", ""), ("3.5", "giant"), ("5e", "large")] {
        form.set_rules(rules.to_owned());
        assert_eq!(form.builder.kind, kind);
    }
}

#[test]
fn the_export_has_all_that_is_known() {
    let report = Report::of_monster(&pasted("", LURKER).read().unwrap(), &[12, 40]);
    assert_eq!(en(&report.title), "Bog Lurker. Hit points 26 (4d8+8)");
    let lines: Vec<String> = report.lines.iter().map(|line| en(line)).collect();
    assert_eq!(lines[2..], ["Armour class 12", LURKER_TRAITS, "The group’s hit points: 12, 40"]);
}

#[test]
fn what_came_with_one_monster_does_not_pass_to_the_next() {
    let reloaded = || shared(&pasted("", LURKER));
    let mut typed = reloaded();
    typed.set_line("3".to_owned());
    assert_shows(&typed, "", 3, None);
    let mut built = reloaded();
    built.set_built(true);
    assert_eq!(built.read().unwrap().profile, Default::default());
    built.set_built(false);
    assert_shows(&built, "Bog Lurker", 26, Some(12));
    for mut form in [pasted("rules=2e", GOBLINS), shared(&pasted("rules=2e", GOBLINS))] {
        paste(&mut form, "Ogre: AC 5; HD 4+1; hp 27");
        assert_eq!(muster(&form, &[]), [27]);
    }
}

#[test]
fn hit_points_pasted_after_a_name_keep_it() {
    let (mut in_line, mut in_field) = (opened(""), opened("name=Fen Hag"));
    in_line.set_line("Fen Hag ".to_owned());
    for form in [&mut in_line, &mut in_field] {
        paste(form, "52 (7d10 + 14)");
        assert_shows(form, "Fen Hag", 52, None);
    }
}

#[test]
fn printed_points_are_the_default_and_stay_with_an_own_monster() {
    let mut form = pasted("rules=1e", "Ogre chief: AC 5; HD 4+1; hp 27");
    assert_eq!((muster(&shared(&form), &[]), own(&form).hit_points()), (vec![27], Some(27)));
    form.group.method = "average".to_owned();
    assert_eq!(muster(&form, &[]), [19]);
}

#[test]
fn a_count_that_was_rolled_is_not_rolled_again() {
    let mut form = opened("hd=1d6&group=2d4");
    form.group.roll(&form.read().unwrap().monster, &mut faces(&[1, 2, 4, 5, 6]));
    form.group.method = "max".to_owned();
    assert_eq!(muster(&shared(&form), &[]), [6, 6, 6]);
}

#[test]
fn a_summons_armour_class_follows_its_spell_through_a_link() {
    let mut form = shared(&pasted("", "Mist\nAC 12 + the spell's level\nHP 30 + 10 for each spell level above 3"));
    assert_shows(&form, "Mist", 30, Some(15));
    form.pick = "5".to_owned();
    assert_shows(&form, "Mist", 50, Some(17));
}

#[test]
fn a_list_counts_its_first_kind_and_brings_the_others() {
    let form = shared(&pasted("", "2 тролля, 4 goblins"));
    assert_eq!((muster(&form, &[]), form.company().len()), (vec![84, 84], 1));
}
