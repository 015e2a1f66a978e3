//! What is done rarely to the selected creatures.

use leptos::prelude::*;

use super::controls::Controls;
use super::desk::Desk;
use super::group::{GroupChoice, GroupFields};
use super::maximum::MaximumPanel;
use super::prepare::OutlookButton;
use super::record::{FiguresPanel, Record};
use super::roster::StandBy;
use crate::damage::{Defence, Stance};
use crate::form::HpForm;
use crate::form::table::SHAPE;
use crate::link::{Page, Panel};
use crate::rules::RuleSet;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Action, Deed, Destination, Effect, Spot};
use crate::ui::context::{Calculator, Route};
use crate::ui::kit::*;
use crate::ui::shared::DefenceFields;

#[component]
pub fn DetailsSheet() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (Desk { selected, chosen, .. }, handle) = (desk, desk.sheets.details);
    let title = words(move || match (chosen.get(), selected.ids().len()) {
        (Some(creature), 1) => Phrase::of(&Isolated(&creature.name)),
        (_, count) => phrase!("Выбрано: {0}", "{0} selected", count),
    });
    // Another tab may remove whom it is about, and its buttons must not land on whoever is selected next.
    leptos::prelude::Effect::new(move |before: Option<Vec<_>>| {
        let now = selected.ids();
        if before.is_some_and(|before| before != now) {
            handle.close();
        }
        now
    });
    let only = Memo::new(move |_| selected.now.read().chosen().filter(|_| !desk.has_several_targets()));
    view! {
        <Sheet handle title>
            <Hint text=words_of(chosen, |creature| creature.profile.traits()) />
            {move || only.get().map(|id| view! { <Record id /> })}
            <div class="counters">
                <Controls spot=Spot::Details sheet=handle />
            </div>
            <Effects sheet=handle />
            <Place sheet=handle />
            <div class="folds">
                {move || only.get().map(|id| view! { <FiguresPanel id /> })}
                <Show when=move || desk.of_chosen(|one| !one.is_lair())>
                    <DefencesPanel />
                    <MaximumPanel />
                </Show>
            </div>
        </Sheet>
    }
}

#[component]
fn DefencesPanel() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let profile = move || desk.of_chosen(|one| one.profile.clone());
    let rules = move || desk.chosen.read().as_ref().map_or(RuleSet::standard(), |one| one.rules());
    let defend = move |(stance, defence, is_on): (Stance, Defence, bool)| {
        desk.selected.do_to_all(Deed::Defend(stance, defence, is_on))
    };
    view! {
        <Fold
            panel=Panel::Defences
            title=t!("Защита от урона", "Defences")
            status=words(move || Some(profile().all_defences().len()).filter(|count| *count > 0))
        >
            <DefenceFields profile rules on_change=defend />
        </Fold>
    }
}

#[component]
fn Effects(sheet: SheetHandle) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let selected = desk.selected;
    let act = move |deed| {
        selected.do_to_all(deed);
        sheet.close();
    };
    let points = Input::number(RwSignal::default(), SHAPE);
    let shape = move || {
        if let Some(points) = points.get() {
            act(Deed::Begin(Effect::form(points)));
        }
    };
    view! {
        <Show when=move || desk.of_chosen(|creature| creature.is_open_to(&Effect::form(1)))>
            <OnEnter class="row" action=shape>
                <TextField
                    label=t!("Хиты другого облика", "Another form’s hit points")
                    digits=true
                    binding=points.binding("shape-hp")
                />
                <Button
                    test_id="shape"
                    label=t!("Превратиться", "Transform")
                    disabled=move || points.get().is_none()
                    on_press=shape
                />
            </OnEnter>
        </Show>
        <Alert text=points.error() />
        <div class="keys">
            <Show when=move || desk.is_alone()>
                <Button
                    test_id="effects"
                    label=t!("Эффект", "Effect")
                    icon=icon::SPARK
                    on_press=move || desk.sheets.effects.open()
                />
            </Show>
            <Show when=move || desk.of_chosen(|one| !one.is_lair()) && !desk.has_several_targets()>
                <Button
                    test_id="own-healing"
                    label=t!("Лечение под рукой", "Healing at hand")
                    on_press=move || desk.sheets.remedies.open()
                />
            </Show>
            <Show when=move || desk.of_chosen(|creature| creature.has(&Effect::form(1)))>
                <Button
                    label=t!("Вернуть свой облик", "Change back")
                    on_press=move || act(Deed::End(Effect::form(1)))
                />
            </Show>
            <Show when=move || desk.of_chosen(|creature| creature.pools.temporary > 0)>
                <Button
                    label=t!("Снять временные", "Drop temporary")
                    on_press=move || act(Deed::DropTemporary)
                />
            </Show>
        </div>
    }
}

/// Where it stands: its group, its turn, and whether it is here at all.
#[component]
fn Place(sheet: SheetHandle) -> impl IntoView {
    let calculator = expect_context::<Calculator>();
    let (Desk { saved, selected, chosen, .. }, route) = (expect_context(), expect_context::<Route>());
    let group = GroupChoice::default();
    let destination = move || group.destination().filter(|destination| *destination != Destination::Usual);
    let finish = move |action: Option<Action>| {
        if let Some(action) = action {
            sheet.close();
            saved.act(action);
        }
    };
    let regroup = move || finish(destination().map(|to| Action::Regroup(selected.ids(), to)));
    let id = move || selected.now.read().chosen();
    let shift = move |is_earlier| move || finish(id().map(|id| Action::Shift { id, is_earlier }));
    let remove = move || finish(Some(Action::Remove(selected.ids())));
    let duplicate = move || {
        sheet.close();
        id().map(|id| selected.bring(Action::Duplicate(id)));
    };
    let open = move || {
        if let Some(character) = chosen.get().and_then(|creature| creature.character()) {
            calculator.open(HpForm::of(&character, id()));
            route.go_to(Page::Hp);
        }
    };
    view! {
        <OnEnter class="stack tight" action=regroup>
            <GroupFields group blank=t!("оставить в этой", "leave as it is") />
            <Show when=move || destination().is_some()>
                <Button test_id="regroup" label=t!("Перевести", "Move there") on_press=regroup />
            </Show>
        </OnEnter>
        <Show when=move || {
            saved
                .campaign(|campaign| {
                    campaign.fight.is_some() && chosen.read().as_ref().is_some_and(|one| campaign.is_in_fight(one))
                })
        }>
            <div class="keys">
                <Button test_id="earlier" label=t!("Ходит раньше", "Goes earlier") on_press=shift(true) />
                <Button test_id="later" label=t!("Позже", "Later") on_press=shift(false) />
                {move || {
                    chosen
                        .read()
                        .as_ref()
                        .and_then(|one| one.place.group)
                        .map(|id| {
                            view! {
                                <OutlookButton id />
                                <StandBy id />
                            }
                        })
                }}
            </div>
        </Show>
        <div class="keys">
            <Show when=move || {
                !route.is_embed.get() && chosen.read().as_ref().is_some_and(|one| one.build().is_some())
            }>
                <Button
                    test_id="to-calculator"
                    label=t!("В калькулятор", "To the calculator")
                    on_press=open
                />
            </Show>
            <Button test_id="duplicate" label=t!("Сделать копию", "Duplicate") on_press=duplicate />
            <Button test_id="remove" label=t!("Убрать", "Remove") on_press=remove />
        </div>
    }
}
