use hitdice::attack::Power;
use hitdice::monster::{self, Challenge, Known, Profile, Query, index};
use hitdice::rules::RuleSet;
use hitdice::text::{Lang, Phrase};

use crate::support::{en, ru};
fn rules(id: &str) -> &'static RuleSet {
    RuleSet::find(id).unwrap()
}

fn own(name: &str, id: &str) -> Known {
    Known {
        name: Phrase::of(&name),
        rules: rules(id),
        line: "3d6".into(),
        profile: Profile::default(),
        is_listed: false,
    }
}

fn label(known: &Known) -> String {
    format!("{} {}", known.id(), known.rules.id)
}

fn suggested(typed: &str, id: &str) -> Vec<String> {
    index::suggest(typed, rules(id), &[]).iter().map(label).collect()
}

/// Fails on a row that cannot be read, and on a name that two monsters of one edition share.
#[test]
fn every_row_is_found_by_each_of_its_names_and_gives_the_average_of_its_dice() {
    let mut names = Vec::new();
    for row in include_str!("../../data/monsters.tsv").lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        if !cells[0].is_empty() {
            names = cells[..2].iter().copied().chain(cells[2].split_terminator(',')).collect();
        }
        let rules = rules(cells[3]);
        let known = index::find(names[0], rules, &[]).expect(row);
        assert_eq!((known.name.get(Lang::En), known.name.get(Lang::Ru)), (names[0], names[1]));
        assert!(known.rules == rules && known.line.contains(cells[4]), "{row}");
        for name in names.iter().chain([&known.id().as_str()]) {
            assert_eq!(index::find(name, rules, &[]).as_ref(), Some(&known), "{name}");
        }
        let monster = monster::read(&known.line, rules).expect(row).monster(None);
        assert_eq!(monster.printed.expect(row).to_string(), monster.ledger().total().to_string(), "{row}");
    }
}

#[test]
fn a_name_is_found_however_it_is_written_and_follows_the_edition() {
    for (name, id, line) in [
        ("Тролль", "5e", "84 (8d10+40)"),
        (" ТРОЛЛЬ ", "5e24", "94 (9d10+45)"),
        ("young-red-dragon", "5e", "178 (17d10+85)"),
        ("молодой  черный\u{a0}дракон", "5e", "127 (15d10+45)"),
        ("медвежатник", "5e", "27 (5d8+5)"),
        ("багбир", "5e", "27 (5d8+5)"),
        ("owl bear", "5e", "59 (7d10+21)"),
        ("Will-o’-Wisp", "5e", "22 (9d4)"),
        ("scorpion", "5e24", "1 (1d4-1)"),
        ("goblin", "5e24", "7 (2d6)"),
        ("гоблин воин", "5e", "10 (3d6)"),
    ] {
        assert_eq!(index::find(name, rules(id), &[]).expect(name).line, line, "{name}");
    }
    for name in ["", "-", "trol", "gobiln", "dragon", "troll 2"] {
        assert_eq!(index::find(name, rules("5e"), &[own("?", "5e")]), None, "{name}");
    }
}

#[test]
fn a_monster_comes_with_its_profile() {
    let Known { profile, .. } = index::find("vampire", rules("5e"), &[]).unwrap();
    assert_eq!((profile.armour_class, profile.initiative, profile.regeneration), (Some(16), Some(4), 20));
    assert_eq!(
        (profile.resistant.ids().as_str(), profile.challenge),
        ("necrotic,physical*magic", Challenge::read("13"))
    );
    let Known { profile, .. } = index::find("скелет", rules("5e"), &[]).unwrap();
    assert_eq!(
        [&profile.immune.ids(), &profile.vulnerable.ids(), &en(&profile.challenge)],
        ["poison", "bludgeoning", "1/4"]
    );
}

#[test]
fn the_chosen_rules_come_first_and_within_them_the_index() {
    let mine = [own("Orc", "2e"), own("Troll", "5e"), own("Goblin", "5e24"), own("Жорик 2", "pf1")];
    let find = |name: &str, id| index::find(name, rules(id), &mine);
    assert!(find("troll", "5e").unwrap().is_listed);
    assert_eq!(find("goblin", "5e24").as_ref(), Some(&mine[2]));
    assert_eq!(label(&find("orc", "5e24").unwrap()), "orc 5e");
    assert_eq!(find("troll", "3.5").as_ref(), Some(&mine[1]));
    assert_eq!(find(&mine[3].id(), "5e").as_ref(), Some(&mine[3]));
    assert_eq!(find("ogre", "3.5"), None);
    assert_eq!(index::suggest("troll", rules("5e"), &mine)[1], mine[1]);
    assert_eq!(index::suggest("жорк", rules("5e"), &mine).iter().filter(|known| **known == mine[3]).count(), 1);
}

