use crate::rules::RuleSet;
use crate::text::Text;
use crate::tracker::*;

impl Control {
    /// Its test id.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn label(self) -> Text {
        self.names().1
    }

    fn names(self) -> (&'static str, Text) {
        match self {
            Control::Button(button) => match button {
                Button::Stabilise => ("stabilise", text!("Стабилен", "Stable")),
                Button::Revive => ("revive", text!("Вернуть к жизни", "Bring back to life")),
                Button::Bleed => ("bleed", text!("Теряет 1", "Loses 1")),
                Button::FortitudePassed => ("fortitude-passed", text!("Стойкость: успех", "Fortitude: passed")),
                Button::FortitudeFailed => ("fortitude-failed", text!("Стойкость: провал", "Fortitude: failed")),
                Button::TreatWounds => ("treat-wounds", text!("Лечение ран", "Treat Wounds")),
            },
            Control::DeathRoll(DeathRoll::DeathSave) => ("death-roll", text!("Спасбросок", "Death save")),
            Control::DeathRoll(DeathRoll::RecoveryCheck) => {
                ("death-roll", text!("Проверка восстановления", "Recovery check"))
            }
            Control::DeathRoll(_) => ("death-roll", text!("Проверка стабилизации", "Roll to stabilise")),
            Control::Counter(counter) => (counter.id(), counter.label()),
            Control::Switch(Switch::Resistant) => ("resistant", text!("Сопротивление урону", "Resists damage")),
            Control::Switch(Switch::IsCharacter) => ("is-character", text!("Это персонаж", "It is a character")),
            Control::Switch(Switch::DiesAtMinusTen) => ("sinks", text!("Смерть только на −10", "Dies only at −10")),
            Control::Switch(Switch::Hidden) => ("hidden", text!("Скрыть от игроков", "Hide from the players")),
        }
    }

    pub fn hint(self, rules: &RuleSet) -> Option<Text> {
        Some(match self {
            Control::Counter(Counter::Exhaustion) if rules.wounds.halving_exhaustion.is_some() => {
                text!("4 — максимум вдвое меньше, 6 — смерть", "4 halves the maximum, 6 kills")
            }
            Control::Counter(Counter::Exhaustion) => text!("6 — смерть", "6 kills"),
            Control::Switch(Switch::Resistant) => {
                text!(
                    "любой урон вдвое слабее, до конца боя или до 0 хитов",
                    "halves every hit, until the fight ends or it drops"
                )
            }
            Control::Switch(Switch::IsCharacter) => {
                text!("с правилами смерти и отдыха", "with the rules for death and rest")
            }
            Control::Switch(Switch::DiesAtMinusTen) => text!("необязательное правило", "an optional rule"),
            Control::Switch(Switch::Hidden) => {
                text!("его не будет на экране игроков", "it stays out of the players’ view")
            }
            _ => return None,
        })
    }
}

impl HitSwitch {
    /// Its test id, and its label.
    pub fn names(self) -> (&'static str, Text) {
        match self {
            HitSwitch::Critical => ("critical", text!("Крит. удар", "A critical hit")),
            HitSwitch::Nonlethal => ("nonlethal", text!("Несмертельный", "Nonlethal")),
            HitSwitch::Unresisted => ("unresisted", text!("В обход эффектов", "Past its effects")),
        }
    }
}

impl Counter {
    pub fn label(self) -> Text {
        self.names().0
    }

    /// Inside a sentence.
    pub(super) fn word(self) -> Text {
        self.names().1
    }

    fn names(self) -> (Text, Text) {
        match self {
            Counter::Successes => (text!("Успехи", "Successes"), text!("успехов", "successes")),
            Counter::Failures => (text!("Провалы", "Failures"), text!("провалов", "failures")),
            Counter::Exhaustion => (text!("Истощение", "Exhaustion"), text!("истощение", "exhaustion")),
            Counter::Dying => (text!("При смерти", "Dying"), text!("при смерти", "dying")),
            Counter::Wounded => (text!("Ранения", "Wounded"), text!("ранения", "wounded")),
            Counter::Doomed => (text!("Обречённость", "Doomed"), text!("обречённость", "doomed")),
            Counter::Drained => (text!("Истощение", "Drained"), text!("истощение", "drained")),
        }
    }
}
