//! Choosing how each monster of a group gets its hit points.

use leptos::prelude::*;

use crate::monster::Points;
use crate::ui::kit::*;

/// Its binding holds the id of one of [`Points`].
#[component]
pub fn PointsChoice(binding: Binding) -> impl IntoView {
    let choices = derive(|| Points::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect());
    view! { <Segments label=t!("Сколько у каждого", "The group’s hit points") choices binding /> }
}

pub fn bind_points(points: RwSignal<Points>) -> Binding {
    let choose =
        move |id: String| Points::ALL.iter().filter(|(_, own, _)| *own == id).for_each(|(one, ..)| points.set(*one));
    Binding::new(derive(move || points.get().id().to_owned()), typing(choose))
}
