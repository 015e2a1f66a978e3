mod audience;
mod defences;
mod edition;
mod edition_specific;
mod effects;
mod fifth_edition;
mod fight;
mod forecasts;
mod groups;
mod initiative;
mod journal;
mod lasting;
mod newcomers;
mod other_editions;
mod pad;
mod pips;
mod regeneration;
mod remedies;
mod rests;
mod roster;
mod volleys;
mod wording;

use hitdice::damage::*;
use hitdice::form::table::read_amount;
use hitdice::tracker::*;

use crate::support::*;

const PLAIN: HitOptions = HitOptions {
    is_halved: false,
    is_doubled: false,
    is_unresisted: false,
    is_critical: false,
    is_nonlethal: false,
    meets: Vec::new(),
    save: None,
};

fn hit_with(points: i32, options: HitOptions) -> Hit {
    Hit { options, ..hit(points) }
}

fn lost(from: i32, points: i32) -> Step {
    Step::Lost { from, points, to: from - points }
}

fn scaled(points: i32, steps: &[(Scale, i32)]) -> Step {
    Step::Met(vec![Met { part: Part::of(points, None), steps: steps.to_vec() }])
}

fn dying_and_wounded(creature: &Creature) -> (i32, i32) {
    (creature.dying.count(Counter::Dying), creature.dying.count(Counter::Wounded))
}
