//! AD&D and Basic: dead at 0, or sinking by 1 a round to −10.

use super::{MORTAL, Night, Way};
use crate::tracker::{Control, Creature, Shape, Spot};

pub static DEAD: Way = Way { dead_at: |_| Some(0), night: Night::Die(3), ..MORTAL };

pub static SINKS: Way = Way { dead_at: |_| Some(-10), night: Night::Die(1), controls: &[ROUND], ..MORTAL };

pub static DEAD_OR_SINKS: Way = Way {
    dead_at: |one| Some(if one.condition.may_sink { -10 } else { 0 }),
    night: Night::Die(1),
    controls: &[ROUND, MAY_SINK],
    ..MORTAL
};

const ROUND: Control = Control {
    hint: Some(text!("теряет 1 хит", "loses 1 hit point")),
    applies: Creature::is_dying,
    act: |one, _| one.bleed(),
    ..Control::new("bleed", text!("Раунд при смерти", "A dying round"), Spot::Turn, Shape::Tap)
};

const MAY_SINK: Control = Control {
    hint: Some(text!("необязательное правило", "an optional rule")),
    applies: Creature::is_character,
    act: |one, is_on| {
        one.condition.may_sink = is_on == 1;
        one.with_state(phrase!("смерть на {0}", "dies at {0}", one.dead_at()))
    },
    ..Control::new(
        "sinks",
        text!("Смерть только на −10", "Dies only at −10"),
        Spot::Details,
        Shape::Switch(|one| one.condition.may_sink),
    )
};
