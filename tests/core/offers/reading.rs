use hitdice::form::Acceptance;
use hitdice::text::Lang;

use super::*;

#[test]
fn a_link_written_by_hand_rolls_its_count_when_it_is_taken() {
    let mut campaign = Campaign::default();
    let action = offer("group=Ambush&add=goblin:2d4,bugbear").action(&campaign, AVERAGE, &mut faces(&[1, 2]));
    act(&mut campaign, action);
    assert_eq!(passed_on(&campaign), "#/table?group=Ambush&add=goblin:3,bugbear");
    act(&mut campaign, strike("2", &[1], &[]));
    assert!(passed_on(&campaign).contains("add=bugbear&1-name=Goblin%201"));
}

#[test]
fn a_numbered_creature_follows_the_links_rules_unless_it_has_its_own() {
    let all = offered("rules=5e24&1-name=A&1-max=9&2-name=B&2-class=fighter:2&3-name=C&3-max=9&3-rules=pf1");
    assert_eq!(all.iter().map(|one| one.rules().id).collect::<Vec<_>>(), ["5e24", "5e24", "pf1"]);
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
        ("1-name=Al&1-max=5&1-fate=lucky", "fate has the bad value “lucky”"),
        ("1-name=Al&1-max=5&1-exhaustion=7", "0 to 6"),
        ("1-name=Al&1-max=5&1-effect1-id=haste", "effect-id has the bad value “haste”"),
        ("1-name=Al&1-max=5&1-effect1-id=form&1-effect1-does=form:9:3", "effects has the bad value"),
        ("1-name=Al&1-max=5&1-effect1-id=prone&1-effect2-id=prone", "effects has the bad value"),
        ("1-name=Al&1-class=fighter:2&1-spent=10:3", "spent has the bad value “10:3”"),
        ("1-name=Al&1-max=5&turn=2", "Whose turn"),
    ] {
        let message = en(&Offer::read(&params(query)).expect_err(query));
        assert!(message.contains(cause), "{query}: {message}");
    }
}

/// Thorin, unhurt and with a note, and a goblin; and a link with a wounded Thorin of level 6, Ada and a goblin.
fn party_and_news() -> (Campaign, Offer) {
    let thorin = Creature { note: "Owes 5 gp".to_owned(), ..creature(&format!("name=Thorin&{FIGHTER}")) };
    let news =
        offer("add=goblin&1-name=Thorin&1-class=fighter:6&1-con=14&1-hp=30&2-name=Ada&2-class=wizard:1&2-con=10");
    (campaign_of(&[vec![thorin], offered("add=goblin")].concat()), news)
}

#[test]
fn a_party_that_is_sent_again_updates_its_namesakes_where_they_stand() {
    let (mut campaign, news) = party_and_news();
    act(&mut campaign, set_order([(FIRST, Some(17))]));
    let (before, action) = (campaign.clone(), news.action(&campaign, AVERAGE, &mut faces(&[])));
    let events = act(&mut campaign, action);
    assert_eq!(roster(&campaign), ["Thorin 30/52", "Goblin 7/7", "Ada 6/6", "Goblin 2 7/7"]);
    assert_eq!(events.last(), Some(&Event::Updated(vec![Who { id: FIRST, name: "Thorin".to_owned() }])));
    let [old, new] = [&before, &campaign].map(|one| &one.creatures[0]);
    assert_eq!((new.id, &new.note, new.place, campaign.fight), (old.id, &old.note, old.place, before.fight));
    campaign.undo();
    assert_eq!(campaign, before);
}

#[test]
fn a_namesake_may_join_instead() {
    let (mut campaign, news) = party_and_news();
    let action = news.action(&campaign, Acceptance { updates: false, ..AVERAGE }, &mut faces(&[]));
    act(&mut campaign, action);
    assert_eq!(roster(&campaign)[..3], ["Thorin 44/44", "Goblin 7/7", "Thorin 2 30/52"]);
}

#[test]
fn the_offer_says_whom_it_updates() {
    let (campaign, news) = party_and_news();
    let lines = |updates| news.lines(&campaign, updates).iter().map(|line| en(line)).collect::<Vec<_>>();
    assert_eq!(lines(true)[0], "Thorin: 30/52, Fighter 6 — updates the one here (now 44/44)");
    assert_eq!((lines(false)[0].as_str(), &lines(false)[1..]), ("Thorin: 30/52, Fighter 6", &lines(true)[1..]));
    assert!(news.has_namesakes(&campaign) && !offer("add=goblin&1-name=Thorin&1-max=9").has_namesakes(&campaign));
}

#[test]
fn a_pasted_link_to_a_table_or_a_character_is_an_offer_from_any_site() {
    for (text, expected) in [
        ("#/table?add=goblin:2", &["Goblin 1 7/7", "Goblin 2 7/7"][..]),
        (" https://a.example/hp/#/table?1-name=Al&1-max=5&1-hp=2&embed=1\n", &["Al 2/5"]),
        ("https://a.example/#/hp?name=Thorin&class=fighter:5&con=14", &["Thorin 44/44"]),
        ("Mine: https://a.example/#/hp?class=fighter:5&con=14", &["Fighter 44/44"]),
    ] {
        let mut campaign = Campaign::default();
        let action = Offer::in_text(text, Lang::En).unwrap().unwrap().action(&campaign, AVERAGE, &mut faces(&[]));
        act(&mut campaign, action);
        assert_eq!(roster(&campaign), expected);
    }
}

#[test]
fn a_link_that_updates_a_namesake_leaves_what_it_does_not_know() {
    let updated = |state: &str, link: &str| {
        let mut campaign = Campaign::default();
        for text in [&format!("#/table?1-name=Thorin&1-class=fighter:5&1-con=14&{state}"), link] {
            let offer = Offer::in_text(text, Lang::En).unwrap().unwrap();
            let action = offer.action(&campaign, Acceptance { updates: true, ..AVERAGE }, &mut faces(&[]));
            act(&mut campaign, action);
        }
        assert_eq!(campaign.creatures.len(), 1);
        campaign.creatures.remove(0)
    };
    let (state, levelled) =
        ("1-hp=20&1-ac=18&1-saves=6,1,,,,&1-spent=10:2&1-effect1-id=prone", "#/hp?name=Thorin&class=fighter:6&con=14");
    let one = updated(state, levelled);
    assert_eq!((one.pools.hp, one.maximum(), one.reserves()[0].spent, one.effects.len()), (28, 52, 2, 1));
    assert_eq!(one.profile.armour_class, Some(18));
    assert_eq!(updated("1-hp=0&1-failures=3", levelled).status(), Status::Dead);
    let one = updated(state, "#/table?1-name=Thorin&1-class=fighter:5&1-con=14&1-hp=30&1-saves=7,,,,,");
    assert_eq!((one.pools.hp, one.effects.len(), one.profile.armour_class), (30, 0, Some(18)));
    assert_eq!(one.profile.saves.ids(), "7,1,,,,");
}

#[test]
fn a_pasted_link_that_offers_nobody_is_refused_and_other_text_is_no_link() {
    for (text, cause) in [("#/dice?roll=2d6", "nobody"), ("#/hp", "nobody"), ("#/hp?class=plumber:2", "plumber")] {
        assert!(en(&Offer::in_text(text, Lang::En).unwrap().unwrap_err()).contains(cause), "{text}");
    }
    for text in ["", "Goblin", "Guard #2 12", "https://a.example/"] {
        assert_eq!(Offer::in_text(text, Lang::En), None, "{text}");
    }
}
