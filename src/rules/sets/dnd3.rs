//! D&D 3.5.

use crate::attack::Criticals;
use crate::damage::Style;
use crate::rules::feature::Bonus;
use crate::rules::hit_dice::levels_in_turn;
use crate::rules::names::*;
use crate::rules::*;
use crate::text::Text;

pub static RULES: RuleSet = THIRD_EDITION;

pub const THIRD_EDITION: RuleSet = RuleSet {
    id: "3.5",
    name: text!("D&D 3.5", "D&D 3.5"),
    about: text!(
        "Первая кость даёт максимум, если у персонажа есть уровень в классе игрока; остальные бросают или берут среднее. \
         Престиж-классы и расовые кости вводятся как свой класс с нужной костью.",
        "The first die gives its maximum if the character has a level in a player class; the rest are rolled or averaged. \
         Enter a prestige class or racial dice as a custom class with that die."
    ),
    secondary: false,
    classes: &[
        Class::new(&BARBARIAN, 12),
        Class::new(&BARD, 6),
        Class::new(&CLERIC, 8),
        Class::new(&DRUID, 8),
        Class::new(&FIGHTER, 10),
        Class::new(&MONK, 8),
        Class::new(&PALADIN, 10),
        Class::new(&RANGER, 8),
        Class::new(&ROGUE, 6),
        Class::new(&SORCERER, 4),
        Class::new(&WIZARD, 4),
        Class::new(&PSION, 4).extra(),
        Class::new(&PSYCHIC_WARRIOR, 8).extra(),
        Class::new(&SOULKNIFE, 10).extra(),
        Class::new(&WILDER, 6).extra(),
        Class::new(&ADEPT, 6).npc(),
        Class::new(&ARISTOCRAT, 8).npc(),
        Class::new(&COMMONER, 4).npc(),
        Class::new(&EXPERT, 6).npc(),
        Class::new(&WARRIOR, 8).npc(),
    ],
    max_level: 20,
    multiclass: Multiclass::InTurn,
    constitution: Constitution::modern(1..=60),
    methods: &[Method::Average, Method::Rolled, Method::Max],
    first_die: FirstDie::MaximisedWithPlayerClass,
    terms: Terms::Dnd,
    ancestries: &[],
    features: &[
        Feature::new("toughness", TOUGHNESS, text!("+3 каждый раз", "+3 each time"), Bonus::Counted(3, |_| 20)),
        Feature::new(
            "improved-toughness",
            text!("Улучшенная живучесть", "Improved Toughness"),
            text!("+1 за кость", "+1 a hit die"),
            Bonus::PerLevel(1),
        )
        .secondary(),
        TOAD,
    ],
    ability_rises: |_, _, level| level % 4 == 0,
    rows: levels_in_turn,
    figures: |_, _| Vec::new(),
    monsters: Monsters {
        meaning: text!(
            "Число костей — это уровень монстра: от него зависят заклинания и ранги навыков.",
            "The number of hit dice is the monster’s level, for spells and skill ranks."
        ),
        average_first: false,
        builder: Some(BUILDER),
        ..Monsters::WITHOUT_DICE
    },
    wounds: Wounds {
        criticals: Criticals::Confirmed,
        damage: Style::THIRD,
        death: Death::Third,
        night: Night::PerLevel,
        temporary_points_add_up: true,
        takes_back_raises: true,
        ..Wounds::COUNTER
    },
};

pub const TOUGHNESS: Text = text!("Живучесть", "Toughness");

pub const TOAD: Feature =
    Feature::new("toad", text!("Фамильяр-жаба", "Toad familiar"), text!("+3", "+3"), Bonus::Once(|_| 3));

pub const BUILDER: Builder = Builder {
    kinds: &[
        Kind::new(&ABERRATION, 8),
        Kind::new(&ANIMAL, 8),
        CONSTRUCTS,
        Kind::new(&DRAGON, 12),
        Kind::new(&ELEMENTAL, 8),
        Kind::new(&FEY, 6),
        Kind::new(&GIANT, 8),
        Kind::new(&HUMANOID, 8),
        Kind::new(&MAGICAL_BEAST, 10),
        Kind::new(&MONSTROUS_HUMANOID, 8),
        Kind::new(&OOZE, 10),
        Kind::new(&OUTSIDER, 8),
        Kind::new(&PLANT, 8),
        Kind { ability: None, ..Kind::new(&UNDEAD, 12) },
        Kind::new(&VERMIN, 8),
    ],
    usual_kind: &HUMANOID,
    kind_label: text!("Тип существа", "Creature type"),
    has_class_levels: true,
    maximises_class_die: false,
};

pub const CONSTRUCTS: Kind = Kind {
    ability: None,
    sizes: &[(&TINY, 0), (&SMALL, 10), (&MEDIUM, 20), (&LARGE, 30), (&HUGE, 40), (&GARGANTUAN, 60), (&COLOSSAL, 80)],
    ..Kind::new(&CONSTRUCT, 10)
};
