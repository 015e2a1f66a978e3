//! Choosing how each monster of a group gets its hit points.

use leptos::prelude::*;

use crate::monster::Points;
use crate::ui::kit::*;

/// Its binding holds the id of one of [`Points`].
#[component]
pub fn PointsChoice(binding: Binding) -> impl IntoView {
    let choices = || Points::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    view! { <Segments label=t!("Сколько у каждого", "The group’s hit points") choices binding /> }
}

pub fn bind_points(points: RwSignal<Points>) -> Binding {
    let choose = move |id: String| {
        if let Some((one, ..)) = Points::ALL.iter().find(|(_, own, _)| *own == id) {
            points.set(*one);
        }
    };
    Binding::new(move || points.get().id().to_owned(), choose)
}
