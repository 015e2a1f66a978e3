use hitdice::form::MonsterForm;
use hitdice::monster::{self, LineError, Monster};
use hitdice::rules::RuleSet;

use crate::support::*;

fn read(rules: &str, text: &str) -> Result<Monster, LineError> {
    monster::read(text, RuleSet::find(rules).unwrap()).map(|line| line.monster(None))
}

fn monster_form(query: &str) -> MonsterForm {
    MonsterForm::from_params(&params(query))
}

/// Also checks that the form survives its own link.
fn built(query: &str) -> Monster {
    let form = monster_form(query);
    let described = form.read().unwrap_or_else(|errors| panic!("{query}: {errors:?}"));
    assert_eq!(MonsterForm::from_params(&reloaded(form.to_params())).read().as_ref(), Ok(&described));
    described.monster
}

#[test]
fn lines_are_read_as_books_and_sites_print_them() {
    for (rules, text, dice, average, printed) in [
        ("5e", "Хиты 59 (7к10 + 21)", "7d10+21", 59, Some(59)),
        ("5e", "**HIT POINTS:** _22_ (6D8+6)", "6d8+6", 33, Some(22)),
        ("5e", "1d4 − 5", "1d4−5", 1, None),
        ("5e", "9d8–9", "9d8−9", 31, None),
        ("3.5", "Hit Dice: 4d8+19 plus 4d12+16 (79 hp)", "4d8+19 plus 4d12+16", 79, Some(79)),
        ("3.5", "Кость хитов: 1к8+1 плюс 1к8+2 (12 хитов)", "1d8+1 plus 1d8+2", 12, Some(12)),
        ("3.5", "| **Hit Dice:** | ½ d8+1 (3 hp) |", "1/2 d8+1", 3, Some(3)),
        ("3.5", "1/4 d8", "1/4 d8", 1, None),
        ("3.5", "128d8+1,152", "128d8+1152", 1728, None),
        ("pf1", "hp 68 (9 HD; 5d8+4d10+9 plus 5); fast healing 2", "5d8 plus 4d10+14", 58, Some(68)),
        ("pf1", "hp 5 each (1d8+1)", "1d8+1", 5, Some(5)),
        ("2e", "HD 6+3*", "6d8+3", 30, None),
        ("2e", "AC 5; MV 12; HD 3d10; hp 20; #AT 2", "3d10", 16, Some(20)),
        ("bx", "AC 6 [13], HD 1–1 (3hp), Att 1 × weapon", "1d8−1", 3, Some(3)),
        ("bx", "½", "1d4", 2, None),
        ("1e", "HIT DICE: 1-6 hit points", "1–6 hp", 3, None),
        ("bx", "HD 1hp", "1", 1, None),
        ("0e", "6+3", "6d6+3", 24, None),
        ("pf2", "HP 45; Immunities fire", "45", 45, None),
        ("5e", "Hit Points 30", "30", 30, None),
        ("3.5", "30", "30", 30, None),
        ("5e", "Здоровье: 45", "45", 45, None),
        ("pf2", "ОЗ 45", "45", 45, None),
        ("pf1", "ПЗ 30 (4 КЗ; 4d8+12)", "4d8+12", 30, Some(30)),
        ("2e", "ХД 4+1", "4d8+1", 19, None),
        ("2e", "4+1 HD", "4d8+1", 19, None),
        ("1e", "Ogre: AC 5, 4+1 HD, 21 hp", "4d8+1", 19, Some(21)),
        ("1e", "HD 1 D 1-6", "1d8", 4, None),
        ("2e", "45-75 hp", "45–75 hp", 60, None),
        ("2e", "14 + 1-4 hit points", "14d8 plus 1–4 hp", 65, None),
        ("1e", "HD 12 + 2-5", "12d8 plus 2–5 hp", 57, None),
        ("1e", "10 (+1d4 hp)", "10d8 plus 1–4 hp", 47, None),
        ("1e", "8+1d2", "8d8 plus 1–2 hp", 37, None),
        ("5e", "Hit\nPoints 26\n(4d8 +\n8)", "4d8+8", 26, Some(26)),
        ("3.5", "Hit Dice: 4d8\n+11 (29 hp)", "4d8+11", 29, Some(29)),
        ("pf1", "hp 9 (currently 6,\n2d8)", "2d8", 9, Some(9)),
        ("5e", "AC 12 HP 9 (2d8) Speed 30 ft.\nAt 0\nHit Points, it melts.", "2d8", 9, Some(9)),
        ("5e", "AC 12 HP 30\nIt regains\nHit Points 5 at a time.", "30", 30, None),
        ("hm5", "Hit Points: 20+2d8", "2d8+20", 29, None),
    ] {
        let monster = read(rules, text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(
            (en(&monster).as_str(), monster.ledger().total(), monster.printed),
            (dice, average, printed),
            "{text}"
        );
        assert_eq!(read(rules, &ru(&monster.line())).unwrap().ledger().total(), average, "{text}");
    }
}

#[test]
fn only_the_labelled_line_of_a_block_is_read_and_linked() {
    let block = "## Bog Lurker\r\nBite: 9 (2d6 + 2), and it regains hit points 3d4.\r\nHit Points\r\n26 (4d8 + 8)\r\n+2 to Stealth";
    let line = monster::read(block, RuleSet::standard()).unwrap();
    assert_eq!((line.name.as_str(), line.text.as_str()), ("Bog Lurker", "Hit Points 26 (4d8 + 8)"));
    let mut form = monster_form("");
    form.set_line(block.to_owned());
    assert_eq!(form.to_params().get("hd"), Some("Hit Points 26 (4d8 + 8)"));
    assert_eq!(en(&read("5e24", "AC 15 Initiative +2 (12) HP 10 (3d6) Speed 30 ft.").unwrap()), "3d6");
    assert_eq!(en(&read("2e", "Hit Points: 30\nHit Dice: 6+3").unwrap()), "6d8+3");
}

#[test]
fn what_is_not_a_line_is_refused_rather_than_half_read() {
    for (rules, text, error) in [
        ("5e", "a lot", LineError::NotALine),
        ("5e", "", LineError::NotALine),
        ("5e", "6+3", LineError::NoDice),
        ("5e", "Hit Points 45 (6d10 +", LineError::Unread),
        ("5e", "2d6*10", LineError::Unread),
        ("5e", "4d8-1d4", LineError::Unread),
        ("5e", "4d8+1.5", LineError::Unread),
        ("5e", "4d6kh3", LineError::Unread),
        ("5e", "600d8+600d8", LineError::TooManyDice),
        ("5e", "45 (5000d8)", LineError::TooManyDice),
        ("5e", "0d8", LineError::TooManyDice),
        ("5e", "4d0", LineError::Sides),
        ("5e", "1d8+99999999999", LineError::TooLarge),
        ("5e", &"4d8 ".repeat(5001), LineError::TooLong),
        ("2e", "HD 18hp/28", LineError::Unread),
        ("bx", "3 goblins", LineError::NotALine),
        ("5e", "HP 45 (6d8+18) + 10", LineError::Unread),
        ("5e", "HP 45 (+10 while raging)", LineError::Unread),
        ("5e", "HP 5 + five times your level", LineError::Unread),
        ("5e", "HP 20 (air) or 30 (land) + 5 for each spell level above 2nd", LineError::Unread),
        ("1e", "HD 3+1-7+1", LineError::Unread),
        ("1e", "HD 1 per head", LineError::Unread),
        ("1e", "HD 5-5000", LineError::TooManyDice),
        ("5e", "тролль", LineError::NotALine),
        ("5e", "Ogre CR 3", LineError::NotALine),
        ("5e", "Hit: 7 (2d6)", LineError::NotALine),
        ("5e", "Bite 7 (2d6) piercing", LineError::NotALine),
        ("1e", "HD 3+1 to 7+1", LineError::Unread),
    ] {
        assert_eq!(read(rules, text), Err(error), "{text}");
    }
}

#[test]
fn a_figure_that_disagrees_gets_its_likely_reason() {
    for (text, reason) in [
        ("54 (6d8+6)", "every die"),
        ("54 (4d8 plus 4d12+5)", "first die of 4d12"),
        ("27 (6d8+6)", "leaves out the bonus"),
        ("hp 34 (4 HD; 3d8+1d10+16)", "rounded down by itself"),
        ("23 (5d8)", "rounded up"),
        ("22 (6d8+6)", "a roll or a misprint"),
        ("333 (6d8+6)", "cannot give that"),
    ] {
        assert!(en(&read("pf1", text).unwrap().disagreement()).contains(reason), "{text}");
    }
    assert_eq!(read("5e", "33 (6d8+6)").unwrap().disagreement(), None);
}

#[test]
fn old_school_dice_set_attacks_and_saves() {
    for (text, thac0s, saves) in [
        ("½", [20, 20, 19], 0),
        ("1-1", [20, 20, 19], 1),
        ("1", [19, 19, 19], 1),
        ("1+1", [19, 18, 18], 2),
        ("6+2", [15, 13, 13], 7),
        ("6+3", [13, 13, 13], 7),
        ("7+5", [13, 12, 12], 9),
        ("15", [5, 8, 9], 15),
        ("30", [5, 7, 5], 30),
    ] {
        let attacks = ["2e", "1e", "bx"].map(|rules| read(rules, text).unwrap().attacks().unwrap());
        assert_eq!(attacks.map(|attacks| attacks.thac0), thac0s, "{text}");
        assert_eq!(attacks.map(|attacks| attacks.saves_as), [Some(saves), Some(saves), None], "{text}");
    }
    for (rules, text) in [("0e", "6"), ("1e", "80 hit points"), ("2e", "45-75 hp")] {
        assert_eq!(read(rules, text).unwrap().attacks(), None, "{text}");
    }
    let giant = read("2e", "14 + 1-4 hp").unwrap();
    assert_eq!((giant.hit_dice(), giant.attacks().unwrap().thac0), (14.0, 7));
}

#[test]
fn the_builder_follows_each_rule_set() {
    for (query, line) in [
        ("kind=large&dice=7&con=16", "59 (7d10+21)"),
        ("rules=3.5&kind=giant&dice=4&con=18&class=barbarian&levels=4&toughness=1", "4d8+19 plus 4d12+16 (79)"),
        ("rules=3.5&kind=construct&size=large&dice=11&con=18", "11d10+30 (90)"),
        ("rules=3.5&kind=undead&dice=2&con=18&toughness=2", "2d12+6 (19)"),
        ("rules=pf1&kind=undead&dice=2&con=14&toughness=1", "16 (2d8+7)"),
        ("rules=pf1&dice=0&class=warrior&class2=fighter&levels2=2", "21 (1d10 plus 2d10)"),
        ("rules=pf1&dice=2&class=fighter&levels=2", "20 (2d8 plus 2d10)"),
        ("rules=pf1&dice=2&class=fighter&levels=2&first=max", "24 (2d8 plus 2d10)"),
        ("rules=3.5&dice=0&class=wizard&levels=5&con=3", "5d4−20 (5)"),
        ("kind=tiny&dice=5&con=3", "1 (5d4−20)"),
        ("rules=pf1&dice=0&class=fighter&levels=2&first=average", "11 (2d10)"),
    ] {
        assert_eq!(en(&built(query).line()), line);
    }
    for query in ["dice=0", "kind=giant&dice=1", "rules=3.5&class=witch", "rules=pf1&dice=1&first=best", "rules=9e"] {
        assert!(!monster_form(query).read().expect_err(query).message().is_empty(), "{query}");
    }
}

#[test]
fn a_pathfinder_monster_has_pathfinders_word_for_constitution() {
    let working = built("rules=pf1&dice=2&con=2").ledger().working();
    let error = monster_form("rules=pf1&dice=2&con=100").read().unwrap_err().message();
    for shown in [format!("{working:?}"), ru(&error)] {
        assert!(shown.contains("Выносливость") && !shown.contains("Тел"), "{shown}");
    }
}

#[test]
fn odds_and_groups_come_from_the_same_ledger() {
    for text in ["2d4-5", "1/2 d8+1", "2d6+1 plus 1d8"] {
        let ledger = read("3.5", text).unwrap().ledger();
        assert_same_odds(&ledger.odds().unwrap(), &enumerate(|roller| ledger.roll(roller).into()), text);
    }
    let (ledger, mut roller) = (built("hd=1d4-1&group=3").ledger(), faces(&[1, 3, 4]));
    assert_eq!([(); 3].map(|()| ledger.roll(&mut roller)), [1, 2, 3]);
}
