//! The index and the player's own monsters, by challenge and type.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::screen;
use crate::encounter::Encounter;
use crate::link::Page;
use crate::monster::{Challenge, Family, Known, Query};
use crate::text::Phrase;
use crate::ui::context::{Bestiary, Preparing, Route, Saved, Slot};
use crate::ui::kit::*;
use crate::ui::shared::{Late, MonsterRows};

/// Its two lists write the query into the field, so that there is one of it, and a link keeps it.
#[component]
pub fn Browse(inputs: MonsterInputs) -> impl IntoView {
    let own = expect_context::<Bestiary>().own;
    let query = Memo::new(move |_| inputs.form.read().query().unwrap_or_default());
    let rules = Memo::new(move |_| inputs.form.read().rule_set());
    let all = Memo::new(move |_| query.read().all(rules.get(), &own.read()));
    let ask = move |query: Query| inputs.edit(|form| form.set_line(query.text(Language::current())));
    let any = || Choice::new("", &text!("все", "any"));
    let challenges = move || {
        let listed =
            Query::default().all(rules.get(), &own.read()).into_iter().filter_map(|known| known.profile.challenge);
        let mut ranges: Vec<_> =
            listed.map(|own| (own, own)).chain(query.get().challenges.map(|own| own.into_inner())).collect();
        ranges.sort();
        ranges.dedup();
        let ranges =
            ranges.into_iter().map(|(least, most)| Query { challenges: Some(least..=most), family: None }.range_text());
        [any()].into_iter().chain(ranges.map(|text| Choice::new(&text, &text))).collect::<Vec<_>>()
    };
    let challenge = Binding::new(
        move || query.read().range_text(),
        move |id| ask(Query { challenges: Challenge::read(&id).map(|own| own..=own), ..query.get() }),
    );
    let families =
        move || [any()].into_iter().chain(Family::all().map(|own| Choice::new(own.id(), &own))).collect::<Vec<_>>();
    let family = Binding::new(
        move || query.read().family.map_or("", Family::id).to_owned(),
        move |id| ask(Query { family: Family::find(&id), ..query.get() }),
    );
    let open = move |known: Known| {
        inputs.edit(|form| form.choose(&known, Language::current()));
        screen::scroll_to_top();
    };
    let nothing = words(move || match *query.read() == Query::default() {
        _ if !all.read().is_empty() => None,
        true => Some(text!(
            "Готовые монстры есть только для D&D 5e. Вставьте описание в поле выше, и монстр останется у вас.",
            "Only D&D 5e has monsters listed. Paste a stat block above, and its monster stays with you."
        )),
        false => Some(text!("Таких монстров в списке нет.", "No such monsters are listed.")),
    });
    view! {
        <div class="card stack tight browse">
            <div class="fields">
                <Select
                    label=words(move || Challenge::label(rules.get()))
                    choices=challenges
                    binding=challenge.test_id("browse-challenge")
                />
                <Select label=t!("Тип", "Type") choices=families binding=family.test_id("browse-type") />
            </div>
            <Hint text=nothing />
            <MonsterRows all add=inputs.add_to_group open />
            <Late at=Slot::PreparedGroup />
        </div>
    }
}

/// The group that the list adds to, and the way to it.
#[component]
pub fn PreparedGroup() -> impl IntoView {
    let (inputs, route) = (expect_context::<MonsterInputs>(), expect_context::<Route>());
    let (preparing, saved) = (expect_context::<Preparing>(), expect_context::<Saved>());
    inputs.add_to_group.set(Some(Callback::new(move |known: Known| _ = preparing.add_one(&known))));
    on_cleanup(move || _ = inputs.add_to_group.try_set(None));
    let summary = words(move || {
        let group = preparing.group.get()?;
        let (count, weight) =
            saved.campaign(|now| (now.members(Some(group.id)).len(), Encounter::of(now, group.id).weight()));
        let verdict = weight.map(|weight| weight.word()).unwrap_or_default();
        Some(Phrase::joined(
            " · ",
            [group.title(), phrase!("{0} {0:монстр|монстра|монстров}", "{0} {0:monster|monsters}", count), verdict],
        ))
    });
    let open = move || {
        route.go_to(Page::Table);
        preparing.sheet.open();
    };
    view! {
        <Show when=move || preparing.group.read().is_some()>
            <Button class="strong prepared" test_id="prepared" label=summary icon=icon::PARTY on_press=open />
        </Show>
    }
}
