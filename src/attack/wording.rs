//! A power's figures, as each edition writes them.

use super::{Limit, Power, Timing};
use crate::damage::Style;
use crate::text::{Isolated, Lang, Phrase, Say, Signed};

/// The THAC0 of an attack with no bonus.
pub const PLAIN_THAC0: i32 = 20;

impl Power {
    pub fn title(&self) -> Phrase {
        let name = |lang| Isolated(self.name.get(lang)).say(lang);
        if self.name.is_empty() { phrase!("Атака", "Attack") } else { Phrase::from_fn(&name) }
    }

    /// `+7, 2d6+4 piercing; Con 15: 7d6 poison, half on a success`. A brief one has no types.
    pub fn figures(&self, style: Style, is_descending: bool, is_brief: bool) -> Phrase {
        let [hit, saved] = self.amounts().map(|amount| amount.map(|own| own.words(!is_brief)).unwrap_or_default());
        let bonus = self.bonus.map(|bonus| match is_descending {
            true => phrase!("THAC0\u{a0}{0}", "THAC0\u{a0}{0}", PLAIN_THAC0 - bonus),
            false => Phrase::of(&Signed(bonus)),
        });
        let save = self.save.map(|save| {
            let mut words = phrase!("{0}: {1}", "{0}: {1}", save.words(style), saved);
            if !is_brief {
                let (none, half) = (text!("успех — 0", "none on a success"), text!("успех — ½", "half on a success"));
                words.append(", ", if save.negates { &none } else { &half });
            }
            words
        });
        let attack = Phrase::joined(" · ", [bonus.unwrap_or_default(), hit]);
        Phrase::joined("; ", [attack, save.unwrap_or_default()])
    }

    /// When it can be used, and on how many.
    pub fn terms(&self) -> Phrase {
        let timing = (self.timing != Timing::Action).then_some(Timing::ALL[self.timing as usize].2);
        let marks = [
            timing,
            self.is_area.then_some(text!("по области", "area")),
            self.is_agile.then_some(text!("быстрое", "agile")),
        ];
        Phrase::joined(", ", marks.iter().map(|mark| Phrase::of(mark)).chain([Phrase::of(&self.limit)]))
    }
}

impl Say for Limit {
    fn say(&self, lang: Lang) -> String {
        match self {
            Limit::Recharge(6) => phrase!("перезарядка\u{a0}6", "recharge\u{a0}6"),
            Limit::Recharge(least) => phrase!("перезарядка\u{a0}{0}–6", "recharge\u{a0}{0}–6", least),
            Limit::Daily(uses) => phrase!("{0}\u{a0}в\u{a0}день", "{0}\u{a0}a\u{a0}day", uses),
        }
        .say(lang)
    }
}

/// `Bite + 2 × Claw`; empty if nothing is used in an ordinary turn.
pub fn routine_in_words(powers: &[Power]) -> Phrase {
    let each = powers.iter().filter(|power| power.routine > 0).map(|power| match power.routine {
        1 => power.title(),
        times => phrase!("{0}\u{a0}×\u{a0}{1}", "{0}\u{a0}×\u{a0}{1}", times, power.title()),
    });
    Phrase::joined(" + ", each)
}
