//! The turn order: setting it, and walking it.

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::{entropy, screen};
use crate::form::table::TURN;
use crate::tracker::{Creature, Tracker};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// A field for each one in the fight. Nothing moves until the numbers are in.
#[component]
pub fn OrderForm(sheet: SheetHandle) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let mut fighters: Vec<Creature> = untrack(|| {
        saved.with(|tracker| tracker.order().iter().filter_map(|id| tracker.creature(*id).cloned()).collect())
    });
    fighters.retain(Creature::takes_turns);
    // What is typed outlives the sheet, as one may have to go and add a monster.
    let draft_key = |id: i32| format!("initiative.{id}");
    let field = |creature: Creature| {
        let key = draft_key(creature.id);
        let kept = || creature.condition.initiative.map(|number| number.to_string());
        let typed =
            RwSignal::new(Storage::Tab.get(&key).filter(|draft| !draft.is_empty()).or_else(kept).unwrap_or_default());
        let on_input = typing(move |text| {
            Storage::Tab.set(&key, &text);
            typed.set(text);
        });
        (creature, Input::number(typed, TURN), on_input)
    };
    let fields = StoredValue::new(fighters.into_iter().map(field).collect::<Vec<_>>());
    let is_on = derive(move || saved.with(|tracker| tracker.table().fight.is_some()));
    let numbers = move || {
        fields.read_value().iter().map(|(one, input, _)| Some((one.id, input.value()?))).collect::<Option<Vec<_>>>()
    };
    let roll = move |are_all_rolled: bool| {
        for (one, input, on_input) in fields.read_value().iter() {
            if !one.is_character() && (are_all_rolled || input.get().is_none()) {
                on_input.run(one.roll_initiative(&mut entropy::roller()).to_string());
            }
        }
    };
    // Those who have joined since the last roll are rolled for first.
    let has_every_number =
        move || fields.read_value().iter().all(|(one, input, _)| one.is_character() || input.get().is_some());
    let close = move || {
        fields.read_value().iter().for_each(|(one, ..)| _ = Storage::Tab.set(&draft_key(one.id), ""));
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
    let row = |(creature, input, on_input): &(Creature, Input<Option<i32>>, Callback<String>)| {
        view! {
            <TextField
                class="inline"
                label=Signal::stored(creature.name.clone())
                digits=true
                binding=Binding {
                    on_input: *on_input,
                    ..input.binding("initiative")
                }
            />
            <Alert text=input.error() />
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
            {fields.read_value().iter().map(row).collect_view()}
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

fn reveal_turn() {
    screen::reveal_soon(".roster .turn".to_owned());
}

/// Whose turn it is, and what is due at its start.
#[component]
pub fn TurnBar() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let dying = move || saved.with(|tracker| tracker.whose_turn().and_then(|one| Some((one.id, one.due()?))));
    let regeneration = move || saved.with(Tracker::regeneration_due);
    let next = press(move || {
        saved.change(Tracker::next_turn);
        dying().into_iter().for_each(|(id, _)| selected.set(vec![id]));
        reveal_turn();
    });
    view! {
        <When is=derive(move || saved.with(|tracker| tracker.whose_turn().is_some()))>
            <div class="turn-bar">
                <p role="status" data-testid="turn">
                    <span>{words(move || saved.with(Tracker::turn_in_words))}</span>
                    <small>{words(move || dying().and_then(|(_, due)| due.hint))}</small>
                </p>
                <When is=derive(move || regeneration().is_some())>
                    <Button
                        test_id="regenerate"
                        label=t!("Реген. +{0}", "Regen +{0}", regeneration())
                        on_press=press(move || saved.change(Tracker::regenerate))
                    />
                </When>
                <Button class="primary" test_id="next-turn" label=t!("Дальше", "Next") on_press=next />
            </div>
        </When>
    }
}
