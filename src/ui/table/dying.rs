//! The card of one who is dying. A roll of a real die is one tap, and so is having the app roll.

use leptos::prelude::*;

use super::controls::Controls;
use super::desk::Desk;
use crate::text::Phrase;
use crate::tracker::{Counter, Creature, Deed, Spot, Tally};
use crate::ui::kit::*;

#[component]
pub fn Dying() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let face = move |face: i32| {
        view! {
            <Button
                class="face"
                test_id="telling-face"
                label=face.to_string()
                name=t!("Выпало {0}", "Rolled a {0}", face)
                on_press=move || desk.selected.do_to_chosen(Deed::RollAgainstDeath(Some(face)))
            />
        }
    };
    view! {
        <div class="tallies">
            <For each=move || desk.of_chosen(Creature::tallies) key=|tally| (tally.counter, tally.most) let:tally>
                <Pips tally />
            </For>
        </div>
        <p class="peril">{words_of(desk.chosen, |one| Phrase::of(&one.peril()))}</p>
        <Controls spot=Spot::Card />
        {move || desk.of_chosen(|one| one.telling_faces().to_vec()).into_iter().map(face).collect_view()}
    }
}

/// A pip marks so many. The last one marked takes itself back.
#[component]
fn Pips(tally: Tally) -> impl IntoView {
    let (desk, Tally { counter, most, .. }) = (expect_context::<Desk>(), tally);
    let count = move || desk.of_chosen(|one| one.dying.count(counter));
    let kind = match counter {
        Counter::Successes => "success",
        Counter::Failures => "failure",
        other => other.id(),
    };
    let pip = move |number: i32| {
        let mark = move || desk.selected.do_to_chosen(Deed::Mark(counter, number - i32::from(count() == number)));
        view! {
            <Button
                attr:data-testid=format!("{kind}-{number}")
                icon=if counter == Counter::Successes { icon::CHECK } else { icon::CLOSE }
                name=t!("{0}: {1}", "{0}: {1}", counter.label(), number)
                pressed=move || { count() >= number }
                on_press=mark
            />
        }
    };
    view! {
        <div class=format!("pips {kind}")>
            <span>{fixed(counter.label())}</span>
            {(1..=most).map(pip).collect_view()}
        </div>
    }
}
