//! Common slips on a character sheet. Each is a named change to the character or its ledger.

use crate::dice::die_name;
use crate::ledger::{Face, Ledger, Op, Source, Step};
use crate::rules::{Character, Class, Feature, HouseRule, Method, Multiclass};
use crate::text::Phrase;

/// What the sheet's writer may have done, and the ledger that it leads to.
pub struct Mistake {
    pub id: &'static str,
    pub what: Phrase,
    pub ledger: Ledger,
    pub fix: Option<Fix>,
}

/// A change of one input that makes the calculator agree with the sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    Feature(&'static Feature, i32),
    StartWith(usize),
    Levels(usize, i32),
    Toggle(HouseRule),
    Method(Method),
    Bonus(i32),
}

/// The likeliest come first, as we judge them.
pub fn mistakes(character: &Character) -> Vec<Mistake> {
    let mut list = List { character, ledger: character.ledger(), mistakes: Vec::new() };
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
    ledger: Ledger,
    mistakes: Vec<Mistake>,
}

impl List<'_> {
    fn in_steps(&mut self, id: &'static str, what: Phrase, fix: Option<Fix>, change: &mut dyn FnMut(&mut Step)) {
        let mut ledger = self.ledger.clone();
        ledger.change_steps(change);
        self.mistakes.push(Mistake { id, what, ledger, fix });
    }

    /// `change` is given how many Constitution steps come before, and the points of this one.
    fn in_constitution(&mut self, id: &'static str, what: Phrase, change: &dyn Fn(i32, i32) -> i32) {
        let mut before = 0;
        self.in_steps(id, what, None, &mut |step| {
            if let (Source::Constitution, Op::Add(points)) = (step.source, &mut step.op) {
                *points = change(before, *points);
                before += 1;
            }
        });
    }

    fn in_character(&mut self, id: &'static str, what: Phrase, fix: Option<Fix>, change: &dyn Fn(&mut Character)) {
        let mut character = self.character.clone();
        change(&mut character);
        self.mistakes.push(Mistake { id, what, ledger: character.ledger(), fix });
    }

    fn constitution_left_out(&mut self) {
        let mut level = 0;
        for entry in &self.character.classes {
            for class_level in 1..=entry.levels {
                level += 1;
                if (self.character.rules.ability_rises)(entry.class, class_level, level) {
                    let what = phrase!(
                        "Телосложение выросло на {0}-м уровне, а прошлые уровни не пересчитаны",
                        "Constitution rose at level {0}, and the levels before it were left as they were",
                        level
                    );
                    self.in_constitution("con-not-retroactive", what, &|before, points| {
                        points - i32::from(before + 1 < level)
                    });
                }
            }
        }
        let once = phrase!(
            "Телосложение прибавлено один раз, а не на каждом уровне",
            "Constitution was added once, not at every level"
        );
        self.in_constitution("con-once", once, &|before, points| if before == 0 { points } else { 0 });
        self.in_constitution("con-missing", phrase!("Телосложение не учтено", "Constitution was left out"), &|_, _| 0);
    }

    fn dice_misread(&mut self) {
        let usual = self.character.rules.default_method().face();
        let what = phrase!(
            "На 1-м уровне взята обычная прибавка, а не максимум кости",
            "The first level took the usual gain, not the die’s maximum"
        );
        // Rolling the first die gives the same only where the method gives the usual gain.
        let fix = (self.character.method.face() == usual || self.character.method == Method::Rolled)
            .then_some(Fix::Toggle(HouseRule::MaxFirst));
        self.in_steps("first-level-not-max", what, fix, &mut |step| match &mut step.op {
            Op::Roll(die) if die.face == Face::Maximised => die.face = usual,
            _ => {}
        });
        let what = phrase!(
            "За уровень взята ровно половина кости, без прибавки",
            "Each level took just half the die, with nothing added"
        );
        self.in_steps("gain-rounded-down", what, None, &mut |step| match &mut step.op {
            Op::Roll(die) if matches!(die.face, Face::Fixed | Face::Average) => die.face = Face::Half,
            _ => {}
        });
    }

    fn with_feature(&mut self, id: &'static str, what: Phrase, feature: &'static Feature, count: i32) {
        self.in_character(id, what, Some(Fix::Feature(feature, count)), &|character| {
            character.features.retain(|(other, _)| *other != feature);
            character.features.extend((count > 0).then_some((feature, count)));
        });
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
                self.in_character("level-off", what, Some(Fix::Levels(index, levels)), &|character| {
                    character.classes[index].levels = levels;
                    character.classes.retain(|entry| entry.levels > 0);
                });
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
            self.maximised(what, &|class| class == index);
            let what = phrase!(
                "Начальным считался другой класс: {0}",
                "{0} was taken as the starting class",
                entry.class.name()
            );
            self.in_character("wrong-first-class", what, Some(Fix::StartWith(index)), &|character| {
                let first = character.classes.remove(index);
                character.classes.insert(0, first);
            });
        }
        if classes.len() > 2 {
            self.maximised(
                phrase!("Первая кость каждого класса взята по максимуму", "The first die of every class was maximised"),
                &|class| class > 0,
            );
        }
    }

    fn maximised(&mut self, what: Phrase, picks: &dyn Fn(usize) -> bool) {
        self.in_steps("second-class-max", what, None, &mut |step| match &mut step.op {
            Op::Roll(die) if die.slot.is_some_and(|slot| slot.roll == 0 && picks(slot.class)) => {
                die.face = Face::Highest
            }
            _ => {}
        });
    }

    fn other_dice(&mut self) {
        for (index, entry) in self.character.classes.iter().enumerate().filter(|(_, entry)| entry.class.sides > 0) {
            let fits =
                |sides: &i32| *sides != entry.class.sides && entry.rolls.iter().flatten().all(|roll| roll <= sides);
            for sides in Class::USUAL_SIDES.into_iter().filter(fits) {
                let (used, own) = (die_name(sides), die_name(entry.class.sides));
                let what = phrase!(
                    "{0}: взята кость {1}, а не {2}",
                    "{0} was given a {1}, not a {2}",
                    entry.class.name(),
                    used,
                    own
                );
                self.in_character("wrong-die", what, None, &|character| character.classes[index].class.sides = sides);
            }
        }
    }

    fn arithmetic(&mut self) {
        let twice =
            phrase!("Телосложение прибавлено дважды на каждом уровне", "Constitution was added twice at every level");
        self.in_constitution("con-twice", twice, &|_, points| 2 * points);
        let mut ledger = self.ledger.clone();
        for steps in ledger.rows.iter_mut().map(|row| &mut row.steps).chain([&mut ledger.closing]) {
            steps.retain(|step| *step != Step::AT_LEAST_ONE);
        }
        let what = phrase!("Не учтено, что уровень даёт хотя бы 1 хит", "The minimum of 1 a level was not applied");
        self.mistakes.push(Mistake { id: "no-minimum", what, ledger, fix: None });
    }
}
