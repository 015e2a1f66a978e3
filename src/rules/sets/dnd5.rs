//! D&D 5e, in its 2014 and 2024 versions.

use crate::attack::Criticals;
use crate::ledger::{Ledger, Step};
use crate::rules::feature::Bonus;
use crate::rules::hit_dice::levels_in_turn;
use crate::rules::names::*;
use crate::rules::*;
use crate::text::Text;

pub static RULES_2014: RuleSet = RULES;

pub static RULES_2024: RuleSet = RuleSet {
    id: "5e24",
    name: text!("D&D 5e 2024", "D&D 5e 2024"),
    about: text!(
        "Хиты считаются так же, как в 2014 году. Дварфская выдержка теперь есть у всех дварфов, \
         а Драконья устойчивость начинается с 3-го уровня чародея.",
        "Hit points are counted as in 2014. Every dwarf now has Dwarven Toughness, \
         and Draconic Resilience starts at sorcerer level 3."
    ),
    features: &[TOUGH, DWARVEN_2024, DRACONIC_2024, AMULET, AXE, BOON_2024],
    rows: |character| {
        let mut ledger = rows(character, 3);
        if character.has(&BOON_2024) && character.level() < EPIC_LEVEL {
            ledger.notes.push(phrase!(
                "Дар стойкости не учтён: он доступен с {0}-го уровня.",
                "The Boon of Fortitude is not counted: it comes at level {0}.",
                EPIC_LEVEL
            ));
        }
        ledger
    },
    monsters: Monsters { budget: Some(Budget::Of2024), ..RULES.monsters },
    wounds: Wounds {
        night: Night::Everything,
        hit_dice: Some(RestDice { least_healed: 1, are_spent_at_zero: false, has_song_and_durable: false }),
        halving_exhaustion: None,
        highest_concentration_dc: Some(30),
        has_bloodied: true,
        forms_are_temporary: true,
        revival_eases_exhaustion: true,
        second_wind: Some(SecondWind { uses_from: &[1, 1, 4, 10] }),
        ..RULES.wounds
    },
    ..RULES
};

const RULES: RuleSet = RuleSet {
    id: "5e",
    name: text!("D&D 5e 2014", "D&D 5e 2014"),
    about: text!(
        "Первый уровень даёт максимум кости хитов, каждый следующий — бросок или половину кости плюс один. \
         Модификатор Телосложения прибавляется на каждом уровне, в том числе задним числом.",
        "The first level gives the hit die’s maximum, and each later one a roll or half the die plus one. \
         The Constitution modifier is added at every level, past ones included."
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
        Class::new(&WARLOCK, 8),
        Class::new(&WIZARD, 6),
        Class::new(&ARTIFICER, 8).secondary(),
    ],
    secondary: false,
    max_level: 20,
    multiclass: Multiclass::InTurn,
    constitution: Constitution::new(1..=30, modifier),
    methods: &Method::ALL,
    first_die: FirstDie::MaximisedWithPlayerClass,
    terms: Terms::Dnd,
    ancestries: &[],
    features: &[TOUGH, DWARVEN, DRACONIC, AMULET, AXE, BOON],
    ability_rises: |class, level, _| match level {
        4 | 8 | 12 | 16 | 19 => true,
        6 | 14 => class.is(&FIGHTER),
        10 => class.is(&ROGUE),
        _ => false,
    },
    rows: |character| rows(character, 1),
    figures: |_, _| Vec::new(),
    monsters: Monsters {
        meaning: text!(
            "Число костей задаёт только хиты. Вид кости зависит от размера, а о силе монстра говорит его опасность.",
            "The number of dice sets hit points and nothing else. Size picks the die, and the challenge rating tells how strong it is."
        ),
        budget: Some(Budget::Of2014),
        builder: Some(Builder {
            kinds: &[
                Kind::new(&TINY, 4),
                Kind::new(&SMALL, 6),
                Kind::new(&MEDIUM, 8),
                Kind::new(&LARGE, 10),
                Kind::new(&HUGE, 12),
                Kind::new(&GARGANTUAN, 20),
            ],
            usual_kind: &MEDIUM,
            kind_label: text!("Размер", "Size"),
            has_class_levels: false,
            maximises_class_die: false,
        }),
        ..Monsters::WITHOUT_DICE
    },
    wounds: Wounds {
        criticals: Criticals::DoubleDice,
        has_ability_saves: true,
        death: Death::Fifth,
        night: Night::AllAndHalfTheDice,
        hit_dice: Some(RestDice { least_healed: 0, are_spent_at_zero: true, has_song_and_durable: true }),
        halving_exhaustion: Some(4),
        highest_concentration_dc: Some(i32::MAX),
        has_aid: true,
        has_forms: true,
        resistance_halves: true,
        second_wind: Some(SecondWind { uses_from: &[1] }),
        has_potions: true,
        ..Wounds::COUNTER
    },
};

