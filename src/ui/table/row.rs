//! A creature in the list. The row is its own health bar.

use std::collections::HashMap;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::concerns::SaveResults;
use super::desk::{Desk, uncover};
use super::vitals::look;
use crate::damage::Degree;
use crate::rules::RuleSet;
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature, CreatureId, Forecast, Outcome, SaveResult};
use crate::ui::kit::*;

/// How a row stands, apart from its creature.
#[derive(Clone, Default, PartialEq)]
struct Standing {
    has_turn: bool,
    is_selected: bool,
    /// The results that its save against the next amount can have.
    degrees: &'static [Degree],
    save: Option<SaveResult>,
    forecast: Option<Forecast>,
    foreign_rules: Option<&'static RuleSet>,
}

/// A signal for each row, which one effect keeps in step. Were the rows to read the campaign themselves, a hit on one
/// would wake them all.
#[derive(Clone, Copy)]
pub struct RowSignals {
    rows: StoredValue<HashMap<CreatureId, RowSignal>>,
    desk: Desk,
}

#[derive(Clone)]
struct RowSignal {
    creature: ArcRwSignal<Creature>,
    standing: ArcRwSignal<Standing>,
}

impl RowSignals {
    pub fn new(desk: Desk) -> RowSignals {
        let signals = RowSignals { rows: StoredValue::default(), desk };
        Effect::new(move || desk.saved.campaign(|campaign| signals.update(campaign)));
        signals
    }

    fn update(self, campaign: &Campaign) {
        let Desk { selected, pad, .. } = self.desk;
        let (selection, pending) = (selected.now.get(), pad.pending.get());
        let asks_for_saves = pending.asks_for_saves(&selection);
        let mut rows = self.rows.write_value();
        rows.retain(|id, _| campaign.creature(*id).is_some());
        for creature in &campaign.creatures {
            let is_selected = selection.has(creature.id);
            let standing = Standing {
                has_turn: campaign.fight.is_some_and(|fight| fight.turn == creature.id),
                is_selected,
                degrees: if is_selected && asks_for_saves { pending.degrees_for(creature) } else { &[] },
                save: pending.save_of(creature.id),
                forecast: is_selected.then(|| pad.forecast(creature)).flatten(),
                foreign_rules: campaign.foreign_rules(creature),
            };
            let fresh = || RowSignal { creature: ArcRwSignal::new(creature.clone()), standing: ArcRwSignal::default() };
            let row = rows.entry(creature.id).or_insert_with(fresh);
            if *row.creature.read_untracked() != *creature {
                row.creature.set(creature.clone());
            }
            if *row.standing.read_untracked() != standing {
                row.standing.set(standing);
            }
        }
    }

    /// A new row may be drawn before the effect has run.
    fn of(self, id: CreatureId) -> Option<RowSignal> {
        if !self.rows.read_value().contains_key(&id) {
            untrack(|| self.desk.saved.campaign(|campaign| self.update(campaign)));
        }
        self.rows.read_value().get(&id).cloned()
    }
}

#[component]
pub fn Row(id: CreatureId, signals: RowSignals) -> impl IntoView {
    let (desk, row) = (signals.desk, signals.of(id)?);
    let (creature, standing) = (RwSignal::from(row.creature), RwSignal::from(row.standing));
    let name = Memo::new(move |_| creature.read().name.clone());
    let initiative = Memo::new(move |_| creature.read().place.initiative);
    let is_selected = Memo::new(move |_| standing.read().is_selected);
    let (degrees, result) = (Memo::new(move |_| standing.read().degrees), Memo::new(move |_| standing.read().save));
    let class = move || {
        let (one, turn) = (creature.read(), if standing.read().has_turn { " turn" } else { "" });
        format!("creature {} {}{turn}", look(one.health()), if one.place.group.is_none() { "ally" } else { "enemy" })
    };
    let fill = move || creature.with(|one| format!("{}%", one.percent_of_maximum(one.pools.hp)));
    let remarks = words(move || creature.with(|one| remarks(one, &standing.read())));
    let figures = Memo::new(move |_| creature.with(|one| figures(one, standing.read().forecast.as_ref())));
    let pick = move |event: MouseEvent| desk.pick(id, event.shift_key() || event.ctrl_key() || event.meta_key());
    Some(view! {
        <li>
            <button
                class=class
                style:background-size=fill
                data-id=id.to_string()
                data-testid="creature"
                data-value=name
                aria-pressed=move || is_selected.get().to_string()
                on:click=pick
                on:keyup=move |_| uncover(id)
            >
                <i>{move || say(&initiative.get())}</i>
                <bdi>{name}</bdi>
                <span class="figures">
                    {move || figures.read()[0].clone()} <b>{move || figures.read()[1].clone()}</b>
                    {move || figures.read()[2].clone()}
                </span>
                <small>{remarks}</small>
            </button>
            {move || {
                let degrees = Some(degrees.get()).filter(|degrees| !degrees.is_empty())?;
                Some(
                    view! {
                        <SaveResults
                            name
                            degrees
                            result
                            on_choose=move |degree| desk.pad.pending.write().toggle_save(id, degree)
                        />
                    },
                )
            }}
        </li>
    })
}

/// What stands before the large figure, that figure, and what follows it.
fn figures(creature: &Creature, forecast: Option<&Forecast>) -> [String; 3] {
    let (hp, temporary) = (say(&creature.pools.hp), creature.pools.temporary);
    match forecast.map(|forecast| forecast.outcome) {
        _ if creature.is_lair() => Default::default(),
        Some(Outcome::Left { hp: left, .. }) => [format!("{hp} → "), say(&left), String::new()],
        _ if temporary > 0 => [String::new(), hp, format!("/{} +{}", say(&creature.maximum()), say(&temporary))],
        _ => [String::new(), hp, format!("/{}", say(&creature.maximum()))],
    }
}

/// While an amount is typed, a target's row says what comes of it and why, in place of its figures.
fn remarks(creature: &Creature, standing: &Standing) -> Phrase {
    let Some(Forecast { outcome, why }) = &standing.forecast else {
        let armour_class = creature.profile.armour_class.map(|class| creature.rules().terms.ac_of(class));
        let rules = standing.foreign_rules.map(|rules| rules.name);
        return Phrase::joined(" · ", [creature.remarks(), Phrase::of(&armour_class), Phrase::of(&rules)]);
    };
    let outcome = match outcome {
        Outcome::Risk(risk) => Phrase::of(risk),
        Outcome::Left { status, .. } => Phrase::of(&(*status != creature.status()).then(|| status.name())),
    };
    Phrase::joined(" · ", why.iter().map(|scale| Phrase::of(scale)).chain([outcome]))
}
