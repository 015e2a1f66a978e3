use crate::damage::{Stance, spoken};
use crate::text::{Isolated, Lang, Phrase, Say, Signed, Text};
use crate::tracker::*;

/// In brief, for a row: `burning 1d6 fire (3 rd)`.
impl Say for Effect {
    fn say(&self, lang: Lang) -> String {
        let rounds = match self.end {
            End::Turns { left: left @ 2.., edge: Edge::Start, .. } => phrase!("({0}\u{a0}р.)", "({0}\u{a0}rd)", left),
            _ => Phrase::default(),
        };
        Phrase::joined(" ", [self.title(), rounds]).say(lang)
    }
}

impl Effect {
    /// Its name, with its figure if it has one.
    pub fn title(&self) -> Phrase {
        let figure = match &self.consequence {
            Some(Consequence::Maximum(points)) => Phrase::of(&Signed(*points)),
            Some(Consequence::Form { left: left @ 1.., maximum }) => phrase!("{0}/{1}", "{0}/{1}", left, maximum),
            Some(Consequence::Damage(formula)) => Phrase::of(&spoken(formula)),
            Some(Consequence::Healing(formula)) => phrase!("+{0}", "+{0}", formula),
            _ => Phrase::default(),
        };
        Phrase::joined(" ", [Phrase::of(&self.name), figure])
    }
}

impl Campaign {
    /// When an effect ends, and what it resists.
    pub fn about(&self, effect: &Effect) -> Phrase {
        let name = |id: CreatureId| self.creature(id).map(|one| Phrase::of(&Isolated(&one.name)));
        let end = match effect.end {
            End::Never => phrase!("пока не снимут", "until it is removed"),
            End::Turns { of, edge, left } => match (of.and_then(name), edge, left) {
                (Some(name), Edge::Start, 1) => phrase!("до начала хода: {0}", "until the start of {0}’s turn", name),
                (Some(name), Edge::End, 1) => phrase!("до конца хода: {0}", "until the end of {0}’s turn", name),
                (Some(name), Edge::End, 2) => {
                    phrase!("до конца следующего хода: {0}", "until the end of {0}’s next turn", name)
                }
                _ => phrase!("ещё {0} {0:раунд|раунда|раундов}", "{0} more {0:round|rounds}", left),
            },
            End::Save => phrase!("до спасброска в конце хода", "until a save at the end of its turn"),
            End::FlatCheck => phrase!("до чистой проверки, Сл {0}", "until a DC {0} flat check", FLAT_CHECK),
            End::Fight => phrase!("до конца боя", "until the fight ends"),
            End::ShortRest => phrase!("до отдыха", "until a rest"),
            End::LongRest => phrase!("до продолжительного отдыха", "until a long rest"),
            End::Concentration(of) => phrase!("пока концентрируется {0}", "while {0} concentrates", name(of)),
        };
        match &effect.consequence {
            Some(Consequence::Resistance(lent)) => Phrase::joined("; ", [lent.words(Stance::Resistant), end]),
            _ => end,
        }
    }
}

impl Say for Due {
    fn say(&self, lang: Lang) -> String {
        match self {
            Due::Concentration(own) => phrase!("Сл концентрации {0}", "concentration DC {0}", own),
            Due::UndeadFortitude(own) => phrase!("стойкость нежити, Сл {0}", "undead fortitude DC {0}", own),
            Due::Tick(effect) => effect.title(),
            Due::Ending(effect @ Effect { end: End::FlatCheck, .. }) => {
                phrase!("{0}: чистая проверка, Сл {1}", "{0}: a DC {1} flat check", effect.name, FLAT_CHECK)
            }
            Due::Ending(effect) => phrase!("{0}: спасбросок", "{0}: a save", effect.name),
        }
        .say(lang)
    }
}

impl Creature {
    pub fn question(&self, due: &Due) -> Phrase {
        match due {
            Due::Tick(effect) if effect.is(Usual::Regeneration) => {
                phrase!("{0} +{1}", "{0} +{1}", effect.name, self.profile.regeneration)
            }
            _ => Phrase::of(due),
        }
    }
}

impl Due {
    /// The labels of yes and of no.
    pub fn answers(&self) -> [Text; 2] {
        match self {
            Due::Tick(Effect { consequence: Some(Consequence::Damage(_)), .. }) => {
                [text!("Нанести", "Deal it"), text!("Нет", "Skip")]
            }
            Due::Tick(_) => [text!("Лечить", "Heal"), text!("Нет", "Skip")],
            _ => [text!("Успех", "Passed"), text!("Провал", "Failed")],
        }
    }
}
