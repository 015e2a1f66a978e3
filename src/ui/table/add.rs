//! Adding to the table.

use leptos::prelude::*;

use super::TableInputs;
use super::group::{GroupChoice, GroupFields};
use super::offer::{OfferTerms, Offered};
use crate::browser::entropy;
use crate::form::monster::GROUP;
use crate::form::{Newcomers, Offer, band};
use crate::monster::{Known, Points, Profile, Query, index, stands_alone};
use crate::rules::{RULE_SETS, RuleSet};
use crate::text::{Phrase, trim};
use crate::tracker::{Action, Campaign, Creature, Destination, Nature};
use crate::ui::context::{Bestiary, Preparing, Route, Saved, Selected};
use crate::ui::kit::*;
use crate::ui::shared::{Keeping, MonsterRows, PointsChoice, ReplaceChoice, Suggestions, bind_points};

#[component]
pub fn AddForm() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let (sheet, language) = (expect_context::<OpenSheet>(), expect_context::<Language>());
    let (route, preparing) = (expect_context::<Route>(), expect_context::<Preparing>());
    let (text, count) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let edition = Memo::new(move |_| saved.campaign(Campaign::edition));
    let offered = Offered::new(Memo::new(move |_| Offer::in_text(&text.read(), language.0.get())));
    let is_link = move || offered.offer.read().is_some();
    let (rules_id, points, is_character) =
        (RwSignal::new(edition.get_untracked().id.to_owned()), RwSignal::new(Points::Printed), RwSignal::new(false));
    Effect::new(move || rules_id.set_if_changed(edition.get().id.to_owned()));
    let rules = move || RuleSet::find(&rules_id.read()).unwrap_or(edition.get());
    let last_group = expect_context::<TableInputs>().last_group;
    let group = untrack(|| saved.campaign(|campaign| GroupChoice::at(last_group.get(), campaign)));
    let own = expect_context::<Bestiary>().own;
    let reading = Memo::new(move |_| {
        let read = || Newcomers::read(&text.read(), &count.read(), rules(), &own.read());
        (!trim(&text.read()).is_empty() && !is_link()).then(read)
    });
    let reading = move || reading.get();
    let newcomers = move || reading()?.ok();
    let any = move |test: fn(&Newcomers) -> bool| newcomers().is_some_and(|all| all.iter().any(test));
    let query = Memo::new(move |_| Query::read(&text.read()).filter(|_| newcomers().is_none()));
    let found = Memo::new(move |_| query.get().map(|query| query.all(rules(), &own.read())).unwrap_or_default());
    let suggestions = Memo::new(move |_| {
        let name = band::last_name(&text.read()).to_owned();
        let (mut all, read_as) =
            (index::suggest(&name, rules(), &own.read()), index::find_in_any_form(&name, rules(), &own.read()));
        all.retain(|known| Some(known) != read_as.as_ref() && query.read().is_none() && !text.read().contains('\n'));
        all
    });
    let choose = Callback::new(move |known: Known| {
        let name = say(&known.name);
        text.set(if query.read().is_some() { name } else { band::with_last_name(&text.get(), &name) });
        if newcomers().is_none() {
            rules_id.set(known.rules.id.to_owned());
        }
    });
    let keeping = Keeping::new(Memo::new(move |_| newcomers()?[0].worth_keeping(language.0.get())));
    let add = move || {
        let is_added = match (newcomers(), group.destination()) {
            _ if is_link() => offered.accept(saved, selected),
            (Some(newcomers), Some(destination)) => {
                let creatures = newcomers
                    .iter()
                    .flat_map(|kind| kind.creatures(points.get(), language.0.get(), &mut entropy::roller()));
                let marked = |one: Creature| if is_character.get() { one.into_character() } else { one };
                last_group.set(Some(destination.clone()));
                keeping.bring(selected, Action::add(&destination, creatures.map(marked).collect()))
            }
            _ => {
                if let Some(first) = suggestions.get().into_iter().next() {
                    choose.run(first);
                }
                return;
            }
        };
        if is_added {
            sheet.close();
        }
    };
    let add_lair = move || {
        let lair = Creature::new(&say(&text!("Логово", "Lair")), Nature::Lair(edition.get()), Profile::default());
        if selected.bring(Action::add(&group.destination().unwrap_or(Destination::Usual), vec![lair])) {
            sheet.close();
        }
    };
    let invitation =
        text!("Свой отряд можно добавить, вставив сюда ссылку на него.", "To bring your party, paste its link here.");
    let error = words(move || reading()?.err().filter(|_| found.read().is_empty()));
    view! {
        <OnEnter class="stack tight search" action=add>
            // A block keeps its line breaks, which the field itself would drop.
            <OnPaste is_whole=stands_alone action=move |pasted| text.set(pasted)>
                <TextField
                    label=t!(
                        "Монстр, его описание или имя с числом", "A monster, a stat line, or a name and a number"
                    )
                    placeholder=t!("2 тролля, 4 гоблина", "2 trolls, 4 goblins")
                    binding=Binding::to(text).with_error(error).test_id("newcomer")
                />
            </OnPaste>
            <Suggestions suggestions choose />
            <div class="found">
                <MonsterRows all=found add=None open=choose />
            </div>
            <div class="reserved">
                <Alert text=error />
                <Hint text=words(move || {
                    saved
                        .campaign(|campaign| Phrase::joined(
                            "; ",
                            newcomers().iter().flatten().map(|kind| kind.words_in(campaign)),
                        ))
                }) />
                <Hint text=words(move || (route.is_embed.get() && text.read().is_empty()).then_some(invitation)) />
                <OfferTerms offered />
            </div>
            <Show when=move || reading().is_some()>
                <div class="fields">
                    <Show when=move || newcomers().is_none_or(|all| all.len() == 1)>
                        <Stepper
                            field=GROUP
                            dice=true
                            label=t!("Количество", "How many: 3 or 2d4")
                            binding=Binding::to(count).test_id("new-count")
                        />
                    </Show>
                    <Select
                        label=t!("Правила", "Rules")
                        choices=|| RULE_SETS.iter().map(|rules| Choice::new(rules.id, &rules.name)).collect()
                        binding=Binding::to(rules_id)
                    />
                </div>
            </Show>
            <Show when=move || newcomers().is_some()>
                <Show when=move || any(Newcomers::has_dice)>
                    <PointsChoice binding=bind_points(points) has_own_figure=move || any(Newcomers::has_own_figure) />
                </Show>
                <ReplaceChoice keeping />
                <GroupFields group blank=t!("как обычно", "the usual one") />
                <Switch
                    label=t!("Это персонаж", "It is a character")
                    hint=t!("с правилами смерти и отдыха", "with death saves and rests")
                    test_id="new-character"
                    is_on=is_character
                    on_flip=move || is_character.set(!is_character.get())
                />
            </Show>
            <Show when=move || text.read().is_empty() && sheet.is_open()>
                <Button
                    class="quiet"
                    test_id="add-lair"
                    label=t!(
                        "Логово или ловушка: только ход", "A lair or a trap: a turn with no hit points"
                    )
                    on_press=add_lair
                />
            </Show>
            <Show when=move || text.read().is_empty()>
                <Button
                    class="quiet"
                    test_id="prepare"
                    icon=icon::SCALES
                    label=t!(
                        "Подготовить бой и оценить его", "Prepare a fight, and see how hard it is"
                    )
                    on_press=move || preparing.open(None)
                />
            </Show>
            <Button
                class="primary pinned"
                test_id="add"
                label=t!("Добавить на стол", "Add to the table")
                icon=icon::PLUS
                disabled=move || {
                    offered.valid().is_none() && (newcomers().is_none() || group.destination().is_none())
                }
                on_press=add
            />
        </OnEnter>
    }
}
