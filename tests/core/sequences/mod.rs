//! Whatever is done, in whatever order. A case is a list of seeds, each of which draws one command and its dice.

mod draw;

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use hitdice::library::{self, Command, Library, Outcome};
use hitdice::saved::{self, ReadError};
use hitdice::tracker::*;
use proptest::prelude::*;

use crate::offers::{as_shared, link_to, opened};
use crate::support::*;

struct Move<'a> {
    before: &'a Library,
    command: &'a Command,
    result: Result<Outcome, library::Refusal>,
    after: &'a Library,
}

fn seeds() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(any::<u64>().no_shrink(), 1..70)
}

/// Checks each move, and gives the library after the last.
fn play(seeds: &[u64], mut check: impl FnMut(Move)) -> Library {
    let mut library = draw::start();
    for seed in seeds {
        let mut rng = Rng::with_seed(*seed);
        let (before, command) = (library.clone(), draw::command(&library, &mut rng));
        let result = library.apply(&command, &mut rng);
        check(Move { before: &before, command: &command, result, after: &library });
    }
    library
}

fn newest_entry(library: &Library) -> Option<Stamp> {
    newest(library).map(|(_, latest)| latest.stamp())
}

/// Whether it is more typing in the field of its campaign's last entry, which it then replaces.
fn is_keystroke(before: &Library, command: &Command, after: &Library) -> bool {
    let Command::Act(id, Action::On(_, Deed::Describe(_))) = command else { return false };
    let [before, after] = [before, after].map(|library| &library.campaign(*id).unwrap().journal);
    before.first().is_some_and(|last| !after.contains(last))
}

#[track_caller]
fn assert_same(got: &Library, want: &Library) {
    assert_eq!(whichever_is_open(got), whichever_is_open(want));
}

