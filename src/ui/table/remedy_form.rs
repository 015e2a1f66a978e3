//! Giving a creature its own buttons for healing.

use leptos::prelude::*;

use super::desk::Desk;
use crate::dice::NamedRoll;
use crate::form::remedy::{RemedyForm, USES};
use crate::text::{Phrase, trim};
use crate::tracker::{Deed, Refill, Remedy};
use crate::ui::kit::*;

#[component]
pub fn RemedySheet() -> impl IntoView {
    let handle = expect_context::<Desk>().sheets.remedies;
    view! {
        <Sheet handle title=t!("Лечение под рукой", "Healing at hand")>
            <RemedyFields />
        </Sheet>
    }
}

#[component]
fn RemedyFields() -> impl IntoView {
    let (desk, form) = (expect_context::<Desk>(), RwSignal::new(RemedyForm::default()));
    let reading = Memo::new(move |_| form.with(|form| (!trim(&form.formula).is_empty()).then(|| form.read())));
    let keep = move |remedy| {
        desk.selected.do_to_chosen(Deed::KeepRemedy(remedy));
        desk.sheets.remedies.close();
    };
    let save = move || _ = reading.get().and_then(Result::ok).map(keep);
    let own = move |remedy: Remedy| {
        let remedy = StoredValue::new(remedy);
        let edit = move || form.set(RemedyForm { left: String::new(), ..RemedyForm::of(&remedy.read_value()) });
        view! {
            <li>
                <Button label=words(move || remedy.get_value()) on_press=edit />
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать: {0}", "Remove {0}", remedy.get_value().name)
                    on_press=move || desk.selected.do_to_chosen(Deed::DropRemedy(remedy.get_value().name))
                />
            </li>
        }
    };
    let potion = move |potion: Remedy| {
        let (name, formula) = (say(&potion.name), potion.formula.clone());
        view! {
            <Button test_id="potion" on_press=move || keep(potion.clone())>
                <span class="entry">{name} <small>{formula}</small></span>
            </Button>
        }
    };
    let saved_roll = move |roll: NamedRoll| {
        let label = roll.title().to_owned();
        let fill = move || form.update(|form| (form.name, form.formula) = (roll.name.clone(), roll.formula.clone()));
        view! { <Button label on_press=fill /> }
    };
    let refills = || Refill::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    let refill = Binding::new(
        move || Some(form.get().refill).filter(|id| !id.is_empty()).unwrap_or(Refill::ALL[0].1.to_owned()),
        move |id| form.write().refill = id,
    );
    view! {
        <ul class="list">{move || desk.of_chosen(|one| one.remedies.clone()).into_iter().map(own).collect_view()}</ul>
        <div class="potions">
            {move || {
                desk.of_chosen(|one| one.potions_on_offer(Language::current())).into_iter().map(potion).collect_view()
            }}
        </div>
        <h3>{t!("Своя формула", "Your own formula")}</h3>
        <div class="chips">
            {move || desk.saved.with(|library| library.rolls.clone()).into_iter().map(saved_roll).collect_view()}
        </div>
        <OnEnter class="fields" action=save>
            <TextField
                label=t!("Название", "Name")
                placeholder=t!("Лечащее слово", "Healing Word")
                binding=Binding::to(field!(form.name)).test_id("remedy-name")
            />
            <TextField
                label=t!("Сколько лечит", "It heals")
                placeholder=t!("1к4+3", "1d4+3")
                binding=Binding::to(field!(form.formula)).test_id("remedy-formula")
            />
            <TextField
                label=fixed(USES.name)
                placeholder=t!("без счёта", "no limit")
                digits=true
                binding=Binding::to(field!(form.uses)).test_id("remedy-uses")
            />
            <Show when=move || !trim(&form.read().uses).is_empty()>
                <Select
                    label=t!("Возвращаются", "They come back")
                    choices=refills
                    binding=refill.test_id("remedy-refill")
                />
            </Show>
            <Alert text=words(move || Phrase::of(&reading.get().and_then(Result::err))) />
        </OnEnter>
        <Button
            class="primary pinned"
            test_id="keep-remedy"
            label=t!("Сделать кнопку", "Make it a button")
            disabled=move || !matches!(*reading.read(), Some(Ok(_)))
            on_press=save
        />
    }
}
