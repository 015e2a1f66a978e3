//! Creatures in links.

mod reading;
mod sharing;

use hitdice::form::Offer;
use hitdice::link::{Link, Page};
use hitdice::tracker::*;

use crate::support::*;

fn everyone(campaign: &Campaign) -> Vec<&Creature> {
    campaign.creatures.iter().collect()
}

pub fn link_to(creatures: &[&Creature], campaign: &Campaign) -> String {
    Link::new(Page::Table, Offer::write(creatures, campaign).unwrap()).fragment()
}

#[track_caller]
pub fn accept(campaign: &mut Campaign, link: &str) -> Vec<Event> {
    let offer = Offer::read(&Link::parse(link).params).unwrap_or_else(|error| panic!("{link}: {}", en(&error)));
    act(campaign, offer.action(campaign, AVERAGE, &mut faces(&[])))
}

/// The campaign that a link makes on another device.
#[track_caller]
pub fn opened(link: &str) -> Campaign {
    let mut campaign = Campaign::default();
    accept(&mut campaign, link);
    campaign
}

/// Without what a link does not carry.
pub fn as_shared(creature: &Creature) -> Creature {
    let place = Place { group: None, ..creature.place };
    let mut shared = Creature { id: CreatureId::default(), note: String::new(), place, ..creature.clone() };
    shared.rename_anchors(|_| None);
    shared
}

/// Gives the link, once it has brought the same creatures to another device.
#[track_caller]
fn passed_on(campaign: &Campaign) -> String {
    let link = link_to(&everyone(campaign), campaign);
    let sorted = |campaign: &Campaign| {
        let mut all: Vec<_> = campaign.creatures.iter().map(as_shared).collect();
        all.sort_by_key(|one| one.name.clone());
        all
    };
    assert_eq!(sorted(&opened(&link)), sorted(campaign), "{link}");
    link
}
