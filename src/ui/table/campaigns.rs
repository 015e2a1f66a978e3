//! Choosing, making and changing campaigns.

use leptos::prelude::*;

use crate::form::read_name;
use crate::library::Command;
use crate::link::Panel;
use crate::rules::{RULE_SETS, RuleSet};
use crate::tracker::{Action, Campaign};
use crate::ui::context::{Route, Saved, Undo};
use crate::ui::kit::*;

fn has_several(saved: Saved) -> Signal<bool> {
    Signal::derive(move || saved.with(|library| library.campaigns.len() > 1))
}

#[component]
pub fn Switcher(#[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let (saved, sheet, route) = (expect_context::<Saved>(), expect_context::<OpenSheet>(), expect_context::<Route>());
    let choices = move || {
        saved.with(|library| {
            library.campaigns.iter().map(|one| Choice::new(&one.id.to_string(), &one.title())).collect()
        })
    };
    let switch = move |id: String| {
        sheet.close();
        _ = id.parse().map(|id| saved.run(Command::Open(id)));
    };
    let binding = Binding::new(move || saved.campaign_id().to_string(), switch).test_id("table");
    view! {
        <Show when=move || has_several(saved).get() && !route.is_embed.get() fallback>
            <Select class="switcher" label=t!("Кампания", "Campaign") choices binding />
        </Show>
    }
}

#[component]
pub fn Campaigns() -> impl IntoView {
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let name = Input::new(RwSignal::default(), read_name);
    let typed = move || name.value().filter(|name| !name.is_empty());
    let sheet = expect_context::<OpenSheet>();
    let run = move |command| {
        sheet.close();
        saved.run(command).inspect(|_| undo.offer())
    };
    let with_name = move |command: fn(Saved, String) -> Command| {
        move || _ = typed().and_then(|typed| run(command(saved, typed))).inspect(|_| name.clear())
    };
    let add = with_name(|_, name| Command::AddCampaign(name));
    let rename = with_name(|saved, name| Command::Act(saved.campaign_id(), Action::Rename(name)));
    let remove = move || _ = run(Command::RemoveCampaign(saved.campaign_id()));
    let disabled = move || typed().is_none();
    let is_massive = move || saved.campaign(|campaign| campaign.has_massive_damage);
    let editions = || RULE_SETS.iter().map(|rules| Choice::new(rules.id, &rules.name)).collect::<Vec<_>>();
    let edition = Binding::new(
        move || saved.campaign(|campaign| campaign.edition().id.to_owned()),
        move |id| _ = RuleSet::find(&id).map(|rules| saved.act(Action::SetEdition(rules))),
    );
    view! {
        <Fold panel=Panel::Tables title=t!("Кампании", "Campaigns")>
            <OnEnter class="stack tight" action=add>
                <Hint text=t!(
                    "У каждой кампании свой стол: отряд и монстры.", "Each campaign has its own table, with its party and monsters."
                ) />
                <Select
                    label=t!("Правила этой кампании", "This campaign’s rules")
                    choices=editions
                    binding=edition.test_id("campaign-rules")
                />
                <Show when=move || saved.campaign(Campaign::may_use_massive_damage)>
                    <Switch
                        label=t!("Огромный урон", "Massive damage")
                        hint=t!(
                            "необязательное правило: спасбросок Стойкости при уроне от 50", "an optional rule: a Fortitude save from 50 damage"
                        )
                        test_id="massive-damage"
                        is_on=is_massive
                        on_flip=move || _ = saved.act(Action::SetMassiveDamage(!is_massive()))
                    />
                </Show>
                <TextField
                    label=t!("Название кампании", "A campaign’s name")
                    binding=name.binding("table-name")
                />
                <Alert text=name.error() />
                <div class="keys">
                    <Button
                        test_id="add-table"
                        label=t!("Создать новую", "Start a new one")
                        disabled
                        on_press=add
                    />
                    <Button label=t!("Переименовать эту", "Rename this one") disabled on_press=rename />
                    <Show when=move || has_several(saved).get()>
                        <Button
                            label=t!("Удалить эту кампанию", "Remove this campaign")
                            on_press=remove
                        />
                    </Show>
                </div>
            </OnEnter>
        </Fold>
    }
}
