//! Adding to the table.

use leptos::prelude::*;

use super::group::{GroupChoice, GroupFields};
use crate::browser::entropy;
use crate::form::Newcomers;
use crate::form::monster::GROUP;
use crate::monster::{Known, Points, index, stands_alone};
use crate::rules::{RULE_SETS, RuleSet};
use crate::text::{Phrase, trim};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;
use crate::ui::monster::{PointsChoice, Suggestions, bind_points};

#[component]
pub fn AddForm() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let (sheet, language) = (expect_context::<OpenSheet>(), expect_context::<Language>());
    let (text, count) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let usual_rules =
        untrack(|| saved.with(|tracker| tracker.present().first().map_or(RuleSet::standard(), |one| one.stats.rules)));
    let (rules_id, points, is_character) =
        (RwSignal::new(usual_rules.id.to_owned()), RwSignal::new(Points::Average), RwSignal::new(false));
    let (rules, group) = (move || RuleSet::find(&rules_id.read()).unwrap_or(usual_rules), GroupChoice::default());
    let reading = move || {
        let read = || saved.with(|tracker| Newcomers::read(&text.read(), &count.read(), rules(), &tracker.monsters));
        (!trim(&text.read()).is_empty()).then(read)
    };
    let newcomers = move || reading()?.ok();
    let suggestions = memo(move || {
        let mut all = saved.with(|tracker| index::suggest(&text.read(), rules(), &tracker.monsters));
        all.retain(|known| say(&known.name) != *text.read());
        all
    });
    let choose = Callback::new(move |known: Known| {
        text.set(say(&known.name));
        if newcomers().is_none() {
            rules_id.set(known.rules.id.to_owned());
        }
    });
    let add = press(move || match (newcomers(), group.destination()) {
        (Some(newcomers), Some(destination)) => {
            let lang = language.0.get();
            let mut creatures = newcomers.creatures(points.get(), lang, &mut entropy::roller());
            creatures.iter_mut().for_each(|creature| creature.stats.is_character = is_character.get());
            if selected.bring_to(destination, creatures) {
                newcomers
                    .worth_remembering(lang)
                    .into_iter()
                    .for_each(|known| saved.change(move |tracker| tracker.remember(&known)));
                sheet.close();
            }
        }
        _ => suggestions.get().into_iter().take(1).for_each(|first| choose.run(first)),
    });
    let error = words(move || reading()?.err());
    view! {
        <OnEnter class="stack tight search" action=add>
            // A block keeps its line breaks, which the field itself would drop.
            <OnPaste is_whole=stands_alone action=typing(move |pasted| text.set(pasted))>
                <TextField
                    label=t!(
                        "Монстр, строка с хитами или имя с числом", "A monster, a stat line, or a name and a number"
                    )
                    placeholder=t!("3 гоблина или Стражник 12", "3 goblins, or Guard 12")
                    binding=Binding::to(text).with_error(error).test_id("newcomer")
                />
            </OnPaste>
            <Suggestions suggestions choose />
            <div class="reserved">
                <Alert text=error />
                <Hint text=words(move || newcomers().map(|newcomers| Phrase::of(&newcomers))) />
            </div>
            <When is=derive(move || reading().is_some())>
                <div class="fields">
                    <Stepper
                        field=GROUP
                        dice=true
                        label=t!("Сколько: 3 или 2к4", "How many: 3 or 2d4")
                        binding=Binding::to(count).test_id("new-count")
                    />
                    <Select
                        label=t!("Правила", "Rules")
                        choices=derive(|| RULE_SETS.iter().map(|rules| Choice::new(rules.id, &rules.name)).collect())
                        binding=Binding::to(rules_id)
                    />
                </div>
            </When>
            <When is=derive(move || newcomers().is_some())>
                <When is=derive(move || newcomers().is_some_and(|newcomers| newcomers.has_dice()))>
                    <PointsChoice binding=bind_points(points) />
                </When>
                <GroupFields group blank=t!("как обычно", "the usual one") />
                <Switch
                    label=t!("Это персонаж", "It is a character")
                    hint=t!("с правилами смерти и отдыха", "with death saves and rests")
                    test_id="new-character"
                    is_on=is_character.into()
                    on_flip=toggle(is_character)
                />
            </When>
            <Button
                class="primary pinned"
                test_id="add"
                label=t!("Добавить на стол", "Add to the table")
                icon=icon::PLUS
                disabled=derive(move || newcomers().is_none() || group.destination().is_none())
                on_press=add
            />
        </OnEnter>
    }
}
