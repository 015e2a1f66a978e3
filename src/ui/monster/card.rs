//! What a fight needs of a monster besides its hit points.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::monster::Powers;
use crate::rules::RuleSet;
use crate::text::{Isolated, Phrase};
use crate::ui::context::Route;
use crate::ui::kit::*;
use crate::ui::shared::PowerList;

#[component]
pub fn Card(inputs: MonsterInputs) -> impl IntoView {
    let (described, route) = (inputs.described, expect_context::<Route>());
    let rules = Memo::new(move |_| inputs.monster.read().as_ref().map_or(RuleSet::standard(), |monster| monster.rules));
    let saves = Memo::new(move |_| described.read().as_ref().map(|own| own.profile.saves).unwrap_or_default());
    let powers = move || described.read().as_ref().map(|own| own.profile.powers.clone()).unwrap_or_default();
    let unread = words(move || {
        let names = inputs.form.read().unread().iter().map(|name| Phrase::of(&Isolated(name))).collect::<Vec<_>>();
        (!names.is_empty()).then(|| {
            phrase!("Без урона или не прочитано: {0}", "No damage, or not read: {0}", Phrase::joined(", ", names))
        })
    });
    let change = move |powers: Powers| inputs.edit(|form| form.details.set_powers(&powers));
    view! {
        <div class="monster-card">
            <p data-testid="monster-saves" data-value=move || Some(saves.get().ids()).filter(|ids| !ids.is_empty())>
                {words(move || {
                    let words = saves.get().words(rules.get().wounds.damage);
                    (!words.is_empty()).then(|| phrase!("Спасброски: {0}", "Saves: {0}", words))
                })}
            </p>
            <p>{words_of(described, |own| Phrase::joined("; ", [own.profile.traits(), own.profile.legends()]))}</p>
            <PowerList
                powers
                rules
                on_change=change
                is_editable=move || !route.is_embed.get() && described.read().is_some()
            />
            <p class="hint" data-testid="unread">
                {unread}
            </p>
        </div>
    }
}
