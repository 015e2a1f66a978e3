//! D&D 5e: three successes against three failures, and exhaustion.

use super::{Blow, MORTAL, Night, Way, count};
use crate::text::{Phrase, Text};
use crate::tracker::{Condition, Control, Creature, MOST_EXHAUSTION, Shape, Spot, Status};

const HALVING_EXHAUSTION: i32 = 4;

pub static OF_2014: Way = Way {
    maximum: |one| match one.condition.exhaustion {
        HALVING_EXHAUSTION.. => (one.stats.maximum / 2).max(1),
        _ => one.stats.maximum,
    },
    night: Night::AllAndHalfTheDice,
    hit_die_heals: Some(0),
    has_song_and_durable: true,
    concentration: Some(i32::MAX),
    controls: &[
        SAVE,
        CRITICAL,
        exhaustion(text!("4 — максимум вдвое меньше, 6 — смерть", "4 halves the maximum, 6 kills")),
    ],
    ..FIFTH
};

pub static OF_2024: Way = Way {
    night: Night::Everything,
    short_rest_needs_a_point: true,
    hit_die_heals: Some(1),
    concentration: Some(30),
    bloodied: Some(text!("в крови", "bloodied")),
    controls: &[SAVE, CRITICAL, exhaustion(text!("6 — смерть", "6 kills"))],
    ..FIFTH
};

const FIFTH: Way = Way {
    is_spent: |one| one.condition.failures >= 3 || one.condition.exhaustion == MOST_EXHAUSTION,
    fall,
    recover: |condition| (condition.successes, condition.failures) = (0, 0),
    sleep: |one| one.condition.exhaustion = (one.condition.exhaustion - 1).max(0),
    counts,
    resistance_halves: true,
    has_aid: true,
    has_forms: true,
    ..MORTAL
};

const SAVE: Control = Control::against_death(text!("Спасбросок", "Death save"), 20, death_save);
const CRITICAL: Control = Control::critical(|one| matches!(one.status(), Status::Dying | Status::Stable));

const fn exhaustion(hint: Text) -> Control {
    let shape = Shape::Counter(MOST_EXHAUSTION, |one| one.condition.exhaustion);
    Control {
        hint: Some(hint),
        applies: Creature::is_character,
        act: |one, level| {
            let old = one.maximum();
            one.condition.exhaustion = level;
            one.settle(old, phrase!("истощение {0}", "exhaustion {0}", level))
        },
        ..Control::new("exhaustion", text!("Истощение", "Exhaustion"), Spot::Details, shape)
    }
}

fn fall(one: &mut Creature, blow: Blow) {
    one.condition.is_slain = blow.excess >= one.maximum();
    if blow.was_down {
        one.condition.failures += 1 + i32::from(blow.is_critical);
    }
}

fn counts(one: &Creature, words: &mut Phrase, is_brief: bool) {
    let Condition { successes, failures, exhaustion, .. } = one.condition;
    let pips = |count: i32| (0..3).map(|at| if at < count { '●' } else { '○' }).collect::<String>();
    if one.is_dying() && is_brief {
        words.append(" ", &phrase!("✓{0} ✗{1}", "✓{0} ✗{1}", pips(successes), pips(failures)));
    } else if one.is_dying() && successes + failures > 0 {
        words.append(", ", &phrase!("успехов {0}, провалов {1}", "{0} passed, {1} failed", successes, failures));
    }
    count(words, text!("истощение", "exhaustion"), exhaustion);
}

fn death_save(one: &mut Creature, face: i32) -> Phrase {
    let mut line = phrase!("спасбросок от смерти: выпало {0}", "death save {0}", face);
    match face {
        20 => line.append("; ", &one.regain(1)),
        10.. if one.condition.successes == 2 => one.stop_dying(),
        10.. => one.condition.successes += 1,
        1 => one.condition.failures += 2,
        _ => one.condition.failures += 1,
    }
    one.with_state(line)
}
