//! What Add and the monster page make of their text.

use hitdice::form::{MonsterForm, Newcomers};
use hitdice::monster::{Known, Points};
use hitdice::rules::{RULE_SETS, RuleSet};
use hitdice::text::{Lang, Phrase};

use super::*;

fn under(rules: &str, text: &str) -> Result<Newcomers, Phrase> {
    Newcomers::read(text, "", edition(rules), &[]).map(|mut kinds| kinds.remove(0))
}

fn average(newcomers: &Newcomers) -> Vec<Creature> {
    newcomers.creatures(Points::Average, Lang::En, &mut faces(&[]))
}

fn monster_page(rules: &str, text: &str) -> MonsterForm {
    let mut form = MonsterForm::from_params(&params(&format!("rules={rules}")));
    form.replace_line(text.to_owned());
    form
}

#[test]
fn as_many_are_announced_as_will_join() {
    let goblins = under("bx", "Goblins (6): HD 1-1; hp 5, 4, 4").unwrap();
    assert_eq!(average(&goblins).len(), 3);
    assert_eq!(en(&goblins), "Goblins × 3: 1d8−1 (3)");
}

#[test]
fn a_pasted_armour_class_that_could_not_be_saved_is_refused() {
    assert!(en(&under("bx", "Ooze: AC -25; HD 2").unwrap_err()).starts_with("Armour class"));
    let lowest = average(&under("bx", "Ooze: AC -20; HD 2").unwrap());
    assert_eq!(reopened_campaign(&campaign_of(&lowest)).creatures[0].profile.armour_class, Some(-20));
}

#[test]
fn a_count_may_stand_before_a_known_name() {
    for (text, read) in
        [("3 goblins", "Goblin × 3"), ("2к4 гоблинов", "Goblin × 2к4"), ("2 орка", "Orc × 2"), ("Guard 12", "Guard")]
    {
        assert_eq!(en(&under("5e", text).unwrap()).split(':').next(), Some(read));
    }
}

#[test]
fn a_name_with_a_bare_number_is_hit_points_in_every_edition() {
    for rules in RULE_SETS {
        for (text, name, points) in [("Бран 7", "Бран", 7), (" Old Tom  12 ", "Old Tom", 12)] {
            let newcomers = under(rules.id, text).unwrap();
            assert_eq!(
                roster(&campaign_of(&average(&newcomers))),
                [format!("{name} {points}/{points}")],
                "{}",
                rules.id
            );
            assert!(!newcomers.has_dice());

            let typed = monster_page(rules.id, text);
            for form in [MonsterForm::from_params(&reloaded(typed.to_params())), typed] {
                let shown = form.read().unwrap();
                assert_eq!((en(&shown.name).as_str(), shown.monster.ledger().range()), (name, (points, points)));
            }
        }
    }
}

#[test]
fn a_number_with_a_bonus_a_label_or_no_name_is_hit_dice_in_the_old_editions() {
    for (rules, sides) in [("2e", 8), ("1e", 8), ("bx", 8), ("0e", 6)] {
        for (text, dice, bonus) in [("Ogre 4+1", 4, 1), ("HD 7", 7, 0), ("Бран HD 7", 7, 0), ("7", 7, 0)] {
            let range = monster_page(rules, text).read().unwrap().monster.ledger().range();
            assert_eq!(range, (dice + bonus, dice * sides + bonus), "{rules}: {text}");
            assert!(under(rules, text).unwrap().has_dice(), "{rules}: {text}");
        }
    }
}

#[test]
fn a_monster_is_worth_keeping_if_it_has_a_name_and_is_more_than_a_number() {
    for (text, is_kept) in [
        ("Bogling 2d8+2", true),
        ("Bogling: AC 13; hp 11", true),
        ("Bogling 11", false),
        ("2d8+2", false),
        ("goblin", false),
    ] {
        let added = under("5e", text).unwrap().worth_keeping(Lang::En);
        assert_eq!(added.as_ref().map(|known| en(&known.name)), is_kept.then(|| "Bogling".to_owned()), "{text}");
        assert_eq!(monster_page("5e", text).read().unwrap().worth_keeping(Lang::En), added, "{text}");
    }
}

#[test]
fn a_kept_monster_is_found_by_its_name_and_is_not_kept_again() {
    let described = under("5e", "Bogling: AC 13; hp 11 (2d8+2)").unwrap();
    let own: Vec<Known> = Vec::from_iter(described.worth_keeping(Lang::En));
    let found = Newcomers::read("bogling", "", RuleSet::standard(), &own).unwrap().remove(0);
    assert_eq!((average(&found), found.worth_keeping(Lang::En)), (average(&described), None));
}

#[test]
fn names_are_read_as_they_are_typed() {
    let seated = |text| {
        let kinds = Newcomers::read(text, "", edition("5e"), &[]).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        let each = kinds.iter().map(|kind| kind.creatures(Points::Average, Lang::En, &mut faces(&[1, 3])));
        each.map(|all| format!("{} {}", all.len(), all[0].name)).collect::<Vec<_>>().join(", ")
    };
    for (text, kinds) in [
        ("2 тролля", "2 Troll"),
        ("5 крыс", "5 Rat"),
        ("3 лютых волка", "3 Dire Wolf"),
        ("6 шакалов и 2 льва", "6 Jackal, 2 Lion"),
        ("2 орла; 5 огров", "2 Eagle, 5 Ogre"),
        ("4 чёрных медведя", "4 Black Bear"),
        ("3 wolves", "3 Wolf"),
        ("2 mummies", "2 Mummy"),
        ("2d4 goblins", "4 Goblin"),
        ("1 troll, 4 goblins", "1 Troll, 4 Goblin"),
        ("ogre and orc x3", "1 Ogre, 3 Orc"),
    ] {
        assert_eq!(seated(text), kinds);
    }
    for text in ["2 trols", "1 ogre, 3 троля"] {
        assert!(en(&under("5e", text).unwrap_err()).contains("Troll"), "{text}");
    }
}
