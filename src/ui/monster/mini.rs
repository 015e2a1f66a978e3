use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::entropy;
use crate::export::Brief;
use crate::form::monster::Described;
use crate::link::Page;
use crate::text::Phrase;
use crate::ui::kit::*;
use crate::ui::shared::{Mini, answer_asks};

/// A monster's card in brief.
#[component]
pub fn MiniMonster(inputs: MonsterInputs) -> impl IntoView {
    let (described, error) = (inputs.described, move || inputs.form.read().read().err().map(|errors| errors.message()));
    answer_asks(Page::Monster, move || {
        let monster = inputs.monster.get().ok_or_else(|| error().unwrap_or_default())?;
        Ok(Brief::of_monster(&monster, &mut entropy::roller()))
    });
    let title =
        words_of(
            described,
            |Described { name, monster, .. }| {
                if name.is_empty() { Phrase::of(&monster.rules.terms.hit_points()) } else { name.clone() }
            },
        );
    let figures = words_of(described, |Described { monster, profile, .. }| {
        Phrase::joined(" · ", [monster.line(), profile.in_brief(monster.rules, None)])
    });
    let rest = words_of(described, |Described { monster, profile, .. }| {
        let wounds = &monster.rules.wounds;
        let powers = profile.powers.all().iter().map(|power| {
            let figures = power.figures(wounds.damage, wounds.has_descending_armour, true);
            let times = (power.routine > 1).then(|| phrase!("×{0}", "×{0}", power.routine));
            Phrase::joined(" ", [power.title(), times.unwrap_or_default(), figures])
        });
        Phrase::joined("; ", powers.chain([profile.guard(monster.rules).words()]))
    });
    view! {
        <Mini error=words(error)>
            <Headline
                title
                caption=figures
                test_id="average"
                value=value_of(inputs.monster, |monster| Value::whole(monster.ledger().total()))
            />
            <p class="rest" tabindex="0">
                {rest}
            </p>
        </Mini>
    }
}
