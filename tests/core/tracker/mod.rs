mod backup;
mod fifth_edition;
mod other_editions;
mod roster;
mod sequences;

use hitdice::form::table::read_amount;
use hitdice::saved;
use hitdice::text::Phrase;
use hitdice::tracker::{Creature, Effect, Hit, Tracker};

use crate::support::*;

const FIGHTER: &str = "class=fighter:5&con=14";

/// After one hit.
fn hurt(query: &str, amount: i32) -> Creature {
    let mut creature = creature(query);
    creature.damage(hit(amount));
    creature
}

fn hit(amount: i32) -> Hit {
    Hit { amount, ..Hit::default() }
}

/// `who` is the targets, and those of them who saved.
fn damage(tracker: &mut Tracker, amount: &str, who: [&[i32]; 2], rolls: &[i32]) {
    let amount = read_amount(amount).unwrap().unwrap();
    tracker.apply(Effect::Damage, &amount, Hit::default(), who, &mut faces(rolls)).unwrap();
}

fn damage_first(tracker: &mut Tracker, amount: &str) {
    damage(tracker, amount, [&[1], &[]], &[]);
}

fn act_on_first(tracker: &mut Tracker, action: &mut dyn FnMut(&mut Creature) -> Phrase) {
    tracker.act_on(&[1], &Phrase::default(), action);
}
