//! D&D 4e.

use super::dnd3::TOUGHNESS;
use crate::attack::Criticals;
use crate::damage::Style;
use crate::ledger::{Ledger, Row, Step};
use crate::rules::feature::Bonus;
use crate::rules::names::*;
use crate::rules::*;

pub static RULES: RuleSet = RuleSet {
    id: "4e",
    name: text!("D&D 4e", "D&D 4e"),
    about: text!(
        "Костей хитов нет. Первый уровень даёт основу класса и всё значение Телосложения, каждый следующий — постоянную \
         прибавку. На половине хитов персонаж ранен, а исцеление возвращает четверть.",
        "There are no hit dice. The first level gives the class’s base and the whole Constitution score, and each later one \
         a set gain. At half a character is bloodied, and a healing surge restores a quarter."
    ),
    secondary: false,
    classes: &[
        class(&CLERIC, 12, 5, 7),
        class(&FIGHTER, 15, 6, 9),
        class(&PALADIN, 15, 6, 10),
        class(&RANGER, 12, 5, 6),
        class(&ROGUE, 12, 5, 6),
        class(&WARLOCK, 12, 5, 6),
        class(&WARLORD, 12, 5, 7),
        class(&WIZARD, 10, 4, 6),
        class(&ARDENT, 12, 5, 7).extra(),
        class(&ARTIFICER, 12, 5, 6).extra(),
        class(&ASSASSIN, 10, 4, 6).extra(),
        class(&AVENGER, 14, 6, 7).extra(),
        class(&BARBARIAN, 15, 6, 8).extra(),
        class(&BARD, 12, 5, 7).extra(),
        class(&BATTLEMIND, 15, 6, 9).extra(),
        class(&DRUID, 12, 5, 7).extra(),
        class(&INVOKER, 10, 4, 6).extra(),
        class(&MONK, 12, 5, 7).extra(),
        class(&PSION, 12, 4, 6).extra(),
        class(&RUNEPRIEST, 12, 5, 7).extra(),
        class(&SEEKER, 12, 5, 7).extra(),
        class(&SHAMAN, 12, 5, 7).extra(),
        class(&SORCERER, 12, 5, 6).extra(),
        class(&SWORDMAGE, 15, 6, 8).extra(),
        class(&WARDEN, 17, 7, 9).extra(),
        essentials(&BERSERKER, 15, 6, 8),
        essentials(&BINDER, 12, 5, 6),
        essentials(&BLACKGUARD, 15, 6, 10),
        essentials(&BLADESINGER, 12, 5, 7),
        essentials(&CAVALIER, 15, 6, 10),
        essentials(&ELEMENTALIST, 12, 5, 6),
        essentials(&EXECUTIONER, 12, 5, 7),
        essentials(&HEXBLADE, 12, 5, 6),
        essentials(&HUNTER, 12, 5, 6),
        essentials(&KNIGHT, 15, 6, 9),
        essentials(&MAGE, 10, 4, 6),
        essentials(&PROTECTOR, 12, 5, 7),
        essentials(&SCOUT, 12, 5, 7),
        essentials(&SENTINEL, 12, 5, 7),
        essentials(&SHAIR, 10, 4, 6),
        essentials(&SKALD, 12, 5, 7),
        essentials(&SLAYER, 15, 6, 9),
        essentials(&THIEF, 12, 5, 6),
        essentials(&WARPRIEST, 12, 5, 7),
        essentials(&WITCH, 10, 4, 6),
    ],
    max_level: 30,
    multiclass: Multiclass::No,
    constitution: Constitution::new(1..=30, modifier),
    methods: &[],
    first_die: FirstDie::Rolled,
    terms: Terms::Dnd,
    ancestries: &[],
    features: &[
        Feature::new(
            "toughness",
            TOUGHNESS,
            text!("+5, с 11-го уровня +10, с 21-го +15", "+5; +10 from level 11, +15 from 21"),
            Bonus::Once(|level| 5 * ((level + 9) / 10)),
        ),
        DURABLE,
        DRAGONBORN,
    ],
    ability_rises: |_, _, _| false,
    rows,
    figures,
    monsters: Monsters { has_levels: true, ..Monsters::WITHOUT_DICE },
    wounds: Wounds {
        criticals: Criticals::Maximum,
        damage: Style { has_points: true, ..Style::PLAIN },
        death: Death::Fourth,
        night: Night::Everything,
        has_bloodied: true,
        ..Wounds::COUNTER
    },
};

const DURABLE: Feature =
    Feature::new("durable", text!("Стойкий", "Durable"), text!("+2 исцеления", "+2 surges"), Bonus::BuiltIn);
const DRAGONBORN: Feature = Feature::new(
    "dragonborn",
    text!("Драконорождённый", "Dragonborn"),
    text!("исцеление больше на модификатор Телосложения", "a surge adds the Constitution modifier"),
    Bonus::BuiltIn,
);

const fn class(name: &'static Name, base: i32, gain: i32, surges: i32) -> Class {
    Class { surges, ..Class::without_dice(name, base, gain) }
}

const fn essentials(name: &'static Name, base: i32, gain: i32, surges: i32) -> Class {
    Class { group: Group::Essentials, ..class(name, base, gain, surges) }
}

fn modifier(character: &Character) -> Modifier {
    let mut modifier = Modifier::of_score(character.constitution);
    modifier.sentence.append(
        " ",
        &text!("Он прибавляется к числу исцелений, а не к хитам.", "It adds to the surges, not to hit points."),
    );
    modifier
}

fn rows(character: &Character) -> Ledger {
    let ClassLevels { class, levels, .. } = character.classes[0];
    let first =
        vec![Step::base(text!("Основа класса", "Class base"), class.base), Step::constitution(character.constitution)];
    let mut ledger = Ledger::default();
    ledger.rows.push(Row::at_level(class.name(), 1, first));
    for level in 2..=levels {
        ledger.rows.push(Row::at_level(class.name(), level, vec![class.unrolled_level()]));
    }
    ledger
}

pub fn bloodied(maximum: i32) -> i32 {
    maximum / 2
}

impl Character {
    /// Healing surges a day, where its class has them.
    pub fn surges(&self) -> i32 {
        match self.classes[0].class.surges {
            0 => 0,
            surges => surges + self.modifier().value + if self.has(&DURABLE) { 2 } else { 0 },
        }
    }

    /// What one of them heals.
    pub fn surge_value(&self, maximum: i32) -> i32 {
        (maximum / 4 + if self.has(&DRAGONBORN) { self.modifier().value } else { 0 }).max(0)
    }
}

fn figures(character: &Character, maximum: i32) -> Vec<Figure> {
    vec![
        Figure { id: "bloodied", name: text!("Порог ранения", "Bloodied at"), value: bloodied(maximum) },
        Figure { id: "surges", name: text!("Исцелений", "Surges"), value: character.surges() },
        Figure {
            id: "surge-value", name: text!("Каждое лечит", "Each heals"), value: character.surge_value(maximum)
        },
    ]
}
