//! Setting the turn order.

use leptos::prelude::*;

use super::turn::reveal_turn;
use crate::browser::storage::Storage;
use crate::browser::{entropy, screen};
use crate::form::table::TURN;
use crate::tracker::{Action, Creature};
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
        let kept = || creature.place.initiative.map(|number| number.to_string());
        let typed =
            RwSignal::new(Storage::Tab.get(&key).filter(|draft| !draft.is_empty()).or_else(kept).unwrap_or_default());
        let on_input = move |text: String| {
            Storage::Tab.set(&key, &text);
            typed.set(text);
        };
        Fighter {
            creature: creature.clone(),
            initiative: Input::number(typed, TURN),
            on_input: Callback::new(on_input),
        }
    }
}

/// A field for each one in the fight. Nothing moves until the numbers are in.
#[component]
pub fn OrderForm(sheet: SheetHandle) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let fighters = StoredValue::new(untrack(|| {
        saved.campaign(|campaign| {
            let creatures = campaign.order().into_iter().filter_map(|id| campaign.creature(id));
            creatures.filter(|one| one.takes_turns()).map(Fighter::new).collect::<Vec<_>>()
        })
    }));
    let is_on = move || saved.campaign(|campaign| campaign.fight.is_some());
    let numbers = move || {
        fighters
            .read_value()
            .iter()
            .map(|one| Some((one.creature.id, one.initiative.value()?)))
            .collect::<Option<Vec<_>>>()
    };
    let roll = move || {
        let typed: Vec<_> = fighters.read_value().iter().map(|one| (one.creature.id, one.initiative.get())).collect();
        for (id, number) in saved.campaign(|campaign| campaign.roll_for_monsters(&typed, &mut entropy::roller())) {
            let own = fighters.read_value().iter().find(|one| one.creature.id == id).map(|one| one.on_input);
            if let Some(on_input) = own {
                on_input.run(number.to_string());
            }
        }
    };
    let close = move || {
        for one in fighters.read_value().iter() {
            Storage::Tab.set(&draft_key(&one.creature), "");
        }
        sheet.close();
    };
    let start = move || {
        if let Some(numbers) = numbers() {
            saved.act(Action::SetOrder(numbers));
            close();
            reveal_turn();
        }
    };
    let end = move || {
        saved.act(Action::EndFight);
        close();
    };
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
                on_press=roll
            />
            <Show when=is_on>
                <Button test_id="end-fight" label=t!("Закончить бой", "End the fight") on_press=end />
            </Show>
        </div>
        <OnEnter
            class="order"
            action=move || {
                if !screen::focus_next_field() {
                    start()
                }
            }
        >
            {fighters.read_value().iter().map(row).collect_view()}
        </OnEnter>
        <Button
            class="primary pinned"
            test_id="start-fight"
            label=words(move || {
                if is_on() { text!("Готово", "Done") } else { text!("Начать бой", "Start the fight") }
            })
            disabled=move || numbers().is_none()
            on_press=start
        />
    }
}
