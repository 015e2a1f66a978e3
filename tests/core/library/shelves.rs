//! The player's own monsters, and named rolls.

use hitdice::dice::NamedRoll;
use hitdice::form::read_name;
use hitdice::library::MOST_KEPT;
use hitdice::monster::Known;

use super::*;

fn keep(monster: &Known, replaces: bool) -> Command {
    Command::KeepMonster { monster: monster.clone(), replaces }
}

fn with_bogling() -> (Library, Known) {
    let (mut library, bogling) = (Library::default(), own_monster("Bogling", "2d8"));
    for monster in [own_monster("Grik", "1d6"), bogling.clone(), own_monster("Mog", "3d6")] {
        run(&mut library, keep(&monster, false));
    }
    (library, bogling)
}

#[test]
fn a_second_monster_of_a_name_replaces_nothing_unless_asked() {
    let ((mut library, bogling), second) = (with_bogling(), own_monster("bogling", "9d8"));
    assert_eq!((library.rival_of(&second), library.rival_of(&bogling)), (Some(&bogling), None));
    run(&mut library, keep(&second, false));
    run(&mut library, keep(&bogling, true));
    assert_eq!(library, with_bogling().0);
}

#[test]
fn keeping_replacing_and_deleting_a_monster_are_each_undone_after_a_reload() {
    let (before, bogling) = with_bogling();
    for (command, lines) in [
        (keep(&own_monster("Wisp", "1d4"), false), &["1d4", "3d6", "2d8", "1d6"][..]),
        (keep(&Known { rules: edition("bx"), ..own_monster("Bogling", "4d8") }, false), &["4d8", "3d6", "2d8", "1d6"]),
        (keep(&own_monster("bogling", "9d8"), true), &["3d6", "9d8", "1d6"]),
        (Command::DeleteMonster(bogling), &["3d6", "1d6"]),
    ] {
        let mut library = before.clone();
        run(&mut library, command);
        let mut library = reopened(&library);
        assert_eq!(library.monsters.iter().map(|own| &own.line).collect::<Vec<_>>(), lines);
        undo(&mut library, HOME);
        assert_eq!(library, before);
    }
}

#[test]
fn monsters_with_different_names_in_any_alphabet_are_all_kept() {
    let (mut library, names) = (Library::default(), ["Болотник", "Леший", "龍", "鬼", "🐉", "🦔", "Orc 1", "Orc 2"]);
    for name in &names {
        run(&mut library, keep(&own_monster(name, "2d8"), false));
    }
    assert_eq!(library.monsters.len(), names.len());
}

#[test]
fn a_roll_is_kept_once_under_its_trimmed_name() {
    let mut library = Library::default();
    for typed in [" Fireball ", "Fireball", ""] {
        run(&mut library, Command::KeepRoll(named_roll(&read_name(typed).unwrap())));
    }
    assert_eq!(library.rolls.iter().map(NamedRoll::title).collect::<Vec<_>>(), ["Fireball"]);
    assert_eq!(library.journal.len(), 1);
}

#[test]
fn a_roll_takes_its_namesakes_place_until_that_is_undone() {
    let mut library = Library::default();
    run(&mut library, Command::KeepRoll(named_roll("Sword")));
    let (before, sharper) = (library.clone(), NamedRoll { formula: "1d8+5".to_owned(), ..named_roll("sword") });
    run(&mut library, Command::KeepRoll(sharper.clone()));
    assert_eq!(library.rolls, [sharper]);
    undo(&mut library, HOME);
    assert_eq!(library, before);
}

#[test]
fn a_deleted_roll_comes_back_in_its_place() {
    let mut library = Library::default();
    for name in ["a", "b", "c"] {
        run(&mut library, Command::KeepRoll(named_roll(name)));
    }
    let before = library.clone();
    run(&mut library, Command::DeleteRoll(named_roll("b")));
    assert_eq!(library.rolls, ["a", "c"].map(named_roll));
    undo(&mut library, HOME);
    assert_eq!(library, before);
}

/// As many monsters and rolls as can be kept. Their names start with `prefix`.
pub fn full_shelves(prefix: &str) -> Library {
    let names = || (0..MOST_KEPT).map(|number| format!("{prefix} {number}"));
    Library {
        monsters: names().map(|name| own_monster(&name, "2d8")).collect(),
        rolls: names().map(|name| named_roll(&name)).collect(),
        ..Library::default()
    }
}

#[test]
fn full_shelves_take_nothing_new_but_let_a_monster_be_replaced() {
    let mut library = full_shelves("Own");
    assert_eq!(try_run(&mut library, keep(&own_monster("Wisp", "1d4"), true)), Err(Refusal::TooManyMonsters));
    assert_eq!(try_run(&mut library, Command::KeepRoll(named_roll("Axe"))), Err(Refusal::TooManyRolls));
    assert!(library == full_shelves("Own"));
    run(&mut library, Command::KeepRoll(named_roll("Own 7")));
    run(&mut library, keep(&own_monster("Own 7", "9d8"), true));
    assert_eq!((library.monsters.len(), library.monsters[7].line.as_str()), (MOST_KEPT, "9d8"));
}
