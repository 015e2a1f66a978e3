//! The field for a name or a stat line, and how it was read.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::form::MonsterForm;
use crate::form::monster::Field;
use crate::monster::{Known, other_rules, stands_alone};
use crate::rules::RuleSet;
use crate::text::{Phrase, trim};
use crate::ui::kit::*;
use crate::ui::shared::Suggestions;

#[component]
pub fn LineFields(inputs: MonsterInputs) -> impl IntoView {
    let form = inputs.form;
    let found = Memo::new(move |_| form.read().found().ok().cloned());
    let is_empty = move || trim(form.read().line()).is_empty();
    let read_as = words(move || {
        let found = found.get().filter(|_| inputs.monster.read().is_some())?;
        let company = Phrase::joined("; ", form.read().company().iter().flatten().map(|kind| Phrase::of(kind)));
        Some(match found.known {
            _ if !company.is_empty() => phrase!("И с ним: {0}", "And with it: {0}", company),
            Some(known) => known.origin(),
            None => found.line.reading(trim(&form.read().pick).parse().ok()),
        })
    });
    let choice = move || found.read().as_ref()?.line.choice();
    let picks = move || {
        let values = choice().map(|choice| choice.values).unwrap_or_default();
        values.iter().map(|value| Choice::new(&value.to_string(), value)).collect::<Vec<_>>()
    };
    let picked = |form: &MonsterForm| match form.found().ok().and_then(|found| found.line.choice()) {
        Some(choice) if trim(&form.pick).is_empty() => choice.values[0].to_string(),
        _ => form.pick.clone(),
    };
    let offer = move |rules: &'static RuleSet| {
        let read_so = move || inputs.edit(|form| form.set_rules(rules.id.to_owned()));
        view! { <Button label=fixed(rules.name) on_press=read_so /> }
    };
    let offers = move || {
        form.with(|form| if found.read().is_some() { Vec::new() } else { other_rules(form.line(), form.rule_set()) })
    };
    let suggestions =
        Memo::new(move |_| form.with(|form| if form.query().is_some() { Vec::new() } else { form.suggestions() }));
    let choose = Callback::new(move |known: Known| inputs.edit(|form| form.complete(&known, Language::current())));
    let replace = move |text: String| inputs.edit(|form| form.replace_line(text.clone()));
    // A name has no line breaks, so Enter takes the first suggestion.
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        let is_name =
            !suggestions.read().is_empty() || found.read().as_ref().is_some_and(|found| found.known.is_some());
        if event.key() == "Enter" && is_name && event_target::<web_sys::Element>(&event).tag_name() == "TEXTAREA" {
            event.prevent_default();
            if let Some(first) = suggestions.get().into_iter().next().filter(|_| found.read().is_none()) {
                choose.run(first);
            }
        }
    };
    view! {
        <div class="search contents" on:keydown=on_key>
            <OnPaste is_whole=stands_alone action=replace>
                <TextArea
                    label=t!(
                        "Название, хиты или всё описание", "A name, a hit point line or a stat block"
                    )
                    placeholder=t!(
                        "2 тролля, нежить или 59 (7к10 + 21)", "2 trolls, undead, or 59 (7d10 + 21)"
                    )
                    binding=inputs.bind(Field::Line, "hd", |form| form.line().to_owned(), MonsterForm::set_line)
                >
                    <Show when=move || !is_empty()>
                        <IconButton
                            icon=icon::CLOSE
                            name=t!("Очистить", "Clear")
                            on_press=move || replace(String::new())
                        />
                    </Show>
                </TextArea>
            </OnPaste>
            <div class="reserved">
                <Alert text=inputs.message() />
                <Hint text=read_as />
            </div>
            <Suggestions suggestions choose />
        </div>
        <div class="keys">{move || offers().into_iter().map(offer).collect_view()}</div>
        <Show when=move || choice().is_some()>
            <Select
                label=words(move || choice().map(|choice| Phrase::of(&choice.label)))
                choices=picks
                binding=inputs.bind(Field::Pick, "pick", picked, |form, typed| form.pick = typed)
            />
        </Show>
    }
}
