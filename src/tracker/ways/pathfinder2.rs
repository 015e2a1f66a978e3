//! Pathfinder 2e: a dying value, kept as `failures`, with wounded, doomed and drained.

use super::{Blow, MORTAL, Night, PATHFINDER_POINTS, Way, can_pause, count};
use crate::text::{Phrase, Text};
use crate::tracker::{Control, Creature, Shape, Spot};

const MOST_VALUE: i32 = 9;

pub static WAY: Way = Way {
    is_spent: |one| one.condition.failures >= 4 + i32::from(has(one, "diehard")) - one.condition.doomed,
    maximum: |one| (one.stats.maximum - one.condition.drained * one.stats.level).max(1),
    fall,
    recover: |condition| (condition.failures, condition.wounded) = (0, condition.wounded + 1),
    sleep: |one| {
        pause(one);
        one.condition.doomed = (one.condition.doomed - 1).max(0);
        one.condition.drained = (one.condition.drained - 1).max(0);
    },
    night: Night::ModifierPerLevel,
    wake: pause,
    counts: |one, words, _| {
        if one.is_dying() {
            words.append(" ", &one.condition.failures);
        }
        count(words, text!("ранения", "wounded"), one.condition.wounded);
        count(words, text!("обречённость", "doomed"), one.condition.doomed);
        count(words, text!("истощение", "drained"), one.condition.drained);
    },
    controls: &[
        Control::against_death(text!("Проверка восстановления", "Recovery check"), 20, recovery_check),
        Control::critical(Creature::is_character),
        Control::new(
            "resistance",
            text!("Сопротивление", "Resistance"),
            Spot::Pad,
            Shape::HitNumber(|hit| &mut hit.resistance),
        ),
        Control::new("weakness", text!("Слабость", "Weakness"), Spot::Pad, Shape::HitNumber(|hit| &mut hit.weakness)),
        TREAT_WOUNDS,
        TEN_MINUTES,
        counter(
            "wounded",
            text!("Ранения", "Wounded"),
            |one| one.condition.wounded,
            |one, value| {
                one.condition.wounded = value;
                one.state_in_words()
            },
        ),
        counter(
            "doomed",
            text!("Обречённость", "Doomed"),
            |one| one.condition.doomed,
            |one, value| {
                one.condition.doomed = value;
                one.state_in_words()
            },
        ),
        counter("drained", text!("Истощение", "Drained"), |one| one.condition.drained, drain),
    ],
    points: PATHFINDER_POINTS,
    ..MORTAL
};

const TREAT_WOUNDS: Control = Control {
    applies: |one| can_pause(one) && one.condition.wounded > 0,
    act: |one, _| {
        one.condition.wounded = 0;
        phrase!("«Лечение ран» снимает ранения", "Treat Wounds ends wounded")
    },
    ..Control::new("treat-wounds", text!("Лечение ран", "Treat Wounds"), Spot::Pad, Shape::Tap)
};

const TEN_MINUTES: Control = Control {
    applies: can_pause,
    act: |one, _| {
        pause(one);
        match one.condition.wounded {
            0 => phrase!("10 минут отдыха; ранений нет", "ten minutes’ rest; not wounded"),
            _ => phrase!("ранения проходят только при полных ПЗ", "wounded ends only at full hit points"),
        }
    },
    ..Control::new("ten-minutes", text!("10 минут отдыха", "Ten minutes’ rest"), Spot::Rest, Shape::Tap)
};

const fn counter(
    id: &'static str,
    label: Text,
    value: fn(&Creature) -> i32,
    act: fn(&mut Creature, i32) -> Phrase,
) -> Control {
    Control {
        applies: Creature::is_character,
        act,
        ..Control::new(id, label, Spot::Details, Shape::Counter(MOST_VALUE, value))
    }
}

fn has(one: &Creature, feature: &str) -> bool {
    one.stats.character.as_ref().is_some_and(|character| character.features.iter().any(|(own, _)| own.id == feature))
}

fn pause(one: &mut Creature) {
    if one.condition.hp == one.maximum() {
        one.condition.wounded = 0;
    }
}

fn fall(one: &mut Creature, blow: Blow) {
    one.condition.is_slain = blow.taken >= 2 * one.maximum();
    let wounded = if one.condition.failures == 0 { one.condition.wounded } else { 0 };
    one.condition.failures += 1 + i32::from(blow.is_critical) + wounded;
}

/// It is no damage, so it leaves the last hit point. Those that it took do not come back by themselves.
fn drain(one: &mut Creature, value: i32) -> Phrase {
    let (old, lost) = (one.maximum(), (value - one.condition.drained).max(0) * one.stats.level);
    one.condition.drained = value;
    one.condition.hp = (one.condition.hp - lost).max(one.condition.hp.min(1));
    one.settle(old, phrase!("истощение {0}", "drained {0}", value))
}

fn recovery_check(one: &mut Creature, face: i32) -> Phrase {
    let base = match (has(one, "toughness"), has(one, "stoutness")) {
        (true, true) => 6,
        (false, false) => 10,
        _ => 9,
    };
    let dc = base + one.condition.failures;
    // From 0, a critical failure, to 3, a critical success. Each end of the die moves it one step.
    let degree = [face > dc - 10, face >= dc, face >= dc + 10, face == 20].into_iter().filter(|holds| *holds).count();
    one.condition.failures += [2, 1, -1, -2, -2][degree.saturating_sub(usize::from(face == 1))];
    if one.condition.failures <= 0 {
        one.stop_dying();
    }
    one.with_state(phrase!("проверка восстановления: выпало {0}, Сл {1}", "recovery check {0}, DC {1}", face, dc))
}
