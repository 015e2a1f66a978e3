//! D&D 4e: dead at minus the bloodied value or after three failed saves, which last until a rest.

use super::{MORTAL, Night, Way, can_pause};
use crate::rules::bloodied;
use crate::text::Phrase;
use crate::tracker::{Control, Creature, Shape, Spot};

pub static WAY: Way = Way {
    dead_at: |one| Some(-bloodied(one.maximum())),
    is_spent: |one| one.condition.failures >= 3,
    night: Night::Everything,
    heals_from_zero: true,
    counts: |one, words, _| {
        if one.condition.failures > 0 {
            words.append(", ", &phrase!("провалов {0}", "{0} failed", one.condition.failures));
        }
    },
    bloodied: Some(text!("ранение", "bloodied")),
    controls: &[Control::against_death(text!("Спасбросок", "Death save"), 20, death_save), SHORT_REST],
    ..MORTAL
};

const SHORT_REST: Control = Control {
    applies: can_pause,
    act: |one, _| {
        (one.condition.failures, one.condition.temp) = (0, 0);
        phrase!(
            "короткий отдых снимает провалы и временные хиты",
            "a short rest clears failed saves and temporary hit points"
        )
    },
    ..Control::new("short-rest", text!("Закончить короткий отдых", "End the short rest"), Spot::Rest, Shape::Tap)
};

fn death_save(one: &mut Creature, face: i32) -> Phrase {
    let mut line = phrase!("спасбросок от смерти: выпало {0}", "death save {0}", face);
    match face {
        20 if one.can_spend(0, None) => line.append("; ", &one.spend_surge()),
        10.. => {}
        _ => one.condition.failures += 1,
    }
    one.with_state(line)
}
