//! Aid, a rage, drains: named changes of the maximum.

use leptos::prelude::*;

use super::desk::Desk;
use crate::form::read_name;
use crate::form::table::{ADJUSTMENT, AID_SLOT};
use crate::link::Panel;
use crate::text::Phrase;
use crate::tracker::{Deed, Effect};
use crate::ui::context::Selected;
use crate::ui::kit::*;

#[component]
pub fn MaximumPanel() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let Desk { selected, chosen, .. } = desk;
    let name = Input::new(RwSignal::default(), read_name);
    let (points, slot) = (Input::number(RwSignal::default(), ADJUSTMENT), Input::number(RwSignal::default(), AID_SLOT));
    let own = move |sign: i32| Signal::derive(move || Some(Effect::of_maximum(&name.value()?, sign * points.get()?)));
    let aid = Signal::derive(move || slot.get().map(Effect::aid));
    let item = move |effect: Effect| {
        let label = say(&effect.title());
        let text = label.clone();
        let name = t!("Снять: {0}", "End {0}", label);
        let lift = move || selected.do_to_all(Deed::End(effect.clone()));
        view! {
            <li>
                <p>{text}</p>
                <IconButton icon=icon::CLOSE name on_press=lift />
            </li>
        }
    };
    view! {
        <Fold
            panel=Panel::Maximum
            title=t!("Изменить максимум", "Change the maximum")
            status=words_of(chosen, |creature| Phrase::of(&creature.maximum()))
        >
            <div class="fields">
                <ul class="list">
                    {move || {
                        chosen
                            .get()
                            .into_iter()
                            .flat_map(|creature| creature.effects)
                            .filter(|effect| effect.change_of_maximum() != 0)
                            .map(item)
                            .collect_view()
                    }}
                </ul>
                <TextField
                    label=t!("Причина", "Cause")
                    placeholder=t!("Укус вампира", "Vampire’s bite")
                    binding=name.binding("adjustment-name")
                />
                <TextField label=fixed(ADJUSTMENT.name) digits=true binding=points.binding("adjustment") />
                <Adjust label=t!("Снизить", "Lower it") adjustment=own(-1) />
                <Adjust label=t!("Повысить", "Raise it") adjustment=own(1) />
                <Alert text=name.error() />
                <Alert text=points.error() />
                <Show when=move || desk.of_chosen(|creature| creature.rules().wounds.has_aid)>
                    <Stepper field=AID_SLOT binding=slot.binding("aid-slot") />
                    <Adjust label=words(move || aid.get().unwrap_or(Effect::aid(AID_SLOT.least))) adjustment=aid />
                    <Alert text=slot.error() />
                </Show>
            </div>
        </Fold>
    }
}

/// For all who are selected.
#[component]
fn Adjust(#[prop(into)] label: Words, #[prop(into)] adjustment: Signal<Option<Effect>>) -> impl IntoView {
    let selected = expect_context::<Selected>();
    let adjust = move || {
        if let Some(adjustment) = adjustment.get() {
            selected.do_to_all(Deed::Begin(adjustment));
        }
    };
    view! { <Button label disabled=move || adjustment.read().is_none() on_press=adjust /> }
}
