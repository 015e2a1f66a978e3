//! What each [`Deed`] does.

use super::{Charge, Creature, Figures, Nature};
use crate::attack::Power;
use crate::damage::{Defence, Stance};
use crate::dice::Roller;
use crate::monster::Powers;
use crate::text::Lang;
use crate::tracker::action::changed;
use crate::tracker::{Button, Control, Deed, Detail, Dying, Effect, Step, Switch};

impl Creature {
    /// A control that it does not have now does nothing.
    pub fn undergo(&mut self, deed: &Deed, dice: &mut dyn Roller) -> Vec<Step> {
        let offers = |control| self.controls().contains(&control);
        match *deed {
            Deed::Press(button) if offers(Control::Button(button)) => self.press(button),
            Deed::Flip(switch, is_on) if offers(Control::Switch(switch)) && self.is_on(switch) != is_on => {
                self.flip(switch, is_on)
            }
            Deed::Count(counter, value) if offers(Control::Counter(counter)) => self.set_condition(counter, value),
            Deed::Press(_) | Deed::Flip(..) | Deed::Count(..) => Vec::new(),
            Deed::RollAgainstDeath(face) => self.roll_against_death(face, dice),
            Deed::Mark(counter, count) => self.mark(counter, count),
            Deed::Take(ref name) => self.take_remedy(name, dice),
            Deed::KeepRemedy(ref remedy) => self.keep_remedy(remedy),
            Deed::DropRemedy(ref name) => self.drop_remedy(name),
            Deed::Begin(ref effect) => self.begin(effect),
            Deed::End(ref effect) => self.end(effect),
            Deed::DropTemporary => {
                let step = Step::TemporaryDropped(self.pools.temporary);
                [changed(&mut self.pools.temporary, 0, step), self.end_spent_forms()].concat()
            }
            Deed::Answer(ref due, answer) => self.answer(due, answer, dice),
            Deed::Defend(stance, ref defence, is_on) => self.defend(stance, defence, is_on),
            Deed::Describe(ref detail) => self.describe(detail),
            Deed::Use(charge, used) => Vec::from_iter(self.set_used(charge, used)),
            Deed::SetPowers(ref powers) => self.set_powers(powers),
        }
    }

    fn press(&mut self, button: Button) -> Vec<Step> {
        match button {
            Button::Stabilise => self.stabilise(),
            Button::Revive => self.revive(),
            Button::Bleed => self.bleed(),
            Button::FortitudePassed => self.answer_massive_damage(true),
            Button::FortitudeFailed => self.answer_massive_damage(false),
            Button::TreatWounds => self.treat_wounds(),
        }
    }

    fn flip(&mut self, switch: Switch, is_on: bool) -> Vec<Step> {
        match (switch, &self.nature) {
            (Switch::Resistant, _) if is_on => self.begin(&Effect::resistance()),
            (Switch::Resistant, _) => self.end(&Effect::resistance()),
            (Switch::IsCharacter, &Nature::Figures(figures)) => {
                self.take_nature(Nature::Figures(Figures { is_character: is_on, ..figures }));
                vec![Step::MarkedAsCharacter(is_on)]
            }
            (Switch::IsCharacter, _) => Vec::new(),
            (Switch::Hidden, _) => changed(&mut self.place.is_hidden, is_on, Step::Hidden(is_on)),
            (Switch::DiesAtMinusTen, _) => {
                self.dying = Dying::Second { may_sink: is_on };
                self.with_state(Vec::from_iter(self.dead_at().map(Step::DiesAt)))
            }
        }
    }

    fn defend(&mut self, stance: Stance, defence: &Defence, is_on: bool) -> Vec<Step> {
        let defences = self.profile.defences(stance).with(defence, is_on);
        changed(self.profile.defences_mut(stance), defences.clone(), Step::Defences(stance, defences))
    }

    fn describe(&mut self, detail: &Detail) -> Vec<Step> {
        let step = Step::Described(detail.clone());
        let steps = match detail {
            Detail::Name(name) => changed(&mut self.name, name.clone(), step),
            Detail::Note(note) => changed(&mut self.note, note.clone(), step),
            Detail::ArmourClass(class) => changed(&mut self.profile.armour_class, *class, step),
            Detail::Save(ability, bonus) => changed(&mut self.profile.saves.0[*ability as usize], *bonus, step),
            Detail::Challenge(challenge) => changed(&mut self.profile.challenge, *challenge, step),
            Detail::LegendaryActions(count) => changed(&mut self.profile.legendary_actions, *count, step),
            Detail::LegendaryResistances(count) => changed(&mut self.profile.legendary_resistances, *count, step),
        };
        self.limit_used();
        steps
    }

    /// What it has used of a power stays with that power, wherever it is in the list now.
    fn set_powers(&mut self, powers: &Powers) -> Vec<Step> {
        let old = self.profile.powers.clone();
        let is_same =
            |one: &Power, other: &Power| Lang::ALL.iter().any(|lang| one.name.get(*lang) == other.name.get(*lang));
        self.pools.used.retain_mut(|(charge, _)| {
            let Charge::Power(at) = charge else { return true };
            let now = powers.all().iter().position(|power| old.all().get(*at).is_some_and(|old| is_same(old, power)));
            now.map(|now| *at = now).is_some()
        });
        let steps = changed(&mut self.profile.powers, powers.clone(), Step::PowersChanged);
        self.limit_used();
        steps
    }
}
