//! The cards of one import, in the order that their files came.

use super::{Answer, Card, Review, Whom};
use crate::text::{Phrase, same_id};
use crate::tracker::{Campaign, Creature, CreatureId};

/// No two cards ever have the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardId(usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cards {
    all: Vec<(CardId, Card)>,
    last_id: CardId,
    /// How many of its files are still being read.
    pending: usize,
    /// Likewise, of imports that are over. Their answers come first.
    abandoned: usize,
}

impl Cards {
    /// Ends this import: neither its cards nor the answers that it waits for are part of the next.
    pub fn clear(&mut self) {
        self.all.clear();
        self.abandoned += std::mem::take(&mut self.pending);
    }

    pub fn expect(&mut self, files: usize) {
        self.pending += files;
    }

    pub fn pending(&self) -> usize {
        self.pending
    }

    /// The same file a second time is the same card, and a changed one of the same name and character takes its place.
    pub fn receive(&mut self, file: String, answer: Answer) {
        if self.abandoned > 0 {
            return self.abandoned -= 1;
        }
        self.pending = self.pending.saturating_sub(1);
        if self.all.iter().any(|(_, older)| older.file == file && older.answer == answer) {
            return;
        }
        let mut card = Card::new(file, answer);
        let name = card.character_name();
        self.all.retain_mut(|(_, older)| {
            let is_namesake = older.character_name().zip(name.as_ref()).is_some_and(|(old, new)| same_id(&old, new));
            if is_namesake && matches!(older.updates, Whom::Chosen(_)) {
                card.updates = std::mem::replace(&mut older.updates, Whom::Nobody);
            }
            !(is_namesake && older.file == card.file)
        });
        self.last_id.0 += 1;
        self.all.push((self.last_id, card));
    }

    pub fn ids(&self) -> Vec<CardId> {
        self.all.iter().map(|(id, _)| *id).collect()
    }

    pub fn get(&self, id: CardId) -> Option<&Card> {
        self.all.iter().find(|(own, _)| *own == id).map(|(_, card)| card)
    }

    pub fn get_mut(&mut self, id: CardId) -> Option<&mut Card> {
        self.all.iter_mut().find(|(own, _)| *own == id).map(|(_, card)| card)
    }

    pub fn remove(&mut self, id: CardId) {
        self.all.retain(|(own, _)| *own != id);
    }

    /// Another card that has chosen the same character gives way.
    pub fn choose(&mut self, id: CardId, character: Option<CreatureId>) {
        let whom = character.map_or(Whom::Nobody, Whom::Chosen);
        for (own, card) in self.all.iter_mut().filter(|(own, card)| *own == id || card.updates == whom) {
            card.updates = if *own == id { whom } else { Whom::Nobody };
        }
    }

    /// Whom a card updates. A namesake goes to the card that has chosen it, or else to the latest of its name.
    pub fn updated<'a>(&self, id: CardId, campaign: &'a Campaign) -> Option<&'a Creature> {
        let wish = |card: &Card| {
            let name = card.character_name()?;
            match card.updates {
                Whom::Namesake => campaign.character_named(&name),
                Whom::Nobody => None,
                Whom::Chosen(id) => campaign.creature(id).filter(|one| one.is_character()),
            }
        };
        let old = wish(self.get(id)?)?;
        let rivals = self.all.iter().filter(|(_, card)| wish(card).is_some_and(|one| one.id == old.id));
        let (winner, _) = rivals.max_by_key(|(_, card)| card.updates != Whom::Namesake)?;
        (*winner == id).then_some(old)
    }

    pub fn reviews(&self, campaign: &Campaign) -> Vec<Result<Review, Phrase>> {
        self.all.iter().map(|(id, card)| card.review(self.updated(*id, campaign))).collect()
    }
}
