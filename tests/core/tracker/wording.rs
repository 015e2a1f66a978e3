//! The lines of the log, in both languages.

use hitdice::library;
use hitdice::text::Phrase;

use super::*;

fn line(steps: Vec<Step>) -> Phrase {
    log_entry(&[Event::To(Who { id: FIRST, name: "A".to_owned() }, steps)])
}

#[track_caller]
fn assert_says(words: &Phrase, english: &str, russian: &str) {
    assert_eq!((en(words).as_str(), ru(words).as_str()), (english, russian));
}

#[test]
fn a_hit_has_a_heading_and_a_line_for_each_target() {
    let mut campaign = campaign_of(&Creature::monsters("Goblin", edition("5e"), &Default::default(), &[12, 11, 2]));
    assert_says(
        &log_entry(&try_act(&mut campaign, strike("2к6", &[1, 2, 3], &[2]), &[4, 5]).unwrap()),
        "Damage 2к6 = 9\nGoblin 1: 12 − 9 = 3\nGoblin 2: 9 → 4 (saved ½); 11 − 4 = 7\nGoblin 3: 2 − 9 = −7 → 0; down",
        "Урон 2к6 = 9\nGoblin 1: 12 − 9 = 3\nGoblin 2: 9 → 4 (спасбросок ½); 11 − 4 = 7\nGoblin 3: 2 − 9 = −7 → 0; вне боя",
    );
}

#[test]
fn the_arithmetic_is_the_same_in_both_languages() {
    let both = HitOptions { is_halved: true, is_doubled: true, ..PLAIN };
    for (steps, words) in [
        (fighter("5e").damage(&hit_with(7, both)), "A: 7 → 3 (½) → 6 (×2); 44 − 6 = 38"),
        (hurt(FIGHTER, 5).heal(&hit(20)), "A: 39 + 20 = 59 → 44"),
    ] {
        assert_says(&line(steps), words, words);
    }
}

#[test]
fn temporary_points_and_another_form_are_named_as_they_go() {
    let mut druid = hurt(FIGHTER, 4);
    druid.begin(Effect::form(34));
    druid.grant_temporary(&hit(7));
    assert_says(
        &line(druid.grant_temporary(&hit(5))),
        "A: 7 temporary, the higher of 7 and 5",
        "A: временных 7: 7 и 5 не складываются",
    );
    assert_says(
        &line(druid.damage(&hit(47))),
        "A: temporary 7 − 7 = 0; form 34 − 34 = 0; back in its own form; 40 − 6 = 34",
        "A: временные 7 − 7 = 0; облик 34 − 34 = 0; снова в своём облике; 40 − 6 = 34",
    );
}

#[test]
fn a_save_that_is_due_is_named_with_its_dc() {
    let mut caster = creature(FIGHTER);
    caster.begin(Effect::CONCENTRATION);
    assert_says(&caster.remarks(), "concentrating", "концентрация");
    caster.damage(&hit(28));
    assert_says(&caster.remarks(), "concentrating · concentration DC 14", "концентрация · Сл концентрации 14");
    let massive = line(creature("rules=3.5&class=fighter:20&con=14").damage(&hit(50)));
    assert!(en(&massive).ends_with("Fortitude DC 15") && ru(&massive).ends_with("Стойкость, Сл 15"));
}

#[test]
fn pathfinder_speaks_its_own_russian() {
    let mut one = brought_to(fighter("pf2"), 0);
    assert_eq!(ru(&one.rules().terms.points(5)), "5 ПЗ");
    assert_says(
        &line(one.roll_death(11)),
        "A: recovery check 11, DC 11; stable, wounded 1",
        "A: проверка восстановления: выпало 11, Сл 11; без сознания, стабилен, ранения 1",
    );
}

#[test]
fn the_course_of_a_fight_is_told() {
    let mut campaign = campaign_with(FIGHTER);
    for (action, english, russian) in [
        (join(&offered("add=goblin:2")), "At the table: Goblin 1, Goblin 2", "На столе: Goblin 1, Goblin 2"),
        (set_order([]), "Round 1\nFighter’s turn", "Раунд 1\nХодит Fighter"),
        (Action::Remove(ids(&[2, 3])), "Removed: Goblin 1 and 1 more", "Со стола убрано: Goblin 1 и ещё 1"),
        (Action::EndFight, "The fight is over after 1 round", "Бой окончен. Раундов: 1"),
    ] {
        assert_says(&log_entry(&act(&mut campaign, action)), english, russian);
    }
}

#[test]
fn a_hebrew_name_does_not_turn_the_arithmetic_round() {
    let events = act(&mut campaign_of(&offered("1-name=דוד&1-max=12")), strike("3", &[1], &[]));
    assert_eq!(en(&log_entry(&events)), "Damage 3\n\u{2068}דוד\u{2069}: 12 − 3 = 9");
}

#[test]
fn a_refusal_gives_its_reason() {
    assert_eq!(en(&Refusal::TooManyCreatures), "A campaign holds at most 500 creatures.");
    assert_eq!(en(&library::Refusal::TooManyCampaigns), "There can be at most 30 campaigns.");
    assert_eq!(en(&library::Refusal::TooManyRolls), "You can keep at most 2000 saved rolls.");
    assert_eq!([RestBar::Dying, RestBar::NoHitPoints].map(|bar| en(&bar)), ["is dying", "needs at least 1 hit point"]);
}
