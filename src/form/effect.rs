//! An effect, as a game master describes it.

use super::table::read_amount;
use super::{NumberField, read_name};
use crate::text::{Phrase, Text, trim};
use crate::tracker::*;

pub const ROUNDS: NumberField = NumberField::new(text!("Раундов", "Rounds"), 1..=MOST_ROUNDS).blank_means(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    #[default]
    Never,
    Rounds,
    TurnStart,
    TurnEnd,
    Save,
    Concentration,
    Fight,
    ShortRest,
    LongRest,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EffectForm {
    pub ending: Ending,
    pub rounds: String,
    /// Whose turn or concentration ends it.
    pub whose: Option<CreatureId>,
    pub name: String,
    /// Damage, or with a plus healing.
    pub each_turn: String,
}

impl Ending {
    pub const ALL: [(Ending, &str, Text); 9] = [
        (Ending::Never, "never", text!("Пока не снимут", "Until removed")),
        (Ending::Rounds, "rounds", text!("Раунды", "Rounds")),
        (Ending::Save, "save", text!("Спасбросок", "A save")),
        (Ending::TurnStart, "start", text!("Начало хода", "A turn’s start")),
        (Ending::TurnEnd, "end", text!("Конец хода", "A turn’s end")),
        (Ending::Concentration, "concentration", text!("Концентрация", "Concentration")),
        (Ending::Fight, "fight", text!("Конец боя", "The fight’s end")),
        (Ending::ShortRest, "short", text!("Любой отдых", "Any rest")),
        (Ending::LongRest, "long", text!("Продолж. отдых", "A long rest")),
    ];

    /// Those whom it can go by, for an ending that needs someone.
    pub fn candidates(self, campaign: &Campaign) -> Option<Vec<&Creature>> {
        let fighters = campaign.fighters().into_iter().filter(|one| one.takes_turns());
        match self {
            Ending::TurnStart | Ending::TurnEnd => Some(fighters.collect()),
            Ending::Concentration => Some(fighters.filter(|one| one.is_open_to(&Effect::CONCENTRATION)).collect()),
            _ => None,
        }
    }

    pub fn is_possible(self, campaign: &Campaign) -> bool {
        self.candidates(campaign).is_none_or(|all| !all.is_empty())
    }
}

impl EffectForm {
    /// The one who was picked, or else the one whose turn it is, or else the first who could be.
    pub fn anchor(&self, campaign: &Campaign) -> Option<CreatureId> {
        let ids: Vec<CreatureId> = self.ending.candidates(campaign)?.iter().map(|one| one.id).collect();
        let wanted = self.whose.into_iter().chain(campaign.fight.map(|fight| fight.turn));
        wanted.chain(ids.first().copied()).find(|id| ids.contains(id))
    }

    pub fn end(&self, campaign: &Campaign) -> Result<End, Phrase> {
        let anchor =
            || self.anchor(campaign).ok_or_else(|| phrase!("Выберите, когда он кончится.", "Choose when it ends."));
        Ok(match self.ending {
            Ending::Never => End::Never,
            Ending::Rounds => campaign.after_rounds(ROUNDS.read(&self.rounds)?),
            Ending::TurnStart => campaign.at_next_turn(anchor()?, Edge::Start),
            Ending::TurnEnd => campaign.at_next_turn(anchor()?, Edge::End),
            Ending::Save => End::Save,
            Ending::Concentration => End::Concentration(anchor()?),
            Ending::Fight => End::Fight,
            Ending::ShortRest => End::ShortRest,
            Ending::LongRest => End::LongRest,
        })
    }

    /// One that we know by name. It keeps its own end, unless another is chosen.
    pub fn usual(&self, effect: Effect, campaign: &Campaign) -> Result<Effect, Phrase> {
        Ok(if self.ending == Ending::Never { effect } else { Effect { end: self.end(campaign)?, ..effect } })
    }

    /// What is typed, if anything is. In Pathfinder 2e, damage with no other end is persistent.
    pub fn own(&self, campaign: &Campaign) -> Result<Option<Effect>, Phrase> {
        let consequence = read_amount(&self.each_turn)?.map(|formula| {
            let text = trim(formula.text());
            text.strip_prefix('+').map_or_else(
                || Consequence::Damage(text.to_owned()),
                |text| Consequence::Healing(trim(text).to_owned()),
            )
        });
        let is_damage = matches!(consequence, Some(Consequence::Damage(_)));
        let is_persistent =
            is_damage && self.ending == Ending::Never && campaign.edition().wounds.damage.has_four_degrees;
        let name = match read_name(&self.name)? {
            name if !name.is_empty() => EffectName::Own(name),
            _ if consequence.is_none() => return Ok(None),
            _ => EffectName::Usual(if is_persistent { Usual::Persistent } else { Usual::Ongoing }),
        };
        Ok(Some(Effect { name, end: if is_persistent { End::FlatCheck } else { self.end(campaign)? }, consequence }))
    }
}

/// What an edition offers in one tap.
pub fn usual_effects(campaign: &Campaign) -> Vec<Effect> {
    let rules = campaign.edition();
    let conditions = Usual::conditions(rules).iter().map(|name| Effect::usual(*name, End::Never, None));
    conditions.chain(rules.wounds.resistance_halves.then(Effect::rage)).collect()
}