#[test]
fn every_kind_of_command_action_and_deed_is_drawn_and_takes_effect() {
    let (mut rng, mut seen) = (Rng::with_seed(20), [(); 3].map(|()| BTreeSet::new()));
    for _ in 0..200 {
        play(&[(); 60].map(|()| rng.u64(..)), |Move { before, command, after, .. }| {
            if before == after {
                return;
            }
            seen[0].insert(draw::command_number(command));
            if let Command::Act(_, action) = command {
                seen[1].insert(draw::action_number(action));
                seen[2].extend(if let Action::On(_, deed) = action { Some(draw::deed_number(deed)) } else { None });
            }
        });
    }
    assert_eq!(seen, [draw::COMMANDS, draw::ACTIONS, draw::DEEDS].map(|count| BTreeSet::from_iter(0..count)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hit_points_stay_within_their_bounds(seeds in seeds()) {
        play(&seeds, |Move { after, .. }| {
            for creature in after.campaigns.iter().flat_map(|campaign| &campaign.creatures) {
                let (hp, is_dead) = (creature.pools.hp, creature.status() == Status::Dead);
                let least = creature.dead_at().map_or(0, |threshold| if is_dead { i32::MIN } else { threshold + 1 });
                assert!((least..=creature.maximum()).contains(&hp) && creature.pools.temporary >= 0, "{creature:?}");
                assert!(creature.form().is_none_or(|(left, maximum)| (1..=maximum).contains(&left)), "{creature:?}");
                assert_eq!(creature.clone().checked().as_ref(), Ok(creature));
            }
        });
    }

    #[test]
    fn everyone_has_one_seat_and_the_turn_is_a_fighters(seeds in seeds()) {
        play(&seeds, |Move { after, result, .. }| {
            assert!(result.ok().and_then(|outcome| outcome.opens).is_none_or(|id| after.campaign(id).is_some()));
            for campaign in &after.campaigns {
                let Campaign { creatures, groups, fight, .. } = campaign;
                assert_eq!(creatures.iter().map(|one| one.id).collect::<HashSet<_>>().len(), creatures.len());
                assert!(creatures.iter().all(|one| one.place.group.is_none_or(|id| campaign.group(id).is_some())));
                assert!(groups.iter().all(|group| !campaign.members(Some(group.id)).is_empty()));
                assert!(fight.is_none_or(|fight| campaign.order().contains(&fight.turn)));
            }
        });
    }

    #[test]
    fn a_refused_command_changes_nothing(seeds in seeds()) {
        play(&seeds, |Move { before, command, result, after }| {
            assert!(result.is_ok() || before == after, "{command:?}: {result:?}");
        });
    }

    #[test]
    fn no_action_or_its_undo_touches_another_campaign(seeds in seeds()) {
        play(&seeds, |Move { before, command, after, .. }| {
            let own = match command {
                Command::Act(id, _) => id,
                Command::Undo(id, _) if matches!(before.latest(*id), Some(library::Latest::InCampaign(_))) => id,
                _ => return,
            };
            let [mut before, mut after] = [before, after].map(Library::clone);
            for library in [&mut before, &mut after] {
                library.campaigns.retain(|one| one.id != *own);
            }
            assert_eq!(after, before, "{command:?}");
        });
    }

    #[test]
    fn undo_takes_back_any_command_exactly(seeds in seeds()) {
        play(&seeds, |Move { before, command, after, .. }| {
            if matches!(command, Command::Undo(..)) || is_keystroke(before, command, after) {
                return;
            }
            let mut undone = after.clone();
            if newest_entry(after) != newest_entry(before) {
                undo(&mut undone, newest(after).unwrap().0);
            }
            assert_same(&undone, before);
        });
    }

    #[test]
    fn undo_walks_back_through_every_state_after_saving_and_reopening(seeds in seeds()) {
        let (mut library, mut earlier) = (draw::start(), Vec::new());
        for mut rng in seeds.into_iter().map(Rng::with_seed) {
            let (mut before, command) = (library.clone(), draw::command(&library, &mut rng));
            if matches!(command, Command::Undo(..)) || library.apply(&command, &mut rng).is_err() {
                continue;
            }
            if is_keystroke(&before, &command, &library) {
                before = earlier.pop().unwrap();
            }
            earlier.extend((newest_entry(&library) != newest_entry(&before)).then_some(before));
        }
        let mut library = reopened(&library);
        while let Some(before) = earlier.pop() {
            let open = newest(&library).unwrap().0;
            undo(&mut library, open);
            assert_same(&library, &before);
        }
    }

    #[test]
    fn saving_changes_nothing(seeds in seeds()) {
        let library = play(&seeds, |_| {});
        prop_assert_eq!(reopened(&library), library);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_backup_with_anything_in_it_reads_back(seeds in seeds()) {
        play(&seeds, |Move { after, .. }| {
            let is_empty = !after.has_creatures() && after.monsters.is_empty() && after.rolls.is_empty();
            let expected = if is_empty { Err(ReadError::Empty) } else { Ok(without_journals(after)) };
            assert_eq!(saved::read_backup(&saved::backup(after)), expected);
        });
    }

    #[test]
    fn a_creature_survives_a_link_but_for_its_note(seeds in seeds()) {
        play(&seeds, |Move { before, after, .. }| {
            for campaign in &after.campaigns {
                let old = |id| before.campaign(campaign.id)?.creature(id);
                let is_changed = |one: &&Creature| old(one.id) != Some(one);
                for creature in campaign.creatures.iter().filter(is_changed) {
                    let link = link_to(&[creature], campaign);
                    let other = opened(&link);
                    let [arrived] = &other.creatures[..] else { panic!("{link}") };
                    assert_eq!((as_shared(arrived), arrived.note.as_str()), (as_shared(creature), ""), "{link}");
                    let groups = [other.group_of(arrived), campaign.group_of(creature)];
                    let [got, want] = groups.map(|group| group.map(|group| &group.name));
                    assert_eq!(got, want, "{link}");
                }
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_whole_campaigns_link_carries_its_groups_order_round_and_turn(seeds in seeds()) {
        for mut campaign in play(&seeds, |_| {}).campaigns.into_iter().filter(|one| !one.creatures.is_empty()) {
            // Two of one name would be numbered as they arrive.
            let mut taken = HashSet::new();
            for (creature, letter) in campaign.creatures.iter_mut().zip('А'..) {
                if !taken.insert(creature.name.clone()) {
                    creature.name.push(letter);
                }
            }
            let link = link_to(&campaign.creatures.iter().collect::<Vec<_>>(), &campaign);
            let other = opened(&link);
            prop_assert_eq!(other.creatures.len(), campaign.creatures.len());
            // A group that is sent alone has nobody to wait for.
            let is_one_group = campaign.groups.len() == 1 && campaign.members(None).is_empty();
            for creature in &campaign.creatures {
                let arrived = other.creatures.iter().find(|one| one.name == creature.name).expect(&link);
                prop_assert_eq!(as_shared(arrived), as_shared(creature), "{}", link);
                let [got, want] = [other.whereabouts(arrived), campaign.whereabouts(creature)].map(|to| match to {
                    Destination::Waiting(name) if is_one_group => Destination::Named(name),
                    to => to,
                });
                prop_assert_eq!(got, want, "{}", link);
            }
            let order = |one: &Campaign| names(one, &one.order()).join("\n");
            let fight = |one: &Campaign| one.fight.map(|fight| (fight.is_by_sides, order(one)));
            prop_assert_eq!((turn(&other), fight(&other)), (turn(&campaign), fight(&campaign)), "{}", link);
        }
    }
}
