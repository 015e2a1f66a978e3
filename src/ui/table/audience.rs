//! The players' view, for a television or a shared screen. It has no control, and reads nothing but a `Scene`.

use leptos::prelude::*;

use super::vitals::look;
use crate::browser::screen;
use crate::text::Phrase;
use crate::tracker::{CreatureId, Scene, Seen};
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn Audience() -> impl IntoView {
    name_screen(|| "audience");
    let saved = expect_context::<Saved>();
    // The campaign that the game master opened last, in whichever tab.
    let scene = Memo::new(move |_| saved.with(|library| library.campaign_or_usual(None).scene()));
    let title = words(move || match scene.read().round {
        Some(round) => phrase!("Раунд {0}", "Round {0}", round),
        None if scene.read().seen.is_empty() => phrase!("За столом пока никого", "Nobody is at the table yet"),
        None => phrase!("За столом", "At the table"),
    });
    let turn = Memo::new(move |_| scene.read().seen.iter().position(|one| one.has_turn));
    Effect::new(move || {
        turn.track();
        screen::reveal_soon(".audience .turn".to_owned());
    });
    view! {
        <div class="page audience" style=("--rows", move || scene.read().seen.len().to_string())>
            <h2 aria-live="polite">{title}</h2>
            <ol>
                <For each=move || scene.get().seen key=|one| one.id let:one>
                    <SeenRow id=one.id scene />
                </For>
            </ol>
            <Hint text=t!(
                "Это окно повторяет стол ведущего на этом же устройстве. Сервера нет, поэтому на другом устройстве оно будет пустым.",
                "This window follows the game master’s table on this device. There is no server, so on another device it is empty."
            ) />
        </div>
    }
}

#[component]
fn SeenRow(id: CreatureId, scene: Memo<Scene>) -> impl IntoView {
    let seen = Memo::new(move |_| scene.read().seen.iter().find(|one| one.id == id).cloned());
    let draw = |Seen { name, is_ally, has_turn, health, effects, figures, .. }: Seen| {
        let side = if is_ally { "ally" } else { "enemy" };
        let state = figures.map(|figures| figures.state.words(true));
        let remarks = Phrase::joined(" · ", state.into_iter().chain(effects.iter().map(|name| Phrase::of(name))));
        let points = match figures {
            Some(figures) => view! {
                <b>{say(&figures.hp)}</b>
                {format!("/{}", say(&figures.maximum))}
                {(figures.temporary > 0).then(|| format!(" +{}", say(&figures.temporary)))}
            }
            .into_any(),
            None => say(&health).into_any(),
        };
        view! {
            <li
                class=format!("creature {side} {}", health.map_or("", look))
                class:turn=has_turn
                style:background-size=format!("{}%", figures.map_or(0, |figures| figures.percent))
                aria-current=has_turn.then_some("step")
                data-testid="seen"
                data-value=name.clone()
            >
                <i />
                <bdi>{name.clone()}</bdi>
                <span class="figures">{points}</span>
                <small>{say(&remarks)}</small>
            </li>
        }
    };
    move || seen.get().map(draw)
}
