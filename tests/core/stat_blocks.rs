//! What the reader takes from a block besides its dice.

use hitdice::monster::{self, StatLine};
use hitdice::rules::{RULE_SETS, RuleSet};
use proptest::prelude::*;

use crate::support::*;

fn read(rules: &str, text: &str) -> StatLine {
    monster::read(text, RuleSet::find(rules).unwrap()).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

#[test]
fn a_name_is_taken_from_any_heading() {
    for (text, name) in [
        ("Гоблин 7 (2к6)", "Гоблин"),
        ("Гоблин 2к6", "Гоблин"),
        ("Old Tom 7", "Old Tom"),
        ("Гоблин [Goblin]\nХиты 7 (2к6)", "Гоблин"),
        ("___\n> ## <Goblin>\n> - **Hit Points** 7 (2d6)", "<Goblin>"),
        ("{{monster,frame\n## Bog Imp\n*Tiny fiend, evil*\n___\n**Hit Points** :: 7 (2d6)\n}}", "Bog Imp"),
        ("Bog Imp CR 1/3\nhp 7 (2d6)", "Bog Imp"),
        ("Огр КО 3\nПЗ 7", "Огр"),
        ("Creature of the Bog Creature -1\nHP 7", "Creature of the Bog"),
        ("Bog Imp Level 1 Skirmisher\nHP 7; Bloodied 3", "Bog Imp"),
        ("Bog Imp Tiny fiend, evil Armor Class 12 Hit Points 7 (2d6) Speed 20 ft.", "Bog Imp"),
        ("Tiny fiend, evil\nHit Points 7 (2d6)", ""),
        ("Armor Class 12\nHit Points 7 (2d6)", ""),
    ] {
        let line = read("5e", text);
        assert_eq!((line.name.as_str(), line.monster(None).ledger().total()), (name, 7), "{text}");
    }
}

#[test]
fn defences_are_taken_from_each_layout() {
    for (rules, text, armour, traits) in [
        (
            "5e",
            "Armor Class 13 (hide) Hit Points 9 (2d8) STR DEX CON 8 (-1) 14 (+2) 10 (+0) Damage Resistances cold; \
             piercing from nonmagical attacks Damage Immunities acid Condition Immunities poisoned",
            13,
            "initiative +2; resists cold, piercing (except magic); immune to acid",
        ),
        (
            "5e",
            "Класс Доспеха 15\nХиты 9 (2к8)\nСИЛ\n18 (+4)\nЛОВ\n8 (−1)\nУязвимость к урону огонь\nИммунитет к урону яд,\n\
             звук\nРегенерация. В начале хода он восстанавливает 10 хитов.",
            15,
            "initiative −1; immune to poison, thunder; vulnerable to fire; regenerates 10",
        ),
        (
            "5e24",
            "AC 11 Initiative +3 (13)\nHP 9 (2d8)\nImmunities Fire; Poisoned\nIts rider has resistance to cold.",
            11,
            "initiative +3; immune to fire",
        ),
        ("5e24", "КЗ 14\nПЗ 9\nИнициатива +1 (11)", 14, "initiative +1"),
        (
            "3.5",
            "Hit Dice: 2d8 (9 hp)\nInitiative: +0\nArmor Class: 16\nSpecial Qualities: Scent, immunity to cold, regeneration 5",
            16,
            "initiative +0; immune to cold; regenerates 5 even from 0",
        ),
        (
            "pf1",
            "Init –1; Senses scent\nAC 17, touch 8\nhp 9 (2d8); fast healing 2\nImmune electricity; Resist fire 10; SR 12",
            17,
            "initiative −1; resists fire 10; immune to lightning; regenerates 2",
        ),
        ("pf2", "Perception +4\nAC 16; Fort +5\nHP 9; Weaknesses cold iron 5", 16, "initiative +4"),
        ("2e", "ARMOR CLASS: -2\nHIT DICE: 2", -2, ""),
    ] {
        let line = read(rules, text);
        assert_eq!(line.monster(None).ledger().total(), 9, "{text}");
        assert_eq!(
            (line.profile(None).armour_class, en(&line.profile(None).traits()).as_str()),
            (Some(armour), traits)
        );
    }
}

#[test]
fn a_module_lists_its_group() {
    for (text, name, count, rolls) in [
        ("Goblins (6): AC 6; HD 1-1; hp 5, 4, 4, 3, 3, 2; #AT 1", "Goblins", 6, &[5, 4, 4, 3, 3, 2][..]),
        ("3 rats (AC 7; HD 1-1; MV 12; hp 5, 4, and 3)", "rats", 3, &[5, 4, 3]),
        ("Rats (4): HD 1-1", "Rats", 4, &[]),
    ] {
        let line = read("bx", text);
        assert_eq!((line.name.as_str(), line.count, &line.rolls[..]), (name, Some(count), rolls));
        assert_eq!(en(&line.reading(None)), "Read as 1d8−1");
    }
}

#[test]
fn a_choice_has_its_values_and_starts_at_the_first() {
    for (rules, text, values, first, last) in [
        ("bx", "3 to 5", &[3, 4, 5][..], 13, 22),
        ("2e", "Hit Dice: 10-12", &[10, 11, 12], 45, 54),
        ("2e", "8, 12, or 16", &[8, 12, 16], 36, 72),
        ("5e", "35 + 15 for each spell level above 6th", &[6, 7, 8, 9], 35, 80),
        ("5e", "Хиты 40 + 10 за каждый уровень заклинания\nвыше 7-го", &[7, 8, 9], 40, 60),
        ("5e24", "HP 5 + 10 per spell level", &[1, 2, 3, 4, 5, 6, 7, 8, 9], 15, 95),
    ] {
        let line = read(rules, text);
        assert_eq!(line.choice().unwrap().values, values, "{text}");
        let totals = [None, Some(99), values.last().copied()].map(|pick| line.monster(pick).ledger().total());
        assert_eq!(totals, [first, first, last], "{text}");
    }
    assert_eq!(read("bx", "2–1").choice(), None);
}

#[test]
fn the_reading_names_what_it_passed_over() {
    for (text, reading) in [
        ("HP 59 (7d10 + 21) Speed 40 ft.", "Read as 7d10+21; the line says 59"),
        ("HP 9 (2d8; bloodied 4)", "Read as 2d8; the line says 9; passed over “bloodied 4”"),
        ("hp 9 (currently 6; 2d8)", "Read as 2d8; the line says 9; passed over “currently 6”"),
        ("HP 9 (2d8) or 20 in its lair", "Read as 2d8; the line says 9; passed over “or 20 in its lair”"),
        ("HP 9 plus 5 temporary", "Read as 9 hp; passed over “plus 5 temporary”"),
        ("HP 35 + 15 for each spell level above 3rd", "Read as 35 hp at spell level 3"),
    ] {
        assert_eq!(en(&read("5e", text).reading(None)), reading);
    }
}

#[test]
fn a_line_of_other_rules_offers_them() {
    let offered = |text| monster::other_rules(text, RuleSet::standard()).iter().map(|rules| rules.id).collect();
    for text in ["HD 6+3", "6+3", "8, 12, or 16", "Goblins (2): AC 6; HD 1-1; hp 5, 4"] {
        assert_eq!(vec!["2e", "1e", "bx", "0e"], offered(text), "{text}");
    }
    for text in ["30", "2d6", "troll", "2d6*10"] {
        assert!(Vec::is_empty(&offered(text)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_an_error_or_a_line_that_reads_back_the_same(
        rules in prop::sample::select(RULE_SETS),
        text in r"\PC{0,40}|(HD |hp |Imp )?[1-9](HD|hp|Хиты|[0-9]{1,2}|[0-9]{11}|d8|к6|½|1/2| to | or |plus|\+5 per spell level|\(2d8\)|[-+–(),;*: \n]){0,7}",
    ) {
        if let Ok(line) = monster::read(&text, rules) {
            let ledger = line.monster(None).ledger();
            let (min, max) = ledger.range();
            prop_assert!(1 <= min && min <= ledger.total() && ledger.total() <= max);
            let again = monster::read(&line.text, rules).map(|again| (again.monster(None), again.choice()));
            prop_assert_eq!(again, Ok((line.monster(None), line.choice())));
        }
    }
}
