use leptos::prelude::*;

use super::Example;
use crate::attack::{Mark, routine_in_words};
use crate::character::Fragility;
use crate::damage::{Guard, Saves};
use crate::form::fragility::Threat;
use crate::form::monster::{ARMOUR_CLASS, SAVE};
use crate::monster::Known;
use crate::text::{Phrase, Text};
use crate::ui::context::{Bestiary, Calculator};
use crate::ui::kit::*;

const GOBLIN: &str = "1d6+2";
const CAT_AND_COMMONER: &str = "#/hp?rules=3.5&class=commoner:1&con=10&damage=1";

#[component]
pub fn FragilityPanel(calculator: Calculator) -> impl IntoView {
    let form = calculator.form;
    let (own, rules) = (expect_context::<Bestiary>().own, calculator.draft.rules);
    let damage = Input::within(field!(form.damage), move |typed| Threat::read(typed, rules.get(), &own.read()));
    let armour_class = Input::number_within(field!(form.armour_class), ARMOUR_CLASS);
    let bonus = Input::number_within(field!(form.save), SAVE);
    let monster = Memo::new(move |_| if let Threat::Monster(known) = damage.value()?? { Some(known) } else { None });
    let odds =
        Memo::new(move |_| if let Threat::Hit(formula) = damage.value()?? { Some(formula.odds()) } else { None });
    let ability =
        move || monster.get()?.profile.powers.all().iter().find_map(|own| own.save.filter(|_| own.routine > 0));
    let fragility = Memo::new(move |_| {
        let character = calculator.draft.character.get()?;
        let Some(Known { profile, rules, .. }) = monster.get() else {
            return Fragility::of(&character, odds.read().as_ref()?.as_ref().ok()?).ok();
        };
        let wounds = &character.rules.wounds;
        let armour_class = armour_class.get().map(|class| wounds.total_to_hit(class));
        let mark = Mark {
            armour_class,
            saves: Saves([bonus.get(); 6]),
            guard: Guard { style: wounds.damage, ..Guard::default() },
        };
        Fragility::against(&character, &mark, profile.powers.all(), rules.wounds.criticals).ok()
    });
    let about = words(move || {
        let known = monster.get()?;
        let routine = phrase!(
            "{0}, за ход: {1}.",
            "{0}, each turn: {1}.",
            known.name,
            routine_in_words(known.profile.powers.all())
        );
        let lacks = fragility
            .read()
            .is_none()
            .then(|| phrase!("Впишите показатели персонажа.", "Enter the character’s figures."));
        Some(Phrase::joined(" ", [routine].into_iter().chain(lacks)))
    });
    let by_kind =
        move |of_hit: Text, of_monster: Text| words(move || if monster.read().is_some() { of_monster } else { of_hit });
    let as_roll = words_of(fragility, |fragility| {
        let Some((min, max)) = fragility.rolled_between else { return Phrase::default() };
        phrase!(
            "На 1-м уровне — тоже бросок, от {0} до {1}, и это учтено.",
            "First-level hit points are a roll too, from {0} to {1}, and that is counted.",
            min,
            max
        )
    });
    view! {
        <div class="stack tight">
            <TextField
                label=t!("Урон одного удара или монстр", "Damage of one hit, or a monster")
                placeholder=t!("1к6+2 или гоблин", "1d6+2, or goblin")
                binding=damage.binding("damage")
            />
            <Alert text=damage.error() />
            <Show when=move || monster.read().is_some()>
                <div class="fields">
                    <TextField
                        label=t!("{0} персонажа", "The character’s {0}", rules.get().terms.ac())
                        binding=armour_class.binding("own-ac")
                    />
                    <Show when=move || ability().is_some()>
                        <TextField
                            label=t!(
                                "Спасбросок: {0}", "Its {0} save", ability().map(|save| save.ability.save_name(rules.get().wounds.damage.has_three_saves))
                            )
                            binding=bonus.binding("own-save")
                        />
                    </Show>
                    <Alert text=move || armour_class.error().get() + &bonus.error().get() />
                </div>
            </Show>
            <Hint text=about />
            <Hint text=words_of(odds, |odds| Phrase::of(&odds.as_ref().err())) />
            <dl class="stats">
                <Stat
                    label=by_kind(
                        text!("Свалит с одного удара", "One hit drops it"),
                        text!("Свалит за раунд", "One round drops it"),
                    )
                    test_id="drop-chance"
                    value=value_of(fragility, |all| Value::chance(all.one_hit))
                />
                <Stat
                    label=by_kind(
                        text!("Ударов в среднем", "Hits on average"),
                        text!("Раундов в среднем", "Rounds on average"),
                    )
                    test_id="hits-to-drop"
                    value=value_of(fragility, |all| Value::decimal(all.mean_hits))
                />
            </dl>
            <Hint text=as_roll />
            <Button
                class="quiet"
                label=t!("Пример: гоблин, 1к6+2", "Example: a goblin’s 1d6+2")
                on_press=move || damage.text.set(GOBLIN.to_owned())
            />
            <Example
                calculator
                label=t!(
                    "Пример: коготь кошки против простолюдина", "Example: a cat’s claw against a commoner"
                )
                link=CAT_AND_COMMONER
            />
        </div>
    }
}
