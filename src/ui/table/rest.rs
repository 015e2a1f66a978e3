//! One sheet for the whole party's rest.

use leptos::prelude::*;

use crate::dice::die_name;
use crate::form::table::face_field;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Control, Creature, SONGS, Selection, Spot, Tracker};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// What holds for one short rest.
#[derive(Clone, Copy)]
struct ShortRest {
    /// The sides of the Song of Rest's die, or nothing.
    song: RwSignal<String>,
    /// Those who have had the song.
    sung: RwSignal<Selection>,
    shows_modifiers: RwSignal<bool>,
}

#[component]
pub fn RestForm(sheet: SheetHandle) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let party = move || {
        saved
            .with(|tracker| tracker.present().into_iter().filter(|one| one.is_character()).cloned().collect::<Vec<_>>())
    };
    let ids = memo(move || party().iter().map(|creature| creature.id).collect::<Vec<_>>());
    let song = untrack(|| saved.with(Tracker::song_of_rest)).map(|sides| sides.to_string()).unwrap_or_default();
    let rest =
        ShortRest { shows_modifiers: RwSignal::new(false), song: RwSignal::new(song), sung: RwSignal::default() };
    let anyone = move |test: fn(&Creature) -> bool| derive(move || party().iter().any(test));
    let sleeps = move |one: &Creature| selected.now.read().has(one.id) && one.bar_to_long_rest().is_none();
    let left_out = words(move || {
        let mut names = Phrase::default();
        for one in party().iter().filter(|one| !sleeps(one)) {
            let reason = one.bar_to_long_rest().unwrap_or(text!("без отметки", "is not ticked"));
            names.append("; ", &phrase!("{0} — {1}", "{0} {1}", Isolated(&one.name), reason));
        }
        (!names.is_empty())
            .then(|| phrase!("Без продолжительного отдыха: {0}.", "Left out of a long rest: {0}.", names))
    });
    let keeps_drains = RwSignal::new(false);
    let long_rest = press(move || {
        let keeps_drains = keeps_drains.get();
        selected.act(phrase!("Отдых", "Rest"), move |creature, roller| creature.rest(keeps_drains, roller));
        sheet.close();
    });
    // The shorter rests of the party's editions, each once.
    let pauses = move || {
        let mut pauses: Vec<&'static Control> = Vec::new();
        for control in party().iter().flat_map(Creature::controls) {
            if control.spot == Spot::Rest && pauses.iter().all(|other| other.id != control.id) {
                pauses.push(control);
            }
        }
        pauses
    };
    let pause = move |control: &'static Control| {
        let on_press = press(move || {
            selected.act(Phrase::default(), move |one, _| one.operate(control.id, 0));
            sheet.close();
        });
        let disabled =
            derive(move || !party().iter().any(|one| selected.now.read().has(one.id) && one.has_control(control.id)));
        view! { <Button test_id=control.id label=fixed(control.label) disabled on_press /> }
    };
    let songs = derive(|| {
        let dice = SONGS.iter().map(|(_, sides)| Choice::new(&sides.to_string(), &die_name(*sides)));
        [Choice::new("", &text!("нет", "none"))].into_iter().chain(dice).collect()
    });
    view! {
        <When is=anyone(|one| one.stats.pools.iter().any(|pool| pool.sides > 0))>
            <Hint text=t!(
                "Короткий отдых: нажмите на кость. Если бросаете сами, сначала впишите результат.",
                "A short rest: tap a die. Type your own roll first, or we roll it."
            ) />
        </When>
        <ul class="resting">
            <Each each=move || ids.get() key=|id| *id let:id>
                <Rester id rest />
            </Each>
        </ul>
        <p class="hint" role="status">
            {words(move || {
                saved
                    .with(|tracker| Some(
                        tracker.journal.first().filter(|_| !rest.sung.read().0.is_empty())?.words.clone(),
                    ))
            })}
        </p>
        <When is=anyone(|one| one.way().hit_die_heals.is_some())>
            <Switch
                label=t!("Что ещё лечит", "What else heals")
                hint=words(move || {
                    rest.song
                        .read()
                        .parse()
                        .ok()
                        .map(|sides| phrase!("песнь отдыха: {0}", "Song of Rest: {0}", die_name(sides)))
                })
                is_on=rest.shows_modifiers.into()
                on_flip=toggle(rest.shows_modifiers)
            />
        </When>
        <When is=derive(move || {
            rest.shows_modifiers.get() && party().iter().any(|one| one.way().has_song_and_durable)
        })>
            <Select
                class="inline"
                label=t!("Песнь отдыха", "Song of Rest")
                choices=songs
                binding=Binding::to(rest.song)
            />
        </When>
        <When is=anyone(Creature::has_doubtful_drain)>
            <Switch
                label=t!(
                    "Сниженный максимум восстанавливается", "A lowered maximum comes back"
                )
                hint=t!(
                    "после мумии и ночной карги — нет", "after a mummy or a night hag it does not"
                )
                is_on=derive(move || !keeps_drains.get())
                on_flip=toggle(keeps_drains)
            />
        </When>
        <Each each=pauses key=|control: &&'static Control| std::ptr::from_ref(*control).addr() children=pause />
        <Note text=left_out />
        <div class="keys pinned">
            <When is=derive(move || ids.read().iter().any(|id| !selected.now.read().has(*id)))>
                <Button
                    test_id="everyone"
                    label=t!("Отметить всех", "Tick everyone")
                    on_press=press(move || selected.set(ids.get()))
                />
            </When>
            <Button
                class="primary"
                test_id="long-rest"
                label=t!("Продолжительный отдых", "A long rest")
                disabled=derive(move || !party().iter().any(sleeps))
                on_press=long_rest
            />
        </div>
        <Hint text=words(move || party().first().map(|one| one.stats.rules.wounds.about)) />
    }
}

