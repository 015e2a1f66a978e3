//! Pathfinder, second edition.

use super::dnd3::TOUGHNESS;
use crate::ledger::{Ledger, Row, Step};
use crate::rules::feature::Bonus;
use crate::rules::names::*;
use crate::rules::*;

pub static RULES: RuleSet = RuleSet {
    id: "pf2",
    name: text!("Pathfinder 2e", "Pathfinder 2e"),
    about: text!(
        "Костей хитов нет. Народ даёт хиты один раз, а класс и модификатор Телосложения — на каждом уровне.",
        "There are no hit dice. Ancestry gives hit points once, and the class and the Constitution modifier at every level."
    ),
    secondary: false,
    classes: &[
        class(&ALCHEMIST, 8),
        class(&ANIMIST, 8).secondary(),
        class(&BARBARIAN, 12),
        class(&BARD, 8),
        class(&CHAMPION, 10),
        class(&CLERIC, 8),
        class(&COMMANDER, 8).secondary(),
        class(&DRUID, 8),
        class(&EXEMPLAR, 10).secondary(),
        class(&FIGHTER, 10),
        class(&GUARDIAN, 12).secondary(),
        class(&GUNSLINGER, 8),
        class(&INVENTOR, 8),
        class(&INVESTIGATOR, 8),
        class(&KINETICIST, 8).secondary(),
        class(&MAGUS, 8).secondary(),
        class(&MONK, 10),
        class(&ORACLE, 8),
        class(&PSYCHIC, 6),
        class(&RANGER, 10),
        class(&ROGUE, 8),
        class(&SORCERER, 6),
        class(&SUMMONER, 10).secondary(),
        class(&SWASHBUCKLER, 10),
        class(&THAUMATURGE, 8),
        class(&WITCH, 6),
        class(&WIZARD, 6),
    ],
    max_level: 20,
    multiclass: Multiclass::No,
    constitution: Constitution { is_typed_as_modifier: true, ..Constitution::new(0..=30, modifier) },
    methods: &[],
    maximises_first_die: false,
    ancestries: &[
        Ancestry::new(&HUMAN, 8),
        Ancestry::new(&CATFOLK, 8),
        Ancestry::new(&DWARF, 10),
        Ancestry::new(&ELF, 6),
        Ancestry::new(&GNOME, 8),
        Ancestry::new(&GOBLIN, 6),
        Ancestry::new(&HALFLING, 6),
        Ancestry::new(&KOBOLD, 6),
        Ancestry { secondary: true, ..Ancestry::new(&LESHY, 8) },
        Ancestry::new(&ORC, 10),
        Ancestry::new(&RATFOLK, 6),
        Ancestry::new(&TENGU, 6),
    ],
    features: &[Feature::new("toughness", TOUGHNESS, text!("+1 за уровень", "+1 a level"), Bonus::PerLevel(1))],
    ability_rises: |_, _, level| level % 5 == 0,
    rows,
    figures: |_, _| Vec::new(),
    monsters: Monsters::WITHOUT_DICE,
    wounds: Wounds::new(
        text!(
            "На нуле персонаж получает «при смерти 1» (от крита — 2) плюс свои ранения. Он умирает при значении 4 или от урона, вдвое большего максимума ПЗ. Ранения снимает Лечение ран или 10 минут отдыха при полных ПЗ. Ночь отдыха лечит уровень × модификатор Выносливости, но не меньше уровня.",
            "At 0: dying 1 (2 if critical) plus wounded; dead at dying 4, or from one hit of twice the maximum. Wounded ends on Treat Wounds, or after ten minutes at full hit points. A night’s rest heals level × Constitution modifier, and at least the level."
        ),
        WayName::Pathfinder2,
        Night::ModifierPerLevel,
    ),
};

const fn class(name: &'static Name, gain: i32) -> Class {
    Class::without_dice(name, gain, gain)
}

fn modifier(character: &Character) -> Modifier {
    let sentence = phrase!("Прибавляется на каждом уровне.", "It is added at every level.");
    Modifier::new(Modifier::of_score(character.constitution).value, sentence)
}

fn rows(character: &Character) -> Ledger {
    let ClassLevels { class, levels, .. } = character.classes[0];
    let steps = [class.unrolled_level(), Step::constitution(character.modifier().value)];
    let mut ledger = Ledger::default();
    ledger.rows.extend(character.ancestry.map(Ancestry::row));
    (1..=levels).for_each(|level| ledger.rows.push(Row::at_level(class.name(), level, steps.to_vec())));
    ledger
}
