//! The labels of a block's statistics.

use super::words::{HIT_DICE, HIT_POINTS, eat_word, sees_word, signed, value};
use crate::damage::{Ability, Stance};
use crate::dice::Scanner;
use crate::text::is_letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Life,
    Armour,
    /// Hit dice in one Russian translation, and armour class in another.
    ArmourOrDice,
    Initiative,
    Perception,
    Challenge,
    Abilities,
    Saves,
    Save(Ability),
    Defence(Stance),
    DamageReduction,
    Regeneration,
    FastHealing,
    /// A list in which defences may stand.
    Qualities,
    Melee,
    Ranged,
    /// The old-school count or list, or 3.5's single attack.
    Attacks,
    FullAttack,
    Damage,
    Thac0,
    Other,
}

/// What follows a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Follows {
    Figure,
    Words,
    Anything,
}

pub const REGENERATION: &str = "regenerat*|регенер*";

/// The first that fits counts.
const LABELS: [(Label, Follows, &str); 28] = [
    (Label::ArmourOrDice, Follows::Figure, "кз"),
    (Label::Life, Follows::Figure, HIT_POINTS),
    (Label::Life, Follows::Figure, HIT_DICE),
    (Label::Armour, Follows::Figure, "armor class|armour class|ac|класс доспех*|класс брони|класс защиты|кд|кб"),
    (Label::Initiative, Follows::Figure, "initiative|init|инициатива|иниц"),
    (Label::Perception, Follows::Figure, "perception|восприятие|внимание"),
    (
        Label::Challenge,
        Follows::Figure,
        "challenge rating|challenge|cr|creature|level|ко|по|показатель опасности|уровень опасности|опасность|существо|уровень",
    ),
    (Label::Abilities, Follows::Anything, "str|сил"),
    (Label::Saves, Follows::Words, "saving throws|saves|спасброски|испытания"),
    (Label::Save(Ability::Con), Follows::Figure, "fortitude|fort|стойкость|стойк"),
    (Label::Save(Ability::Dex), Follows::Figure, "reflex|ref|рефлекс|рефлексы|реакция|реф"),
    (Label::Save(Ability::Wis), Follows::Figure, "will|воля"),
    (
        Label::Other,
        Follows::Words,
        "condition immun*|condition|иммунитет к состояни*|senses|languages|skills|чувства|языки|навыки",
    ),
    (
        Label::Defence(Stance::Resistant),
        Follows::Words,
        "damage resist*|resistances|resistance|resistant|resists|resist|сопротивление|сопротивления|сопротивляемость|устойчивост*",
    ),
    (Label::Defence(Stance::Immune), Follows::Words, "damage immun*|immun*|иммунитет*|невосприимчивост*"),
    (Label::Defence(Stance::Vulnerable), Follows::Words, "damage vulnerab*|vulnerab*|weakness*|уязвимост*|слабост*"),
    (Label::DamageReduction, Follows::Figure, "damage reduction|dr|снижение урона|су"),
    (Label::Regeneration, Follows::Figure, REGENERATION),
    (Label::FastHealing, Follows::Figure, "fast healing|быстрое лечение|быстрое исцеление"),
    (
        Label::Qualities,
        Follows::Words,
        "special qualities|special defen*|defensive abilities|sq|особые качества|особые свойства",
    ),
    (Label::Melee, Follows::Anything, "melee|ближний бой|в ближнем бою"),
    (Label::Ranged, Follows::Anything, "ranged|дальний бой|дистанционный бой|в дальнем бою"),
    (Label::FullAttack, Follows::Anything, "full attack|full atk|полная атака"),
    (Label::Damage, Follows::Figure, "damage/attacks|damage/attack|damage|dmg|dam|d|урон"),
    (Label::Attacks, Follows::Anything, "no. of attacks|attacks|attack|atk|att|число атак|атаки|атака"),
    (Label::Attacks, Follows::Figure, "at"),
    (Label::Thac0, Follows::Figure, "thac0|thaco"),
    (Label::Other, Follows::Figure, "xp|speed|move|movement|mv|ml|sr|base attack/grapple|base atk|скорость"),
];

/// The label that starts a text, what should follow it, and what does.
pub fn label_at(text: &str) -> Option<(Label, Follows, &str)> {
    LABELS.iter().find_map(|&(label, follows, spellings)| {
        let mut scanner = Scanner::new(text);
        let rest = eat_word(&mut scanner, spellings).then(|| &text[scanner.end()..])?;
        let fits = match follows {
            // `D6` is a die, and `D 1-6` is damage.
            Follows::Figure if label == Label::Damage && rest.starts_with(|c: char| c.is_ascii_digit()) => false,
            Follows::Figure => signed(value(rest)).is_some() || value(rest).starts_with(['½', '⅓', '¼', '⅛']),
            Follows::Words => !rest.starts_with('.') && value(rest).starts_with(is_letter),
            // The fifth edition's attacks are prose.
            Follows::Anything => !sees_word(scanner, "weapon|spell|attack|or|roll|оружием|заклинанием"),
        };
        fits.then_some((label, follows, rest))
    })
}

/// The text up to the next label with a figure, for when a block has lost its line breaks.
pub fn before_figure(text: &str) -> &str {
    let is_label = |scanner: Scanner| matches!(label_at(scanner.rest()), Some((_, Follows::Figure, _)));
    let is_count = |mut scanner: Scanner| {
        eat_word(&mut scanner, "at|att|attacks|str|сил") && signed(value(scanner.rest())).is_some()
    };
    &text[..super::words::find_by(text, 0, |scanner| is_label(scanner) || is_count(scanner)).unwrap_or(text.len())]
}

/// Likewise, up to any label.
pub fn before_label(text: &str) -> &str {
    let is_list = |scanner: Scanner| matches!(label_at(scanner.rest()), Some((_, Follows::Words, _)));
    before_figure(&text[..super::words::find_by(text, 0, is_list).unwrap_or(text.len())])
}
