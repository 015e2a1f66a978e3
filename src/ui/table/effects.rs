//! Adding an effect to all who are selected, and ending one.

use leptos::prelude::*;

use super::desk::Desk;
use crate::form::effect::{EffectForm, Ending, ROUNDS, usual_effects};
use crate::text::Phrase;
use crate::tracker::{self, Deed, Usual};
use crate::ui::kit::*;

#[component]
pub fn EffectSheet() -> impl IntoView {
    let desk = expect_context::<Desk>();
    view! {
        <Sheet handle=desk.sheets.effects title=t!("Эффекты: {0}", "Effects: {0}", desk.targets())>
            <Present />
            <NewEffect />
        </Sheet>
    }
}

/// Those of the chosen creature. Each ends on all who are selected.
#[component]
fn Present() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let item = move |effect: tracker::Effect| {
        let (title, about) = (effect.title(), desk.saved.campaign(|campaign| campaign.about(&effect)));
        view! {
            <li data-testid="effect">
                <p class="entry">{say(&title)} <small>{say(&about)}</small></p>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Снять: {0}", "End {0}", title)
                    on_press=move || desk.selected.do_to_all(Deed::End(effect.clone()))
                />
            </li>
        }
    };
    let effects = move || desk.of_chosen(|one| one.effects_in_sight().cloned().collect::<Vec<_>>());
    view! { <ul class="list">{move || effects().into_iter().map(item).collect_view()}</ul> }
}

#[component]
fn NewEffect() -> impl IntoView {
    let (desk, form) = (expect_context::<Desk>(), RwSignal::new(EffectForm::default()));
    let saved = desk.saved;
    let own = Memo::new(move |_| saved.campaign(|campaign| form.read().end(campaign).and(form.read().own(campaign))));
    let add = move |effect: Result<tracker::Effect, Phrase>| {
        if let Ok(effect) = effect {
            desk.selected.do_to_all(Deed::Begin(effect));
            desk.sheets.effects.close();
        }
    };
    let add_own = move || _ = own.get().transpose().map(add);
    let usual = move |effect: tracker::Effect| {
        let name = effect.name.clone();
        let on_press = move || add(saved.campaign(|campaign| form.read().usual(effect.clone(), campaign)));
        view! { <Button test_id="condition" label=words(move || name.clone()) on_press /> }
    };
    let burning = move || {
        form.update(|form| (form.name, form.each_turn) = (say(&Usual::Burning), say(&text!("1к6 огнём", "1d6 fire"))));
        crate::browser::screen::focus_soon("dialog[open] .primary".to_owned());
    };
    let endings = move || {
        let possible = Ending::ALL.iter().filter(|(own, ..)| saved.campaign(|campaign| own.is_possible(campaign)));
        possible.map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>()
    };
    let ending = Binding::new(
        move || Ending::ALL[form.read().ending as usize].1.to_owned(),
        move |id| _ = Ending::ALL.iter().find(|(_, own, _)| *own == id).map(|(own, ..)| form.write().ending = *own),
    );
    let candidates = Memo::new(move |_| {
        saved.campaign(|campaign| {
            let all = form.read().ending.candidates(campaign).unwrap_or_default();
            all.iter().map(|one| Choice::new(&one.id.to_string(), &one.name)).collect::<Vec<_>>()
        })
    });
    let whose = Binding::new(
        move || saved.campaign(|campaign| form.read().anchor(campaign)).map(|id| id.to_string()).unwrap_or_default(),
        move |id| form.write().whose = id.parse().ok(),
    );
    view! {
        <div class="endings">
            <Hint text=t!("Что его закончит", "What ends it") />
            <Segments label=t!("Что его закончит", "What ends it") choices=endings binding=ending />
        </div>
        <Show when=move || form.read().ending == Ending::Rounds>
            <Stepper field=ROUNDS binding=Binding::to(field!(form.rounds)).test_id("effect-rounds") />
        </Show>
        <Show when=move || { candidates.read().len() > 1 }>
            <Select label=t!("У кого", "Whose") choices=candidates binding=whose.test_id("effect-whose") />
        </Show>
        <div class="conditions">
            {untrack(|| saved.campaign(usual_effects)).into_iter().map(usual).collect_view()}
            <Button test_id="burning" label=t!("{0}…", "{0}…", Usual::Burning) on_press=burning />
        </div>
        <OnEnter class="fields" action=add_own>
            <TextField
                label=t!("Или свой", "Or your own")
                placeholder=t!("Благословение", "Bless")
                binding=Binding::to(field!(form.name)).test_id("effect-name")
            />
            <TextField
                label=t!("Каждый ход", "Each turn")
                placeholder=t!("1к6 кислотой или +5", "1d6 acid, or +5")
                binding=Binding::to(field!(form.each_turn)).test_id("effect-amount")
            />
            <Alert text=words(move || own.get().err()) />
        </OnEnter>
        <Show when=move || matches!(*own.read(), Ok(Some(_)))>
            <Button class="primary" test_id="add-effect" label=t!("Добавить", "Add it") on_press=add_own />
        </Show>
    }
}
