//! How hard a group is, and preparing one.

use hitdice::attack::{Gap, routine};
use hitdice::character::Fragility;
use hitdice::damage::{Ability, Degree};
use hitdice::dice::Roller;
use hitdice::encounter::{Danger, Difficulty, Encounter};
use hitdice::tracker::*;

use crate::support::*;

fn party(rules: &str, levels: &[i32]) -> Vec<Creature> {
    levels.iter().map(|level| creature(&format!("rules={rules}&class=rogue:{level}"))).collect()
}

fn table(party: &[Creature], monsters: &str) -> Campaign {
    campaign_of(&[party, &offered(monsters)].concat())
}

fn danger(campaign: &Campaign) -> Danger {
    Encounter::of(campaign, campaign.groups[0].id).danger()
}

#[test]
fn each_book_weighs_a_group_against_the_party() {
    use Difficulty::*;
    let level = |level: i32| format!("1-name=Thing&1-max=9&1-cr={level}");
    for (rules, levels, monsters, experience, difficulty) in [
        ("5e24", &[1, 1, 1, 1][..], "add=bugbear-warrior", 200, Low),
        ("5e24", &[3, 3, 4, 4, 5], "add=owlbear:2", 1400, Moderate),
        ("5e24", &[5, 5, 5, 5], "add=young-red-dragon,kobold-warrior:6", 6050, Beyond),
        ("5e", &[3, 3, 3, 3], "add=ogre,goblin:4", 650, Hard),
        ("5e", &[5, 5], "add=troll", 1800, Deadly),
        ("5e", &[5; 6], "add=troll", 1800, Trivial),
        ("5e", &[1], "add=cat,frog", 10, Trivial),
        ("pf2", &[3; 4], &level(5), 80, Moderate),
        ("pf2", &[3; 3], &level(5), 80, Severe),
        ("pf2", &[5; 4], &level(-1), 0, Trivial),
        ("pf2", &[1; 6], &level(6), 160, Beyond),
    ] {
        let campaign = table(&party(rules, levels), &format!("rules={rules}&{monsters}"));
        let weight = Encounter::of(&campaign, campaign.groups[0].id).weight().unwrap();
        assert_eq!((weight.experience(), weight.difficulty), (experience, difficulty), "{rules} {monsters}");
    }
    let campaign = table(&party("3.5", &[3]), "add=troll");
    assert_eq!(Encounter::of(&campaign, campaign.groups[0].id).weight(), None);
}

#[test]
fn what_is_unknown_is_named_and_not_guessed() {
    let campaign = table(&party("5e", &[5]), "add=hell-hound&1-name=Thing&1-max=9");
    let (encounter, danger) = (Encounter::of(&campaign, campaign.groups[0].id), danger(&campaign));
    assert_eq!(danger.perils[0].gaps(), [Gap::ArmourClass, Gap::Save(Ability::Dex)]);
    assert_eq!(
        (encounter.weight().unwrap().left_out, danger.unarmed),
        (vec!["Thing".to_owned()], vec!["Thing".to_owned()])
    );
    assert_eq!(danger.worst_blast.unwrap().1, None);
}

/// The real dice of an attack, less those that cannot matter to it: the second d20, and a confirming one that is not in the rules.
struct Sparing<'a> {
    dice: &'a mut dyn Roller,
    d20s: usize,
    confirms: bool,
}

impl Roller for Sparing<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        self.d20s += usize::from(sides == 20);
        let place = self.d20s % 3;
        if sides != 20 || place == 1 || place == 0 && self.confirms { self.dice.roll(sides) } else { 1 }
    }
}

#[test]
fn a_threat_equals_brute_force_through_the_table() {
    for (rules, hero, times, damage) in [
        ("5e", "1-hp=5&1-temp=2", 2, "1d2+2"),
        ("5e", "1-hp=4&1-resistant=fire", 1, "1d3+1 slashing + 1d2 fire"),
        ("pf2", "1-hp=6&1-resistant=physical:1", 2, "1d2+2 slashing"),
        ("3.5", "1-hp=8&1-nonlethal=3", 1, "1d3+2"),
        ("2e", "1-hp=5", 2, "1d3"),
    ] {
        let hero = offered(&format!("rules={rules}&1-name=Hero&1-class=fighter:5&1-ac=9&{hero}"));
        let keys = format!("1-action1-hit=3&1-action1-routine={times}&1-action1-damage={damage}");
        let campaign = table(&hero, &format!("rules={rules}&1-name=Thing&1-max=9&{keys}"));
        let [hero, monster] = &campaign.creatures[..] else { panic!() };
        let counted = enumerate(|dice| {
            let dice = &mut Sparing { dice, d20s: 0, confirms: rules == "3.5" };
            let (volley, mut hero) =
                (Volley::roll(&campaign, monster, &routine(monster.powers()), hero, dice), hero.clone());
            volley.unwrap().deal(&mut hero, false);
            hero.is_out().into()
        });
        assert_close(danger(&campaign).perils[0].threat.unwrap(), counted[&1], rules);
    }
}

