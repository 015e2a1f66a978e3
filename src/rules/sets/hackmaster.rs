//! HackMaster 5e.

use super::old_school::OLD_SCHOOL;
use crate::ledger::{Face, Ledger, Levels, Op, Place, Row, Slot, Source, Step};
use crate::rules::names::*;
use crate::rules::*;
use crate::text::Phrase;

pub static RULES: RuleSet = RuleSet {
    id: "hm5",
    name: text!("HackMaster 5e", "HackMaster 5e"),
    about: text!(
        "Хиты — это значение Телосложения, прибавка за размер и кости. Нечётный уровень добавляет кость, чётный перебрасывает её: \
         остаётся лучший из двух бросков, но не меньше половины кости. Для других классов у нас нет источника — введите их как свой класс с нужной костью.",
        "Hit points are the Constitution score, a bonus for size, and dice. An odd level adds a die and an even one rolls it again, \
         keeping the best of both rolls and half the die. We have no source for the other classes: enter their die as a custom class."
    ),
    secondary: true,
    classes: &[Class::new(&CLERIC, 8), Class::new(&FIGHTER, 10), Class::new(&MAGE, 4), Class::new(&THIEF, 6)],
    max_level: 20,
    constitution: Constitution::new(1..=25, |_| {
        Modifier::new(0, phrase!("Его нет: значение прибавляется целиком.", "There is none: the whole score is added."))
    }),
    ancestries: &[
        Ancestry::new(&HUMAN, 10),
        Ancestry::new(&DWARF, 10),
        Ancestry::new(&ELF, 5),
        Ancestry::new(&HALFLING, 5),
    ],
    rows,
    monsters: Monsters::WITHOUT_DICE,
    wounds: Wounds::COUNTER,
    ..OLD_SCHOOL
};

fn rows(character: &Character) -> Ledger {
    let ClassLevels { class, levels, .. } = character.classes[0];
    let die = |level| character.die(Slot { class: 0, place: Place::at(level) });
    let mut ledger = Ledger::default();
    ledger.rows.push(Row::apart(Phrase::of(&Constitution::NAME), vec![Step::constitution(character.constitution)]));
    ledger.rows.extend(character.ancestry.map(Ancestry::row));
    for level in (1..=levels).filter(|level| level % 2 == 1) {
        let mut row = Row::at_level(class.name(), level, vec![Step::roll(die(level))]);
        if level < levels {
            let mut again = die(level + 1);
            if again.face == Face::Average {
                // The better of two dice lies two thirds of the way up.
                again.face = Face::Typical((again.lowest + 2 * again.sides + 1) / 3);
            }
            row.steps.extend([
                Step { op: Op::BestOf(again), source: Source::Die },
                Step::rule(Op::AtLeast(class.sides / 2)),
            ]);
            row.levels = Some(Levels(level, level + 1));
        }
        ledger.rows.push(row);
    }
    ledger
}
