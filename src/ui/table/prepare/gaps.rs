//! Fields for the figures that a verdict lacks. Each stays while the sheet is open, so that it can be typed to its end.

use leptos::prelude::*;

use super::super::record::{Armament, ArmourField, SaveField};
use super::kinds::kinds_of;
use crate::attack::{Gap, routine};
use crate::encounter::Danger;
use crate::tracker::{CreatureId, GroupId, split_number};
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn Gaps(id: GroupId, danger: Memo<Option<Danger>>) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let asked = ever(move || {
        let perils = danger.get().into_iter().flat_map(|own| own.perils);
        perils.flat_map(|peril| peril.gaps().into_iter().map(move |gap| (peril.id, gap))).collect()
    });
    let unknown = ever(move || {
        saved.campaign(|campaign| {
            let is_rated = campaign.edition().monsters.budget.is_some();
            let firsts = kinds_of(campaign, Some(id)).into_iter().filter_map(|ids| campaign.creature(ids[0]));
            let unknown =
                firsts.filter(|one| routine(one.powers()).is_empty() || is_rated && one.profile.challenge.is_none());
            unknown.filter(|one| !one.is_character()).map(|one| one.id).collect()
        })
    });
    let field = |(id, gap): (CreatureId, Gap)| match gap {
        Gap::ArmourClass => view! { <ArmourField id /> }.into_any(),
        Gap::Save(ability) => view! { <SaveField id ability named=true /> }.into_any(),
        Gap::TooLarge => ().into_any(),
    };
    let kind = move |first: CreatureId| {
        let ids =
            Memo::new(move |_| saved.campaign(|now| kinds_of(now, Some(id))).into_iter().find(|ids| ids[0] == first));
        let name = move || saved.campaign(|now| now.creature(first).map(|one| split_number(&one.name).0.to_owned()));
        move || {
            ids.get().map(|ids| {
                view! {
                    <details class="fold filling">
                        <summary>
                            <h3>{t!("Дополнить: {0}", "Fill in {0}", name())}</h3>
                            <Icon shape=icon::CHEVRON />
                        </summary>
                        <div class="stack tight">
                            <Armament ids />
                        </div>
                    </details>
                }
            })
        }
    };
    view! {
        <div class="fields gaps">
            <For each=move || asked.get() key=|asked| *asked children=field />
        </div>
        <For each=move || unknown.get() key=|id| *id children=kind />
    }
}

/// All that a list has had so far.
fn ever<T: Copy + PartialEq + Send + Sync + 'static>(now: impl Fn() -> Vec<T> + Send + Sync + 'static) -> Memo<Vec<T>> {
    Memo::new(move |before: Option<&Vec<T>>| {
        let before = before.cloned().unwrap_or_default();
        let new: Vec<T> = now().into_iter().filter(|item| !before.contains(item)).collect();
        [before, new].concat()
    })
}
