//! D&D 3.5 and Pathfinder 1e: disabled at 0 and dying below, with nonlethal and massive damage.

use std::cmp::Ordering;

use super::{MORTAL, Night, PATHFINDER_POINTS, Way, count, dying_or_stable};
use crate::text::{Phrase, Signed};
use crate::tracker::{Control, Creature, MOST_POINTS, Shape, Spot, Status};

const MASSIVE_DAMAGE: i32 = 50;
const HOURS_OF_SLEEP: i32 = 8;

pub static DND: Way = THIRD;

pub static PATHFINDER: Way = Way {
    dead_at: |one| Some(-one.stats.constitution),
    struck: |one, taken| one.condition.owes_fortitude |= taken >= MASSIVE_DAMAGE && 2 * taken >= one.maximum(),
    most_nonlethal: Creature::maximum,
    controls: &[round(20, constitution_check), SURVIVES, SUCCUMBS, NONLETHAL],
    points: PATHFINDER_POINTS,
    ..THIRD
};

const THIRD: Way = Way {
    dead_at: |_| Some(-10),
    at_zero: |one| match one.condition.hp {
        0 if by_nonlethal(one) == Status::Unconscious => Status::Unconscious,
        0 => Status::Disabled,
        _ => dying_or_stable(one),
    },
    sleep: |one| {
        one.condition.nonlethal = (one.condition.nonlethal - HOURS_OF_SLEEP * one.stats.level).max(0);
        one.condition.owes_fortitude = false;
    },
    night: Night::PerLevel,
    above_zero: by_nonlethal,
    struck: |one, taken| one.condition.owes_fortitude |= taken >= MASSIVE_DAMAGE,
    most_nonlethal: |_| MOST_POINTS,
    counts: |one, words, _| {
        count(words, text!("несмертельный урон", "nonlethal"), one.condition.nonlethal);
        if owes_fortitude(one) {
            words.append(", ", &text!("огромный урон: Стойкость, Сл 15", "massive damage: Fortitude DC 15"));
        }
    },
    temporary_points_add_up: true,
    takes_back_raises: true,
    controls: &[round(100, one_in_ten), SURVIVES, SUCCUMBS, NONLETHAL],
    ..MORTAL
};

const NONLETHAL: Control = Control::new(
    "nonlethal",
    text!("Несмертельный", "Nonlethal"),
    Spot::Pad,
    Shape::HitSwitch(|hit| &mut hit.is_nonlethal),
);

const SURVIVES: Control = Control {
    applies: owes_fortitude,
    act: |one, _| answer(one, false),
    ..Control::new("fortitude-passed", text!("Стойкость: успех", "Fortitude: passed"), Spot::Pad, Shape::Tap)
};

const SUCCUMBS: Control = Control {
    applies: owes_fortitude,
    act: |one, _| answer(one, true),
    ..Control::new("fortitude-failed", text!("Стойкость: провал", "Fortitude: failed"), Spot::Pad, Shape::Tap)
};

const fn round(sides: i32, act: fn(&mut Creature, i32) -> Phrase) -> Control {
    Control::against_death(text!("Проверка стабилизации", "Roll to stabilise"), sides, act)
}

fn by_nonlethal(one: &Creature) -> Status {
    match one.condition.nonlethal.cmp(&(one.condition.hp + one.condition.temp)) {
        Ordering::Less => Status::Up,
        Ordering::Equal => Status::Staggered,
        Ordering::Greater => Status::Unconscious,
    }
}

fn owes_fortitude(one: &Creature) -> bool {
    one.condition.owes_fortitude && !one.has_fallen()
}

fn answer(one: &mut Creature, has_failed: bool) -> Phrase {
    (one.condition.owes_fortitude, one.condition.is_slain) = (false, has_failed);
    phrase!("спасбросок Стойкости; {0}", "a Fortitude save; {0}", one.state_in_words())
}

fn one_in_ten(one: &mut Creature, face: i32) -> Phrase {
    end_round(one, face <= 10, phrase!("выпало {0}, нужно не больше 10", "rolled {0}, needing 10 or less", face))
}

fn constitution_check(one: &mut Creature, face: i32) -> Phrase {
    let bonus = one.stats.modifier + one.condition.hp;
    let line = phrase!("Выносливость: {0} {1}, Сл 10", "Constitution: {0} {1}, DC 10", face, Signed(bonus));
    end_round(one, face == 20 || face + bonus >= 10, line)
}

fn end_round(one: &mut Creature, is_stable: bool, mut line: Phrase) -> Phrase {
    line.append("; ", &if is_stable { one.stabilise() } else { one.bleed() });
    line
}
