use super::{Blast, Danger, Difficulty, Kind, Peril, Weight};
use crate::attack::Gap;
use crate::rules::RuleSet;
use crate::text::{Decimal, Isolated, Lang, Phrase, Roughly, Say, Terms, Text};

impl Difficulty {
    /// The English is its id.
    pub fn name(self) -> Text {
        match self {
            Difficulty::Trivial => text!("пустяковый", "trivial"),
            Difficulty::Easy => text!("лёгкий", "easy"),
            Difficulty::Medium => text!("средний", "medium"),
            Difficulty::Hard => text!("трудный", "hard"),
            Difficulty::Deadly => text!("смертельный", "deadly"),
            Difficulty::Low => text!("лёгкий", "low"),
            Difficulty::Moderate => text!("средний", "moderate"),
            Difficulty::High => text!("тяжёлый", "high"),
            Difficulty::Severe => text!("тяжёлый", "severe"),
            Difficulty::Extreme => text!("экстремальный", "extreme"),
            Difficulty::Beyond => text!("запредельный", "beyond"),
        }
    }
}

impl Kind<'_> {
    pub fn figures(&self) -> Phrase {
        let one = self.first();
        one.profile.in_brief(one.rules(), (!one.is_lair()).then(|| one.nature.maximum()))
    }
}

impl Weight {
    /// What follows its experience, if that is not what counts.
    pub fn multiplied(&self) -> Phrase {
        let words = || phrase!(" × {0} = {1}", " × {0} = {1}", Decimal(self.multiplier, 1), Decimal(self.counted(), 1));
        if self.multiplier == 1.0 { Phrase::default() } else { words() }
    }

    /// With a question mark where someone is left out.
    pub fn word(&self) -> Phrase {
        phrase!("{0}{1}", "{0}{1}", self.difficulty.name(), if self.left_out.is_empty() { "" } else { "?" })
    }

    pub fn marks_in_words(&self) -> Phrase {
        Phrase::joined(
            " · ",
            self.marks.iter().map(|(own, mark)| phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", own.name(), mark)),
        )
    }

    pub fn working(&self) -> Vec<Phrase> {
        let kinds = self
            .kinds
            .iter()
            .map(|(name, count, each)| phrase!("{0} × {1} ({2})", "{0} × {1} ({2})", count, each, Isolated(name)));
        let mut lines = vec![phrase!(
            "Опыт: {0} = {1}.",
            "Experience: {0} = {1}.",
            Phrase::joined(" + ", kinds),
            self.experience()
        )];
        if self.multiplier != 1.0 {
            lines.push(phrase!(
                "Поправка на число монстров и персонажей: × {0} = {1}.",
                "For this many monsters and characters: × {0} = {1}.",
                Decimal(self.multiplier, 1),
                Decimal(self.counted(), 1)
            ));
        }
        let levels = Phrase::joined(", ", self.levels.iter().map(|level| Phrase::of(level)));
        lines.push(phrase!(
            "Пороги для уровней {0}: {1}.",
            "The marks for levels {0}: {1}.",
            levels,
            self.marks_in_words()
        ));
        lines
    }
}

impl Danger {
    /// One sentence, or none if nothing could be counted.
    pub fn greatest(&self) -> Phrase {
        let each = self.perils.iter().flat_map(|peril| {
            let blast = peril.blast.iter().flatten().map(move |blast| (blast.drops, peril, Some(blast.power.title())));
            blast.chain(peril.threat.ok().map(|chance| (chance, peril, None)))
        });
        match each.rev().max_by(|one, other| one.0.total_cmp(&other.0)) {
            None => Phrase::default(),
            Some((0.0, ..)) => {
                phrase!("За один раунд эта группа никого не свалит.", "This group cannot drop anyone in one round.")
            }
            Some((chance, peril, Some(power))) => phrase!(
                "Опаснее всего {0}: {1} падает с шансом {2}.",
                "The greatest danger is {0}: it drops {1} with a chance of {2}.",
                power,
                Isolated(&peril.name),
                Roughly(chance)
            ),
            Some((chance, peril, None)) => phrase!(
                "Опаснее всего, если все нападут на одного: {0} падает за раунд с шансом {1}.",
                "The greatest danger is that they all go for {0}, who then drops in a round with a chance of {1}.",
                Isolated(&peril.name),
                Roughly(chance)
            ),
        }
    }

    /// The whole party's figures.
    pub fn totals(&self, terms: Terms) -> Phrase {
        let points: i32 = self.perils.iter().map(|peril| peril.points).sum();
        let everyone = self.worst_blast.as_ref().filter(|_| self.perils.len() > 1).and_then(|(name, chance)| {
            Some(phrase!(
                "{0}: шанс свалить всех сразу — {1}.",
                "{0} drops everyone at once: {1}.",
                name,
                Roughly((*chance)?)
            ))
        });
        let damage = self.round_damage().map(|mean| {
            phrase!(
                "Урон группы за раунд — в среднем {0}, а у отряда {1}.",
                "The group deals {0} a round on average, and the party has {1}.",
                Decimal(mean, 0),
                terms.points(points)
            )
        });
        Phrase::joined(" ", everyone.into_iter().chain(damage))
    }
}

impl Blast {
    pub fn death_in_words(&self) -> Phrase {
        phrase!("смерть {0}", "dies {0}", Roughly(self.dies))
    }
}

impl Peril {
    pub fn working(&self, rules: &RuleSet) -> Phrase {
        let turns = self.turns.iter().map(|(name, count, mean)| {
            phrase!("{0} × {1} ({2})", "{0} × {1} ({2})", count, Decimal(*mean, 1), Isolated(name))
        });
        let round = self.round_damage().filter(|_| !self.turns.is_empty()).map(|mean| {
            phrase!(
                "за раунд в среднем {0} = {1}",
                "a round deals {0} = {1} on average",
                Phrase::joined(" + ", turns),
                Decimal(mean, 1)
            )
        });
        let blast = self.blast.iter().flatten().map(|blast| {
            let figures = blast.power.figures(rules.wounds.damage, false, true);
            phrase!(
                "{0} ({1}), шанс пройти спасбросок — {2}",
                "{0} ({1}), saved {2} of the time",
                blast.power.title(),
                figures,
                Roughly(blast.saves)
            )
        });
        let figures = Phrase::joined("; ", [rules.terms.points(self.points)].into_iter().chain(round).chain(blast));
        phrase!("{0}: {1}.", "{0}: {1}.", Isolated(&self.name), figures)
    }

    /// What is wanting, each once.
    pub fn gaps(&self) -> Vec<Gap> {
        let mut gaps: Vec<Gap> =
            self.threat.err().into_iter().chain(self.blast.clone().and_then(Result::err)).collect();
        gaps.dedup();
        gaps
    }
}

impl Say for Difficulty {
    fn say(&self, lang: Lang) -> String {
        self.name().say(lang)
    }
}
