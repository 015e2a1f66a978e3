//! One character in the calculator: a signal for each field, and what they read as.

use leptos::prelude::*;

use crate::form::character::{ClassForm, Field};
use crate::form::{CharacterForm, Errors};
use crate::rules::{ByPlace, Character, RuleSet};
use crate::ui::context::Route;
use crate::ui::kit::*;

signals!(ClassInputs for ClassForm { id: String, levels: String, rolls: ByPlace<String> });

#[derive(Clone, Copy)]
pub struct Inputs {
    pub name: RwSignal<String>,
    pub rules: RwSignal<String>,
    pub classes: RwSignal<Vec<ClassInputs>>,
    pub constitution: RwSignal<String>,
    typed_modifier: RwSignal<Option<String>>,
    pub ancestry: RwSignal<String>,
    pub method: RwSignal<String>,
    pub house_rules: RwSignal<Vec<String>>,
    pub features: RwSignal<Vec<String>>,
    pub bonus: RwSignal<String>,
    pub bonus_per_level: RwSignal<String>,
    /// A class's signals must outlive the button that adds it.
    owner: StoredValue<Owner>,
}

impl Inputs {
    pub fn new(form: CharacterForm) -> Inputs {
        Inputs {
            name: RwSignal::new(form.name),
            rules: RwSignal::new(form.rules),
            classes: RwSignal::new(form.classes.into_iter().map(ClassInputs::new).collect()),
            constitution: RwSignal::new(form.constitution),
            typed_modifier: RwSignal::new(form.typed_modifier),
            ancestry: RwSignal::new(form.ancestry),
            method: RwSignal::new(form.method),
            house_rules: RwSignal::new(form.house_rules),
            features: RwSignal::new(form.features),
            bonus: RwSignal::new(form.bonus),
            bonus_per_level: RwSignal::new(form.bonus_per_level),
            owner: StoredValue::new(Owner::new()),
        }
    }

    fn get(&self) -> CharacterForm {
        CharacterForm {
            name: self.name.get(),
            rules: self.rules.get(),
            classes: self.classes.read().iter().map(ClassInputs::get).collect(),
            constitution: self.constitution.get(),
            typed_modifier: self.typed_modifier.get(),
            ancestry: self.ancestry.get(),
            method: self.method.get(),
            house_rules: self.house_rules.get(),
            features: self.features.get(),
            bonus: self.bonus.get(),
            bonus_per_level: self.bonus_per_level.get(),
        }
    }

    pub fn set(&self, form: CharacterForm) {
        put(self.name, form.name);
        put(self.rules, form.rules);
        self.set_classes(form.classes);
        put(self.constitution, form.constitution);
        put(self.typed_modifier, form.typed_modifier);
        put(self.ancestry, form.ancestry);
        put(self.method, form.method);
        put(self.house_rules, form.house_rules);
        put(self.features, form.features);
        put(self.bonus, form.bonus);
        put(self.bonus_per_level, form.bonus_per_level);
    }

    /// A class keeps its signals, and so its row, wherever it moves. A new one takes those that are left over.
    fn set_classes(&self, classes: Vec<ClassForm>) {
        let mut old = self.classes.get_untracked();
        let mut take_own =
            |class: &ClassForm| Some(old.remove(old.iter().position(|row| *row.id.read_untracked() == class.id)?));
        let kept: Vec<_> = classes.iter().map(&mut take_own).collect();
        let mut spare = old.into_iter();
        let fill = |(class, kept): (ClassForm, Option<ClassInputs>)| match kept.or_else(|| spare.next()) {
            Some(row) => {
                row.set(class);
                row
            }
            None => self.owner.get_value().with(|| ClassInputs::new(class)),
        };
        put(self.classes, classes.into_iter().zip(kept).map(fill).collect());
    }
}

#[derive(Clone, Copy)]
pub struct Draft {
    inputs: StoredValue<Inputs>,
    pub form: Memo<CharacterForm>,
    pub rules: Memo<&'static RuleSet>,
    pub character: Memo<Option<Character>>,
    reading: Memo<Result<Character, Errors<Field>>>,
}

impl Draft {
    pub fn new(inputs: Inputs) -> Draft {
        let route = expect_context::<Route>();
        let form = memo(move || inputs.get());
        let reading = memo(move || form.read().read());
        Draft {
            inputs: StoredValue::new(inputs),
            form,
            reading,
            rules: memo(move || form.read().rule_set()),
            character: memo(move || reading.get().ok().filter(|_| route.error.read().is_none())),
        }
    }

    pub fn inputs(&self) -> Inputs {
        self.inputs.get_value()
    }

    /// For a change that touches several fields, or takes a rule to make.
    pub fn edit<T>(&self, change: impl FnOnce(&mut CharacterForm) -> T) -> T {
        let mut form = self.form.get_untracked();
        let outcome = change(&mut form);
        self.inputs().set(form);
        outcome
    }

    pub fn bad_fields(&self) -> Vec<Field> {
        self.reading.read().as_ref().err().map(|errors| errors.fields().collect()).unwrap_or_default()
    }

    /// Whether the fields give no character.
    pub fn is_unread(self) -> Signal<bool> {
        derive(move || self.character.read().is_none())
    }

    pub fn is_invalid(self, field: Field) -> Signal<bool> {
        derive(move || self.bad_fields().contains(&field))
    }

    /// The messages of the fields for which `picks` is true.
    pub fn messages(self, picks: impl Fn(Field) -> bool + Send + Sync + 'static) -> Words {
        let picks: Box<dyn Fn(Field) -> bool + Send + Sync> = Box::new(picks);
        words(move || self.reading.read().as_ref().err().map(|errors| errors.about(&picks)))
    }

    /// For a field whose text is not simply its signal's.
    pub fn bind(self, field: Field) -> Binding {
        let text = memo(move || self.form.read().typed(field));
        Binding::new(text.into(), typing(move |typed| self.edit(|form| form.type_in(field, &typed))))
            .invalid_if(self.is_invalid(field))
    }
}

/// A way out for a value from a link that no control shows.
#[component]
pub fn LeaveOut(draft: Draft, field: Field) -> impl IntoView {
    view! {
        <When is=draft.is_invalid(field)>
            <Button
                label=t!("Убрать лишнее", "Leave it out")
                on_press=press(move || draft.edit(|form| form.drop_unknown(field)))
            />
        </When>
    }
}
