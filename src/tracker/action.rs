//! All that can be done in a campaign.

use super::*;
use crate::damage::{Ability, Amount, Defence, Degree, Stance};
use crate::dice::{FormulaError, Roller};
use crate::monster::{Challenge, Powers};
use crate::rules::{Character, RuleSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The amount is rolled once for all the targets.
    Amount {
        purpose: Purpose,
        amount: Amount,
        options: HitOptions,
        targets: Vec<Target>,
        source: Option<Source>,
    },
    Attack(Volley),
    /// Those to whom the deed does not apply are passed over.
    On(Vec<CreatureId>, Deed),
    /// `turn` carries on a fight that the arrivals were in, unless there is one here.
    Add {
        arrivals: Vec<Arrival>,
        turn: Option<Turn>,
    },
    /// Adds an unhurt copy to the same group.
    Duplicate(CreatureId),
    Remove(Vec<CreatureId>),
    /// Those of the party stay.
    ClearFallen,
    Regroup(Vec<CreatureId>, Destination),
    SetWaiting(GroupId, bool),
    RenameGroup(GroupId, String),
    /// Unhurt, as a group of that name that waits.
    CopyGroup(GroupId, String),
    ResetGroup(GroupId),
    /// Each becomes that character, and keeps its wounds.
    LevelUp(Vec<(CreatureId, Character)>),
    /// From the calculator: over a character, who keeps its wounds, or as a new one.
    Save {
        character: Character,
        over: Option<CreatureId>,
    },
    /// Starts a fight, or changes the order of the one that is on. Monsters and sides without a number are rolled for.
    SetOrder(Lineup),
    /// One place in the order, past a neighbour whose initiative it takes.
    Shift {
        id: CreatureId,
        is_earlier: bool,
    },
    NextTurn,
    EndFight,
    /// A hit die, or a [`SURGE`]. With no `face`, the die is rolled.
    Spend {
        id: CreatureId,
        sides: i32,
        face: Option<i32>,
    },
    ChooseSong(Song),
    /// They get what a short rest gives besides hit dice, and the next hit die belongs to another.
    EndShortRest(Vec<CreatureId>),
    /// `keeps_drains` decides for a lowered maximum, where the rules leave that open.
    LongRest {
        targets: Vec<CreatureId>,
        keeps_drains: bool,
    },
    Rename(String),
    SetEdition(&'static RuleSet),
    /// Pathfinder 1e's optional rule.
    SetMassiveDamage(bool),
}

/// What an amount is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Damage,
    Heal,
    Temporary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub id: CreatureId,
    pub save: Option<Degree>,
}

/// What is done to a creature, whoever else is at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Press(Button),
    Flip(Switch, bool),
    Count(Counter, i32),
    /// With the face of a real die, or none for the app to roll.
    RollAgainstDeath(Option<i32>),
    /// So many pips of a [`Tally`].
    Mark(Counter, i32),
    Take(RemedyName),
    KeepRemedy(Remedy),
    DropRemedy(RemedyName),
    Begin(Effect),
    End(Effect),
    DropTemporary,
    Answer(Due, Answer),
    /// Gives it a defence, or takes that away.
    Defend(Stance, Defence, bool),
    Describe(Detail),
    /// So many are used up.
    Use(Charge, i32),
    SetPowers(Powers),
}

/// One thing that is written about a creature. Each is set alone, so that another tab's edit of the rest stays.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Detail {
    Name(String),
    Note(String),
    ArmourClass(Option<i32>),
    Save(Ability, Option<i32>),
    Challenge(Option<Challenge>),
    LegendaryActions(i32),
    LegendaryResistances(i32),
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// What it names is not there, as when another tab has removed it.
    Gone,
    TooManyCreatures,
    /// By another group.
    NameTaken(String),
    Roll {
        formula: String,
        error: FormulaError,
    },
}

impl Action {
    pub fn add(to: &Destination, newcomers: Vec<Creature>) -> Action {
        let arrivals = newcomers.into_iter().map(|creature| Arrival::new(creature, to.clone()));
        Action::Add { arrivals: arrivals.collect(), turn: None }
    }
}

