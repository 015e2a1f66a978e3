//! Choosing how each monster of a group gets its hit points.

use leptos::prelude::*;

use crate::monster::Points;
use crate::ui::kit::*;

/// Its binding holds the id of one of [`Points`].
#[component]
pub fn PointsChoice(binding: Binding, #[prop(into)] has_own_figure: Signal<bool>) -> impl IntoView {
    // Where the printed figure is the average, they are one choice.
    let choices = move || {
        let offered = Points::ALL.iter().filter(|(own, ..)| *own != Points::Printed || has_own_figure.get());
        offered.map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>()
    };
    let chosen = move || match binding.text.get() {
        id if id == Points::Printed.id() && !has_own_figure.get() => Points::Average.id().to_owned(),
        id => id,
    };
    let choose = move |id: String| {
        let is_usual = id == Points::Average.id() && !has_own_figure.get();
        binding.on_input.run(if is_usual { Points::Printed.id().to_owned() } else { id });
    };
    view! {
        <Segments
            label=t!("Сколько у каждого", "The group’s hit points")
            choices
            binding=Binding::new(chosen, choose)
        />
    }
}

pub fn bind_points(points: RwSignal<Points>) -> Binding {
    let choose = move |id: String| {
        if let Some((one, ..)) = Points::ALL.iter().find(|(_, own, _)| *own == id) {
            points.set(*one);
        }
    };
    Binding::new(move || points.get().id().to_owned(), choose)
}