#[test]
fn a_blast_equals_brute_force_with_one_roll_for_all() {
    for rules in ["5e", "pf2"] {
        let heroes = "1-name=A&1-class=wizard:1&1-hp=2&1-saves=,3,,,,&2-name=B&2-class=fighter:1&2-hp=5&2-saves=,-1,,,,&2-resistant=cold";
        let breath = "1-action1-save=dex 12&1-action1-save-damage=2d4 fire + 1d2 cold&1-action1-area=1";
        let campaign = table(
            &offered(&format!("rules={rules}&{heroes}")),
            &format!("rules={rules}&1-name=Thing&1-max=9&{breath}"),
        );
        let counted = enumerate(|dice| {
            let (mut pending, mut table) = (PendingHit::of_blast(&campaign.creatures[2], 0).unwrap(), campaign.clone());
            for (id, bonus) in [(FIRST, 3), (CreatureId(2), -1)] {
                pending.toggle_save(id, Degree::of(dice.roll(20), bonus, 12, rules == "pf2"));
            }
            let action = pending.action(Purpose::Damage, pending.formula(None).unwrap(), &Selection(ids(&[1, 2])));
            table.apply(&action, dice).unwrap();
            let [first, second] = [0, 1].map(|at| &table.creatures[at]);
            i64::from(first.is_out()) + 2 * i64::from(second.is_out()) + 4 * i64::from(first.status() == Status::Dead)
        });
        let chance = |bits: i64| counted.iter().filter(|(own, _)| *own & bits == bits).map(|(_, chance)| chance).sum();
        let danger = danger(&campaign);
        let [first, second] = [0, 1].map(|at| danger.perils[at].blast.clone().unwrap().unwrap());
        for (got, bits) in
            [(first.drops, 1), (second.drops, 2), (danger.worst_blast.unwrap().1.unwrap(), 3), (first.dies, 4)]
        {
            assert_close(got, chance(bits), &format!("{rules} {bits}"));
        }
    }
}

#[test]
fn a_rider_counts_with_its_save() {
    let hero = offered("1-name=Hero&1-class=fighter:8&1-con=14&1-hp=40&1-ac=16&1-saves=5,1,4,0,1,-1");
    let campaign = table(&hero, "add=wyvern");
    assert_close(danger(&campaign).perils[0].threat.unwrap(), 0.258_353_669_698_409_9, "by icepool");
}

#[test]
fn a_wizard_meets_a_cat_as_at_the_table() {
    let wizard = offered("1-name=Mage&1-class=wizard:1&1-con=1&1-ac=12");
    let campaign = table(&wizard, "add=cat");
    let (mark, cat) = (wizard[0].as_mark(), &campaign.creatures[1]);
    let fragility =
        Fragility::against(&wizard[0].character().unwrap(), &mark, cat.powers(), cat.rules().wounds.criticals).unwrap();
    assert_close(fragility.one_hit, 0.45, "a claw for 1");
    assert_close(fragility.mean_hits, 1.0 / 0.45, "rounds");
    assert_close(danger(&campaign).perils[0].threat.unwrap(), 0.45, "the table");
}

#[test]
fn a_group_too_large_to_count_keeps_the_books_verdict() {
    let campaign =
        table(&offered("1-name=Hero&1-class=fighter:5&1-ac=15&1-temp=900000&1-saves=0,0,0,0,0,0"), "add=tarrasque:50");
    assert_eq!(danger(&campaign).perils[0].threat, Err(Gap::TooLarge));
    assert_eq!(Encounter::of(&campaign, campaign.groups[0].id).weight().unwrap().difficulty, Difficulty::Deadly);
}

#[test]
fn a_group_is_renamed_copied_and_reset() {
    let mut campaign = campaign_with(FIGHTER);
    let group = prepare(&mut campaign, "Den", "hell-hound:2");
    let fresh = campaign.clone();
    act(&mut campaign, strike("99", &[2], &[]));
    act(&mut campaign, Action::On(ids(&[3]), Deed::Use(Charge::Power(1), 1)));
    let copy = campaign.free_group_name("Den");
    act(&mut campaign, Action::CopyGroup(group, copy));
    assert_eq!((hit_points(&campaign), campaign.groups[1].name.as_str()), (vec![44, 0, 45, 45, 45], "Den 2"));
    assert_eq!(
        try_act(&mut campaign, Action::RenameGroup(group, "den 2".to_owned()), &[]),
        Err(Refusal::NameTaken("den 2".to_owned()))
    );
    act(&mut campaign, Action::ResetGroup(group));
    assert_eq!(campaign.creatures[..3], fresh.creatures);
}
