mod backup;
mod fifth_edition;
mod fight;
mod groups;
mod lasting;
mod offers;
mod other_editions;
mod rests;
mod roster;
mod sequences;
mod ways;

use hitdice::form::Offer;
use hitdice::form::table::read_amount;
use hitdice::monster::Points;
use hitdice::saved;
use hitdice::text::{Lang, Phrase};
use hitdice::tracker::{Creature, Destination, Effect, Hit, Tracker};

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

/// Those whom a link offers, with their average hit points.
fn offered(query: &str) -> Vec<Creature> {
    let offer = Offer::read(&params(query)).unwrap_or_else(|error| panic!("{query}: {}", en(&error)));
    offer.creatures(Points::Average, Lang::En, &mut faces(&[]))
}

/// Adds monsters to a named group, and gives its id.
fn prepare(tracker: &mut Tracker, group: &str, monsters: &str) -> i32 {
    let ids = tracker.add_to(&Destination::Named(group.to_owned()), &offered(&format!("add={monsters}"))).unwrap();
    tracker.creature(ids[0]).unwrap().group
}

fn names<'a>(tracker: &'a Tracker, ids: &[i32]) -> Vec<&'a str> {
    ids.iter().map(|id| tracker.creature(*id).unwrap().name.as_str()).collect()
}
