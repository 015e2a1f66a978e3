//! How hard a group of monsters is for the party: by the book's budget, and by exact odds.

mod budget;
mod danger;
mod wording;

pub use budget::{Difficulty, Weight, experience};
pub use danger::{Blast, Danger, Peril};

use crate::tracker::{Campaign, Creature, GroupId, split_number};

pub struct Encounter<'a> {
    campaign: &'a Campaign,
    /// The characters who are alive.
    party: Vec<&'a Creature>,
    /// Those who have not fallen.
    kinds: Vec<Kind<'a>>,
}

/// Identical monsters, of whom there is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind<'a>(pub Vec<&'a Creature>);

impl<'a> Kind<'a> {
    pub fn all_of(creatures: impl IntoIterator<Item = &'a Creature>) -> Vec<Kind<'a>> {
        let mut kinds: Vec<Kind> = Vec::new();
        for one in creatures {
            match kinds.iter_mut().find(|kind| kind.first().is_like(one)) {
                Some(kind) => kind.0.push(one),
                None => kinds.push(Kind(vec![one])),
            }
        }
        kinds
    }

    pub fn first(&self) -> &'a Creature {
        self.0[0]
    }

    pub fn name(&self) -> &'a str {
        split_number(&self.first().name).0
    }
}

impl Encounter<'_> {
    pub fn of(campaign: &Campaign, group: GroupId) -> Encounter<'_> {
        let standing = |group| campaign.standing_members(group).into_iter().filter_map(|id| campaign.creature(id));
        let party = standing(None).filter(|one| one.is_character()).collect();
        Encounter { campaign, party, kinds: Kind::all_of(standing(Some(group))) }
    }
}
