use crate::dice::die_name;
use crate::text::{Isolated, Lang, Phrase, Roughly, Say, Signed, Text};
use crate::tracker::*;

impl Creature {
    /// `34/44 +7`.
    pub fn points_in_words(&self) -> Phrase {
        if self.is_lair() {
            return Phrase::default();
        }
        let mut words = phrase!("{0}/{1}", "{0}/{1}", self.pools.hp, self.maximum());
        if self.pools.temporary > 0 {
            words.append(" +", &self.pools.temporary);
        }
        words
    }

    /// What a game master must keep in mind about it, besides its hit points.
    pub fn remarks(&self) -> Phrase {
        let effects = self.effects_in_sight().map(|effect| Phrase::of(effect));
        let dues = self.dues.iter().filter(|due| matches!(due, Due::Concentration(_) | Due::UndeadFortitude(_)));
        let rising = (self.status() == Status::Down && self.takes_turns()).then(|| phrase!("может встать", "may rise"));
        let all = [self.state().words(true)]
            .into_iter()
            .chain(rising)
            .chain(effects)
            .chain(dues.map(|due| self.question(due)));
        Phrase::joined(" · ", all.chain([self.marks()]))
    }

    /// What its game master has written about it.
    pub fn marks(&self) -> Phrase {
        let hidden = self.place.is_hidden.then(|| phrase!("скрыт", "hidden"));
        let note = (!self.note.is_empty()).then(|| Phrase::of(&Isolated(&self.note)));
        Phrase::joined(" · ", hidden.into_iter().chain(note))
    }

    /// While it is dying: what it must roll, and how near the end is.
    pub fn peril(&self) -> Option<Phrase> {
        let mut words = match self.death_roll() {
            _ if self.status() != Status::Dying => return None,
            Some(DeathRoll::DeathSave) => phrase!("Успех — от 10", "10 or more succeeds"),
            Some(DeathRoll::RecoveryCheck) => phrase!("Проверка: Сл {0}", "The check is DC {0}", self.recovery_dc()),
            Some(DeathRoll::OneInTen) => phrase!("Нужно 10 или меньше", "10 or less stabilises"),
            Some(DeathRoll::ConstitutionCheck) => {
                phrase!("к20 {0}, Сл 10", "d20 {0}, DC 10", Signed(self.bonus_to_stabilise()))
            }
            None => phrase!("Теряет 1 хит за раунд", "Loses 1 hit point a round"),
        };
        if let Some(hp) = self.dead_at() {
            words.append("; ", &phrase!("смерть на {0}", "dead at {0}", hp));
        }
        Some(words)
    }
}

impl Say for Health {
    fn say(&self, lang: Lang) -> String {
        match self {
            Health::Whole => text!("невредим", "unhurt"),
            Health::Hurt => text!("ранен", "hurt"),
            Health::Bloodied => text!("окровавлен", "bloodied"),
            Health::Grave => text!("едва жив", "badly hurt"),
            Health::Out => text!("без сознания", "unconscious"),
            Health::Fallen => text!("повержен", "down"),
        }
        .say(lang)
    }
}

impl Say for RemedyName {
    fn say(&self, lang: Lang) -> String {
        match self {
            RemedyName::SecondWind => RemedyName::SECOND_WIND.say(lang),
            RemedyName::Own(name) => Isolated(name).say(lang),
        }
    }
}

impl Say for Remedy {
    fn say(&self, lang: Lang) -> String {
        let mut words = phrase!("{0} {1}", "{0} {1}", self.name, self.formula);
        if let Some(Uses { left, .. }) = &self.uses {
            words.append(" × ", left);
        }
        words.say(lang)
    }
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Status::Up => "up",
            Status::Staggered => "staggered",
            Status::Unconscious => "unconscious",
            Status::Disabled | Status::Down => "disabled",
            Status::Dying => "dying",
            Status::Stable => "stable",
            Status::Dead => "dead",
        }
    }

    /// The Russian words suit a creature of any gender.
    pub fn name(self) -> Text {
        match self {
            Status::Up => text!("в строю", "up"),
            Status::Staggered => text!("едва на ногах", "staggered"),
            Status::Unconscious => text!("без сознания", "unconscious"),
            Status::Disabled => text!("без сил", "disabled"),
            Status::Down => text!("вне боя", "down"),
            Status::Dying => text!("при смерти", "dying"),
            Status::Stable => text!("без сознания, стабилен", "stable"),
            Status::Dead => text!("смерть", "dead"),
        }
    }
}

