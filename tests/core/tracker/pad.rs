//! The amount, and what is set for it before it is dealt.

use hitdice::form::table::{likely_purpose, starts_amount};

use super::*;

const ALL_SET: HitOptions = HitOptions {
    is_halved: true,
    is_doubled: true,
    is_unresisted: true,
    is_critical: true,
    is_nonlethal: true,
    weakness: 5,
    resistance: 3,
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
    let anywhere = HitOptions { is_halved: true, is_doubled: true, ..PLAIN };
    for (target, options) in [
        (fighter("5e"), anywhere),
        (raging, HitOptions { is_unresisted: true, ..anywhere }),
        (brought_to(fighter("5e"), 0), HitOptions { is_critical: true, ..anywhere }),
        (fighter("3.5"), HitOptions { is_nonlethal: true, ..anywhere }),
        (fighter("pf2"), HitOptions { is_critical: true, weakness: 5, resistance: 3, ..anywhere }),
    ] {
        let pending = PendingHit { options: ALL_SET, ..PendingHit::default() };
        assert_eq!(pending.kept(&selected(&[1]), &selected(&[1]), &campaign_of(&[target])).options, options);
    }
}

#[test]
fn a_pending_hit_is_not_carried_over_to_others() {
    let campaign = campaign_of(&vec![fighter("pf2"); 3]);
    let pending = PendingHit { options: ALL_SET, saved: selected(&[1]) };
    for now in [selected(&[3]), selected(&[])] {
        assert_eq!(pending.kept(&selected(&[1, 2]), &now, &campaign), PendingHit::default());
    }
}

#[test]
fn a_save_is_kept_only_for_one_of_several_who_is_still_selected() {
    let campaign = campaign_of(&offered("add=goblin:4"));
    let pending = PendingHit { saved: selected(&[1, 2]), ..PendingHit::default() };
    for (now, saved) in [(&[1, 2, 3, 4][..], &[1, 2][..]), (&[2, 3], &[2]), (&[2], &[])] {
        assert_eq!(pending.kept(&selected(&[1, 2, 3]), &selected(now), &campaign).saved, selected(saved));
    }
}

#[test]
fn a_selection_loses_those_who_left_and_someone_alone_needs_none() {
    assert_eq!(selected(&[3, 9, 1]).within(&campaign_of(&offered("add=goblin:3"))), selected(&[3, 1]));
    assert_eq!(selected(&[]).within(&campaign_with(FIGHTER)), selected(&[1]));
}
