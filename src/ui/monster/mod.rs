//! The monster page. The exports other than its page rest on saved data, and fill its slots later.

mod answer;
mod browse;
mod builder;
mod card;
mod details;
mod group;
mod inputs;
mod line;
mod mini;
mod own;

pub use browse::PreparedGroup;
pub use group::MonsterToTable;
pub use inputs::MonsterInputs;
pub use mini::MiniMonster;
pub use own::OwnMonsters;

use leptos::prelude::*;

use super::context::Slot;
use super::kit::*;
use crate::form::MonsterForm;
use crate::form::monster::Field;
use crate::ledger::Ledger;
use crate::link::Panel;
use crate::monster::Monster;
use crate::rules::{RULE_SETS, RuleSet};
use crate::text::Phrase;
use crate::ui::shared::{BarChart, Bars, CopyLink, Late, WorkingParts};
use answer::Answer;
use browse::Browse;
use builder::BuilderFields;
use details::{Corrections, Details};
use group::Group;
use line::LineFields;

#[component]
pub fn MonsterPage(inputs: MonsterInputs) -> impl IntoView {
    let monster = inputs.monster;
    inputs.follow_campaign();
    let ledger = Memo::new(move |_| monster.read().as_ref().map(Monster::ledger));
    let working = Memo::new(move |_| ledger.read().as_ref().map(Ledger::working));
    let is_browsing = Memo::new(move |_| inputs.form.read().query().is_some());
    view! {
        <div class="page">
            <Source inputs />
            <div class="result">
                <Show when=move || !is_browsing.get() fallback=move || view! { <Browse inputs /> }>
                    <Answer inputs ledger />
                    <Group inputs />
                    <div class="actions">
                        <Show when=move || monster.read().is_some()>
                            <CopyButton
                                class="quiet"
                                label=t!("Копировать строку", "Copy the line")
                                text=words_of(monster, Monster::line)
                            />
                        </Show>
                        <CopyLink class="quiet" />
                    </div>
                    <Details inputs />
                </Show>
            </div>
            <div class="folds">
                <Show when=move || !is_browsing.get()>
                    <Corrections inputs />
                    <Fold panel=Panel::Working title=t!("Как это посчитано", "The working")>
                        <div class="stack">
                            <p class="formula">{words_of(working, |working| working.formula.clone())}</p>
                            <WorkingParts working />
                            <Meaning rules=move || inputs.form.read().rule_set() />
                        </div>
                    </Fold>
                    <Spread ledger />
                </Show>
                <Late at=Slot::OwnMonsters />
            </div>
        </div>
    }
}

#[component]
fn Source(inputs: MonsterInputs) -> impl IntoView {
    let form = inputs.form;
    let is_built = move || form.read().builder_in_use().is_some();
    let listed =
        |form: &MonsterForm| RuleSet::named(form.rules()).map_or(form.rules().to_owned(), |rules| rules.id.to_owned());
    let editions = || RULE_SETS.iter().map(|rules| Choice::new(rules.id, &rules.label())).collect::<Vec<_>>();
    let modes = || {
        vec![
            Choice::new("", &text!("Из книги", "From a book")),
            Choice::new("built", &text!("Свой монстр", "Build one")),
        ]
    };
    let mode = Binding::new(
        move || (if is_built() { "built" } else { "" }).to_owned(),
        move |mode| inputs.edit(|form| form.set_built(!mode.is_empty())),
    );
    view! {
        <div class="card stack tight">
            <Select
                label=t!("Правила", "Rules")
                choices=editions
                binding=inputs.bind(Field::Rules, "rules", listed, MonsterForm::set_rules)
            />
            <Show when=move || form.read().rule_set().monsters.builder.is_some()>
                <Segments label=t!("Откуда монстр", "Where it comes from") choices=modes binding=mode />
            </Show>
            <Show when=is_built>
                <BuilderFields inputs />
            </Show>
            <Show when=move || !is_built()>
                <LineFields inputs />
            </Show>
        </div>
    }
}

#[component]
fn Spread(ledger: Memo<Option<Ledger>>) -> impl IntoView {
    let odds = Memo::new(move |_| ledger.read().as_ref().map(Ledger::odds));
    let bars = move || {
        let average = ledger.read().as_ref()?.total();
        Some(Bars::of(
            &[odds.read().as_ref()?.as_ref().ok()?],
            Vec::new(),
            Some((average, phrase!("среднее {0}", "average {0}", average))),
        ))
    };
    view! {
        <Fold panel=Panel::Spread title=t!("График", "Chart")>
            <div>
                <Note text=words_of(odds, |odds| Phrase::of(&odds.as_ref().err())) />
                <Show when=move || !matches!(*odds.read(), Some(Err(_)))>
                    <BarChart bars />
                </Show>
            </div>
        </Fold>
    }
}

#[component]
fn Meaning(#[prop(into)] rules: Signal<&'static RuleSet>) -> impl IntoView {
    let sources = text!(
        "† Таблица атак взята из вторичных источников, сверьтесь с книгой.",
        "† The attack table comes from secondary sources, so check it against the book."
    );
    view! {
        <div class="prose">
            <h3>{t!("Что значит число костей", "What hit dice stand for")}</h3>
            <Hint text=words(move || rules.get().monsters.meaning) />
            <Hint text=words(move || (!rules.get().has_characters()).then(|| rules.get().about)) />
            <Hint text=words(move || rules.get().monsters.secondary.then_some(sources)) />
        </div>
    }
}