#[component]
fn Rester(id: i32, rest: ShortRest) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let creature = memo(move || saved.with(|tracker| tracker.creature(id).cloned()));
    let is = move |test| super::chosen_is(creature, test);
    let name = words_of(creature, |one| Phrase::of(&Isolated(&one.name)));
    let pools = move || creature.read().as_ref().map(|one| one.stats.pools.clone()).unwrap_or_default();
    let sizes = memo(move || pools().iter().map(|pool| pool.sides).collect::<Vec<_>>());
    let largest = move || sizes.read().first().copied().unwrap_or(0);
    let face = Input::number(RwSignal::default(), derive(move || face_field(largest())));
    let button = move |sides: i32| {
        let label = words(move || {
            let pool = pools().into_iter().find(|pool| pool.sides == sides)?;
            Some(phrase!("{0} × {1}", "{0} × {1}", pool.name(), pool.count - pool.spent))
        });
        let can_spend = move || face.value().zip(creature.get()).is_some_and(|(face, one)| one.can_spend(sides, face));
        let spend = press(move || {
            let is_first = !rest.sung.read().has(id);
            let (typed, song) = (face.get(), rest.song.read().parse().ok().filter(|_| is_first));
            selected.act_on(
                vec![id],
                Phrase::default(),
                Box::new(move |one, roller| one.spend(sides, typed, song, roller)),
            );
            rest.sung.write().0.push(id);
            face.clear();
        });
        view! {
            <Button
                test_id="spend"
                label
                name=t!("{0}: потратить, {1}", "{0}: spend, {1}", name.get(), label.get())
                disabled=derive(move || !can_spend())
                on_press=spend
            />
        }
    };
    let flag = move |label, is_on, flip: fn(&mut Creature)| {
        let on_flip = press(move || saved.change(move |tracker| tracker.describe(id, &flip)));
        view! { <Switch label is_on=is(is_on) on_flip /> }
    };
    let state = words_of(creature, |one| {
        let mut words = one.points_in_words();
        one.bar_to_short_rest().iter().for_each(|reason| words.append(", ", reason));
        words
    });
    view! {
        <li>
            <Switch
                label=name
                hint=state
                is_on=derive(move || selected.now.read().has(id))
                on_flip=press(move || selected.toggle(id))
            />
            <When is=derive(move || largest() > 0)>
                <TextField
                    label=t!("{0}: свой бросок", "{0}: your own roll", name.get())
                    placeholder=t!("свой", "own")
                    digits=true
                    binding=face.binding("hit-die-face")
                />
            </When>
            {live(move || sizes.get().into_iter().map(button).collect_view())}
            <Alert text=face.error() />
            <When is=derive(move || rest.shows_modifiers.get() && largest() > 0)>
                <div class="options">
                    {flag(
                        t!("Медальон затягивающихся ран", "Periapt of Wound Closure"),
                        |one| one.condition.has_periapt,
                        |one| one.condition.has_periapt ^= true,
                    )}
                    <When is=is(|one| {
                        one.way().has_song_and_durable
                    })>
                        {flag(
                            t!("Стойкий†", "Durable†"),
                            |one| one.condition.is_durable,
                            |one| one.condition.is_durable ^= true,
                        )}
                    </When>
                </div>
            </When>
        </li>
    }
}
