//! D&D 4e.

use super::dnd3::TOUGHNESS;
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
        class(&ARDENT, 12, 5, 7),
        class(&ARTIFICER, 12, 5, 6),
        class(&ASSASSIN, 10, 4, 6),
        class(&AVENGER, 14, 6, 7),
        class(&BARBARIAN, 15, 6, 8),
        class(&BARD, 12, 5, 7),
        class(&BATTLEMIND, 15, 6, 9),
        class(&CLERIC, 12, 5, 7),
        class(&DRUID, 12, 5, 7),
        class(&FIGHTER, 15, 6, 9),
        class(&INVOKER, 10, 4, 6),
        class(&MONK, 12, 5, 7),
        class(&PALADIN, 15, 6, 10),
        class(&PSION, 12, 4, 6),
        class(&RANGER, 12, 5, 6),
        class(&ROGUE, 12, 5, 6),
        class(&RUNEPRIEST, 12, 5, 7),
        class(&SEEKER, 12, 5, 7),
        class(&SHAMAN, 12, 5, 7),
        class(&SORCERER, 12, 5, 6),
        class(&SWORDMAGE, 15, 6, 8),
        class(&WARDEN, 17, 7, 9),
        class(&WARLOCK, 12, 5, 6),
        class(&WARLORD, 12, 5, 7),
        class(&WIZARD, 10, 4, 6),
    ],
    max_level: 30,
    multiclass: Multiclass::No,
    constitution: Constitution::new(1..=30, modifier),
    methods: &[],
    maximises_first_die: false,
    ancestries: &[],
    features: &[Feature::new(
        "toughness",
        TOUGHNESS,
        text!("+5, с 11-го уровня +10, с 21-го +15", "+5; +10 from level 11, +15 from 21"),
        Bonus::Once(|level| 5 * ((level + 9) / 10)),
    )],
    ability_rises: |_, _, _| false,
    rows,
    figures,
    monsters: Monsters::WITHOUT_DICE,
    wounds: Wounds::new(
        text!(
            "На нуле персонаж при смерти. Он умирает, уйдя в минус на половину максимума или провалив три спасброска. Короткий отдых снимает провалы и временные хиты, а долгий возвращает всё.",
            "Dying at 0; dead at minus half the maximum, or after three failed saves. A short rest clears those and temporary hit points, and a long one restores everything."
        ),
        WayName::Fourth,
        Night::Everything,
    ),
};

const fn class(name: &'static Name, base: i32, gain: i32, surges: i32) -> Class {
    Class { surges, ..Class::without_dice(name, base, gain) }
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
    (2..=levels).for_each(|level| ledger.rows.push(Row::at_level(class.name(), level, vec![class.unrolled_level()])));
    ledger
}

pub fn bloodied(maximum: i32) -> i32 {
    maximum / 2
}

pub fn surge_value(maximum: i32) -> i32 {
    maximum / 4
}

fn figures(character: &Character, maximum: i32) -> Vec<Figure> {
    vec![
        Figure { id: "bloodied", name: text!("Порог ранения", "Bloodied at"), value: bloodied(maximum) },
        Figure { id: "surges", name: text!("Исцелений", "Surges"), value: character.surges() },
        Figure { id: "surge-value", name: text!("Каждое лечит", "Each heals"), value: surge_value(maximum) },
    ]
}
