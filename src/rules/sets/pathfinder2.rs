//! Pathfinder, second edition.

use super::dnd3::TOUGHNESS;
use crate::attack::Criticals;
use crate::damage::Style;
use crate::ledger::{Ledger, Row, Step};
use crate::rules::feature::Bonus;
use crate::rules::names::*;
use crate::rules::*;
use crate::text::Text;

pub static RULES: RuleSet = RuleSet {
    id: "pf2",
    name: text!("Pathfinder 2e", "Pathfinder 2e"),
    about: text!(
        "Костей здоровья нет. Народ даёт ПЗ один раз, а класс и модификатор Выносливости — на каждом уровне.",
        "There are no hit dice. Ancestry gives hit points once, and the class and the Constitution modifier at every level."
    ),
    secondary: false,
    classes: &[
        class(&ALCHEMIST, 8),
        class(&BARBARIAN, 12),
        class(&BARD, 8),
        class(&CHAMPION, 10),
        class(&CLERIC, 8),
        class(&DRUID, 8),
        class(&FIGHTER, 10),
        class(&MONK, 10),
        class(&RANGER, 10),
        class(&ROGUE, 8),
        class(&SORCERER, 6),
        class(&WITCH, 6),
        class(&WIZARD, 6),
        class(&ANIMIST, 8).extra(),
        class(&COMMANDER, 8).extra(),
        class(&EXEMPLAR, 10).extra(),
        class(&GUARDIAN, 12).extra(),
        class(&GUNSLINGER, 8).extra(),
        class(&INVENTOR, 8).extra(),
        class(&INVESTIGATOR, 8).extra(),
        class(&KINETICIST, 8).extra(),
        class(&MAGUS, 8).extra(),
        class(&NECROMANCER, 8).extra(),
        class(&ORACLE, 8).extra(),
        class(&PSYCHIC, 6).extra(),
        class(&RUNESMITH, 8).extra(),
        class(&SUMMONER, 10).extra(),
        class(&SWASHBUCKLER, 10).extra(),
        class(&THAUMATURGE, 8).extra(),
    ],
    max_level: 20,
    multiclass: Multiclass::No,
    constitution: Constitution { is_typed_as_modifier: true, ..Constitution::new(0..=30, modifier) },
    methods: &[],
    first_die: FirstDie::Rolled,
    terms: Terms::Pathfinder,
    ancestries: &[
        Ancestry::new(&HUMAN, 8),
        Ancestry::new(&DWARF, 10),
        Ancestry::new(&ELF, 6),
        Ancestry::new(&GNOME, 8),
        Ancestry::new(&GOBLIN, 6),
        Ancestry::new(&HALFLING, 6),
        Ancestry::new(&LESHY, 8),
        Ancestry::new(&ORC, 10),
        Ancestry::new(&CATFOLK, 8).among(Group::OtherBooks),
        Ancestry::new(&HOBGOBLIN, 8).among(Group::OtherBooks),
        Ancestry::new(&KHOLO, 8).among(Group::OtherBooks),
        Ancestry::new(&KOBOLD, 6).among(Group::OtherBooks),
        Ancestry::new(&LIZARDFOLK, 8).among(Group::OtherBooks),
        Ancestry::new(&MINOTAUR, 10).among(Group::OtherBooks),
        Ancestry::new(&RATFOLK, 6).among(Group::OtherBooks),
        Ancestry::new(&TENGU, 6).among(Group::OtherBooks),
        Ancestry::new(&TRIPKEE, 6).among(Group::OtherBooks),
        Ancestry::new(&OTHER_6, 6).among(Group::Custom),
        Ancestry::new(&OTHER_8, 8).among(Group::Custom),
        Ancestry::new(&OTHER_10, 10).among(Group::Custom),
        Ancestry::new(&OTHER_12, 12).among(Group::Custom),
    ],
    features: &[
        Feature::new("toughness", TOUGHNESS, ONE_A_LEVEL, Bonus::PerLevel(1)),
        Feature::new("stoutness", text!("Стойкость гор", "Mountain’s Stoutness"), ONE_A_LEVEL, Bonus::PerLevel(1)),
        Feature::new(
            "diehard",
            text!("Крепкий орешек", "Diehard"),
            text!("гибель только при значении «при смерти 5»", "dead at dying 5"),
            Bonus::BuiltIn,
        ),
        Feature::new(
            "resiliency",
            text!("Устойчивость архетипа", "Archetype resiliency"),
            text!("+3 за каждую черту архетипа", "+3 for each of the archetype’s feats"),
            Bonus::Counted(3, |_| 20),
        ),
    ],
    ability_rises: |_, _, level| level % 5 == 0,
    rows,
    figures: |_, _| Vec::new(),
    monsters: Monsters { has_levels: true, budget: Some(Budget::Pathfinder2), ..Monsters::WITHOUT_DICE },
    wounds: Wounds {
        criticals: Criticals::Degrees,
        damage: Style::PATHFINDER_2,
        death: Death::Pathfinder2,
        night: Night::ModifierPerLevel,
        rolls_perception_for_initiative: true,
        ..Wounds::COUNTER
    },
};

const ONE_A_LEVEL: Text = text!("+1 за уровень", "+1 a level");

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
    for level in 1..=levels {
        ledger.rows.push(Row::at_level(class.name(), level, steps.to_vec()));
    }
    ledger
}
