//! The amount and what to do with it, kept under the thumb.

use leptos::prelude::*;

use super::options::Options;
use super::{Chosen, chosen_is};
use crate::browser::entropy;
use crate::dice::{Distribution, Formula};
use crate::form::table::{likely_effect, next_dice_key, read_amount};
use crate::text::{Isolated, Phrase};
use crate::tracker::{Creature, Effect, Hit, Risk, Selection, Status};
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

/// The amount, and what goes with it until it is used.
#[derive(Clone, Copy)]
pub struct Pad {
    pub amount: Input<Option<Formula>>,
    pub hit: RwSignal<Hit>,
    /// Those who take half.
    pub saved: RwSignal<Selection>,
    /// While the amount holds dice.
    odds: Memo<Option<Distribution>>,
}

impl Default for Pad {
    fn default() -> Pad {
        let amount = Input::new(RwSignal::default(), read_amount);
        let odds = memo(move || amount.value()?.filter(Formula::has_dice)?.odds().ok());
        let pad = Pad { amount, hit: RwSignal::default(), saved: RwSignal::default(), odds };
        // What was set for some creatures is not carried over to others.
        let (selected, before) = (expect_context::<Selected>(), StoredValue::new(Selection::default()));
        effect(move || {
            let now = selected.now.get();
            if !now.0.iter().any(|id| before.read_value().has(*id)) {
                pad.reset();
            }
            let saved = pad.saved.get_untracked().0.into_iter().filter(|id| now.0.len() > 1 && now.has(*id));
            put(pad.saved, Selection(saved.collect()));
            before.set_value(now);
        });
        pad
    }
}

impl Pad {
    fn reset(self) {
        put(self.hit, Hit::default());
        put(self.saved, Selection::default());
    }

    /// What the dice in the amount may do to it.
    pub fn risk(self, creature: &Creature) -> Option<Risk> {
        let odds = self.odds.read();
        creature.risk(odds.as_ref()?, Hit { is_saved: self.saved.read().has(creature.id), ..self.hit.get() })
    }
}

#[component]
pub fn PadCard(chosen: Chosen, pad: Pad, details: SheetHandle) -> impl IntoView {
    let (saved, selected, amount) = (expect_context::<Saved>(), expect_context::<Selected>(), pad.amount);
    let undo = expect_context::<Undo>();
    // Why the last tap did nothing, and what the last one undid.
    let (error, undone) = (RwSignal::new(Phrase::default()), RwSignal::new((0, Phrase::default())));
    effect(move || {
        amount.text.track();
        put(error, Phrase::default());
    });
    let entries = move || saved.with(|tracker| tracker.journal.len());
    let has_no_target = derive(move || chosen.read().is_none());
    let apply = move |effect| match amount.value() {
        Some(Some(formula)) if !has_no_target.get() => {
            let (hit, targets, halved, seed) = (pad.hit.get(), selected.ids(), pad.saved.get().0, entropy::seed());
            match saved.change(move |tracker| {
                tracker.apply(effect, &formula, hit, [&targets, &halved], &mut fastrand::Rng::with_seed(seed))
            }) {
                Ok(()) => {
                    amount.clear();
                    pad.reset();
                    undone.set(Default::default());
                }
                Err(message) => error.set(message),
            }
        }
        Some(None) => error.set(phrase!("Сначала введите число или формулу.", "First enter a number or a formula.")),
        _ => {}
    };
    let take_back = press(move || {
        pad.reset();
        let words = undo.run();
        undone.set((entries(), words));
    });
    let reminder = move || {
        let defences = chosen.read().as_ref().filter(|_| !amount.text.read().is_empty())?.profile.defences();
        Some(defences).filter(|defences| !defences.is_empty())
    };
    let is_concentrating = chosen_is(chosen, |creature| creature.condition.is_concentrating);
    let last = words(move || match undone.get() {
        _ if reminder().is_some() => reminder(),
        (count, words) if count == entries() && !words.is_empty() => Some(words),
        _ => undo.next(),
    });
    let (typing_error, key) = (
        amount.error(),
        derive(move || next_dice_key(&amount.text.read(), Language::current().pick("к", "d")).to_owned()),
    );
    // In a long list the selection may be out of sight.
    let target = words(move || match (chosen.get(), selected.ids().len()) {
        (Some(one), 1) if saved.with(|tracker| tracker.present().len() > 1) => {
            phrase!("→ {0}", "→ {0}", Isolated(&one.name))
        }
        (_, count @ 2..) => phrase!("→ выбрано {0}", "→ {0} selected", count),
        _ => phrase!("сколько", "amount"),
    });
    let button = move |effect: Effect, test_id, class| {
        view! {
            <Button
                class
                test_id
                label=fixed(effect.name())
                disabled=has_no_target
                on_press=press(move || apply(effect))
            />
        }
    };
    view! {
        <div class="card pad stack tight">
            <OnEnter class="stack tight" action=press(move || apply(likely_effect(&amount.text.get())))>
                <div class="row news">
                    <div class="reserved">
                        <Alert text=derive(move || typing_error.get() + &say(&error.get())) />
                        <p
                            class=derive(move || {
                                (if reminder().is_some() { "hint reminder" } else { "hint" }).to_owned()
                            })
                            role="status"
                        >
                            {last}
                        </p>
                    </div>
                    <Button
                        class="quiet"
                        test_id="details"
                        label=t!("Ещё", "More")
                        icon=icon::MORE
                        disabled=has_no_target
                        on_press=details.opener()
                    />
                </div>
                <div class="row">
                    <TextField
                        label=t!("Сколько: число или формула", "How much: a number or a formula")
                        placeholder=target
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
                        on_press=take_back
                    />
                </div>
                <div class="keys">
                    {button(Effect::Damage, "damage", "primary")} {button(Effect::Heal, "heal", "")}
                    {button(Effect::Temp, "temp", "")}
                    <When is=chosen_is(
                        chosen,
                        |creature| creature.can_concentrate() && creature.status() == Status::Up,
                    )>
                        <Button
                            class="concentration"
                            test_id="concentrating"
                            label=t!("Концентрация", "Concentrating")
                            icon=icon::EYE
                            pressed=is_concentrating
                            on_press=press(move || {
                                selected
                                    .act_on_chosen(|creature, _| {
                                        creature.concentrate(!creature.condition.is_concentrating)
                                    })
                            })
                        />
                    </When>
                </div>
            </OnEnter>
            <div class="extras">
                <Options chosen pad />
            </div>
        </div>
    }
}