#[test]
fn suggestions_go_from_the_whole_name_to_its_start_to_any_word() {
    assert_eq!(suggested("ogre", "5e")[..2], ["ogre 5e", "ogre-zombie 5e"]);
    assert_eq!(suggested("zomb", "5e"), ["zombie 5e", "ogre-zombie 5e"]);
    assert_eq!(suggested("крас мол", "5e24"), ["young-red-dragon 5e24"]);
    assert_eq!(suggested("дракон", "5e").len(), 6);
}

#[test]
fn the_other_edition_is_offered_only_for_a_name_that_this_one_lacks() {
    assert_eq!(suggested("troll", "5e"), ["troll 5e", "troll-limb 5e24"]);
    assert_eq!(suggested("troll", "5e24"), ["troll 5e24", "troll-limb 5e24"]);
    assert_eq!(suggested("troll", "2e"), ["troll 5e", "troll-limb 5e24"]);
    assert_eq!(suggested("морской конек", "5e24"), ["seahorse 5e24", "giant-seahorse 5e24"]);
}

#[test]
fn one_typo_is_forgiven_in_a_word_of_four_letters_or_more() {
    for typed in ["gobiln", "gobln", "gobblin", "goblen", "ogblin", "габлин"] {
        for id in ["5e", "5e24"] {
            assert_eq!(suggested(typed, id)[0], "goblin 5e", "{typed}");
        }
    }
    assert_eq!(suggested("young red dargon", "5e"), ["young-red-dragon 5e"]);
    for typed in ["gabiln", "orq", "yuong red dargon"] {
        assert_eq!(suggested(typed, "5e"), [""; 0], "{typed}");
    }
}

#[test]
fn what_is_no_name_gets_no_suggestions() {
    for typed in ["", "g", " г- ", "goblin 2", "goblin\nboss", &"go ".repeat(10_000)] {
        assert_eq!(suggested(typed, "5e"), [""; 0], "{typed:.20}");
    }
}

#[test]
fn every_row_of_actions_reaches_a_monster_whole() {
    let all: Vec<&Known> = ["5e", "5e24"].into_iter().flat_map(|id| index::all(rules(id))).collect();
    let powers: Vec<_> = all.iter().flat_map(|known| known.profile.powers.all()).collect();
    let rows: Vec<Vec<&str>> =
        include_str!("../../data/actions.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let filled = |column: usize| rows.iter().filter(|row| row.get(column).is_some_and(|cell| !cell.is_empty())).count();
    let count = |has: fn(&Power) -> bool| powers.iter().filter(|power| has(power)).count();
    assert_eq!(
        [
            powers.len(),
            count(|own| own.routine > 0),
            count(|own| own.bonus.is_some()),
            count(|own| own.limit.is_some())
        ],
        [1, 2, 3, 8].map(filled)
    );
    for power in powers {
        assert!(power.is_sound() && !ru(&power.name).is_ascii(), "{power:?}");
        assert!(power.amounts().iter().flatten().all(|amount| amount.labels.is_empty()), "{power:?}");
    }
}

#[test]
fn figures_that_transcriptions_get_wrong_are_right() {
    let profile = |name| index::find(name, rules("5e"), &[]).unwrap().profile;
    let last = |name| profile(name).powers.all().last().unwrap().clone();
    assert_eq!(profile("kraken").powers.all()[0].bonus, Some(17));
    assert_eq!(
        ["air elemental", "otyugh", "androsphinx"].map(|name| last(name).save.unwrap().id()),
        ["str 13 half", "con 14 half", "con 18 half"]
    );
    assert_eq!(["ice devil", "iron golem"].map(|name| last(name).limit.unwrap().id()), ["recharge 6"; 2]);
    assert_eq!(profile("ice devil").immune.ids(), "cold,fire,poison");
}

#[test]
fn a_query_finds_monsters_by_challenge_and_type() {
    let found = |text| Query::read(text).unwrap().all(rules("5e"), &[]).iter().map(Known::id).collect::<Vec<_>>();
    assert_eq!(found("undead cr 13"), ["vampire"]);
    assert_eq!(found("нежить, опасность 13–15"), ["vampire", "mummy-lord"]);
    assert_eq!(found("cr 25+"), ["tarrasque"]);
    assert_eq!((found("драконы"), found("cr ¼")), (found("dragon"), found("ПО 1/4")));
    for text in ["5", "troll", "red dragon", "cr x", "2d6", "dragon 200"] {
        assert_eq!(Query::read(text), None, "{text}");
    }
    let query = Query::read("cr 4-2 beasts").unwrap();
    assert_eq!(Query::read(&query.text(hitdice::text::Lang::Ru)), Some(query));
}
