//! Setting the turn order.

use leptos::prelude::*;

use super::turn::reveal_turn;
use crate::browser::storage::Storage;
use crate::browser::{entropy, screen};
use crate::form::table::TURN;
use crate::tracker::{Creature, Tracker};
use crate::ui::context::Saved;
use crate::ui::kit::*;

/// One who takes turns, and the field for its initiative.
struct Fighter {
    creature: Creature,
    initiative: Input<Option<i32>>,
    on_input: Callback<String>,
}

/// What is typed is kept in the tab's storage, as one may have to close the sheet and add a monster.
fn draft_key(creature: &Creature) -> String {
    format!("initiative.{}", creature.id)
}

impl Fighter {
    fn new(creature: &Creature) -> Fighter {
        let key = draft_key(creature);
        let kept = || creature.condition.initiative.map(|number| number.to_string());
        let typed =
            RwSignal::new(Storage::Tab.get(&key).filter(|draft| !draft.is_empty()).or_else(kept).unwrap_or_default());
        let on_input = typing(move |text| {
            Storage::Tab.set(&key, &text);
            typed.set(text);
        });
        Fighter { creature: creature.clone(), initiative: Input::number(typed, TURN), on_input }
    }

    /// Players roll for their own characters.
    fn awaits_roll(&self) -> bool {
        !self.creature.is_character() && self.initiative.get().is_none()
    }
}

/// A field for each one in the fight. Nothing moves until the numbers are in.
#[component]
pub fn OrderForm(sheet: SheetHandle) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let fighters = StoredValue::new(untrack(|| {
        saved.with(|tracker| {
            let creatures = tracker.order().into_iter().filter_map(|id| tracker.creature(id));
            creatures.filter(|one| one.takes_turns()).map(Fighter::new).collect::<Vec<_>>()
        })
    }));
    let is_on = derive(move || saved.with(|tracker| tracker.table().fight.is_some()));
    let numbers = move || {
        fighters
            .read_value()
            .iter()
            .map(|one| Some((one.creature.id, one.initiative.value()?)))
            .collect::<Option<Vec<_>>>()
    };
    let roll = move |are_all_rolled: bool| {
        for one in fighters.read_value().iter() {
            if one.awaits_roll() || (are_all_rolled && !one.creature.is_character()) {
                one.on_input.run(one.creature.roll_initiative(&mut entropy::roller()).to_string());
            }
        }
    };
    // Those who have joined since the last roll are rolled for first.
    let has_every_number = move || !fighters.read_value().iter().any(Fighter::awaits_roll);
    let close = move || {
        fighters.read_value().iter().for_each(|one| _ = Storage::Tab.set(&draft_key(&one.creature), ""));
        sheet.close();
    };
    let start = press(move || {
        if numbers().is_some() {
            roll(false);
        }
        if let Some(numbers) = numbers() {
            saved.change(move |tracker| tracker.set_order(&numbers));
            close();
            reveal_turn();
        }
    });
    let end = press(move || {
        saved.change(Tracker::end_fight);
        close();
    });
    let row = |Fighter { creature, initiative, on_input }: &Fighter| {
        view! {
            <TextField
                class="inline"
                label=Signal::stored(creature.name.clone())
                digits=true
                binding=Binding {
                    on_input: *on_input,
                    ..initiative.binding("initiative")
                }
            />
            <Alert text=initiative.error() />
        }
    };
    view! {
        <div class="keys">
            <Button
                test_id="roll-initiative"
                label=t!("Бросить за монстров", "Roll for the monsters")
                icon=icon::D20
                on_press=press(move || roll(has_every_number()))
            />
            <When is=is_on>
                <Button test_id="end-fight" label=t!("Закончить бой", "End the fight") on_press=end />
            </When>
        </div>
        <OnEnter
            class="order"
            action=press(move || {
                if !screen::focus_next_field() {
                    start.run(())
                }
            })
        >
            {fighters.read_value().iter().map(row).collect_view()}
        </OnEnter>
        <Button
            class="primary pinned"
            test_id="start-fight"
            label=words(move || {
                if is_on.get() {
                    text!("Готово", "Done")
                } else {
                    text!("Начать бой", "Start the fight")
                }
            })
            disabled=derive(move || numbers().is_none())
            on_press=start
        />
    }
}
