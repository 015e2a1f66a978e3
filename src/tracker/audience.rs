//! What the players may see of a campaign. Their view is drawn from this alone, so nothing else can reach it.

use super::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// While there is a fight.
    pub round: Option<i32>,
    /// In the order of their turns.
    pub seen: Vec<Seen>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub id: CreatureId,
    pub name: String,
    pub is_ally: bool,
    pub has_turn: bool,
    /// `None` for a lair.
    pub health: Option<Health>,
    pub effects: Vec<EffectName>,
    /// For the party's characters alone.
    pub figures: Option<OpenFigures>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenFigures {
    pub hp: i32,
    pub maximum: i32,
    pub temporary: i32,
    pub percent: u64,
    pub state: State,
}

impl Campaign {
    pub fn scene(&self) -> Scene {
        let see = |one: &Creature| Seen {
            id: one.id,
            name: one.name.clone(),
            is_ally: one.place.group.is_none(),
            has_turn: self.fight.is_some_and(|fight| fight.turn == one.id),
            health: (!one.is_lair()).then(|| one.health()),
            effects: one.effects_in_sight().map(|effect| effect.name.clone()).collect(),
            figures: (one.place.group.is_none() && one.is_character()).then(|| OpenFigures {
                hp: one.pools.hp,
                maximum: one.maximum(),
                temporary: one.pools.temporary,
                percent: one.percent_of_maximum(one.pools.hp),
                state: one.state(),
            }),
        };
        let mut seen: Vec<Seen> = self.fighters().into_iter().filter(|one| !one.place.is_hidden).map(see).collect();
        if self.fight.is_none() {
            seen.sort_by_key(|one| !one.is_ally);
        }
        Scene { round: self.fight.map(|fight| fight.round), seen }
    }
}
