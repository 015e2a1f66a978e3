//! AD&D, second edition.

use super::old_school::*;
use crate::ledger::{Ledger, Op, Scale, Source, Step};
use crate::rules::feature::Bonus;
use crate::rules::names::*;
use crate::rules::*;
use crate::text::Phrase;

pub static RULES: RuleSet = RuleSet {
    id: "2e",
    name: text!("AD&D 2e", "AD&D 2e"),
    about: text!(
        "Кость бросают на каждом уровне, включая первый. После 9-го или 10-го прибавка постоянна и Телосложение уже не \
         учитывается. В мультиклассе броски и бонус Телосложения делятся между классами.",
        "Every level is rolled, the first too. After the 9th or 10th the gain is fixed and Constitution no longer counts. \
         A multiclass character divides the rolls and the Constitution bonus among its classes."
    ),
    classes: &[
        Class::new(&BARD, 6).rolled_to(10, 2),
        Class::new(&CLERIC, 8).rolled_to(9, 2),
        Class::new(&DRUID, 8).rolled_to(9, 2),
        Class::new(&FIGHTER, 10).rolled_to(9, 3),
        Class::new(&PALADIN, 10).rolled_to(9, 3),
        Class::new(&RANGER, 10).rolled_to(9, 3),
        Class::new(&THIEF, 6).rolled_to(10, 2),
        Class::new(&WIZARD, 4).rolled_to(10, 1),
    ],
    multiclass: Multiclass::Together,
    constitution: Constitution::new(1..=25, advanced_modifier),
    features: &[HALF_GIANT],
    rows: second_edition_rows,
    monsters: Monsters { attacks: Some(attacks), secondary: true, ..MONSTERS },
    wounds: Wounds { death: Death::AtZeroOrMinusTen, night: Night::Die(1), ..Wounds::OLD_SCHOOL },
    ..OLD_SCHOOL
};

const HALF_GIANT: Feature = Feature::new(
    "half-giant",
    text!("Полувеликан (Dark Sun)", "Half-giant (Dark Sun)"),
    text!(
        "броски и прибавки удваиваются, бонус Телосложения — нет",
        "rolls and fixed gains are doubled, Constitution is not"
    ),
    Bonus::BuiltIn,
)
.secondary();

fn second_edition_rows(character: &Character) -> Ledger {
    let gains = gains(character, look_up(&[(1, 1), (20, 2), (21, 3), (23, 4)], character.constitution));
    let (bonus, classes) = (character.modifier().value, character.classes.len() as i32);
    let doubled = character
        .has(&HALF_GIANT)
        .then_some(Step { op: Op::Scale(Scale::Times(2)), source: Source::Feature(HALF_GIANT.name) });
    let (shared, at_least_one) = (shared(character), Some(Step::AT_LEAST_ONE));

    // At creation the dice of all the classes make one roll, and Constitution is added whole.
    let (mut names, mut first) = (Phrase::default(), Vec::new());
    for gain in gains.iter().filter(|gain| gain.level == 1) {
        names.append(" / ", &character.classes[gain.class].class.name());
        first.push(Some(gain.step));
    }
    first.extend([doubled, shared, Some(Step::constitution(bonus)), at_least_one]);
    let mut ledger = Ledger::default();
    ledger.rows.push(row(names, 1, &first));

    for gain in gains.iter().filter(|gain| gain.level > 1) {
        // What does not divide evenly goes to the earlier classes.
        let share = (bonus + classes - 1 - gain.class as i32).div_euclid(classes);
        let constitution = gain.is_rolled.then(|| Step::constitution(share));
        let steps = [Some(gain.step), doubled, shared, shared.and(at_least_one), constitution, at_least_one];
        ledger.rows.push(row(character.classes[gain.class].class.name(), gain.level, &steps));
    }
    ledger
}

fn attacks(hit_dice: HitDice) -> Attacks {
    let as_dice = hit_dice.dice + i32::from(hit_dice.plus >= 3);
    let thac0 = if hit_dice.is_under_one() { 20 } else { (19 - (as_dice - 1) / 2 * 2).max(5) };
    Attacks { as_dice, thac0, saves_as: advanced_saves(hit_dice) }
}
