//! Whatever is done, in whatever order.

use hitdice::tracker::{Adjustment, Status};
use proptest::prelude::*;

use super::*;

const RULES: [&str; 10] = ["5e", "5e24", "3.5", "pf1", "pf2", "4e", "2e", "1e", "bx", "hm5"];

/// What to do, a number for it, and bits that pick the creatures and the options.
type Step = (u8, i32, u16);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let amount = prop_oneof![8 => 0..30, 3 => 30..120, 1 => Just(999_999)];
    prop::collection::vec((0..22_u8, amount, any::<u16>()), 1..50)
}

fn play(tracker: &mut Tracker, (action, amount, bits): Step) {
    let bit = |at: usize| bits >> (at % 16) & 1 == 1;
    let selected: Vec<i32> =
        tracker.creatures.iter().enumerate().filter(|(at, _)| bit(*at)).map(|(_, one)| one.id).collect();
    let newcomer =
        || creature(&format!("rules={}&class=fighter:{}&con=12", RULES[usize::from(bits) % 10], 1 + amount % 4));
    let hit = Hit { amount, is_saved: bit(12), is_halved: bit(13), is_doubled: bit(14), is_critical: bit(15) };
    let drain =
        Adjustment { name: "\"Bite\"".to_owned(), points: if bit(15) { amount } else { -amount }, is_aid: false };
    match action {
        0 | 1 => drop(tracker.add(&[newcomer()]).unwrap()),
        2 => tracker.remove(&selected),
        3 => tracker.restore(&saved::read_backup(&saved::backup(&tracker_with(FIGHTER))).unwrap()),
        _ => tracker.act_on(&selected, &Default::default(), &mut |creature| match action {
            4 => creature.heal(hit),
            5 => creature.grant_temp(hit),
            6 | 7 => creature.death_save(1 + amount % 20),
            8 => creature.stabilise(),
            9 => creature.revive(),
            10 => creature.spend(
                creature.stats.pools.first().map_or(0, |pool| pool.sides),
                Some(1 + amount % 6),
                &mut faces(&[]),
            ),
            11 => creature.rest(&mut faces(&[1])),
            12 => creature.adjust(&if bit(14) { Adjustment::aid(2 + amount % 8) } else { drain.clone() }),
            13 => creature.adjustments.first().cloned().map(|first| creature.lift(&first)).unwrap_or_default(),
            14 => creature.exhaust(amount % 7),
            15 => creature.rebuild(&newcomer().character().unwrap()),
            16 => creature.allow_sinking(bit(15)),
            17 => creature.concentrate(bit(15)),
            18 => creature.rename("Ёж"),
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
            }
        }
    }

    #[test]
    fn every_backup_that_is_written_reads_back(steps in steps()) {
        let mut tracker = tracker_with(FIGHTER);
        for step in steps {
            play(&mut tracker, step);
            let backup = saved::read_backup(&saved::backup(&tracker));
            prop_assert_eq!(backup.map(|backup| backup.creatures), Ok(tracker.creatures.clone()));
        }
    }

    #[test]
    fn undo_restores_exactly_and_saving_changes_nothing(steps in steps()) {
        let (mut tracker, mut earlier) = (tracker_with(FIGHTER), Vec::new());
        for step in steps {
            let before = tracker.clone();
            play(&mut tracker, step);
            if tracker.journal.len() > before.journal.len() {
                earlier.push(before.creatures);
            } else {
                prop_assert_eq!(&tracker.creatures, &before.creatures);
            }
        }
        let mut loaded = saved::read(&saved::write(&tracker)).unwrap();
        prop_assert_eq!(&loaded, &Tracker { next_id: 0, ..tracker });
        while let Some(creatures) = earlier.pop() {
            undo(&mut loaded);
            prop_assert_eq!(&loaded.creatures, &creatures);
        }
    }
}
