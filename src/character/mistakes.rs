//! Common slips on a character sheet. Each is a named change to the character or its ledger.

use super::Fix;
use crate::dice::die_name;
use crate::ledger::{Face, Ledger, Op, Source, Step};
use crate::rules::{Character, Class, Feature, Method, Multiclass};
use crate::text::Phrase;

/// What the sheet's writer may have done, and the ledger that it leads to.
pub struct Mistake {
    pub id: &'static str,
    pub what: Phrase,
    pub ledger: Ledger,
    pub fix: Option<Fix>,
}

/// Those that give exactly the sheet's figure. The likeliest come first, as we judge them.
pub fn mistakes(character: &Character, sheet: i32) -> Vec<Mistake> {
    let mut list = List { character, sheet, ledger: character.ledger(), mistakes: Vec::new() };
    list.constitution_not_recounted();
    list.constitution_left_out();
    list.dice_misread();
    list.features_missing();
    list.levels_off();
    list.class_order();
    list.features_extra();
    list.other_dice();
    list.arithmetic();
    list.mistakes
}

struct List<'a> {
    character: &'a Character,
    sheet: i32,
    ledger: Ledger,
    mistakes: Vec<Mistake>,
}

impl List<'_> {
    fn consider(&mut self, mistake: Mistake) {
        if mistake.ledger.total() == self.sheet {
            self.mistakes.push(mistake);
        }
    }

    fn in_steps(&mut self, id: &'static str, what: Phrase, fix: Option<Fix>, mut change: impl FnMut(&mut Step)) {
        let mut ledger = self.ledger.clone();
        ledger.change_steps(&mut change);
        self.consider(Mistake { id, what, ledger, fix });
    }

    /// `change` is given how many Constitution steps come before, and the points of this one.
    fn in_constitution(&mut self, id: &'static str, what: Phrase, change: impl Fn(i32, i32) -> i32) {
        let mut before = 0;
        self.in_steps(id, what, None, |step| {
            if let (Source::Constitution, Op::Add(points)) = (step.source, &mut step.op) {
                *points = change(before, *points);
                before += 1;
            }
        });
    }

    fn fixed_by(&mut self, id: &'static str, what: Phrase, fix: Fix) {
        self.consider(Mistake { id, what, ledger: self.character.with(fix).ledger(), fix: Some(fix) });
    }

    /// Each rise is taken to add 1 to the modifier.
    fn constitution_not_recounted(&mut self) {
        const ID: &str = "con-not-retroactive";
        const MOST_HISTORIES: usize = 2;
        let character = self.character;
        let class_levels =
            character.classes.iter().flat_map(|entry| (1..=entry.levels).map(|level| (entry.class, level)));
        let rises =
            class_levels.zip(1..).filter(|((class, own), level)| (character.rules.ability_rises)(*class, *own, *level));
        let rises: Vec<i32> = rises.map(|(_, level)| level).collect();
        let (short, modifier) = (self.ledger.total() - self.sheet, character.modifier().value);
        // Fewer rises are likelier.
        for count in 1..=rises.len() as u32 {
            for picks in (1..1_u32 << rises.len()).filter(|picks| picks.count_ones() == count) {
                let levels: Vec<i32> =
                    rises.iter().enumerate().filter(|(at, _)| picks >> at & 1 == 1).map(|(_, level)| *level).collect();
                let lost: i32 = levels.iter().map(|level| level - 1).sum();
                // Only the minimum of 1, which takes a negative modifier, can make up for some of it.
                let may_fit = lost == short || (short > 0 && lost > short && modifier < count as i32);
                if may_fit && self.mistakes.len() < MOST_HISTORIES {
                    let mut list = Phrase::default();
                    for level in &levels {
                        list.append(", ", level);
                    }
                    let what = match count {
                        1 => template!(
                            "{1} подняли на {0}-м уровне, а прошлые уровни не пересчитали",
                            "{1} rose at level {0}, and the levels before it were left as they were"
                        ),
                        _ => template!(
                            "{1} поднимали на уровнях {0}, а прошлые уровни не пересчитывали",
                            "{1} rose at levels {0}, and the earlier levels were never recounted"
                        ),
                    };
                    let later = |before: i32| levels.iter().filter(|level| before + 1 < **level).count() as i32;
                    self.in_constitution(
                        ID,
                        what.fill(&[&list, &self.ledger.terms.constitution()]),
                        |before, points| points - later(before),
                    );
                }
            }
        }
        for &(item, _) in &character.features {
            let lift = modifier - character.with(Fix::Feature(item, 0)).modifier().value;
            for level in (2..=character.level()).filter(|_| lift > 0) {
                let what = phrase!(
                    "{0} появился на {1}-м уровне, а прошлые уровни не пересчитали",
                    "The {0} came at level {1}, and the levels before it were left as they were",
                    item.name,
                    level
                );
                self.in_constitution(
                    ID,
                    what,
                    |before, points| {
                        if before + 1 < level { points - lift } else { points }
                    },
                );
            }
        }
    }

    fn constitution_left_out(&mut self) {
        let name = self.ledger.terms.constitution();
        let once =
            phrase!("{0} прибавили один раз, а не на каждом уровне", "{0} was added once, not at every level", name);
        self.in_constitution("con-once", once, |before, points| if before == 0 { points } else { 0 });
        self.in_constitution("con-missing", phrase!("{0} не учли", "{0} was left out", name), |_, _| 0);
    }

    fn dice_misread(&mut self) {
        let usual = self.character.rules.default_method().face();
        let what = phrase!(
            "На 1-м уровне взята обычная прибавка, а не максимум кости",
            "The first level took the usual gain, not the die’s maximum"
        );
        // Rolling the first die gives the same only where the method gives the usual gain.
        let fix = (self.character.method.face() == usual || self.character.method == Method::Rolled)
            .then_some(Fix::RollFirst);
        self.in_steps("first-level-not-max", what, fix, |step| match &mut step.op {
            Op::Roll(die) if die.face == Face::Maximised => die.face = usual,
            _ => {}
        });
        let what = phrase!(
            "За уровень взята ровно половина кости, без +1",
            "Each level took just half the die, without the +1"
        );
        self.in_steps("gain-rounded-down", what, None, |step| match &mut step.op {
            Op::Roll(die) if matches!(die.face, Face::Fixed | Face::Average) => die.face = Face::Half,
            _ => {}
        });
    }

    fn with_feature(&mut self, id: &'static str, what: Phrase, feature: &'static Feature, count: i32) {
        self.fixed_by(id, what, Fix::Feature(feature, count));
    }

    fn features_missing(&mut self) {
        for &(feature, count) in &self.character.features {
            self.with_feature(
                "feature-missing",
                phrase!("Не учтено: {0}", "{0} was left out", feature.name),
                feature,
                0,
            );
            if count > 1 {
                let what = phrase!("{0}: учтено на один раз меньше", "{0} was counted one time fewer", feature.name);
                self.with_feature("feature-missing", what, feature, count - 1);
            }
        }
    }

    fn features_extra(&mut self) {
        let level = self.character.level();
        for feature in self.character.rules.features.iter().filter(|feature| !self.character.has(feature)) {
            let what = phrase!(
                "Учтено то, что здесь не выбрано: {0}",
                "{0} was counted, and is not chosen here",
                feature.name
            );
            self.with_feature("feature-extra", what.clone(), feature, 1);
            // What comes once a level is usually taken at every level.
            if level > 1 && feature.most(level) == level && feature.most(1) == 1 {
                self.with_feature("feature-extra", what, feature, level);
            }
        }
    }

    fn levels_off(&mut self) {
        let Character { rules, classes, .. } = self.character;
        for (index, entry) in classes.iter().enumerate() {
            let has_room = rules.multiclass != Multiclass::InTurn || self.character.level() < rules.max_level;
            let most = rules.last_level(entry.class).min(entry.levels + i32::from(has_room));
            for levels in [entry.levels - 1, entry.levels + 1]
                .into_iter()
                .filter(|levels| (i32::from(index == 0)..=most).contains(levels))
            {
                let what = phrase!(
                    "{0}: посчитано для уровня {1}, а не {2}",
                    "{0} was counted at level {1}, not {2}",
                    entry.class.name(),
                    levels,
                    entry.levels
                );
                self.fixed_by("level-off", what, Fix::Levels(index, levels));
            }
        }
    }

    fn class_order(&mut self) {
        let classes = &self.character.classes;
        if self.character.rules.multiclass != Multiclass::InTurn {
            return;
        }
        for (index, entry) in classes.iter().enumerate().skip(1) {
            let what = phrase!(
                "{0}: первая кость тоже взята по максимуму",
                "The first {0} die was maximised too",
                entry.class.name()
            );
            self.maximised(what, |class| class == index);
            let what = phrase!(
                "Начальным считался другой класс: {0}",
                "{0} was taken as the starting class",
                entry.class.name()
            );
            self.fixed_by("wrong-first-class", what, Fix::StartWith(index));
        }
        if classes.len() > 2 {
            self.maximised(
                phrase!("Первая кость каждого класса взята по максимуму", "The first die of every class was maximised"),
                |class| class > 0,
            );
        }
    }

    fn maximised(&mut self, what: Phrase, picks: impl Fn(usize) -> bool) {
        self.in_steps("second-class-max", what, None, |step| match &mut step.op {
            Op::Roll(die) if die.slot.is_some_and(|slot| slot.place.level == 1 && picks(slot.class)) => {
                die.face = Face::Highest
            }
            _ => {}
        });
    }

    fn other_dice(&mut self) {
        for (index, entry) in self.character.classes.iter().enumerate().filter(|(_, entry)| entry.class.sides > 0) {
            let fits = |sides: &i32| {
                *sides != entry.class.sides
                    && (self.character.method != Method::Rolled || entry.faces().all(|face| face <= *sides))
            };
            for sides in Class::USUAL_SIDES.into_iter().filter(fits) {
                let (used, own) = (die_name(sides), die_name(entry.class.sides));
                let what = phrase!(
                    "{0}: взята кость {1}, а не {2}",
                    "{0} was given a {1}, not a {2}",
                    entry.class.name(),
                    used,
                    own
                );
                let mut mistaken = self.character.clone();
                mistaken.classes[index].class.sides = sides;
                self.consider(Mistake { id: "wrong-die", what, ledger: mistaken.ledger(), fix: None });
            }
        }
    }

    fn arithmetic(&mut self) {
        let twice = phrase!(
            "{0} на каждом уровне прибавили дважды",
            "{0} was added twice at every level",
            self.ledger.terms.constitution()
        );
        self.in_constitution("con-twice", twice, |_, points| 2 * points);
        let mut ledger = self.ledger.clone();
        for steps in ledger.rows.iter_mut().map(|row| &mut row.steps).chain([&mut ledger.closing]) {
            steps.retain(|step| *step != Step::AT_LEAST_ONE);
        }
        let what = phrase!(
            "Не учтено, что уровень даёт хотя бы {0}",
            "The minimum of {0} a level was not applied",
            ledger.terms.points(1)
        );
        self.consider(Mistake { id: "no-minimum", what, ledger, fix: None });
    }
}
