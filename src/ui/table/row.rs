use std::collections::HashMap;

use leptos::prelude::*;

use super::Pad;
use crate::text::Phrase;
use crate::tracker::{Creature, Risk, Tracker};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// How a row stands, apart from its creature.
#[derive(Clone, Copy, Default, PartialEq)]
struct Standing {
    is_ally: bool,
    has_turn: bool,
    is_selected: bool,
    is_one_of_several: bool,
    risk: Option<Risk>,
}

/// A signal for each row, which one effect keeps in step. Were the rows to read the tracker themselves, a hit on one
/// would wake them all.
#[derive(Clone, Copy)]
pub struct RowSignals {
    rows: StoredValue<HashMap<i32, RowSignal>>,
    saved: Saved,
    selected: Selected,
    pad: Pad,
}

#[derive(Clone)]
struct RowSignal {
    creature: ArcRwSignal<Creature>,
    standing: ArcRwSignal<Standing>,
}

impl RowSignals {
    pub fn new(pad: Pad) -> RowSignals {
        let signals =
            RowSignals { rows: StoredValue::default(), saved: expect_context(), selected: expect_context(), pad };
        effect(move || signals.saved.with(|tracker| signals.update(tracker)));
        signals
    }

    fn update(self, tracker: &Tracker) {
        let (table, selection) = (tracker.table(), self.selected.now.get());
        let mut rows = self.rows.write_value();
        let old = std::mem::take(&mut *rows);
        for creature in tracker.present() {
            let is_selected = selection.has(creature.id);
            let standing = Standing {
                is_ally: creature.group == table.id,
                has_turn: table.fight.is_some_and(|fight| fight.turn == creature.id),
                is_selected,
                is_one_of_several: is_selected && selection.0.len() > 1,
                risk: is_selected.then(|| self.pad.risk(creature)).flatten(),
            };
            let fresh = || RowSignal { creature: ArcRwSignal::new(creature.clone()), standing: ArcRwSignal::default() };
            let row = old.get(&creature.id).cloned().unwrap_or_else(fresh);
            if *row.creature.read_untracked() != *creature {
                row.creature.set(creature.clone());
            }
            if row.standing.get_untracked() != standing {
                row.standing.set(standing);
            }
            rows.insert(creature.id, row);
        }
    }

    /// A new row may be drawn before the effect has run.
    fn of(self, id: i32) -> Option<RowSignal> {
        if !self.rows.read_value().contains_key(&id) {
            untrack(|| self.saved.with(|tracker| self.update(tracker)));
        }
        self.rows.read_value().get(&id).cloned()
    }
}

#[component]
pub fn Row(id: i32, signals: RowSignals) -> impl IntoView {
    let (RowSignals { selected, pad, .. }, row) = (signals, signals.of(id)?);
    let (creature, standing) = (RwSignal::from(row.creature), RwSignal::from(row.standing));
    let part = move |read: fn(&Creature) -> String| derive(move || read(&creature.read()));
    let name = Words::from(memo(move || creature.read().name.clone()));
    let class = derive(move || {
        let (Standing { is_ally, has_turn, is_selected, .. }, flag) =
            (standing.get(), |is_on, name| if is_on { name } else { "" });
        [creature.read().health(), flag(is_ally, " ally"), flag(has_turn, " turn"), flag(is_selected, " selected")]
            .concat()
    });
    let remarks = words(move || {
        let (mut remarks, own) = (Phrase::of(&standing.get().risk.map(Risk::words)), creature.read().remarks());
        remarks.append(if own.is_empty() { "" } else { " · " }, &own);
        remarks
    });
    Some(view! {
        <li class=class>
            <Switch name is_on=derive(move || standing.get().is_selected) on_flip=press(move || selected.toggle(id)) />
            <button data-testid="creature" data-value=name on:click=move |_| selected.set(vec![id])>
                <i>{part(|creature| say(&creature.condition.initiative))}</i>
                <bdi>{name}</bdi>
                <span class="armour">
                    {part(|creature| say(
                        &creature.profile.armour_class.map(|class| phrase!("КД {0}", "AC {0}", class)),
                    ))}
                </span>
                <b>{part(|creature| say(&creature.points_in_words()))}</b>
                <small>{remarks}</small>
                <span class="health" style:width=part(|creature| format!("{}%", creature.percent_left())) />
            </button>
            <When is=derive(move || standing.get().is_one_of_several)>
                <Button
                    label=t!("спас", "saved")
                    name=t!(
                        "{0}: спас пройден, половина урона", "{0} saved, for half damage", name.get()
                    )
                    pressed=derive(move || pad.saved.read().has(id))
                    on_press=press(move || pad.saved.write().toggle(id))
                />
            </When>
        </li>
    })
}
