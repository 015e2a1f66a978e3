//! What a creature's edition offers besides a plain hit, as data for the views to draw.

use super::*;
use crate::rules::Death;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Button(Button),
    DeathRoll(DeathRoll),
    Counter(Counter),
    Switch(Switch),
    /// These two go with the next hit, and change nothing by themselves.
    HitSwitch(HitSwitch),
    HitNumber(HitNumber),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HitSwitch {
    Critical,
    Nonlethal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HitNumber {
    Resistance,
    Weakness,
}

/// Where a control is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Beside its hit points.
    Card,
    /// With the amount.
    Hit,
    Details,
}

impl Control {
    pub fn spot(self) -> Spot {
        match self {
            Control::Button(Button::TreatWounds) | Control::Counter(_) | Control::Switch(_) => Spot::Details,
            Control::DeathRoll(_) | Control::Button(_) => Spot::Card,
            Control::HitSwitch(_) | Control::HitNumber(_) => Spot::Hit,
        }
    }
}

impl HitSwitch {
    pub fn of(self, options: &mut HitOptions) -> &mut bool {
        match self {
            HitSwitch::Critical => &mut options.is_critical,
            HitSwitch::Nonlethal => &mut options.is_nonlethal,
        }
    }
}

impl HitNumber {
    pub fn of(self, options: &mut HitOptions) -> &mut i32 {
        match self {
            HitNumber::Resistance => &mut options.resistance,
            HitNumber::Weakness => &mut options.weakness,
        }
    }
}

impl Creature {
    /// Those that apply to it now.
    pub fn controls(&self) -> Vec<Control> {
        use Control::{Button as Tap, Counter as Count, HitNumber as Number, HitSwitch as Mark, Switch as Flip};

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
                (Mark(HitSwitch::Nonlethal), true),
            ],
            Death::Fifth => &[
                (Mark(HitSwitch::Critical), is_dying || status == Status::Stable),
                (Count(Counter::Exhaustion), is_character),
            ],
            Death::Pathfinder2 => &[
                (Mark(HitSwitch::Critical), is_character),
                (Number(HitNumber::Resistance), true),
                (Number(HitNumber::Weakness), true),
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
            (Flip(Switch::Resistant), self.is_open_to(&Effect::Resistance) || self.has(&Effect::Resistance)),
            (Flip(Switch::IsCharacter), matches!(self.nature, Nature::Figures(_))),
            (Flip(Switch::Hidden), self.place.group.is_some() || self.place.is_hidden),
        ];
        let others =
            of_edition.iter().chain(&in_any_edition).filter(|(_, applies)| *applies).map(|(control, _)| *control);
        self.death_roll().map(Control::DeathRoll).into_iter().chain(others).collect()
    }

    /// What the start of its turn calls for.
    pub fn due(&self) -> Option<Deed> {
        self.controls().into_iter().find_map(|control| match control {
            Control::DeathRoll(_) => Some(Deed::RollAgainstDeath(None)),
            Control::Button(Button::Bleed) => Some(Deed::Press(Button::Bleed)),
            _ => None,
        })
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Resistant => self.has(&Effect::Resistance),
            Switch::IsCharacter => self.is_character(),
            Switch::DiesAtMinusTen => self.dying == Dying::Second { may_sink: true },
            Switch::Hidden => self.place.is_hidden,
        }
    }
}
