use leptos::prelude::*;

use super::TableInputs;
use crate::monster::Points;
use crate::text::{Isolated, Phrase};
use crate::ui::context::Saved;
use crate::ui::kit::*;
use crate::ui::monster::{PointsChoice, bind_points};

/// What a link offers to add. Nothing changes until it is accepted.
#[component]
pub fn OfferCard(inputs: TableInputs) -> impl IntoView {
    let (saved, points) = (expect_context::<Saved>(), RwSignal::new(Points::Average));
    let offer = move || inputs.offer.get()?.ok();
    let error = words(move || inputs.offer.get()?.err());
    let title = words(move || match offer() {
        Some(offer) if !offer.group.is_empty() => {
            phrase!("По ссылке: {0}", "In this link: {0}", Isolated(&offer.group))
        }
        _ => phrase!("По ссылке", "In this link"),
    });
    let line = |line: Phrase| view! { <li>{say(&line)}</li> };
    let accept = press(move || {
        if inputs.add(points.get()) {
            inputs.dismiss();
        }
    });
    view! {
        <When is=derive(move || inputs.offer.read().is_some() && (offer().is_none() || !saved.is_scratch()))>
            <div class="card stack tight offer">
                <h2>{title}</h2>
                <Alert text=error />
                <ul class="log">
                    {live(move || offer().iter().flat_map(|offer| offer.lines()).map(line).collect_view())}
                </ul>
                <When is=derive(move || offer().is_some_and(|offer| offer.has_dice()))>
                    <PointsChoice binding=bind_points(points) />
                </When>
                <div class="keys">
                    <When is=derive(move || offer().is_some())>
                        <Button
                            class="primary"
                            test_id="accept"
                            label=t!("Добавить на стол", "Add to the table")
                            on_press=accept
                        />
                    </When>
                    <Button
                        label=t!("Не добавлять", "No, thanks")
                        on_press=press(move || inputs.dismiss())
                    />
                </div>
            </div>
        </When>
    }
}
