//! What a row shows beforehand is what the real action does.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

const TARGETS: [&str; 14] = [
    "1-class=fighter:1&1-con=10",
    "rules=5e24&1-class=fighter:1&1-con=10&1-temp=3",
    "rules=3.5&1-class=fighter:1&1-con=10&1-resistant=physical:2*silver",
    "rules=pf1&1-class=fighter:1&1-con=10&1-vulnerable=fire&1-resistant=fire:2",
    "rules=pf2&1-class=wizard:1&1-con=2&1-vulnerable=fire:2&1-resistant=all-cold:1",
    "rules=4e&1-class=wizard:1&1-con=1",
    "rules=2e&1-class=fighter:1&1-con=10",
    "rules=1e&1-class=fighter:1&1-con=10",
    "rules=bx&1-class=fighter:1&1-con=10",
    "1-max=9&1-resistant=fire,physical*magic&1-vulnerable=cold",
    "1-max=9&1-immune=fire&1-undead=1",
    "1-max=9&1-regeneration=3&1-undying=1&1-stops=fire",
    "rules=3.5&1-max=9&1-regeneration=3&1-undying=1&1-stops=fire",
    "rules=pf1&1-max=9&1-nonlethal=7",
];

/// A table with one target, and what is set for a hit on it.
fn scene() -> impl Strategy<Value = (Campaign, PendingHit)> {
    (select(&TARGETS[..]), 0..12, any::<[bool; 9]>(), proptest::option::of(select(&Degree::ALL[..]))).prop_map(
        |(query, lost, is, degree)| {
            let mut target = offered(&format!("1-name=A&{query}")).remove(0);
            target.damage(&hit(lost));
            for (_, effect) in [(is[0], Effect::form(2)), (is[1], Effect::rage())].into_iter().filter(|(is, _)| *is) {
                target.begin(effect);
            }
            let options = HitOptions {
                is_halved: is[2] && is[3],
                is_doubled: is[3] && is[4],
                is_unresisted: is[4],
                is_critical: is[5],
                is_nonlethal: is[6],
                meets: ["magic", "silver"].into_iter().filter(|_| is[7]).map(Condition::named).collect(),
                save: None,
            };
            let saves = Vec::from_iter(degree.map(|degree| (FIRST, SaveResult { degree, total: None })));
            (
                campaign_of(&[target]),
                PendingHit { options, kind: is[8].then_some(DamageType::Slashing), saves, source: None },
            )
        },
    )
}

fn forecast(campaign: &Campaign, pending: &PendingHit, purpose: Purpose, text: &str) -> (Option<Outcome>, Action) {
    let formula = read_amount(text).unwrap().unwrap();
    let odds = pending.amount(formula.clone()).odds().unwrap();
    let outcome = pending.forecast(purpose, &odds, &campaign.creatures[0]).map(|forecast| forecast.outcome);
    (outcome, pending.action(purpose, formula, &Selection(vec![FIRST])))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_preview_equals_the_hit(
        (mut campaign, pending) in scene(),
        purpose in select(&[Purpose::Damage, Purpose::Damage, Purpose::Heal, Purpose::Temporary][..]),
        (first, second) in (0..15, 0..15),
        kind in select(&["", "fire", "slashing", "banana"][..]),
    ) {
        let (outcome, action) = forecast(&campaign, &pending, purpose, &format!("{first} cold + {second} {kind}"));
        act(&mut campaign, action);
        let target = &campaign.creatures[0];
        prop_assert_eq!(outcome, Some(Outcome::Left { hp: target.pools.hp, status: target.status() }));
    }

    #[test]
    fn a_rows_chance_equals_brute_force_through_the_real_hit(
        (campaign, pending) in scene(),
        text in select(&["2d6-3", "1d12 fire", "1d8 slashing + 1d4 fire", "1d4-2 cold + 1d6 fire + 1d3", "5 fire + 1d10"][..]),
    ) {
        let (outcome, action) = forecast(&campaign, &pending, Purpose::Damage, text);
        let chance = |has_come: fn(&Creature) -> bool| {
            let outcomes = enumerate(|dice| {
                let mut campaign = campaign.clone();
                campaign.apply(&action, dice).unwrap();
                has_come(&campaign.creatures[0]).into()
            });
            outcomes.get(&1).copied().unwrap_or(0.0)
        };
        match outcome {
            Some(Outcome::Risk(risk)) => {
                assert_close(risk.drops.unwrap_or(1.0), chance(Creature::is_out), text);
                assert_close(risk.dies, chance(|one| one.status() == Status::Dead), text);
            }
            _ => prop_assert!(campaign.creatures[0].has_fallen()),
        }
    }
}
