//! The three fields of the first screen, and the panel for further classes.

use leptos::prelude::*;

use super::rules::Ancestry;
use crate::form::character::{Field, SIDES};
use crate::link::Panel;
use crate::rules::{Class, Multiclass};
use crate::ui::context::{Calculator, Draft};
use crate::ui::kit::*;

#[component]
pub fn FirstFields(
    draft: Draft,
    /// The edition, beside the class. The second build has none, and no panels, so all of its messages come here.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_rival = children.is_none();
    let name = move || draft.rules.get().terms.constitution();
    let about = words(move || match draft.rules.get().constitution.is_typed_as_modifier {
        true => phrase!(
            "В этих правилах {0} записывают модификатором, например +2.",
            "These rules give {0} as a modifier, such as +2.",
            name()
        ),
        false => phrase!(
            "{0} — это значение из листа персонажа, а не модификатор.",
            "{0} is the score on the character sheet, not the modifier.",
            name()
        ),
    });
    let constitution = Binding { test_id: (!is_rival).then_some("con"), ..draft.bind(Field::Constitution) };
    view! {
        <div class="fields">
            <ClassFields draft index=0 has_test_ids=!is_rival>
                {children.map(|children| children())}
            </ClassFields>
            <Stepper field=Memo::new(move |_| draft.form.read().constitution_field()) binding=constitution />
            <Ancestry draft />
            <div class="reserved">
                <Alert text=draft.messages(move |field| is_rival || field.panel().is_none()) />
                <Hint text=about />
            </div>
        </div>
    }
}

#[component]
pub fn MulticlassPanel(calculator: Calculator) -> impl IntoView {
    let draft = calculator.draft;
    let count = move || draft.form.read().classes.len();
    let status =
        words(move || (count() > 1).then(|| phrase!("{0} {0:класс|класса|классов}", "{0} {0:class|classes}", count())));
    let about = words(move || match draft.rules.get().multiclass {
        Multiclass::Together => text!(
            "Классы растут одновременно, у каждого свой уровень, а хиты делятся между ними.",
            "The classes advance side by side, each at its own level, and share the hit points."
        ),
        _ => text!(
            "Начальный класс — тот, что вверху страницы. Максимум на кости берётся только за первый уровень этого класса.",
            "The starting class is the one at the top of the page. Only its first level gets the die’s maximum."
        ),
    });
    view! {
        <Show when=move || { draft.rules.get().multiclass != Multiclass::No || count() > 1 }>
            <Fold panel=Panel::Multiclass title=t!("Мультикласс", "Multiclass") status>
                <div class="stack">
                    <Hint text=about />
                    <For each=move || 1..count() key=|index| *index let:index>
                        <LaterClass calculator index />
                    </For>
                    <Button
                        label=t!("Добавить класс", "Add a class")
                        icon=icon::PLUS
                        disabled=move || !draft.form.read().can_add_class()
                        on_press=move || draft.edit(|form| form.add_class())
                    />
                </div>
            </Fold>
        </Show>
    }
}

#[component]
fn LaterClass(calculator: Calculator, index: usize) -> impl IntoView {
    let draft = calculator.draft;
    view! {
        <div class="fields inset">
            <ClassFields draft index>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать класс {0}", "Remove class {0}", index + 1)
                    on_press=move || calculator.change(|form| form.character.remove_class(index))
                />
            </ClassFields>
            <Button
                class="quiet"
                label=t!("Сделать начальным", "Start with this class")
                icon=icon::FLAG
                on_press=move || draft.edit(|form| form.start_with(index))
            />
            <Alert text=draft
                .messages(move |field| {
                    [Field::Class, Field::Sides, Field::Levels].map(|own| own(index)).contains(&field)
                }) />
        </div>
    }
}

/// Its child stands beside the list of classes.
#[component]
fn ClassFields(
    draft: Draft,
    index: usize,
    #[prop(optional)] has_test_ids: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_alone = move || draft.form.read().classes.len() == 1;
    // A row may be asked once more after its class has gone.
    let form = Memo::new(move |_| draft.form.read().classes.get(index).cloned().unwrap_or_default());
    let rules = move || draft.rules.get();
    let [id, sides, levels] = [Field::Class, Field::Sides, Field::Levels].map(|field| draft.bind(field(index)));
    let label = words(move || match index {
        0 if is_alone() => phrase!("Класс", "Class"),
        0 => phrase!("Начальный класс", "Starting class"),
        index => phrase!("Класс {0}", "Class {0}", index + 1),
    });
    let offered = Memo::new(move |_| form.read().choices(rules(), Language::current()));
    let choice = move |class: &Class| Choice::new(&class.id(), &class.label()).under(rules().heading(class));
    let choices = move || offered.read().iter().map(choice).collect();
    view! {
        <div class="class-choice">
            <Select
                label
                choices
                binding=Binding {
                    test_id: has_test_ids.then_some("class"),
                    ..id
                }
            />
            {children.map(|children| children())}
        </div>
        <Show when=move || form.read().custom_sides(rules()).is_some()>
            <div>
                <Stepper field=SIDES binding=sides />
            </div>
        </Show>
        <Stepper
            label=words(move || {
                if is_alone() {
                    text!("Уровень", "Level")
                } else {
                    text!("Уровень в классе", "Class level")
                }
            })
            field=Memo::new(move |_| form.read().levels_field(rules()))
            binding=Binding {
                test_id: has_test_ids.then_some("level"),
                ..levels
            }
        />
    }
}