impl Campaign {
    /// A preview is this on a copy. [`Campaign::record`] also makes it undoable.
    pub fn apply(&mut self, action: &Action, dice: &mut dyn Roller) -> Result<Vec<Event>, Refusal> {
        let (order, turn) = (self.order(), self.turn_event());
        let mut events = match action {
            Action::Amount { purpose, amount, options, targets, source } => {
                let dealt = self.deal(*purpose, amount, options, targets, dice)?;
                let source = source.iter().flat_map(|own| self.change_any(&[own.by], |one| one.use_power(own.at)));
                dealt.into_iter().chain(source).collect()
            }
            Action::Attack(volley) => self.loose(volley, dice)?,
            Action::On(ids, deed) => {
                [self.change_each(ids, |creature| creature.undergo(deed, dice))?, self.sustain(deed)].concat()
            }
            Action::Add { arrivals, turn } => self.add(arrivals, *turn, dice)?,
            Action::Duplicate(id) => self.duplicate(*id, dice)?,
            Action::Remove(ids) => self.remove(ids)?,
            Action::ClearFallen => self.remove(&self.fallen_enemies())?,
            Action::Regroup(ids, to) => self.regroup(ids, to, dice)?,
            Action::SetWaiting(group, is_waiting) => self.set_waiting(*group, *is_waiting)?,
            Action::RenameGroup(group, name) => self.rename_group(*group, name)?,
            Action::CopyGroup(group, name) => self.copy_group(*group, name, dice)?,
            Action::ResetGroup(group) => self.reset_group(*group)?,
            Action::LevelUp(characters) => self.rebuild(characters)?,
            Action::Save { character, over: Some(id) } => self.rebuild(&[(*id, character.clone())])?,
            Action::Save { character, over: None } => {
                self.add(&[Arrival::new(Creature::of_character(character), Destination::Usual)], None, dice)?
            }
            Action::SetOrder(lineup) => self.set_order(lineup, dice),
            Action::Shift { id, is_earlier } => self.shift(*id, *is_earlier)?,
            Action::NextTurn => self.pass_turn(&order, dice),
            Action::EndFight => self.end_fight(),
            Action::Spend { id, sides, face } => self.spend(*id, *sides, *face, dice)?,
            Action::ChooseSong(song) => self.choose_song(*song, dice),
            Action::EndShortRest(targets) => self.end_short_rest(targets)?,
            Action::LongRest { targets, keeps_drains } => self.long_rest(targets, *keeps_drains, dice)?,
            Action::Rename(name) => changed(&mut self.name, name.clone(), Event::Renamed(name.clone())),
            Action::SetEdition(rules) => changed(&mut self.rules, Some(*rules), Event::EditionChosen(rules)),
            Action::SetMassiveDamage(is_on) => {
                changed(&mut self.has_massive_damage, *is_on, Event::MassiveDamage(*is_on))
            }
        };
        self.drop_empty_groups();
        if self.whose_turn().is_none_or(|creature| !self.is_in_fight(creature)) {
            events.extend(self.pass_turn(&order, dice));
        }
        self.move_the_dropped(&events);
        events.extend(self.end_unsustained());
        events.extend(self.turn_event().filter(|now| Some(now) != turn.as_ref()));
        self.adopt_edition();
        Ok(events)
    }

    fn deal(
        &mut self,
        purpose: Purpose,
        amount: &Amount,
        options: &HitOptions,
        targets: &[Target],
        dice: &mut dyn Roller,
    ) -> Result<Vec<Event>, Refusal> {
        let formula = amount.formula.text();
        let parts = amount.roll(dice).map_err(|error| Refusal::Roll { formula: formula.to_owned(), error })?;
        let may_be_massive = self.has_massive_damage;
        let mut hit = Hit { parts, save: None, options: options.clone(), may_be_massive };
        let ids: Vec<CreatureId> = targets.iter().map(|target| target.id).collect();
        let mut events = self.change_each(&ids, |creature| {
            hit.save = targets.iter().find(|target| target.id == creature.id).and_then(|target| target.save);
            creature.receive(purpose, &hit)
        })?;
        if purpose == Purpose::Damage {
            self.short_rest = ShortRest::default();
        }
        let formula = amount.formula.has_dice().then(|| formula.to_owned());
        events.insert(0, Event::Amount { purpose, formula, parts: hit.parts });
        Ok(events)
    }

    fn rebuild(&mut self, characters: &[(CreatureId, Character)]) -> Result<Vec<Event>, Refusal> {
        let ids: Vec<CreatureId> = characters.iter().map(|(id, _)| *id).collect();
        self.change_each(&ids, |creature| {
            let own = characters.iter().find(|(id, _)| *id == creature.id);
            own.map(|(_, character)| creature.rebuild(character)).unwrap_or_default()
        })
    }

    /// For those whom an action names: it is refused if none of them is here.
    pub(super) fn change_each(
        &mut self,
        ids: &[CreatureId],
        change: impl FnMut(&mut Creature) -> Vec<Step>,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_any(ids).map(|()| self.change_any(ids, change))
    }

    /// An event for each of them to whom something happens.
    pub(super) fn change_any(
        &mut self,
        ids: &[CreatureId],
        mut change: impl FnMut(&mut Creature) -> Vec<Step>,
    ) -> Vec<Event> {
        let named = self.creatures.iter_mut().filter(|creature| ids.contains(&creature.id));
        let event = |creature: &mut Creature| {
            let steps = change(creature);
            (!steps.is_empty()).then(|| Event::To(Who::of(creature), steps))
        };
        named.filter_map(event).collect()
    }

    pub(super) fn require_any(&self, ids: &[CreatureId]) -> Result<(), Refusal> {
        if ids.iter().any(|id| self.creature(*id).is_some()) { Ok(()) } else { Err(Refusal::Gone) }
    }
}

/// Sets a value, and reports that unless it was so already.
pub(super) fn changed<T: PartialEq, Report>(value: &mut T, new: T, report: Report) -> Vec<Report> {
    let is_new = *value != new;
    *value = new;
    Vec::from_iter(is_new.then_some(report))
}
