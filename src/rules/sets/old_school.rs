//! What AD&D and Basic/Expert share: every level is rolled, until the gain turns fixed and Constitution stops counting.

use crate::ledger::{Die, Face, Ledger, Op, Place, Row, Scale, Slot, Step};
use crate::rules::names::*;
use crate::rules::*;
use crate::text::{Phrase, Signed};

pub const OLD_SCHOOL: RuleSet = RuleSet {
    id: "0e",
    name: text!("Original D&D", "Original D&D"),
    about: text!(
        "Кость хитов монстра — к6. Персонажей и таблицы атак здесь нет: у нас нет для них источника.",
        "A monster’s hit die is a d6. Characters and the attack table are left out, as we have no source for them."
    ),
    secondary: false,
    classes: &[],
    max_level: 30,
    multiclass: Multiclass::No,
    constitution: Constitution::modern(3..=18),
    methods: &[Method::Average, Method::Rolled, Method::Max],
    first_die: FirstDie::Rolled,
    terms: Terms::Dnd,
    ancestries: &[],
    features: &[],
    ability_rises: |_, _, _| false,
    rows: |_| Ledger::default(),
    figures: |_, _| Vec::new(),
    monsters: Monsters { bare_number: BareNumber::Dice(6), ..MONSTERS },
    wounds: Wounds::OLD_SCHOOL,
};

/// Original D&D, for monsters alone.
pub static ORIGINAL: RuleSet = OLD_SCHOOL;

pub const MONSTERS: Monsters = Monsters {
    meaning: text!(
        "Число костей хитов — это уровень монстра: от него зависит, как он атакует. Число после плюса прибавляется один раз.",
        "The number of hit dice is the monster’s level, and sets how well it attacks. The plus is added once."
    ),
    bare_number: BareNumber::Dice(8),
    average_first: false,
    ..Monsters::WITHOUT_DICE
};

/// The value of the last entry whose threshold is reached.
pub fn look_up(table: &[(i32, i32)], reached: i32) -> i32 {
    table.iter().rfind(|(threshold, _)| reached >= *threshold).map_or(table[0].1, |(_, value)| *value)
}

pub fn from_table(score: i32, value: i32) -> Modifier {
    let sentence = phrase!(
        "По таблице Телосложение {0} даёт {1} к каждой кости.",
        "By the table, Constitution {0} gives {1} to each die.",
        score,
        Signed(value)
    );
    Modifier::new(value, sentence)
}

/// AD&D's table, where only warriors get more than +2.
pub fn advanced_bonus(score: i32, class: Class) -> i32 {
    let table = [(1, -3), (2, -2), (4, -1), (7, 0), (15, 1), (16, 2), (17, 3), (18, 4), (19, 5), (21, 6), (24, 7)];
    let is_warrior = [&FIGHTER, &PALADIN, &RANGER].iter().any(|name| class.is(name));
    if is_warrior { look_up(&table, score) } else { look_up(&table, score).min(2) }
}

/// The best of a character's classes.
pub fn advanced_modifier(character: &Character) -> Modifier {
    let score = character.constitution;
    let best = character.classes.iter().fold(i32::MIN, |best, entry| best.max(advanced_bonus(score, entry.class)));
    let mut modifier = from_table(score, best);
    if score > 16 {
        modifier.sentence.append(
            " ",
            &text!(
                "Больше +2 получают только воины, паладины и следопыты.",
                "Only fighters, paladins and rangers get more than +2."
            ),
        );
    }
    modifier
}

pub fn advanced_saves(HitDice { dice, plus }: HitDice) -> Option<i32> {
    Some(dice + (plus.max(0) + 3) / 4)
}

/// What one class gains at one level, before Constitution.
pub struct Gain {
    pub class: usize,
    pub level: i32,
    pub is_rolled: bool,
    pub step: Step,
}

/// Class by class. A die counts as at least `floor`.
pub fn gains(character: &Character, floor: i32) -> Vec<Gain> {
    let mut gains = Vec::new();
    for (index, ClassLevels { class, levels, .. }) in character.classes.iter().enumerate() {
        let mut rolled_before = 0;
        for level in 1..=*levels {
            let is_rolled = level <= class.last_rolled_level;
            for die in 0..if level == 1 { class.first_level_dice } else { 1 } {
                let die = character.die(Slot { class: index, place: Place { level, die } });
                let turn = (character.classes.len() > 1).then_some(rolled_before);
                let step = if is_rolled { Step::roll(adjusted(die, floor, turn)) } else { class.unrolled_level() };
                rolled_before += i32::from(die.slot.is_some());
                gains.push(Gain { class: index, level, is_rolled, step });
            }
        }
    }
    gains
}

/// A die that will be divided takes the faces on either side of its mean in turn, or the half would be lost each time.
fn adjusted(mut die: Die, floor: i32, turn: Option<i32>) -> Die {
    die.floor = die.floor.max(floor.min(die.sides));
    if let (Some(turn), Face::Average) = (turn, die.face) {
        die.face = Face::Typical((die.lowest + die.sides + turn % 2) / 2);
    }
    die
}

/// Shares a gain among the classes, if there are several.
pub fn shared(character: &Character) -> Option<Step> {
    let classes = character.classes.len() as i32;
    (classes > 1).then(|| Step::rule(Op::Scale(Scale::Over(classes))))
}

/// Each gain with its class's bonus, shared among the classes, and at least 1.
pub fn rows(character: &Character, floor: i32, bonus: impl Fn(Class) -> i32) -> Ledger {
    let mut ledger = Ledger::default();
    for Gain { class, level, is_rolled, step } in gains(character, floor) {
        let class = character.classes[class].class;
        let steps = [
            Some(step),
            is_rolled.then(|| Step::constitution(bonus(class))),
            shared(character),
            Some(Step::AT_LEAST_ONE),
        ];
        ledger.rows.push(row(class.name(), level, &steps));
    }
    ledger
}

pub fn row(subject: Phrase, level: i32, steps: &[Option<Step>]) -> Row {
    Row::at_level(subject, level, steps.iter().flatten().copied().collect())
}
