use leptos::prelude::*;

use super::MonsterInputs;
use super::card::Card;
use crate::ledger::Ledger;
use crate::monster::{Challenge, Monster};
use crate::rules::{RuleSet, dagger};
use crate::text::Terms;
use crate::ui::kit::*;

#[component]
pub fn Answer(inputs: MonsterInputs, ledger: Memo<Option<Ledger>>) -> impl IntoView {
    let MonsterInputs { described, monster, .. } = inputs;
    let printed = move || described.read().as_ref().filter(|own| !own.is_listed)?.monster.printed.map(Value::whole);
    let armour_class = move || described.read().as_ref()?.profile.armour_class.map(Value::whole);
    let name = Signal::derive(move || Some(say(&described.read().as_ref()?.name)).filter(|name| !name.is_empty()));
    let terms = move || monster.read().as_ref().map_or(Terms::Dnd, |monster| monster.rules.terms);
    let attacks = move || monster.read().as_ref()?.attacks();
    let saves = move || {
        Some(attacks()?.saves_as.map_or_else(|| Value::words(&text!("по описанию", "by its entry")), Value::whole))
    };
    let challenge =
        move || described.read().as_ref()?.profile.challenge.map(|own| Value::named(&own, &own.to_string()));
    let rules = move || monster.read().as_ref().map_or(RuleSet::standard(), |monster| monster.rules);
    view! {
        <Show when=move || name.read().is_some()>
            <h2 class="subject" data-testid="monster-name" data-value=move || name.get()>
                {move || name.get().unwrap_or_default()}
            </h2>
        </Show>
        <Headline
            title=words(move || terms().average())
            caption=words_of(monster, Monster::line)
            test_id="average"
            value=value_of(ledger, |ledger| Value::whole(ledger.total()))
        />
        <div class="answer">
            <dl class="stats in-line">
                <StatIfAny label=words(move || terms().ac()) test_id="ac" value=armour_class />
                <StatIfAny label=words(move || Challenge::label(rules())) test_id="monster-challenge" value=challenge />
                <Stat
                    label=t!("Костей", "Hit dice")
                    test_id="hit-dice"
                    value=value_of(monster, |monster| Value::decimal(monster.hit_dice()))
                />
                <Stat
                    label=t!("Мин.", "Min")
                    test_id="min"
                    value=value_of(ledger, |ledger| Value::whole(ledger.range().0))
                />
                <Stat
                    label=t!("Макс.", "Max")
                    test_id="max"
                    value=value_of(ledger, |ledger| Value::whole(ledger.range().1))
                />
                <StatIfAny label=t!("В строке", "Printed") test_id="printed" value=printed />
            </dl>
            <Show when=move || attacks().is_some()>
                <dl class="stats in-line">
                    <Stat
                        label=words_of(
                            monster,
                            |monster| phrase!("THAC0{0}", "THAC0{0}", dagger(monster.rules.monsters.secondary)),
                        )
                        test_id="thac0"
                        value=move || Some(Value::whole(attacks()?.thac0))
                    />
                    <Stat
                        label=t!("Атакует как", "Attacks as")
                        test_id="attacks-as"
                        value=move || Some(Value::whole(attacks()?.as_dice))
                    />
                    <Stat label=t!("Спасброски как", "Saves as") test_id="saves-as" value=saves />
                </dl>
            </Show>
            <Card inputs />
            <Note text=words_of(monster, |monster| monster.disagreement().unwrap_or_default()) />
        </div>
    }
}
