//! Whatever is done, in whatever order.

use hitdice::tracker::{Adjustment, Status};
use proptest::prelude::*;

use super::*;

const RULES: [&str; 10] = ["5e", "5e24", "3.5", "pf1", "pf2", "4e", "2e", "1e", "bx", "hm5"];

/// What to do, a number for it, and bits that pick the creatures and the options.
type Step = (u8, i32, u16);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let amount = prop_oneof![8 => 0..30, 3 => 30..120, 1 => Just(999_999)];
    prop::collection::vec((0..50_u8, amount, any::<u16>()), 1..60)
}

fn play(tracker: &mut Tracker, (action, amount, bits): Step) {
    let bit = |at: usize| bits >> (at % 16) & 1 == 1;
    let selected: Vec<i32> =
        tracker.present().iter().enumerate().filter(|(at, _)| bit(*at)).map(|(_, one)| one.id).collect();
    let first = selected.first().copied().unwrap_or(0);
    let group = tracker.creature(first).map_or(0, |one| one.group);
    let named = |name: &str| Destination::Named(name.to_owned());
    let destination =
        [Destination::Usual, Destination::Party, named("Lair"), named("Bridge")][amount as usize % 4].clone();
    let newcomer =
        || creature(&format!("rules={}&class=fighter:{}&con=12", RULES[usize::from(bits) % 10], 1 + amount % 4));
    let hit = Hit {
        amount,
        is_saved: bit(12),
        is_halved: bit(13),
        is_doubled: bit(14),
        is_critical: bit(15),
        is_unresisted: bit(11),
        is_nonlethal: bit(10) && bit(9),
        weakness: if bit(8) { 5 } else { 0 },
        resistance: if bit(7) { 3 } else { 0 },
    };
    let drain =
        Adjustment { name: "\"Bite\"".to_owned(), points: if bit(15) { amount } else { -amount }, is_aid: false };
    match action {
        0 | 1 => drop(tracker.add(&[newcomer()]).unwrap()),
        2 => tracker.remove(&selected),
        3 if tracker.creatures.len() < 12 => drop(tracker.restore(&tracker.clone(), bit(15))),
        18 => tracker.describe(first, &|one| (one.name, one.note) = ("Ёж".to_owned(), amount.to_string())),
        22 | 23 => drop(tracker.add_to(&destination, &offered("add=troll,goblin:2")).unwrap()),
        24 => drop(tracker.duplicate(first).unwrap()),
        25 => tracker.regroup(&selected, &destination),
        26 => tracker.set_waiting(group, bit(15)),
        27 => drop(tracker.add_table(&amount.to_string())),
        28 if bit(15) => tracker.remove_table(),
        28 => tracker.rename_table("Friday"),
        29 => tracker.show_table(tracker.tables[amount as usize % tracker.tables.len()].id),
        30 | 31 => tracker.set_order(&selected.iter().map(|id| (*id, Some(id * 7 % 5))).collect::<Vec<_>>()),
        32 | 33 => tracker.next_turn(),
        34 => tracker.shift(first, bit(15)),
        35 => tracker.regenerate(),
        36 => tracker.end_fight(),
        37 => tracker.remove(&tracker.fallen(group)),
        _ => tracker.act_on(&selected, &Default::default(), &mut |creature| match action {
            4 => creature.heal(hit),
            5 => creature.grant_temp(hit),
            6 | 7 => creature.operate("save-face", 1 + amount % 20),
            8 => creature.stabilise(),
            9 => creature.revive(),
            10 => creature.spend(
                creature.stats.pools.first().map_or(0, |pool| pool.sides),
                Some(1 + amount % 6),
                bit(15).then_some(6),
                &mut faces(&[1]),
            ),
            11 => creature.rest(bit(15), &mut faces(&[1])),
            12 => creature.adjust(&if bit(14) { Adjustment::aid(2 + amount % 8) } else { drain.clone() }),
            13 => creature.adjustments.first().cloned().map(|first| creature.lift(&first)).unwrap_or_default(),
            14 => creature.operate("exhaustion", amount % 7),
            15 => creature.rebuild(&newcomer().character().unwrap()),
            16 => creature.operate("sinks", bit(15).into()),
            17 => creature.concentrate(bit(15)),
            38 => creature.resist(bit(15)),
            39 => creature.take_shape(amount),
            40 => creature.mark_as_character(bit(15)),
            41..47 => {
                let controls = creature.controls();
                controls
                    .get(usize::from(bits) % controls.len().max(1))
                    .map(|control| creature.operate(control.id, 1 + amount % 6))
                    .unwrap_or_default()
            }
            _ => creature.damage(hit),
        }),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hit_points_stay_within_their_bounds(steps in steps()) {
        let mut tracker = tracker_with(FIGHTER);
        for step in steps {
            play(&mut tracker, step);
            for creature in &tracker.creatures {
                let (hp, is_dead) = (creature.condition.hp, creature.status() == Status::Dead);
                let least = creature.dead_at().map_or(0, |threshold| if is_dead { i32::MIN } else { threshold + 1 });
                prop_assert!((least..=creature.maximum()).contains(&hp) && creature.condition.temp >= 0, "{creature:?}");
                prop_assert!(creature.stats.pools.iter().all(|pool| (0..=pool.count).contains(&pool.spent)));
                prop_assert!((0..=creature.condition.shape_maximum).contains(&creature.condition.shape));
            }
        }
    }

    #[test]
    fn everyone_has_one_seat_and_the_turn_is_a_fighters(steps in steps()) {
        let mut tracker = tracker_with(FIGHTER);
        for step in steps {
            play(&mut tracker, step);
            prop_assert_eq!(tracker.table().id, tracker.current);
            for creature in &tracker.creatures {
                prop_assert_eq!(tracker.tables.iter().filter(|table| table.seats(creature)).count(), 1);
                prop_assert_eq!(tracker.creatures.iter().filter(|other| other.id == creature.id).count(), 1);
            }
            for table in &tracker.tables {
                prop_assert!(table.groups.iter().all(|group| !tracker.members(group.id).is_empty()));
                prop_assert!(table.fight.is_none_or(|fight| tracker.creature(fight.turn).is_some_and(|one| table.fields(one))));
            }
        }
    }

    #[test]
    fn every_backup_that_is_written_reads_back(steps in steps()) {
        let mut tracker = tracker_with(FIGHTER);
        for step in steps {
            play(&mut tracker, step);
            let backup = saved::read_backup(&saved::backup(&tracker));
            prop_assert_eq!(backup.map(|backup| (backup.tables, backup.creatures)), Ok((tracker.tables.clone(), tracker.creatures.clone())));
        }
    }

    #[test]
    fn undo_restores_exactly_and_saving_changes_nothing(steps in steps()) {
        let (mut tracker, mut earlier) = (tracker_with(FIGHTER), Vec::new());
        for step in steps {
            let before = tracker.clone();
            play(&mut tracker, step);
            if tracker.journal.len() > before.journal.len() {
                earlier.push(before);
            } else if step.0 != 18 {
                // Keystrokes in a row join the last action.
                prop_assert_eq!((&tracker.tables, &tracker.creatures), (&before.tables, &before.creatures));
            }
        }
        let mut loaded = reopened(&tracker);
        prop_assert_eq!(&loaded, &Tracker { next_id: 0, ..tracker });
        while let Some(before) = earlier.pop() {
            undo(&mut loaded);
            prop_assert_eq!(&loaded, &Tracker { next_id: 0, ..before });
        }
    }
}
