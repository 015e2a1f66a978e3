use hitdice::export::{Qr, Report};
use hitdice::link::{Link, Page};

use super::*;

fn link(tracker: &Tracker) -> Result<String, Phrase> {
    Ok(Link::new(Page::Table, Offer::write(&tracker.present(), tracker.table())?).fragment())
}

/// Gives the link, once it has brought the same creatures to another device.
#[track_caller]
fn passed_on(tracker: &Tracker) -> String {
    let link = link(tracker).unwrap();
    let other = tracker_of(&offered(link.split_once('?').unwrap().1));
    let sorted = |tracker: &Tracker| {
        let mut all: Vec<_> = tracker.creatures.iter().map(|one| Creature { id: 0, group: 0, ..one.clone() }).collect();
        all.sort_by_key(|one| one.name.clone());
        all
    };
    assert_eq!(sorted(&other), sorted(tracker), "{link}");
    link
}

#[test]
fn a_link_written_by_hand_rolls_its_count_when_it_is_taken() {
    let offer = Offer::read(&params("group=Ambush&add=goblin:2d4,bugbear")).unwrap();
    let mut tracker = Tracker::default();
    let creatures = offer.creatures(Points::Average, Lang::En, &mut faces(&[1, 2]));
    tracker.add_to(&offer.destination(), &creatures).unwrap();
    assert_eq!(passed_on(&tracker), "#/table?group=Ambush&add=goblin:3,bugbear");
    damage_first(&mut tracker, "2");
    assert!(link(&tracker).unwrap().contains("add=goblin:2,bugbear&1-name=Goblin"));
}

#[test]
fn monsters_of_either_index_go_by_their_ids() {
    for query in ["add=young-red-dragon,troll:2", "add=goblin-warrior:50&rules=5e24"] {
        assert_eq!(passed_on(&tracker_of(&offered(query))), format!("#/table?{query}"));
    }
}

#[test]
fn the_wounded_characters_with_rolls_and_odd_names_arrive_whole() {
    let mut tracker = tracker_of(&[
        creature("class=fighter:3,wizard:2&con=15&rolls=4,9/2,6&with=tough"),
        creature("rules=pf2&class=cleric:4&ancestry=dwarf"),
    ]);
    tracker.add(&offered("rules=5e24&add=troll,wolf&1-name=Guest&1-max=20&1-character=1")).unwrap();
    let (troll, guest) = (tracker.creatures[3].id, tracker.creatures[2].id);
    damage(&mut tracker, "5", [&[1, troll], &[]], &[]);
    act_on_first(&mut tracker, &mut |hero| hero.grant_temp(hit(4)));
    for name in ["A&B=c#d, 5%: +1?", "Ёж \"🦔\"", "דוד", "goblin", "7"] {
        tracker.describe(guest, &|one| one.name = name.to_owned());
        passed_on(&tracker);
    }
    tracker.describe(troll, &|one| one.note = "secret".to_owned());
    assert!(!link(&tracker).unwrap().contains("secret"));
}

#[test]
fn a_numbered_creature_follows_the_links_rules_unless_it_has_its_own() {
    let all = offered("rules=5e24&1-name=A&1-max=9&2-name=B&2-class=fighter:2&3-name=C&3-max=9&3-rules=pf1");
    assert_eq!(all.iter().map(|one| one.stats.rules.id).collect::<Vec<_>>(), ["5e24", "5e24", "pf1"]);
}

#[test]
fn a_bad_offer_names_its_cause() {
    for (query, cause) in [
        ("add=gobiln", "Did you mean Goblin?"),
        ("add=goblin:51", "50"),
        ("add=goblin&rules=6e", "no rules called “6e”"),
        ("add=", "names nobody"),
        ("1-name=Al", "“Al”. The hit point maximum"),
        ("1-name=Al&1-max=5&1-hp=6", "0 to 5"),
        ("1-name=Al&1-class=plumber:2", "plumber"),
        ("1-name=Al&1-max=5&3-name=Bo&3-max=5", "lacks the key 2-name"),
    ] {
        let message = en(&Offer::read(&params(query)).expect_err(query));
        assert!(message.contains(cause), "{query}: {message}");
    }
}

#[test]
fn too_large_a_selection_says_so() {
    let refusal = link(&tracker_of(&vec![creature(FIGHTER); 80])).unwrap_err();
    assert!(en(&refusal).starts_with("These 80 creatures do not fit"));
}

#[test]
fn a_qr_code_has_its_margin_and_a_limit() {
    let code = Qr::of("https://a.example").unwrap();
    assert!(code.side == 21 + 8 && code.path.starts_with("M4 4h1v1h-1z"));
    assert_eq!(Qr::of("Ё"), Qr::of("%D0%81"));
    assert_eq!(Qr::of(&"Ё".repeat(201)), None);
}

#[test]
fn an_exported_table_has_class_and_level() {
    let report = Report::of_creatures(&[&hurt(FIGHTER, 4)]).unwrap();
    assert_eq!(
        report.table[1].iter().map(|cell| en(cell)).collect::<Vec<_>>(),
        ["Fighter", "Fighter 5", "40/44", "up"]
    );
    assert_eq!(Report::of_creatures(&[]), None);
}
