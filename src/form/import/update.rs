//! What a file would change in a character at the table.

use crate::character::Changes;
use crate::text::{Phrase, Signed, Text};
use crate::tracker::{Creature, State};

/// Its label, and what a creature has of it.
type Figure = (Text, fn(&Creature) -> Phrase);

#[derive(Clone, Copy, Debug)]
pub struct Update<'a> {
    pub from: &'a Creature,
    pub to: &'a Creature,
}

impl Update<'_> {
    /// A line for each change.
    pub fn lines(self) -> Vec<Phrase> {
        let mut lines = match (self.from.character(), self.to.character()) {
            (Some(from), Some(to)) => Changes::new(&from, &to).lines(),
            (_, to) => to.iter().map(|to| to.outline()).collect(),
        };
        let figures: [Figure; 7] = [
            (self.to.rules().terms.hit_points(), |one| phrase!("{0}/{1}", "{0}/{1}", one.pools.hp, one.maximum())),
            (text!("Состояние", "State"), |one| Phrase::of(&State { is_bloodied: false, ..one.state() })),
            (text!("Временные", "Temporary"), |one| Phrase::of(&one.pools.temporary)),
            (text!("Осталось костей", "Dice left"), |one| {
                listed(one.reserves().iter().map(|dice| Phrase::of(dice)))
            }),
            (text!("Эффекты", "Effects"), |one| listed(one.effects.iter().map(|effect| Phrase::of(effect)))),
            (self.to.rules().terms.armour_class(), |one| Phrase::of(&one.profile.armour_class)),
            (text!("Спасброски", "Saves"), |one| {
                listed(one.profile.saves.0.into_iter().flatten().map(|bonus| Phrase::of(&Signed(bonus))))
            }),
        ];
        for (label, figure) in figures {
            lines.extend(match (figure(self.from), figure(self.to)) {
                (from, to) if from == to => None,
                (from, to) if from.is_empty() => Some(phrase!("{0}: {1}", "{0}: {1}", label, to)),
                (from, to) if to.is_empty() => {
                    Some(phrase!("{0}: {1}\u{a0}→ нет", "{0}: {1}\u{a0}→ none", label, from))
                }
                (from, to) => Some(phrase!("{0}: {1}\u{a0}→ {2}", "{0}: {1}\u{a0}→ {2}", label, from, to)),
            });
        }
        lines
    }
}

fn listed(items: impl Iterator<Item = Phrase>) -> Phrase {
    let mut list = Phrase::default();
    for item in items {
        list.append(", ", &item);
    }
    list
}
