//! What a creature's edition offers besides a plain hit, as data for the views to draw.

use super::*;
use crate::rules::Death;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Button(Button),
    DeathRoll(DeathRoll),
    Counter(Counter),
    Switch(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Stabilise,
    Revive,
    /// A round of dying, where that needs no roll.
    Bleed,
    FortitudePassed,
    FortitudeFailed,
    TreatWounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    Resistant,
    IsCharacter,
    DiesAtMinusTen,
    Hidden,
}

/// It goes with the next hit, and changes nothing by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HitSwitch {
    Unresisted,
    Critical,
    Nonlethal,
}

/// Where a control is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Beside its hit points.
    Card,
    Details,
}

impl Control {
    pub fn spot(self) -> Spot {
        match self {
            Control::Button(Button::TreatWounds) | Control::Counter(_) | Control::Switch(_) => Spot::Details,
            Control::DeathRoll(_) | Control::Button(_) => Spot::Card,
        }
    }
}

impl HitSwitch {
    pub const ALL: [HitSwitch; 3] = [HitSwitch::Critical, HitSwitch::Nonlethal, HitSwitch::Unresisted];

    pub fn of(self, options: &mut HitOptions) -> &mut bool {
        match self {
            HitSwitch::Unresisted => &mut options.is_unresisted,
            HitSwitch::Critical => &mut options.is_critical,
            HitSwitch::Nonlethal => &mut options.is_nonlethal,
        }
    }
}

impl Creature {
    /// Those that apply to it now.
    pub fn controls(&self) -> Vec<Control> {
        use Control::{Button as Tap, Counter as Count, Switch as Flip};

        let (status, is_character, wounds) = (self.status(), self.is_character(), &self.rules().wounds);
        let (is_dying, can_pause) =
            (status == Status::Dying, is_character && !matches!(status, Status::Dying | Status::Dead));
        let of_edition: &[(Control, bool)] = match wounds.death {
            _ if self.is_lair() => &[],
            Death::NoRule | Death::AtZero | Death::Fourth => &[],
            Death::AtMinusTen => &[(Tap(Button::Bleed), is_dying)],
            Death::AtZeroOrMinusTen => &[(Tap(Button::Bleed), is_dying), (Flip(Switch::DiesAtMinusTen), is_character)],
            Death::Third | Death::Pathfinder1 => &[
                (Tap(Button::Bleed), is_dying),
                (Tap(Button::FortitudePassed), self.state().owes_fortitude()),
                (Tap(Button::FortitudeFailed), self.state().owes_fortitude()),
            ],
            Death::Fifth => &[(Count(Counter::Exhaustion), is_character)],
            Death::Pathfinder2 => &[
                (Tap(Button::TreatWounds), can_pause && self.dying.count(Counter::Wounded) > 0),
                (Count(Counter::Wounded), is_character),
                (Count(Counter::Doomed), is_character),
                (Count(Counter::Drained), is_character),
            ],
        };
        let in_any_edition = [
            (Tap(Button::Stabilise), is_dying),
            (Tap(Button::Revive), status == Status::Dead),
            // It outlasts a change of rules, and can then still be switched off.
            (Flip(Switch::Resistant), self.is_open_to(&Effect::resistance()) || self.has(&Effect::resistance())),
            (Flip(Switch::IsCharacter), matches!(self.nature, Nature::Figures(_))),
            (Flip(Switch::Hidden), self.place.group.is_some() || self.place.is_hidden),
        ];
        let others =
            of_edition.iter().chain(&in_any_edition).filter(|(_, applies)| *applies).map(|(control, _)| *control);
        self.death_roll().map(Control::DeathRoll).into_iter().chain(others).collect()
    }

    /// Those that make a difference to it now.
    pub(super) fn hit_switches(&self) -> impl Iterator<Item = HitSwitch> {
        let (death, is_down) = (self.death(), matches!(self.status(), Status::Dying | Status::Stable));
        HitSwitch::ALL.into_iter().filter(move |switch| match switch {
            HitSwitch::Critical => {
                death == Death::Pathfinder2 || death == Death::Fifth && is_down || self.profile.has_undead_fortitude
            }
            HitSwitch::Nonlethal => death == Death::Pathfinder2 || self.most_nonlethal() > 0,
            HitSwitch::Unresisted => {
                self.effects.iter().any(|own| matches!(own.consequence, Some(Consequence::Resistance(_))))
            }
        })
    }

    /// What one who is dying does at the start of its turn.
    pub fn dying_turn(&self) -> Option<Deed> {
        self.controls().into_iter().find_map(|control| match control {
            Control::DeathRoll(_) => Some(Deed::RollAgainstDeath(None)),
            Control::Button(Button::Bleed) => Some(Deed::Press(Button::Bleed)),
            _ => None,
        })
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Resistant => self.has(&Effect::resistance()),
            Switch::IsCharacter => self.is_character(),
            Switch::DiesAtMinusTen => self.dying == Dying::Second { may_sink: true },
            Switch::Hidden => self.place.is_hidden,
        }
    }
}
