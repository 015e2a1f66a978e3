mod audience;
mod edition;
mod edition_specific;
mod fifth_edition;
mod fight;
mod groups;
mod initiative;
mod journal;
mod lasting;
mod newcomers;
mod other_editions;
mod pad;
mod pips;
mod remedies;
mod rests;
mod roster;
mod wording;

use hitdice::form::table::read_amount;
use hitdice::tracker::*;

use crate::support::*;

const PLAIN: HitOptions = HitOptions {
    is_halved: false,
    is_doubled: false,
    is_unresisted: false,
    is_critical: false,
    is_nonlethal: false,
    weakness: 0,
    resistance: 0,
};

fn hit_with(points: i32, options: HitOptions) -> Hit {
    Hit { options, ..hit(points) }
}

fn lost(from: i32, points: i32) -> Step {
    Step::Lost { from, points, to: from - points }
}

fn scaled(by: Scale, from: i32, to: i32) -> Step {
    Step::Scaled { by, from, to }
}

fn dying_and_wounded(creature: &Creature) -> (i32, i32) {
    (creature.dying.count(Counter::Dying), creature.dying.count(Counter::Wounded))
}
