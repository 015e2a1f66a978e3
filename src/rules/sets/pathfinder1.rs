//! Pathfinder, first edition: D&D 3.5 with other dice.

use super::dnd3::{BUILDER, CONSTRUCTS, THIRD_EDITION, TOAD, TOUGHNESS};
use crate::attack::Criticals;
use crate::damage::Style;
use crate::rules::feature::Bonus;
use crate::rules::names::*;
use crate::rules::*;

pub static RULES: RuleSet = RuleSet {
    id: "pf1",
    name: text!("Pathfinder 1e", "Pathfinder 1e"),
    about: text!(
        "Первая кость даёт максимум, только если она от класса игрока; для расовой кости выключите максимум сами. Каждый \
         уровень в предпочитаемом классе может дать ещё 1 ПЗ.",
        "The first die gives its maximum only if it is a player class’s; for a racial die, switch the maximum off. Each \
         level in a favoured class can give 1 more hit point."
    ),
    classes: &[
        Class::new(&BARBARIAN, 12),
        Class::new(&BARD, 8),
        Class::new(&CLERIC, 8),
        Class::new(&DRUID, 8),
        Class::new(&FIGHTER, 10),
        Class::new(&MONK, 8),
        Class::new(&PALADIN, 10),
        Class::new(&RANGER, 10),
        Class::new(&ROGUE, 8),
        Class::new(&SORCERER, 6),
        Class::new(&WIZARD, 6),
        Class::new(&ALCHEMIST, 8).extra(),
        Class::new(&ANTIPALADIN, 10).extra(),
        Class::new(&ARCANIST, 6).extra(),
        Class::new(&BLOODRAGER, 10).extra(),
        Class::new(&BRAWLER, 10).extra(),
        Class::new(&CAVALIER, 10).extra(),
        Class::new(&GUNSLINGER, 10).extra(),
        Class::new(&HUNTER, 8).extra(),
        Class::new(&INQUISITOR, 8).extra(),
        Class::new(&INVESTIGATOR, 8).extra(),
        Class::new(&KINETICIST, 8).extra(),
        Class::new(&MAGUS, 8).extra(),
        Class::new(&MEDIUM_CLASS, 8).extra(),
        Class::new(&MESMERIST, 8).extra(),
        Class::new(&NINJA, 8).extra(),
        Class::new(&OCCULTIST, 8).extra(),
        Class::new(&ORACLE, 8).extra(),
        Class::new(&PSYCHIC, 6).extra(),
        Class::new(&SAMURAI, 10).extra(),
        Class::new(&SHAMAN, 8).extra(),
        Class::new(&SHIFTER, 10).extra(),
        Class::new(&SKALD, 8).extra(),
        Class::new(&SLAYER, 10).extra(),
        Class::new(&SPIRITUALIST, 8).extra(),
        Class::new(&SUMMONER, 8).extra(),
        Class::new(&SWASHBUCKLER, 10).extra(),
        Class::new(&VIGILANTE, 8).extra(),
        Class::new(&WARPRIEST, 8).extra(),
        Class::new(&WITCH, 6).extra(),
        Class::new(&ADEPT, 6).npc(),
        Class::new(&ARISTOCRAT, 8).npc(),
        Class::new(&COMMONER, 6).npc(),
        Class::new(&EXPERT, 8).npc(),
        Class::new(&WARRIOR, 10).npc(),
    ],
    first_die: FirstDie::MaximisedIfPlayerClass,
    terms: Terms::Pathfinder,
    features: &[
        Feature::new(
            "toughness",
            TOUGHNESS,
            text!("+1 за кость, но не меньше +3", "+1 a hit die, and at least +3"),
            Bonus::Once(|level| level.max(3)),
        ),
        Feature::new(
            "favoured",
            text!("Предпочитаемый класс", "Favoured class"),
            text!("+1, не чаще раза за уровень", "+1, at most once a level"),
            Bonus::Counted(1, |level| level),
        ),
        TOAD,
    ],
    monsters: Monsters {
        average_first: true,
        builder: Some(Builder {
            kinds: &[
                living(&ABERRATION, 8),
                living(&ANIMAL, 8),
                CONSTRUCTS,
                living(&DRAGON, 12),
                living(&FEY, 6),
                living(&HUMANOID, 8),
                living(&MAGICAL_BEAST, 10),
                living(&MONSTROUS_HUMANOID, 10),
                living(&OOZE, 8),
                living(&OUTSIDER, 10),
                living(&PLANT, 8),
                Kind { ability: Some(text!("Харизма", "Charisma")), ..Kind::new(&UNDEAD, 8) },
                living(&VERMIN, 8),
            ],
            maximises_class_die: true,
            ..BUILDER
        }),
        ..THIRD_EDITION.monsters
    },
    wounds: Wounds {
        criticals: Criticals::Confirmed,
        damage: Style::THIRD,
        death: Death::Pathfinder1,
        night: Night::PerLevel,
        temporary_points_add_up: true,
        takes_back_raises: true,
        ..Wounds::COUNTER
    },
    ..THIRD_EDITION
};

/// A kind of monster that has Constitution, under Pathfinder's name for it.
const fn living(name: &'static Name, sides: i32) -> Kind {
    Kind { ability: Some(Terms::Pathfinder.constitution()), ..Kind::new(name, sides) }
}
