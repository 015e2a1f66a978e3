//! All that a block's monster can do, and what of it could not be read.

use super::block::{Block, Entries};
use super::words::has;
use super::{actions, attack_lines, routine};
use crate::attack::{MOST_POWERS, Power};
use crate::monster::Powers;
use crate::text::clipped;

pub fn read(block: &Block, entries: &Entries, thac0: Option<i32>) -> (Powers, Vec<String>) {
    let (mut powers, mut unread, mut multiattack, mut shared_limit) = (Vec::new(), Vec::new(), None, None);
    let mut are_ranged = Vec::new();
    for feature in block.features.iter().filter(|feature| !feature.title.is_empty()) {
        if has(&feature.title, routine::MULTIATTACK) {
            multiattack = multiattack.or(Some(feature));
        } else if let Some(power) = actions::power(feature) {
            are_ranged.push(actions::is_ranged(&feature.text));
            let is_choice = power.is_ordinary() && power.bonus.is_none();
            powers.push(Power { limit: power.limit.or(shared_limit.filter(|_| is_choice)), ..power });
        } else if has(&feature.text, "following|следующих") && actions::limit(&feature.title).is_some() {
            // "Breath Weapons (Recharge 5–6)" heads a choice of breaths.
            shared_limit = actions::limit(&feature.title);
        } else if feature.timing.is_some() {
            unread.push(feature.title.clone());
        }
    }
    if powers.is_empty() {
        let (listed, unlisted) = attack_lines::read(block, entries, thac0);
        (powers, unread) = (listed, [unread, unlisted].concat());
    } else if !routine::assign(&mut powers, &are_ranged, multiattack.map(|own| own.text.as_str())) {
        unread.splice(0..0, multiattack.map(|own| own.title.clone()));
    }
    let surplus = powers.split_off(powers.len().min(MOST_POWERS));
    unread.extend(surplus.iter().map(|power| power.name.get(crate::text::Lang::En).to_owned()));
    (Powers::Own(powers.into()), unread.iter().map(|text| clipped(text, Power::LONGEST_NAME)).collect())
}
