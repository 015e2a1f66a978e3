//! Setting the turn order.

use leptos::prelude::*;

use super::desk::Desk;
use crate::browser::storage::Storage;
use crate::browser::{entropy, screen};
use crate::form::table::TURN;
use crate::text::{Phrase, Text};
use crate::tracker::{Action, Campaign, CreatureId, Initiative, Lineup, Sharing};
use crate::ui::kit::*;

const SHARINGS: [(Sharing, &str, Text); 3] = [
    (Sharing::Sides, "sides", text!("к6 на сторону", "A d6 a side")),
    (Sharing::Kinds, "kinds", text!("Одинаковые вместе", "Alike together")),
    (Sharing::Nobody, "each", text!("Каждый за себя", "Each alone")),
];

#[component]
pub fn OrderForm(sheet: SheetHandle) -> impl IntoView {
    let saved = expect_context::<Desk>().saved;
    let usual = untrack(|| saved.campaign(Campaign::usual_sharing));
    let sharing = RwSignal::new(usual);
    let has_sides =
        usual == Sharing::Sides || untrack(|| saved.campaign(|now| now.edition().wounds.has_side_initiative));
    let rolls = |sharing| untrack(|| saved.campaign(|campaign| campaign.lineup(sharing).rolls.len()));
    let has_choice = has_sides || rolls(Sharing::Kinds) < rolls(Sharing::Nobody);
    let choices = move || {
        let offered = SHARINGS.iter().filter(|(sharing, ..)| has_sides || *sharing != Sharing::Sides);
        offered.map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>()
    };
    let binding = Binding::new(
        move || SHARINGS.iter().find(|(own, ..)| *own == sharing.get()).map_or("", |(_, id, _)| id).to_owned(),
        move |id| _ = SHARINGS.iter().find(|(_, own, _)| *own == id).map(|(own, ..)| sharing.set(*own)),
    );
    view! {
        {has_choice.then(|| view! { <Segments label=t!("Кто бросает", "Who rolls") choices binding /> })}
        <For each=move || [sharing.get()] key=|sharing| *sharing as u8 let:sharing>
            <Numbers sheet sharing />
        </For>
    }
}

/// Those who share a roll, and the field for it.
#[derive(Clone)]
struct Field {
    ids: Vec<CreatureId>,
    label: Phrase,
    /// What is typed is kept in the tab's storage, as one may have to close the sheet and add a monster.
    draft_key: String,
    number: Input<Option<i32>>,
}

impl Field {
    fn new(roll: Initiative, sharing: Sharing, campaign: &Campaign) -> Field {
        let side = if sharing == Sharing::Sides { ".side" } else { "" };
        let draft_key = format!("initiative.{}{side}", roll.ids[0]);
        let draft = Storage::Tab.get(&draft_key).filter(|draft| !draft.is_empty());
        let typed = draft.or(roll.number.map(|number| number.to_string())).unwrap_or_default();
        let label = campaign.title_of_roll(&roll, sharing);
        Field { ids: roll.ids, label, draft_key, number: Input::number(RwSignal::new(typed), TURN) }
    }

    fn set(&self, typed: String) {
        Storage::Tab.set(&self.draft_key, &typed);
        self.number.text.set(typed);
    }
}

/// Nothing moves until the numbers are in.
#[component]
fn Numbers(sheet: SheetHandle, sharing: Sharing) -> impl IntoView {
    let Desk { saved, is_fighting, .. } = expect_context();
    let fields = StoredValue::new(untrack(|| {
        saved.campaign(|now| {
            now.lineup(sharing).rolls.into_iter().map(|roll| Field::new(roll, sharing, now)).collect::<Vec<_>>()
        })
    }));
    let is_wrong = move || fields.read_value().iter().any(|field| field.number.value().is_none());
    let lineup = move || {
        let roll = |field: &Field| Initiative { ids: field.ids.clone(), number: field.number.get() };
        Lineup { sharing, rolls: fields.read_value().iter().map(roll).collect() }
    };
    let roll = move || {
        let rolled = saved.campaign(|campaign| campaign.rolled(&lineup(), &mut entropy::roller()));
        for (field, roll) in fields.read_value().iter().zip(rolled.rolls) {
            if let Some(number) = roll.number {
                field.set(number.to_string());
            }
        }
    };
    let finish = move |action| {
        saved.act(action);
        for field in fields.read_value().iter() {
            Storage::Tab.set(&field.draft_key, "");
        }
        sheet.close();
    };
    let start = move || {
        if !is_wrong() {
            finish(Action::SetOrder(lineup()));
        }
    };
    let row = |field: Field| {
        let (label, number) = (field.label.clone(), field.number);
        view! {
            <TextField
                class="inline"
                label=words(move || label.clone())
                digits=true
                binding=number.binding("initiative").on_input(move |typed| field.set(typed))
            />
            <Alert text=number.error() />
        }
    };
    let [roll_label, hint] = match sharing {
        Sharing::Sides => [
            text!("Бросить за обе стороны", "Roll for both sides"),
            text!("Каждый новый раунд стороны бросают заново.", "The sides roll anew each round."),
        ],
        _ => [
            text!("Бросить за монстров", "Roll for the monsters"),
            text!("За монстров с пустым полем бросим сами.", "A monster left blank is rolled for."),
        ],
    };
    view! {
        <OnEnter
            class="order"
            action=move || {
                if !screen::focus_next_field() {
                    start()
                }
            }
        >
            {fields.get_value().into_iter().map(row).collect_view()}
        </OnEnter>
        <Hint text=fixed(hint) />
        <div class="keys">
            <Button test_id="roll-initiative" label=fixed(roll_label) icon=icon::D20 on_press=roll />
            <Show when=move || is_fighting.get()>
                <Button
                    test_id="end-fight"
                    label=t!("Закончить бой", "End the fight")
                    on_press=move || finish(Action::EndFight)
                />
            </Show>
        </div>
        <Button
            class="primary pinned"
            test_id="start-fight"
            label=words(move || {
                if is_fighting.get() {
                    text!("Готово", "Done")
                } else {
                    text!("Начать бой", "Start the fight")
                }
            })
            disabled=is_wrong
            on_press=start
        />
    }
}