const AMULET_SCORE: i32 = 19;
const BOON_POINTS: i32 = 40;
const EPIC_LEVEL: i32 = 19;
const ONE_A_LEVEL: Text = text!("+1 за уровень", "+1 a level");

const TOUGH: Feature =
    Feature::new("tough", text!("Крепкий", "Tough"), text!("+2 за уровень", "+2 a level"), Bonus::PerLevel(2));
const DWARVEN: Feature = Feature::new(
    "dwarf",
    text!("Дварфская выдержка", "Dwarven Toughness"),
    text!("+1 за уровень, у холмовых дварфов", "+1 a level, for hill dwarves"),
    Bonus::PerLevel(1),
);
const DWARVEN_2024: Feature = Feature { hint: ONE_A_LEVEL, ..DWARVEN };
const DRACONIC: Feature = Feature::new(
    "draconic",
    text!("Драконья устойчивость", "Draconic Resilience"),
    text!("+1 за уровень чародея", "+1 a sorcerer level"),
    Bonus::BuiltIn,
);
const DRACONIC_2024: Feature = Feature {
    hint: text!("+3 на 3-м уровне чародея, дальше по +1", "+3 at sorcerer level 3, then +1 each"),
    ..DRACONIC
};
const AMULET: Feature = Feature::new(
    "amulet",
    text!("Амулет здоровья", "Amulet of Health"),
    text!("Телосложение 19, если оно не выше", "Constitution is 19 unless higher"),
    Bonus::BuiltIn,
);
const AXE: Feature = Feature::new("axe", text!("Топор берсерка", "Berserker Axe"), ONE_A_LEVEL, Bonus::PerLevel(1));
const BOON: Feature = Feature::new(
    "boon",
    text!("Дар стойкости", "Boon of Fortitude"),
    text!("+40", "+40"),
    Bonus::Once(|_| BOON_POINTS),
)
.secondary();
const BOON_2024: Feature = Feature {
    hint: text!("+40, с 19-го уровня", "+40, from level 19"),
    bonus: Bonus::Once(|level| if level >= EPIC_LEVEL { BOON_POINTS } else { 0 }),
    ..BOON
};

fn modifier(character: &Character) -> Modifier {
    if !character.has(&AMULET) || character.constitution >= AMULET_SCORE {
        return Modifier::of_score(character.constitution);
    }
    let raised = Modifier::of_score(AMULET_SCORE);
    let sentence = phrase!(
        "С амулетом Телосложение равно {0}. {1}",
        "The amulet makes it {0}. {1}",
        AMULET_SCORE,
        raised.sentence
    );
    Modifier { sentence, ..raised }
}

/// `draconic_from` is the sorcerer level at which Draconic Resilience starts, catching up with the levels before.
fn rows(character: &Character, draconic_from: i32) -> Ledger {
    let mut ledger = levels_in_turn(character);
    let (mut rows, mut draconic_counted) = (ledger.rows.iter_mut(), false);
    for entry in &character.classes {
        for (class_level, row) in (1..=entry.levels).zip(&mut rows) {
            if character.has(&DRACONIC) && entry.class.is(&SORCERER) && class_level >= draconic_from {
                row.steps.push(Step::feature(DRACONIC.name, if draconic_counted { 1 } else { class_level }));
                draconic_counted = true;
            }
        }
    }
    if character.has(&DRACONIC) && !draconic_counted {
        ledger.notes.push(phrase!(
            "Драконья устойчивость не учтена: для неё нужен {0}-й уровень чародея.",
            "Draconic Resilience is not counted: it needs sorcerer level {0}.",
            draconic_from
        ));
    }
    ledger
}
