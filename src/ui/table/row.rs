use leptos::prelude::*;

use super::Pad;
use crate::text::Phrase;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// One creature. Its parts are memos, so a hit redraws only what it changed.
#[component]
pub fn Row(id: i32, pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let creature = memo(move || saved.with(|tracker| tracker.creature(id).cloned()));
    let part = move |read: fn(&crate::tracker::Creature) -> String| -> Words {
        memo(move || creature.read().as_ref().map(read).unwrap_or_default()).into()
    };
    let name = part(|creature| creature.name.clone());
    let is_selected = memo(move || selected.now.read().has(id));
    let health = part(|creature| creature.health().to_owned());
    let class = memo(move || {
        let (is_ally, has_turn) = saved.with(|tracker| {
            let table = tracker.table();
            (
                creature.read().as_ref().is_some_and(|one| one.group == table.id),
                table.fight.is_some_and(|fight| fight.turn == id),
            )
        });
        let flag = |is_on, name| if is_on { name } else { "" };
        [&health.get(), flag(is_ally, " ally"), flag(has_turn, " turn"), flag(is_selected.get(), " selected")].concat()
    });
    let remarks = memo(move || {
        let creature = creature.read();
        let Some(creature) = creature.as_ref() else { return String::new() };
        let risk = is_selected.get().then(|| pad.risk(creature)).flatten();
        let mut remarks = Phrase::of(&risk.map(|risk| risk.words()));
        let own = creature.remarks();
        remarks.append(if own.is_empty() { "" } else { " · " }, &own);
        say(&remarks)
    });
    let is_one_of_several = memo(move || is_selected.get() && selected.now.read().0.len() > 1);
    view! {
        <li class=Words::from(class)>
            <Switch name is_on=is_selected.into() on_flip=press(move || selected.toggle(id)) />
            <button data-testid="creature" data-value=name on:click=move |_| selected.set(vec![id])>
                <i>{part(|creature| say(&creature.condition.initiative))}</i>
                <bdi>{name}</bdi>
                <span class="armour">
                    {part(|creature| say(
                        &creature.profile.armour_class.map(|class| phrase!("КД {0}", "AC {0}", class)),
                    ))}
                </span>
                <b>{part(|creature| say(&creature.points_in_words()))}</b>
                <small>{Words::from(remarks)}</small>
                <span class="health" style:width=part(|creature| format!("{}%", creature.percent_left())) />
            </button>
            <When is=is_one_of_several.into()>
                <Button
                    label=t!("спас", "saved")
                    name=t!("{0}: спас, половина урона", "{0} saved, for half damage", name.get())
                    pressed=derive(move || pad.saved.read().has(id))
                    on_press=press(move || pad.saved.write().toggle(id))
                />
            </When>
        </li>
    }
}
