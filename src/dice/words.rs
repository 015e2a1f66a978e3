//! A formula in words, since the same text means different things in different tools.

use super::expr::{Expr, Function, Kind, Operator};
use super::pool::{Faces, Keep, Modifier, Pool};
use crate::text::{Lang, Phrase, Quoted, Say, Text};

/// `к8` or `d8`.
pub fn die_name(sides: i32) -> Phrase {
    phrase!("к{0}", "d{0}", sides)
}

/// Only the usual dice have names that players say.
fn spelled_sides(sides: i32) -> Option<Text> {
    Some(match sides {
        4 => text!("четырёх", "four"),
        6 => text!("шести", "six"),
        8 => text!("восьми", "eight"),
        10 => text!("десяти", "ten"),
        12 => text!("двенадцати", "twelve"),
        20 => text!("двадцати", "twenty"),
        _ => return None,
    })
}

impl Say for Expr {
    fn say(&self, lang: Lang) -> String {
        let mut words = match &self.kind {
            Kind::Number(number) => number.say(lang),
            Kind::Dice(Pool { count, die: Faces::FATE, .. }) => {
                template!("{0} {0:кость|кости|костей} Fate (−1, 0, +1)", "{0} Fate {0:die|dice} (−1, 0, +1)")
                    .say(lang, &[count])
            }
            Kind::Dice(pool) => match spelled_sides(pool.die.highest) {
                Some(sides) => template!("{0} {1}{0:гранник|гранника|гранников}", "{0} {1}-sided {0:die|dice}")
                    .say(lang, &[&pool.count, &sides]),
                None => template!("{0} {0:кость|кости|костей} к{1}", "{0} {0:die|dice} of {1} {1:side|sides}")
                    .say(lang, &[&pool.count, &pool.die.highest]),
            },
            Kind::Counted(count, pool) => {
                let die =
                    if pool.die == Faces::FATE { "Fate".to_owned() } else { die_name(pool.die.highest).say(lang) };
                template!("столько костей {0}, сколько даст {1}", "as many {0} dice as {1} gives")
                    .say(lang, &[&die, &**count])
            }
            Kind::Group(all, Keep { count, highest, .. }) => match highest {
                true => {
                    template!("{0} {0:лучший итог|лучших итога|лучших итогов} из ({1})", "the highest {0} of ({1})")
                }
                false => {
                    template!("{0} {0:худший итог|худших итога|худших итогов} из ({1})", "the lowest {0} of ({1})")
                }
            }
            .say(lang, &[count, &Phrase::joined("; ", all.iter().map(|one| Phrase::of(one)))]),
            Kind::Unary(function, inner) => match function {
                Function::Brackets | Function::Rounded => template!("({0})", "({0})"),
                Function::Negate => template!("минус {0}", "minus {0}"),
                Function::Abs => template!("модуль ({0})", "the absolute value of ({0})"),
            }
            .say(lang, &[&**inner]),
            Kind::Binary(operator, left, right) => match operator {
                Operator::Add => template!("{0} плюс {1}", "{0} plus {1}"),
                Operator::Subtract => template!("{0} минус {1}", "{0} minus {1}"),
                Operator::Multiply => template!("{0} умножить на {1}", "{0} times {1}"),
                Operator::DivideDown => {
                    template!("{0} разделить на {1} с округлением вниз", "{0} divided by {1} (rounded down)")
                }
                Operator::DivideUp => {
                    template!("{0} разделить на {1} с округлением вверх", "{0} divided by {1} (rounded up)")
                }
                Operator::Min => template!("меньшее из ({0}; {1})", "the lower of ({0}; {1})"),
                Operator::Max => template!("большее из ({0}; {1})", "the higher of ({0}; {1})"),
            }
            .say(lang, &[&**left, &**right]),
        };
        if !self.label.is_empty() {
            words = [&words, " ", &Quoted(&self.label).say(lang)].concat();
        }
        if let Kind::Dice(pool) | Kind::Counted(_, pool) = &self.kind
            && !pool.modifiers.is_empty()
        {
            let mut steps = Phrase::default();
            for modifier in &pool.modifiers {
                steps.append(", ", modifier);
            }
            words = [&words, " (", steps.get(lang), ")"].concat();
        }
        words
    }
}

impl Say for Modifier {
    fn say(&self, lang: Lang) -> String {
        let (template, argument): (_, &dyn Say) = match self {
            Modifier::Keep(Keep { count, highest, drops }) => {
                let template = match (drops, highest) {
                    (false, true) => {
                        template!("оставить {0} {0:лучшую кость|лучшие кости|лучших костей}", "keep the highest {0}")
                    }
                    (false, false) => {
                        template!("оставить {0} {0:худшую кость|худшие кости|худших костей}", "keep the lowest {0}")
                    }
                    (true, true) => {
                        template!("отбросить {0} {0:лучшую кость|лучшие кости|лучших костей}", "drop the highest {0}")
                    }
                    (true, false) => {
                        template!("отбросить {0} {0:худшую кость|худшие кости|худших костей}", "drop the lowest {0}")
                    }
                };
                (template, count)
            }
            Modifier::Reroll { faces, once: true } => {
                (template!("один раз перебросить, если выпало {0}", "reroll {0} once"), faces)
            }
            Modifier::Reroll { faces, once: false } => {
                (template!("перебрасывать, пока выпадает {0}", "reroll for as long as it shows {0}"), faces)
            }
            Modifier::Explode { faces, once: true } => {
                (template!("если выпало {0}, один раз добавить кость", "{0} adds a die once"), faces)
            }
            Modifier::Explode { faces, once: false } => {
                (template!("добавлять кость, пока выпадает {0}", "{0} adds a die, again and again"), faces)
            }
            Modifier::Compound { faces, penalty: 0 } => (
                template!(
                    "прибавлять к кости новый бросок, пока выпадает {0}",
                    "{0} adds another throw to the die, again and again"
                ),
                faces,
            ),
            Modifier::Compound { faces, .. } => (
                template!(
                    "прибавлять к кости новый бросок минус 1, пока выпадает {0}",
                    "{0} adds another throw less 1 to the die, again and again"
                ),
                faces,
            ),
            Modifier::Clamp(Faces { lowest: i32::MIN, highest }) => {
                (template!("каждая кость не больше {0}", "each at most {0}"), highest)
            }
            Modifier::Clamp(Faces { lowest, .. }) => {
                (template!("каждая кость не меньше {0}", "each at least {0}"), lowest)
            }
            Modifier::Count(faces) => {
                (template!("сосчитать кости, на которых выпало {0}", "count those that show {0}"), faces)
            }
        };
        template.say(lang, &[argument])
    }
}

/// As a modifier picks them: one face, or all to one side of it.
impl Say for Faces {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Faces { lowest: i32::MIN, highest } => phrase!("{0} или меньше", "{0} or less", highest).say(lang),
            Faces { lowest, highest: i32::MAX } => phrase!("{0} или больше", "{0} or more", lowest).say(lang),
            Faces { lowest, .. } => lowest.say(lang),
        }
    }
}
