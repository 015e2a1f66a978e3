//! AD&D, first edition, by OSRIC.

use super::old_school::*;
use crate::rules::names::*;
use crate::rules::*;

pub static RULES: RuleSet = RuleSet {
    id: "1e",
    name: text!("AD&D 1e", "AD&D 1e"),
    about: text!(
        "Кость бросают на каждом уровне, а следопыт и монах начинают с двух. На высоких уровнях прибавка постоянна и \
         Телосложение уже не учитывается. В мультиклассе каждый бросок вместе с бонусом делится на число классов. Числа — по OSRIC.",
        "Every level is rolled, and the ranger and the monk start with two dice. At high levels the gain is fixed and \
         Constitution no longer counts. A multiclass character divides each roll, bonus included, by its classes. The numbers follow OSRIC."
    ),
    classes: &[
        Class::new(&ASSASSIN, 6).ending_at(15),
        Class::new(&CLERIC, 8).rolled_to(9, 2),
        Class::new(&DRUID, 8).ending_at(14),
        Class::new(&FIGHTER, 10).rolled_to(9, 3),
        Class::new(&ILLUSIONIST, 4).rolled_to(10, 1),
        Class::new(&MONK, 4).with_two_first_dice().ending_at(17),
        Class::new(&PALADIN, 10).rolled_to(9, 3),
        Class::new(&RANGER, 8).with_two_first_dice().rolled_to(10, 2),
        Class::new(&THIEF, 6).rolled_to(10, 2),
        Class::new(&WIZARD, 4).rolled_to(11, 1),
    ],
    multiclass: Multiclass::Together,
    constitution: Constitution::new(3..=19, advanced_modifier),
    rows: |character| {
        let score = character.constitution;
        rows(character, if score == 19 { 2 } else { 1 }, |class| advanced_bonus(score, class))
    },
    monsters: Monsters { attacks: Some(attacks), secondary: true, ..MONSTERS },
    wounds: Wounds { death: Death::AtMinusTen, night: Night::Die(1), ..Wounds::OLD_SCHOOL },
    ..OLD_SCHOOL
};

fn attacks(hit_dice: HitDice) -> Attacks {
    let as_dice = hit_dice.dice + i32::from(hit_dice.plus > 3);
    let thac0 = match as_dice {
        _ if hit_dice.is_under_one() => 20,
        1 if hit_dice.plus > 0 => 18,
        _ => look_up(&[(1, 19), (2, 16), (4, 15), (6, 13), (8, 12), (10, 10), (12, 9), (14, 8), (16, 7)], as_dice),
    };
    Attacks { as_dice, thac0, saves_as: advanced_saves(hit_dice) }
}
