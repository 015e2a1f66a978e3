//! The amount and what to do with it, kept under the thumb.

use leptos::prelude::*;

use super::{Chosen, chosen_is};
use crate::browser::entropy;
use crate::dice::{Formula, Roller};
use crate::form::table::{face_field, next_dice_key, read_amount};
use crate::text::Phrase;
use crate::tracker::{Creature, Effect, Hit, Selection};
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

/// The amount, and what goes with it until it is used.
#[derive(Clone, Copy)]
pub struct Pad {
    pub amount: Input<Option<Formula>>,
    pub hit: RwSignal<Hit>,
    /// Those who take half.
    pub saved: RwSignal<Selection>,
}

impl Default for Pad {
    fn default() -> Pad {
        Pad {
            amount: Input::new(RwSignal::default(), read_amount),
            hit: RwSignal::default(),
            saved: RwSignal::default(),
        }
    }
}

#[component]
pub fn PadCard(chosen: Chosen, pad: Pad) -> impl IntoView {
    let (saved, selected, amount) = (expect_context::<Saved>(), expect_context::<Selected>(), pad.amount);
    let history = expect_context::<Undo>();
    // Why the last tap did nothing, and what the last one undid.
    let (error, undone) = (RwSignal::new(Phrase::default()), RwSignal::new((0, Phrase::default())));
    crate::ui::kit::effect(move || {
        amount.text.track();
        put(error, Phrase::default());
    });
    let entries = move || saved.with(|tracker| tracker.journal.len());
    let has_no_target = chosen_is(chosen, |_| true);
    let has_no_target = derive(move || !has_no_target.get());
    let apply = move |effect| {
        press(move || match amount.value() {
            Some(Some(formula)) if !has_no_target.get() => {
                let (hit, targets, halved, seed) = (pad.hit.get(), selected.ids(), pad.saved.get().0, entropy::seed());
                match saved.change(move |tracker| {
                    tracker.apply(effect, &formula, hit, [&targets, &halved], &mut fastrand::Rng::with_seed(seed))
                }) {
                    Ok(()) => {
                        amount.clear();
                        put(pad.hit, Hit::default());
                        put(pad.saved, Selection::default());
                        undone.set(Default::default());
                    }
                    Err(message) => error.set(message),
                }
            }
            Some(None) => {
                error.set(phrase!("Сначала введите число или формулу.", "First enter a number or a formula."))
            }
            _ => {}
        })
    };
    let undo = press(move || {
        let words = history.run();
        undone.set((entries(), words));
    });
    let last = words(move || match undone.get() {
        (count, words) if count == entries() && !words.is_empty() => Some(words),
        _ => history.next(),
    });
    let (typing_error, key) = (
        amount.error(),
        derive(move || next_dice_key(&amount.text.read(), Language::current().pick("к", "d")).to_owned()),
    );
    let effect = move |effect: Effect, test_id, class| view! { <Button class test_id label=fixed(effect.name()) disabled=has_no_target on_press=apply(effect) /> };
    view! {
        <div class="card pad stack tight">
            <OnEnter class="stack tight" action=apply(Effect::Damage)>
                <div class="reserved">
                    <Alert text=derive(move || typing_error.get() + &say(&error.get())) />
                    <p class="hint" role="status">
                        {last}
                    </p>
                </div>
                <div class="row">
                    <TextField
                        label=t!("Сколько: число или формула", "How much: a number or a formula")
                        placeholder=t!("сколько", "amount")
                        digits=true
                        binding=amount.binding("amount")
                    >
                        <Button
                            label=key
                            name=t!("Дописать {0}", "Type {0}", key.get())
                            leaves_focus=true
                            on_press=press(move || amount.text.set(amount.text.get() + &key.get()))
                        />
                    </TextField>
                    <Button
                        label="½".into()
                        name=t!("Половина", "Half")
                        pressed=derive(move || pad.hit.get().is_halved)
                        on_press=press(move || pad.hit.write().is_halved ^= true)
                    />
                    <Button
                        label="×2".into()
                        name=t!("Вдвое", "Double")
                        pressed=derive(move || pad.hit.get().is_doubled)
                        on_press=press(move || pad.hit.write().is_doubled ^= true)
                    />
                    <Button
                        class="icon-only"
                        test_id="undo"
                        icon=icon::UNDO
                        name=t!("Отменить", "Undo")
                        repeats=true
                        disabled=derive(move || entries() == 0)
                        on_press=undo
                    />
                </div>
                <div class="keys">
                    {effect(Effect::Damage, "damage", "primary")} {effect(Effect::Heal, "heal", "")}
                    {effect(Effect::Temp, "temp", "")}
                </div>
            </OnEnter>
            <When is=chosen_is(chosen, Creature::rolls_death_saves)>
                <DeathSave />
            </When>
        </div>
    }
}

#[component]
fn DeathSave() -> impl IntoView {
    let (selected, field) = (expect_context::<Selected>(), face_field(Creature::SAVE_SIDES));
    let face = Input::number(RwSignal::default(), field);
    let save = press(move || {
        if let Some(typed) = face.value() {
            selected.act_on_chosen(move |creature, roller| {
                creature.death_save(typed.unwrap_or_else(|| roller.roll(field.most)))
            });
            face.clear();
        }
    });
    view! {
        <OnEnter class="fields death-save" action=save>
            <TextField
                label=fixed(field.name)
                placeholder=t!("свой к20", "your own d20")
                digits=true
                binding=face.binding("save-face")
            />
            <Button
                label=t!("Спасбросок", "Death save")
                icon=icon::D20
                disabled=derive(move || face.value().is_none())
                on_press=save
            />
            <Alert text=face.error() />
        </OnEnter>
    }
}
