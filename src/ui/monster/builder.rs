use leptos::prelude::*;

use super::MonsterInputs;
use crate::dice::die_name;
use crate::form::MonsterForm;
use crate::form::monster::{DICE, Field, LEVELS, SCORE, TOUGHNESS};
use crate::rules::{Kind, Name};
use crate::text::{Say, Signed};
use crate::ui::kit::*;

fn kind(form: &MonsterForm) -> Option<&'static Kind> {
    form.builder.chosen_kind(form.builder_in_use()?)
}

fn choice(name: &Name, gives: &dyn Say) -> Choice {
    Choice::new(name.id, &phrase!("{0} ({1})", "{0} ({1})", name.text, gives))
}

#[component]
pub fn BuilderFields(inputs: MonsterInputs) -> impl IntoView {
    let builder = move || inputs.form.read().builder_in_use();
    let has_class_levels = move || builder().is_some_and(|builder| builder.has_class_levels);
    let ability = move || inputs.form.with(kind)?.ability;
    let sizes = move || inputs.form.with(kind).map_or(&[][..], |kind| kind.sizes);
    let kinds = move || {
        builder()
            .iter()
            .flat_map(|builder| builder.kinds)
            .map(|kind| choice(kind.name, &die_name(kind.sides)))
            .collect()
    };
    let listed_kind = |form: &MonsterForm| kind(form).map_or(form.builder.kind.clone(), |kind| kind.name.id.to_owned());
    let about = words(move || {
        ability().map(|name| {
            phrase!(
                "{0}: если такой характеристики нет, оставьте поле пустым.",
                "Leave {0} empty if it has none.",
                name
            )
        })
    });
    view! {
        <div class="fields">
            <Select
                class="wide"
                label=words(move || builder().map(|builder| builder.kind_label))
                choices=kinds
                binding=inputs.bind(Field::Kind, "kind", listed_kind, |form, id| form.builder.kind = id)
            />
            <Stepper
                label=words(move || {
                    if has_class_levels() { text!("Расовых костей", "Racial dice") } else { DICE.name }
                })
                field=DICE
                binding=inputs
                    .bind(
                        Field::Dice,
                        "dice",
                        |form| form.builder.dice.clone(),
                        |form, typed| form.builder.dice = typed,
                    )
            />
            <Show when=move || ability().is_some()>
                <Stepper
                    label=words(ability)
                    field=SCORE
                    binding=inputs
                        .bind(
                            Field::Score,
                            "con",
                            |form| form.builder.score.clone(),
                            |form, typed| form.builder.score = typed,
                        )
                />
            </Show>
            <Show when=move || !sizes().is_empty()>
                <Select
                    label=t!("Размер", "Size")
                    choices=move || { sizes().iter().map(|(name, points)| choice(name, &Signed(*points))).collect() }
                    binding=inputs
                        .bind(
                            Field::Size,
                            "size",
                            |form| form.builder.size_id().to_owned(),
                            |form, id| form.builder.size = id,
                        )
                />
            </Show>
        </div>
        <Show when=has_class_levels>
            <ClassLevels inputs />
        </Show>
        <div class="reserved">
            <Alert text=inputs.message() />
            <Hint text=about />
        </div>
    }
}

#[component]
fn ClassLevels(inputs: MonsterInputs) -> impl IntoView {
    let form = inputs.form;
    let feat = move || form.read().rule_set().feature("toughness").filter(|feat| !feat.is_counted());
    let has_feat = move || TOUGHNESS.read(&form.read().builder.toughness) != Ok(0);
    let is_max = move || {
        form.with(|form| form.builder_in_use().and_then(|rules| form.builder.maximises_class_die(rules))) == Some(true)
    };
    view! {
        <div class="fields">
            <ClassLevel inputs index=0 />
            <Show when=move || form.read().builder.classes.iter().any(|class| !class.is_empty())>
                <ClassLevel inputs index=1 />
            </Show>
            <Show when=move || feat().is_none()>
                <Stepper
                    field=TOUGHNESS
                    binding=inputs
                        .bind(
                            Field::Toughness,
                            "toughness",
                            |form| form.builder.toughness.clone(),
                            |form, typed| form.builder.toughness = typed,
                        )
                />
            </Show>
            <Show when=move || feat().is_some()>
                <Switch
                    label=words(move || feat().map(|feat| feat.name))
                    hint=words(move || feat().map(|feat| feat.hint))
                    is_on=has_feat
                    on_flip=move || {
                        let count = if has_feat() { "" } else { "1" };
                        inputs.edit(|form| count.clone_into(&mut form.builder.toughness));
                    }
                />
            </Show>
            <Switch
                label=t!("Максимум на первой кости класса", "Maximise the first class die")
                hint=t!("кроме классов НИП", "NPC classes aside")
                is_on=is_max
                on_flip=move || {
                    let is_on = !is_max();
                    inputs.edit(|form| form.builder.set_maximises_class_die(is_on));
                }
            />
        </div>
    }
}

#[component]
fn ClassLevel(inputs: MonsterInputs, index: usize) -> impl IntoView {
    let (form, rules) = (inputs.form, move || inputs.form.read().rule_set());
    let typed = move || form.read().builder.classes[index].clone();
    let class = Binding::new(
        move || rules().class(&typed()).map_or_else(typed, |class| class.id()),
        move |id| inputs.edit(|form| form.builder.classes[index] = id.clone()),
    );
    let levels = Binding::new(
        move || form.read().builder.levels[index].clone(),
        move |typed| inputs.edit(|form| form.builder.levels[index] = typed.clone()),
    );
    let choices = move || {
        let classes =
            rules().classes.iter().map(|class| Choice::new(&class.id(), &class.label()).under(rules().heading(class)));
        [Choice::new("", &text!("нет", "none"))].into_iter().chain(classes).collect::<Vec<_>>()
    };
    view! {
        <div class="class-choice">
            <Select
                label=t!("Класс {0}", "Class {0}", index + 1)
                choices
                binding=class
                    .invalid_if(move || inputs.is_invalid(Field::Class(index)))
                    .test_id(["class", "class2"][index])
            />
            <Show when=move || !typed().is_empty()>
                <Stepper
                    field=LEVELS
                    binding=levels
                        .invalid_if(move || inputs.is_invalid(Field::Levels(index)))
                        .test_id(["levels", "levels2"][index])
                />
            </Show>
        </div>
    }
}
