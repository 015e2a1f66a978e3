//! Basic/Expert D&D, by Old-School Essentials.

use super::old_school::*;
use crate::rules::names::*;
use crate::rules::*;

pub static RULES: RuleSet = RuleSet {
    id: "bx",
    name: text!("Basic/Expert", "Basic/Expert"),
    about: text!(
        "Кость бросают на каждом уровне до 9-го, дальше прибавка постоянна и Телосложение уже не учитывается. Дварф, эльф \
         и полурослик — это классы со своим пределом уровня. Числа — по Old-School Essentials.",
        "Every level to the 9th is rolled; after that the gain is fixed and Constitution no longer counts. Dwarf, elf and \
         halfling are classes, each with its last level. The numbers follow Old-School Essentials."
    ),
    classes: &[
        Class::new(&CLERIC, 6).rolled_to(9, 1),
        Class::new(&FIGHTER, 8).rolled_to(9, 2),
        Class::new(&THIEF, 4).rolled_to(9, 2),
        Class::new(&WIZARD, 4).rolled_to(9, 1),
        Class::new(&DWARF, 8).rolled_to(9, 3).ending_at(12),
        Class::new(&ELF, 6).rolled_to(9, 2).ending_at(10),
        Class::new(&HALFLING, 6).ending_at(8),
    ],
    max_level: 14,
    constitution: Constitution::new(3..=18, modifier),
    rows: |character| rows(character, 1, |_| character.modifier().value),
    monsters: Monsters { attacks: Some(attacks), ..MONSTERS },
    wounds: Wounds { death: Death::AtZero, night: Night::Die(3), ..Wounds::OLD_SCHOOL },
    ..OLD_SCHOOL
};

fn modifier(character: &Character) -> Modifier {
    let table = [(3, -3), (4, -2), (6, -1), (9, 0), (13, 1), (16, 2), (18, 3)];
    from_table(character.constitution, look_up(&table, character.constitution))
}

fn attacks(hit_dice: HitDice) -> Attacks {
    let as_dice = hit_dice.dice + i32::from(hit_dice.plus > 0);
    let thac0 = if as_dice <= 7 { 20 - as_dice.max(1) } else { (16 - as_dice / 2).max(5) };
    Attacks { as_dice, thac0, saves_as: None }
}
