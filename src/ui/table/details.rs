//! What is done rarely to the selected creatures.

use leptos::prelude::*;

use super::controls::Controls;
use super::group::{GroupChoice, GroupFields};
use super::maximum::MaximumPanel;
use super::{Chosen, Pad, chosen_is};
use crate::form::monster::ARMOUR_CLASS;
use crate::form::table::{SHAPE, read_note};
use crate::form::{HpForm, read_name};
use crate::link::Page;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Creature, Destination, Spot};
use crate::ui::context::{Route, Saved, Selected};
use crate::ui::hp::Calculator;
use crate::ui::kit::*;

#[component]
pub fn DetailsSheet(handle: SheetHandle, chosen: Chosen, pad: Pad, calculator: Calculator) -> impl IntoView {
    let selected = expect_context::<Selected>();
    let title = words(move || match (chosen.get(), selected.ids().len()) {
        (Some(creature), 1) => Phrase::of(&Isolated(&creature.name)),
        (_, count) => phrase!("Выбрано: {0}", "{0} selected", count),
    });
    view! {
        <Sheet handle title>
            <Hint text=words_of(chosen, |creature| creature.profile.traits()) />
            <When is=derive(move || selected.ids().len() == 1)>
                <Record chosen />
            </When>
            <div class="counters">
                <Controls spot=Spot::Details chosen pad sheet=handle />
            </div>
            <Effects sheet=handle chosen />
            <Place sheet=handle chosen calculator />
            <div class="folds">
                <MaximumPanel chosen />
            </div>
        </Sheet>
    }
}

/// Its name, armour class and note. Each is kept as it is typed.
#[component]
fn Record(chosen: Chosen) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let creature = chosen.get_untracked()?;
    let id = creature.id;
    let name = Input::new(RwSignal::new(creature.name), read_name);
    let note = Input::new(RwSignal::new(creature.note), read_note);
    let armour = creature.profile.armour_class.map(|class| class.to_string()).unwrap_or_default();
    let armour = Input::number(RwSignal::new(armour), ARMOUR_CLASS);
    let keep = move |_| {
        let (name, note, armour) = (name.value().filter(|name| !name.is_empty()), note.value(), armour.value());
        let write = move |creature: &mut Creature| {
            name.iter().for_each(|name| creature.name.clone_from(name));
            note.iter().for_each(|note| creature.note.clone_from(note));
            creature.profile.armour_class = armour.unwrap_or(creature.profile.armour_class);
        };
        saved.change(move |tracker| tracker.describe(id, &write));
    };
    Some(view! {
        <div class="fields name-and-number" on:input=keep>
            <TextField label=t!("Имя", "Name") binding=name.binding("rename") />
            <TextField label=t!("КД", "AC") binding=armour.binding("armour-class") />
            <TextField class="wide" label=t!("Заметка", "Note") binding=note.binding("note") />
            <Alert text=derive(move || name.error().get() + &armour.error().get() + &note.error().get()) />
        </div>
    })
}

#[component]
fn Effects(sheet: SheetHandle, chosen: Chosen) -> impl IntoView {
    let selected = expect_context::<Selected>();
    let act = move |change: fn(&mut Creature, i32) -> Phrase, number: i32| {
        selected.act(Phrase::default(), move |creature, _| change(creature, number));
        sheet.close();
    };
    let points = Input::number(RwSignal::default(), SHAPE);
    let shape = press(move || points.get().into_iter().for_each(|points| act(Creature::take_shape, points)));
    view! {
        <When is=chosen_is(chosen, |creature| creature.edition().has_forms)>
            <OnEnter class="row" action=shape>
                <TextField
                    label=t!("Хиты другого облика", "Another form’s hit points")
                    digits=true
                    binding=points.binding("shape-hp")
                />
                <Button
                    test_id="shape"
                    label=t!("Превратиться", "Transform")
                    disabled=derive(move || points.get().is_none())
                    on_press=shape
                />
            </OnEnter>
        </When>
        <Alert text=points.error() />
        <div class="keys">
            <When is=chosen_is(chosen, |creature| creature.condition.shape > 0)>
                <Button
                    label=t!("Вернуть свой облик", "Change back")
                    on_press=press(move || act(Creature::take_shape, 0))
                />
            </When>
            <When is=chosen_is(chosen, |creature| creature.condition.temp > 0)>
                <Button
                    label=t!("Снять временные", "Drop temporary")
                    on_press=press(move || act(|one, _| one.drop_temp(), 0))
                />
            </When>
        </div>
    }
}

/// Where it stands: its group, its turn, and whether it is here at all.
#[component]
fn Place(sheet: SheetHandle, chosen: Chosen, calculator: Calculator) -> impl IntoView {
    let (saved, selected, route) = (expect_context::<Saved>(), expect_context::<Selected>(), expect_context::<Route>());
    let group = GroupChoice::default();
    let destination = move || group.destination().filter(|destination| *destination != Destination::Usual);
    let regroup = press(move || {
        if let Some(destination) = destination() {
            let ids = selected.ids();
            saved.change(move |tracker| tracker.regroup(&ids, &destination));
            sheet.close();
        }
    });
    let id = move || selected.now.read().chosen().unwrap_or_default();
    let shift = move |is_earlier| {
        press(move || {
            let id = id();
            saved.change(move |tracker| tracker.shift(id, is_earlier));
            sheet.close();
        })
    };
    let duplicate = press(move || {
        let id = id();
        selected.welcome(saved.change(move |tracker| tracker.duplicate(id)));
        sheet.close();
    });
    let remove = press(move || {
        let ids = selected.ids();
        sheet.close();
        saved.change(move |tracker| tracker.remove(&ids));
    });
    let open = press(move || {
        if let Some(character) = chosen.get().and_then(|creature| creature.character()) {
            calculator.open(HpForm::of(&character, Some(id())));
            route.go_to(Page::Hp);
        }
    });
    view! {
        <OnEnter class="stack tight" action=regroup>
            <GroupFields group blank=t!("оставить в этой", "leave as it is") />
            <When is=derive(move || destination().is_some())>
                <Button test_id="regroup" label=t!("Перевести", "Move there") on_press=regroup />
            </When>
        </OnEnter>
        <When is=derive(move || {
            saved.with(|tracker| tracker.table().fight.is_some() && tracker.order().contains(&id()))
        })>
            <div class="keys">
                <Button
                    test_id="earlier"
                    label=t!("Раньше в очереди", "Earlier in the order")
                    on_press=shift(true)
                />
                <Button test_id="later" label=t!("Позже", "Later") on_press=shift(false) />
            </div>
        </When>
        <div class="keys">
            <When is=derive(move || {
                !route.is_embed.get() && chosen.read().as_ref().is_some_and(|one| one.stats.character.is_some())
            })>
                <Button
                    test_id="to-calculator"
                    label=t!("В калькулятор", "To the calculator")
                    on_press=open
                />
            </When>
            <Button test_id="duplicate" label=t!("Сделать копию", "Duplicate") on_press=duplicate />
            <Button test_id="remove" label=t!("Убрать", "Remove") on_press=remove />
        </div>
    }
}
