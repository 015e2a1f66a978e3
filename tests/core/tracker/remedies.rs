use hitdice::form::remedy::RemedyForm;
use hitdice::library::Library;
use hitdice::text::Lang;

use super::*;

fn take(one: &mut Creature, name: &RemedyName, rolls: &[i32]) -> Vec<Step> {
    one.play(Action::On(vec![FIRST], Deed::Take(name.clone())), rolls)
}

fn left(one: &Creature) -> Vec<Option<i32>> {
    one.all_remedies().iter().map(|remedy| remedy.uses.map(|uses| uses.left)).collect()
}

fn own(query: &str) -> Remedy {
    RemedyForm::from_params(&params(query)).read().unwrap()
}

#[test]
fn a_fighter_has_second_wind_by_its_fighter_levels() {
    for (query, wind) in [
        ("class=wizard:9,fighter:3", Some(("1d10+3", 1))),
        ("rules=5e24&class=fighter:3", Some(("1d10+3", 2))),
        ("rules=5e24&class=fighter:4", Some(("1d10+4", 3))),
        ("rules=5e24&class=fighter:10", Some(("1d10+10", 4))),
        ("class=paladin:5", None),
        ("rules=3.5&class=fighter:5", None),
    ] {
        let own = creature(query).second_wind();
        assert_eq!(own.as_ref().map(|own| (own.formula.as_str(), own.uses.unwrap().most)), wind, "{query}");
    }
}

#[test]
fn a_short_rest_gives_back_one_second_wind_and_a_long_one_all() {
    let mut one = brought_to(fighter("5e24"), 1);
    for _ in 0..3 {
        take(&mut one, &RemedyName::SecondWind, &[2]);
    }
    assert!(take(&mut one, &RemedyName::SecondWind, &[]).is_empty());
    assert_eq!((one.pools.hp, left(&one)), (22, vec![Some(0)]));
    one.nap();
    assert_eq!(left(&one), [Some(1)]);
    one.sleep(false, &[]);
    assert_eq!(left(&one), [Some(3)]);
}

#[test]
fn nothing_is_spent_at_full_hit_points() {
    let mut one = fighter("5e");
    assert!(take(&mut one, &RemedyName::SecondWind, &[]).is_empty() && one.spend_die(10, 5).is_empty());
    assert_eq!(one, fighter("5e"));
}

#[test]
fn potions_add_up_wake_the_dying_and_never_come_back() {
    let mut one = brought_to(fighter("5e"), 0);
    for lang in Lang::ALL {
        one.deed(Deed::KeepRemedy(one.potions_on_offer(lang).remove(0)));
    }
    assert!(take(&mut one, &RemedyName::SecondWind, &[]).is_empty());
    let potion = one.remedies[0].name.clone();
    take(&mut one, &potion, &[1, 4]);
    assert_eq!((one.pools.hp, one.status()), (7, Status::Up));
    one.sleep(false, &[]);
    assert_eq!(left(&one), [Some(1), Some(1)]);
}

#[test]
fn own_uses_come_back_with_their_own_rest() {
    let mut one = hurt("class=cleric:9", 40);
    for remedy in ["name=A&f=1&uses=2&rest=short", "name=B&f=1&uses=2&rest=long", "f=1"].map(own) {
        one.deed(Deed::KeepRemedy(remedy.clone()));
        take(&mut one, &remedy.name, &[]);
    }
    assert_eq!(left(&one), [Some(1), Some(1), None]);
    one.nap();
    assert_eq!(left(&one), [Some(2), Some(1), None]);
    one.sleep(false, &[]);
    assert_eq!(left(&one), [Some(2), Some(2), None]);
}

#[test]
fn a_bad_remedy_is_refused_with_its_cause() {
    for (query, cause) in
        [("name=A", "how much"), ("f=2d", "sides"), ("f=2&uses=100", "1 to 99"), ("f=2&uses=1&rest=nap", "nap")]
    {
        let message = en(&RemedyForm::from_params(&params(query)).read().unwrap_err());
        assert!(message.contains(cause), "{query}: {message}");
    }
}

#[test]
fn a_saved_roll_that_is_somebodys_healing_is_not_offered_for_anyone() {
    let mut library = library_with(FIGHTER);
    library.rolls = ["Fireball", "second wind", "Второе дыхание", "Lay on Hands"].map(named_roll).into();
    act(&mut library.campaigns[0], Action::On(vec![FIRST], Deed::KeepRemedy(own("name=Lay on Hands&f=5"))));
    assert_eq!(Library::rolls_for_anyone(&library, &library.campaigns[0]), [named_roll("Fireball")]);
}

#[test]
fn a_rest_or_a_level_is_for_the_party_and_not_for_a_character_among_the_enemies() {
    let mut campaign = campaign_of(&[fighter("5e"), fighter("5e")]);
    act(&mut campaign, Action::add(&named("Rivals"), vec![fighter("5e")]));
    assert_eq!(campaign.travellers(), ids(&[1, 2]));
}
