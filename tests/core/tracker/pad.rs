//! The amount, and what is set for it before it is dealt.

use hitdice::form::table::{likely_purpose, starts_amount};

use super::*;

const ALL_SET: HitOptions = HitOptions {
    is_halved: true,
    is_doubled: true,
    is_unresisted: true,
    is_critical: true,
    is_nonlethal: true,
    meets: Vec::new(),
    save: None,
};

fn selected(numbers: &[u32]) -> Selection {
    Selection(ids(numbers))
}

#[test]
fn a_bad_amount_is_named() {
    for (amount, cause) in
        [("abc", "a number or dice"), ("-5", "without its minus"), ("1000000", "0 to 999,999"), ("2,5", "whole")]
    {
        let message = en(&read_amount(amount).expect_err(amount));
        assert!(message.contains(cause), "{amount}: {message}");
    }
}

#[test]
fn enter_heals_an_amount_with_a_plus() {
    assert_eq!(
        ["+3", " +2d4", "3", "2d4+3"].map(likely_purpose),
        [Purpose::Heal, Purpose::Heal, Purpose::Damage, Purpose::Damage]
    );
}

#[test]
fn a_sign_or_a_die_letter_typed_on_a_row_starts_the_amount_as_a_digit_does() {
    assert!(["7", "+", "-", "d", "D", "к", "("].into_iter().all(starts_amount));
    assert!(![" ", "", "Enter", "Tab", "ArrowDown", "Shift", "Dead"].into_iter().any(starts_amount));
}

#[test]
fn a_pending_hit_keeps_only_the_options_that_are_in_sight() {
    let mut raging = fighter("5e");
    raging.flip(Switch::Resistant, true);
    let anywhere = || HitOptions { is_halved: true, is_doubled: true, ..PLAIN };
    for (target, options) in [
        (fighter("5e"), anywhere()),
        (raging, HitOptions { is_unresisted: true, ..anywhere() }),
        (brought_to(fighter("5e"), 0), HitOptions { is_critical: true, ..anywhere() }),
        (fighter("3.5"), HitOptions { is_nonlethal: true, ..anywhere() }),
        (fighter("pf2"), HitOptions { is_critical: true, is_nonlethal: true, ..anywhere() }),
    ] {
        let pending = PendingHit { options: ALL_SET, ..PendingHit::default() };
        assert_eq!(
            pending.kept(&selected(&[1]), &selected(&[1]), &campaign_of(&[target]).concerns(&selected(&[1]))).options,
            options
        );
    }
}

#[test]
fn a_pending_hit_is_not_carried_over_to_others() {
    let campaign = campaign_of(&vec![fighter("pf2"); 3]);
    let pending = PendingHit { options: ALL_SET, ..PendingHit::default() };
    for now in [selected(&[3]), selected(&[])] {
        assert_eq!(pending.kept(&selected(&[1, 2]), &now, &campaign.concerns(&now)), PendingHit::default());
    }
}

#[test]
fn a_save_is_kept_only_for_one_of_several_who_is_still_selected() {
    let mut pending = PendingHit::default();
    for id in ids(&[1, 2]) {
        pending.toggle_save(id, Degree::Success);
    }
    for (now, saved) in [(&[1, 2, 3, 4][..], &[1, 2][..]), (&[2, 3], &[2]), (&[2], &[])] {
        let kept = pending.kept(&selected(&[1, 2, 3]), &selected(now), &Concerns::default()).saves;
        assert_eq!(kept.into_iter().map(|(id, _)| id).collect::<Vec<_>>(), ids(saved));
    }
}

#[test]
fn a_selection_loses_those_who_left_and_someone_alone_needs_none() {
    assert_eq!(selected(&[3, 9, 1]).within(&campaign_of(&offered("add=goblin:3"))), selected(&[3, 1]));
    assert_eq!(selected(&[]).within(&campaign_with(FIGHTER)), selected(&[1]));
}

#[test]
fn chips_offer_the_types_that_matter_to_the_targets_and_no_others() {
    use DamageType::*;
    for (monsters, kinds, conditions) in [
        ("goblin,ogre", &[][..], &[][..]),
        ("troll", &[Acid, Fire], &[]),
        ("zombie", &[Poison, Radiant], &[]),
        ("werewolf,hell-hound", &[Bludgeoning, Piercing, Slashing, Fire], &["magic-or-silver"]),
    ] {
        let concerns = campaign_of(&offered(&format!("add={monsters}"))).concerns(&selected(&[1, 2]));
        let conditions: Vec<_> = conditions.iter().map(|id| Condition::named(id)).collect();
        assert_eq!((&concerns.kinds[..], concerns.conditions), (kinds, conditions), "{monsters}");
    }
}

#[test]
fn saves_are_rolled_for_monsters_whose_bonus_is_known_and_for_nobody_else() {
    let others = offered("add=goblin:2&1-name=Guard&1-max=9&2-name=Pip&2-class=rogue:1&2-saves=0,5,0,0,0,0");
    let (campaign, mut pending) = (campaign_of(&others), PendingHit::default());
    pending.options.save = Some(Save { ability: Ability::Dex, difficulty_class: 15, negates: false });
    pending.roll_saves(&campaign.order(), &campaign, &mut faces(&[13, 12]));
    let results = |pending: &PendingHit| {
        ids(&[1, 2, 3, 4]).into_iter().map(|id| pending.save_of(id).map(|one| one.degree)).collect::<Vec<_>>()
    };
    assert_eq!(results(&pending), [None, None, Some(Degree::Success), Some(Degree::Failure)]);
    pending.toggle_save(CreatureId(4), Degree::Success);
    pending.toggle_save(CreatureId(3), Degree::Success);
    assert_eq!(results(&pending), [None, None, None, Some(Degree::Success)]);
}

#[test]
fn pathfinder_2e_has_four_degrees_which_the_ends_of_the_die_move() {
    use Degree::*;
    for (face, bonus, four, two) in [
        (10, 10, Success, Success),
        (10, 9, Failure, Failure),
        (10, 20, CriticalSuccess, Success),
        (10, 0, CriticalFailure, Failure),
        (20, -1, Success, Failure),
        (20, 15, CriticalSuccess, Success),
        (1, 19, Failure, Success),
    ] {
        assert_eq!(
            [true, false].map(|has_four| Degree::of(face, bonus, 20, has_four)),
            [four, two],
            "{face} + {bonus}"
        );
    }
}
