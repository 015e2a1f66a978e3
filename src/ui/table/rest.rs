//! One sheet for the whole party's rest.

use leptos::prelude::*;

use crate::dice::die_name;
use crate::form::table::face_field;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Action, Campaign, Creature, CreatureId, Deed, Effect, SONGS, SURGE, Selection, Song};
use crate::ui::context::{Saved, Undo};
use crate::ui::kit::*;

#[component]
pub fn RestForm(sheet: SheetHandle) -> impl IntoView {
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let resting = RwSignal::new(Selection(untrack(|| saved.campaign(Campaign::travellers))));
    let party = move || {
        saved.campaign(|campaign| {
            campaign.creatures.iter().filter(|one| one.is_character()).cloned().collect::<Vec<_>>()
        })
    };
    let ids = Memo::new(move |_| party().iter().map(|creature| creature.id).collect::<Vec<_>>());
    let (shows_modifiers, earlier) = (RwSignal::new(false), untrack(|| undo.next()));
    let song = move || saved.campaign(|campaign| campaign.song());
    let song_binding = Binding::new(
        move || song().map(|sides| sides.to_string()).unwrap_or_default(),
        move |sides| _ = saved.act(Action::ChooseSong(sides.parse().map_or(Song::Silence, Song::Die))),
    );
    let anyone = move |test: fn(&Creature) -> bool| Signal::derive(move || party().iter().any(test));
    let sleeps = move |one: &Creature| resting.read().has(one.id) && one.bar_to_long_rest().is_none();
    let left_out = words(move || {
        let mut names = Phrase::default();
        for one in party().iter().filter(|one| resting.read().has(one.id) && !sleeps(one)) {
            names.append("; ", &phrase!("{0} — {1}", "{0} {1}", Isolated(&one.name), one.bar_to_long_rest()));
        }
        (!names.is_empty())
            .then(|| phrase!("Без продолжительного отдыха: {0}.", "Left out of a long rest: {0}.", names))
    });
    let keeps_drains = RwSignal::new(false);
    let finish = move |action| {
        saved.act(action);
        sheet.close();
    };
    let songs = || {
        let dice = SONGS.iter().map(|(_, sides)| Choice::new(&sides.to_string(), &die_name(*sides)));
        [Choice::new("", &text!("нет", "none"))].into_iter().chain(dice).collect::<Vec<_>>()
    };
    view! {
        <Show when=move || anyone(|one| one.reserves().iter().any(|pool| pool.sides != SURGE)).get()>
            <Hint text=t!(
                "Нажмите на кость, чтобы потратить её.", "Tap a die to spend it."
            ) />
        </Show>
        <ul class="resting">
            <For each=move || ids.get() key=|id| *id let:id>
                <Rester id resting shows_modifiers />
            </For>
        </ul>
        <p class="hint lines" role="status">
            {words(move || (undo.next() != earlier).then(|| undo.next_in_words()))}
        </p>
        <Show when=move || anyone(|one| one.rules().wounds.hit_dice.is_some()).get()>
            <Switch
                label=t!("Бонусы к лечению", "Bonuses to healing")
                hint=words(move || {
                    song().map(|sides| phrase!("песнь отдыха: {0}", "Song of Rest: {0}", die_name(sides)))
                })
                is_on=shows_modifiers
                on_flip=move || shows_modifiers.set(!shows_modifiers.get())
            />
        </Show>
        <Show when=move || {
            shows_modifiers.get() && party().iter().any(|one| one.rules().wounds.has_song_and_durable())
        }>
            <Select
                class="inline"
                label=t!("Песнь отдыха", "Song of Rest")
                choices=songs
                binding=song_binding.test_id("song")
            />
        </Show>
        <Show when=move || anyone(Creature::has_doubtful_drain).get()>
            <Switch
                label=t!(
                    "Сниженный максимум восстанавливается", "A lowered maximum comes back"
                )
                hint=t!(
                    "после мумии и ночной карги — нет", "after a mummy or a night hag it does not"
                )
                is_on=move || !keeps_drains.get()
                on_flip=move || keeps_drains.set(!keeps_drains.get())
            />
        </Show>
        <Note text=left_out />
        <div class="keys pinned">
            <Button
                test_id="short-rest"
                label=t!("Закончить короткий отдых", "End a short rest")
                disabled=move || resting.read().0.is_empty()
                on_press=move || finish(Action::EndShortRest(resting.get().0))
            />
            <Button
                class="primary"
                test_id="long-rest"
                label=t!("Продолжительный отдых", "A long rest")
                disabled=move || !party().iter().any(sleeps)
                on_press=move || finish(Action::LongRest {
                    targets: resting.get().0,
                    keeps_drains: keeps_drains.get(),
                })
            />
        </div>
    }
}

#[component]
fn Rester(id: CreatureId, resting: RwSignal<Selection>, shows_modifiers: RwSignal<bool>) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let creature = Memo::new(move |_| saved.campaign(|campaign| campaign.creature(id).cloned()));
    let name = words_of(creature, |one| Phrase::of(&Isolated(&one.name)));
    let pools = move || creature.read().as_ref().map(|one| one.reserves()).unwrap_or_default();
    let sizes = Memo::new(move |_| pools().iter().map(|pool| pool.sides).collect::<Vec<_>>());
    let largest = move || sizes.read().first().copied().unwrap_or(0);
    let face = Input::number(RwSignal::default(), Signal::derive(move || face_field(largest())));
    let button = move |sides: i32| {
        let label = words(move || pools().into_iter().find(|pool| pool.sides == sides));
        let can_spend = move || face.value().zip(creature.get()).is_some_and(|(face, one)| one.can_spend(sides, face));
        let spend = move || {
            saved.act(Action::Spend { id, sides, face: face.get() });
            face.clear();
        };
        view! {
            <Button
                test_id="spend"
                label
                name=t!("{0}: потратить, {1}", "{0}: spend, {1}", name.get(), label.get())
                disabled=move || !can_spend()
                on_press=spend
            />
        }
    };
    let boon = move |effect: Effect| {
        let effect = StoredValue::new(effect);
        let holds = move |test: fn(&Creature, &Effect) -> bool| {
            Signal::derive(move || creature.read().as_ref().is_some_and(|one| test(one, &effect.read_value())))
        };
        let is_on = holds(Creature::has);
        let on_flip = move || {
            _ = saved.act(Action::On(vec![id], if is_on.get() { Deed::End } else { Deed::Begin }(effect.get_value())))
        };
        view! {
            <Show when=move || holds(Creature::is_open_to).get()>
                <Switch label=words(move || effect.get_value()) is_on on_flip />
            </Show>
        }
    };
    let state = words_of(creature, |one| {
        let mut words = one.points_in_words();
        if let Some(reason) = &one.bar_to_short_rest() {
            words.append(", ", reason);
        }
        words
    });
    view! {
        <li>
            <Switch
                label=name
                hint=state
                is_on=move || resting.read().has(id)
                on_flip=move || resting.write().toggle(id)
            />
            <Show when=move || { largest() > 0 }>
                <TextField
                    label=t!("{0}: свой бросок", "{0}: your own roll", name.get())
                    placeholder=t!("бросок", "roll")
                    digits=true
                    binding=face.binding("hit-die-face")
                />
            </Show>
            {move || sizes.get().into_iter().map(button).collect_view()}
            <Alert text=face.error() />
            <Show when=move || { shows_modifiers.get() && largest() > 0 }>
                <div class="boons">{[Effect::PERIAPT, Effect::DURABLE].map(boon).into_iter().collect_view()}</div>
            </Show>
        </li>
    }
}
