//! A monster's attacks as they fell, for the game master to confirm or overrule.

use leptos::prelude::*;

use super::concerns::SaveResults;
use super::desk::Desk;
use super::record::ArmourField;
use crate::attack::Edge;
use crate::browser::screen;
use crate::form::NumberField;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Action, Creature, Landing, Ruling, Volley};
use crate::ui::kit::*;

#[component]
pub fn VolleySheet() -> impl IntoView {
    let Desk { saved, sheets, volley, .. } = expect_context();
    let title = words(move || {
        let (by, target) = volley.read().as_ref().and_then(|own| Some((*own.band.first()?, own.target)))?;
        saved.campaign(|now| {
            let (by, target) = now.creature(by).zip(now.creature(target))?;
            let names = phrase!("{0} → {1}", "{0} → {1}", Isolated(&by.name), Isolated(&target.name));
            let class = target.profile.armour_class.map(|class| target.rules().terms.ac_of(class));
            Some(Phrase::joined(", ", [names].into_iter().chain(class)))
        })
    });
    view! {
        <Sheet handle=sheets.volley title>
            {untrack(|| volley.get()).map(|rolled| view! { <Strikes volley=RwSignal::new(rolled) /> })}
        </Sheet>
    }
}

#[component]
fn Strikes(volley: RwSignal<Volley>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (id, band) = volley.with_untracked(|own| (own.target, own.band.len() as i32));
    let target = Memo::new(move |_| desk.saved.campaign(|now| now.creature(id).cloned()));
    // What it would be like afterwards, and how many strikes that takes.
    let after = Memo::new(move |_| {
        let mut copy = target.get()?;
        let made = volley.read().is_decided(&copy).then(|| volley.read().deal(&mut copy, false).len())?;
        Some((copy, made))
    });
    let has_rolls = volley.with_untracked(|own| own.strikes.iter().any(|strike| strike.power.bonus.is_some()));
    let asks_for_armour = has_rolls && target.get_untracked().is_some_and(|one| one.profile.armour_class.is_none());
    let edges = || Edge::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    let edge = Binding::new(
        move || Edge::ALL[volley.read().edge as usize].1.to_owned(),
        move |id| _ = Edge::ALL.iter().find(|(_, own, _)| *own == id).map(|(own, ..)| volley.write().edge = *own),
    );
    let field = NumberField::new(text!("Сколько их атакует", "How many attack"), 1..=band).blank_means(1);
    let attackers = Input::number(RwSignal::default(), field);
    Effect::new(move || _ = attackers.get().map(|count| volley.write().attackers = count as usize));
    let count = Memo::new(move |_| volley.read().made().len());
    let is_cut_short = move || after.read().as_ref().is_some_and(|(_, made)| *made < count.get());
    let is_ready = move || after.read().is_some() && attackers.get().is_some();
    let deal = move || {
        if is_ready() {
            desk.sheets.volley.close();
            desk.saved.act(Action::Attack(volley.get()));
        }
    };
    let outcome = words(move || {
        let (before, (now, _)) = target.get().zip(after.get())?;
        let status = (now.status() != before.status()).then(|| now.status().name());
        let points = phrase!("{0} → {1}", "{0} → {1}", before.points_in_words(), now.points_in_words());
        Some(Phrase::joined(" · ", [points, Phrase::of(&status)]))
    });
    view! {
        <Show when=move || asks_for_armour>
            // The strikes come to light only now, and must be seen before they are dealt.
            <OnEnter class="stack tight" action=|| screen::focus_soon("dialog[open] .primary".to_owned())>
                <ArmourField id />
            </OnEnter>
        </Show>
        <OnEnter class="stack tight volley" action=deal>
            {has_rolls
                .then(|| {
                    view! {
                        <Segments label=t!("Бросок атаки", "The attack roll") choices=edges binding=edge />
                    }
                })}
            {(band > 1)
                .then(|| {
                    view! {
                        <div class="row">
                            <Stepper field binding=attackers.binding("attackers") />
                            <Button
                                test_id="all-attack"
                                label=t!("Все {0}", "All {0}", band)
                                on_press=move || attackers.text.set(band.to_string())
                            />
                        </div>
                        <Alert text=attackers.error() />
                    }
                })}
            <ul class="strikes">
                <For each=move || 0..count.get() key=|at| *at let:at>
                    <Strike volley target at is_made=move || after.read().as_ref().is_none_or(|(_, made)| at < *made) />
                </For>
            </ul>
            <Show when=move || is_cut_short() || volley.read().is_relentless>
                <Switch
                    label=t!("Бить и упавшего", "Go on once the target is down")
                    is_on=move || volley.read().is_relentless
                    on_flip=move || { volley.write().is_relentless ^= true }
                />
            </Show>
            <Button class="primary pinned" test_id="confirm-attack" disabled=move || !is_ready() on_press=deal>
                <span class="entry">
                    {t!("Нанести урон", "Deal it")}
                    <b data-testid="attack-left" data-value=move || after.get().map(|(one, _)| one.pools.hp)>
                        {outcome}
                    </b>
                </span>
            </Button>
        </OnEnter>
    }
}

#[component]
fn Strike(
    volley: RwSignal<Volley>,
    target: Memo<Option<Creature>>,
    at: usize,
    #[prop(into)] is_made: Signal<bool>,
) -> impl IntoView {
    let power = volley.with_untracked(|own| own.strikes[at].power.clone());
    let landing = Memo::new(move |_| volley.with(|own| Some(own.landing(&own.strikes[at], target.read().as_ref()?))));
    let ruling = move || landing.read().as_ref()?.ruling;
    let rulings = move || {
        let unknown = ruling().is_none().then(|| Choice::new("", &"?"));
        unknown.into_iter().chain(Ruling::ALL.iter().map(|(_, id, name)| Choice::new(id, name))).collect::<Vec<_>>()
    };
    let binding = Binding::new(
        move || ruling().map_or("", |own| Ruling::ALL[own as usize].1).to_owned(),
        move |id| {
            volley.write().strikes[at].ruling = Ruling::ALL.iter().find(|(_, own, _)| *own == id).map(|own| own.0)
        },
    );
    let roll = words_of(landing, Landing::roll_in_words);
    let lands = move || ruling().is_some_and(|own| own != Ruling::Miss);
    let saving = power.save.zip(target.get_untracked()).map(|(save, one)| {
        let (name, degrees) = (Memo::new(move |_| target.get().map(|one| one.name).unwrap_or_default()), one.degrees());
        let (result, save) =
            (Memo::new(move |_| volley.read().strikes[at].save), save.words(one.rules().wounds.damage));
        let text = words(move || Some(phrase!("{0}: {1}", "{0}: {1}", save, landing.get()?.save_damage)));
        view! {
            <Show when=lands>
                <small>{text}</small>
                <SaveResults
                    name
                    degrees
                    result
                    on_choose=move |degree| volley.write().strikes[at].toggle_save(degree)
                />
            </Show>
        }
    });
    view! {
        <li data-testid="strike" class:missed=move || !lands() class:held=move || !is_made.get()>
            <p>
                <b>{say(&power.title())}</b>
                " "
                {roll}
                <small>{words_of(landing, |own| Phrase::of(&own.damage))}</small>
            </p>
            <Select label=t!("Исход", "Result") choices=rulings binding=binding.test_id("ruling") />
            {saving}
        </li>
    }
}