impl Say for State {
    fn say(&self, lang: Lang) -> String {
        self.words(false).say(lang)
    }
}

impl State {
    /// Its status, with the counts that lead to death. In brief, for a row, it is nothing while all is well.
    pub fn words(&self, is_brief: bool) -> Phrase {
        let mut words = Phrase::of(&match self.dying {
            Dying::Fourth { .. } if self.is_bloodied => Some(text!("ранение", "bloodied")),
            _ if self.is_bloodied => Some(text!("окровавлен", "bloodied")),
            _ => (self.status != Status::Up || !is_brief).then_some(self.status.name()),
        });
        match (self.dying, self.status) {
            (_, Status::Dead) => return words,
            (Dying::Fifth { successes: 0, failures: 0, .. }, _) => {}
            (Dying::Fifth { successes, failures, .. }, Status::Dying) if is_brief => {
                words.append(" ", &phrase!("✓\u{a0}{0} ✕\u{a0}{1}", "✓\u{a0}{0} ✕\u{a0}{1}", successes, failures));
            }
            (Dying::Fifth { successes, failures, .. }, Status::Dying) => {
                words
                    .append(", ", &phrase!("успехов {0}, провалов {1}", "{0} passed, {1} failed", successes, failures));
            }
            (Dying::Fourth { failures: failures @ 1.. }, _) => {
                words.append(", ", &phrase!("провалов {0}", "{0} failed", failures))
            }
            (Dying::Pathfinder2 { value, .. }, Status::Dying) => words.append(" ", &value),
            _ => {}
        }
        let conditions = [Counter::Exhaustion, Counter::Wounded, Counter::Doomed, Counter::Drained];
        let counts = conditions.map(|counter| (counter.word(), self.dying.count(counter)));
        for (word, count) in counts.into_iter().chain([(text!("несмертельный урон", "nonlethal"), self.nonlethal)])
        {
            if count > 0 {
                words.append(", ", &phrase!("{0} {1}", "{0} {1}", word, count));
            }
        }
        if self.owes_fortitude() {
            words.append(", ", &text!("огромный урон: Стойкость, Сл 15", "massive damage: Fortitude DC 15"));
        }
        words
    }
}

impl Say for RestBar {
    fn say(&self, lang: Lang) -> String {
        match self {
            RestBar::NoRules => text!("нет правил отдыха", "has no rules for rest"),
            RestBar::Dead => text!("мёртвые не отдыхают", "is dead"),
            RestBar::Dying => text!("при смерти", "is dying"),
            RestBar::NoHitPoints => text!("нужен хотя бы 1 хит", "needs at least 1 hit point"),
        }
        .say(lang)
    }
}

impl Say for Reserve {
    fn say(&self, lang: Lang) -> String {
        let name = if self.sides == SURGE { phrase!("исцеление", "a surge") } else { die_name(self.sides) };
        phrase!("{0} × {1}", "{0} × {1}", name, self.count - self.spent).say(lang)
    }
}

impl Say for Risk {
    fn say(&self, lang: Lang) -> String {
        let drops = self.drops.filter(|drops| *drops > 0.0);
        let mut words = Phrase::of(&drops.map(|drops| phrase!("шанс свалить: {0}", "drops {0}", Roughly(drops))));
        if self.dies > 0.0 {
            words.append(", ", &phrase!("убить: {0}", "dies {0}", Roughly(self.dies)));
        }
        words.say(lang)
    }
}

impl Creature {
    pub fn name_of(&self, charge: Charge) -> Phrase {
        match charge {
            Charge::Power(at) => self.powers().get(at).map(|power| power.title()).unwrap_or_default(),
            Charge::LegendaryActions => phrase!("Легендарные действия", "Legendary actions"),
            Charge::LegendaryResistance => phrase!("Легендарное сопротивление", "Legendary resistance"),
            Charge::Attacks => phrase!("Атаки", "Attacks"),
        }
    }
}
