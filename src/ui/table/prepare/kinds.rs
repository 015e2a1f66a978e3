//! Who is in a group, and finding more.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::encounter::Kind;
use crate::form::{Newcomers, band};
use crate::monster::{Known, Points, Query, index, stands_alone};
use crate::text::trim;
use crate::tracker::{Action, Campaign, CreatureId, GroupId};
use crate::ui::context::{Bestiary, Preparing, Saved};
use crate::ui::kit::*;
use crate::ui::shared::MonsterRows;

/// Each kind's members.
pub fn kinds_of(campaign: &Campaign, group: Option<GroupId>) -> Vec<Vec<CreatureId>> {
    let members = campaign.creatures.iter().filter(|one| group.is_some() && one.place.group == group);
    Kind::all_of(members).iter().map(|kind| kind.0.iter().map(|one| one.id).collect()).collect()
}

#[component]
pub fn Kinds(id: Memo<Option<GroupId>>) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let kinds = Memo::new(move |_| saved.campaign(|campaign| kinds_of(campaign, id.get())));
    let row = move |first: CreatureId| {
        let members = move || kinds.read().iter().find(|ids| ids[0] == first).cloned().unwrap_or_default();
        let of_kind =
            move |read: fn(Kind) -> String| saved.campaign(|now| now.creature(first).map(|one| read(Kind(vec![one]))));
        let name = move || of_kind(|kind| kind.name().to_owned());
        let step = move |test_id, shape, label: Words, action: fn(CreatureId) -> Action| {
            let on_press = move || _ = members().last().map(|last| saved.act(action(*last)));
            view! { <Button class="icon-only" test_id icon=shape name=label repeats=true on_press /> }
        };
        view! {
            <li data-testid="kind" data-value=name>
                <p class="entry">
                    <bdi>{name}</bdi>
                    <small>{move || of_kind(|kind| say(&kind.figures()))}</small>
                </p>
                {step(
                    "fewer",
                    icon::MINUS,
                    t!("Меньше: {0}", "Fewer: {0}", name()),
                    |last| Action::Remove(vec![last]),
                )}
                <output>{move || members().len()}</output>
                {step("one-more", icon::PLUS, t!("Больше: {0}", "More: {0}", name()), Action::Duplicate)}
            </li>
        }
    };
    view! {
        <ul class="list kinds">
            <For each=move || kinds.get().into_iter().map(|ids| ids[0]) key=|id| *id children=row />
        </ul>
    }
}

#[component]
pub fn Search() -> impl IntoView {
    let (preparing, saved, own) =
        (expect_context::<Preparing>(), expect_context::<Saved>(), expect_context::<Bestiary>().own);
    let (text, rules) = (RwSignal::new(String::new()), Memo::new(move |_| saved.campaign(Campaign::edition)));
    let query = Memo::new(move |_| Query::read(&text.read()));
    let reading = Memo::new(move |_| {
        let is_asked = !trim(&text.read()).is_empty() && query.read().is_none();
        is_asked.then(|| Newcomers::read(&text.read(), "", rules.get(), &own.read()))
    });
    let typed = move || reading.get().and_then(Result::ok);
    let all = Memo::new(move |_| match query.get() {
        Some(query) => query.all(rules.get(), &own.read()),
        None => index::suggest(band::last_name(&text.read()), rules.get(), &own.read()),
    });
    let add_typed = move || {
        let Some(kinds) = typed() else { return };
        let each =
            kinds.iter().flat_map(|kind| kind.creatures(Points::Printed, Language::current(), &mut entropy::roller()));
        if preparing.enlist(each.collect()) {
            text.set(String::new());
        }
    };
    // A name keeps the count that was typed before it; a list of a type stays, for the next choice.
    let choose = Callback::new(move |known: Known| {
        let (was, is_bare) = (text.get(), band::last_name(&text.read()) == trim(&text.read()));
        if query.read().is_none() && !is_bare {
            text.set(band::with_last_name(&was, &say(&known.name)));
            add_typed();
        } else if preparing.add_one(&known) && query.read().is_none() {
            text.set(String::new());
        }
    });
    let enter = move || match all.get().into_iter().next().filter(|_| typed().is_none() && query.read().is_none()) {
        Some(nearest) => choose.run(nearest),
        None => add_typed(),
    };
    let error = words(move || match query.read().is_some() {
        _ if !all.read().is_empty() => None,
        true => Some(phrase!("Таких монстров в списке нет.", "No such monsters are listed.")),
        false => reading.get()?.err(),
    });
    view! {
        <OnEnter class="stack tight search" action=enter>
            <div class="row">
                <OnPaste is_whole=stands_alone action=move |pasted| text.set(pasted)>
                    <TextField
                        label=t!("Кого добавить", "Whom to add")
                        placeholder=t!("2 тролля, нежить, опасность 3", "2 trolls, undead, cr 3")
                        binding=Binding::to(text).test_id("find-monster")
                    />
                </OnPaste>
                <Show when=move || typed().is_some()>
                    <Button class="strong" test_id="add-typed" label=t!("Добавить", "Add") on_press=add_typed />
                </Show>
            </div>
            <Alert text=error />
            <div class="found">
                <MonsterRows all add=Some(choose) />
            </div>
        </OnEnter>
    }
}
