use leptos::prelude::*;

use crate::browser::entropy;
use crate::dice::die_name;
use crate::form::CharacterForm;
use crate::form::table::face_field;
use crate::text::{Phrase, Signed};
use crate::ui::kit::*;

/// `on_take` is given the character at its new level, and the change in words.
#[component]
pub fn LevelUpSheet(
    handle: SheetHandle,
    form: Signal<CharacterForm>,
    on_take: Callback<(CharacterForm, Phrase)>,
) -> impl IntoView {
    view! {
        <Sheet handle title=t!("Новый уровень", "Level up")>
            <Choices handle form on_take />
        </Sheet>
    }
}

#[component]
fn Choices(
    handle: SheetHandle,
    form: Signal<CharacterForm>,
    on_take: Callback<(CharacterForm, Phrase)>,
) -> impl IntoView {
    let (class, rise) = (RwSignal::new("0".to_owned()), RwSignal::new("0".to_owned()));
    let level = memo(move || form.read().level_up(class.read().parse().unwrap_or(0), rise.read().parse().unwrap_or(0)));
    let die = move || level.get().ok()?.die;
    let typed = Input::number(
        RwSignal::default(),
        derive(move || level.get().ok().and_then(|level| level.roll_field()).unwrap_or(face_field(1))),
    );
    let take = move |roll| {
        if let Ok(level) = level.get() {
            on_take.run(level.take(roll));
            handle.close();
        }
    };
    let take_typed = press(move || typed.get().into_iter().for_each(|roll| take(Some(roll))));
    let classes = derive(move || {
        form.read()
            .classes_to_level()
            .iter()
            .enumerate()
            .map(|(at, class)| Choice::new(&at.to_string(), &class.label()))
            .collect()
    });
    let rises = derive(|| {
        vec![
            Choice::new("0", &text!("нет", "none")),
            Choice::new("1", &text!("на 1", "by 1")),
            Choice::new("2", &text!("на 2", "by 2")),
        ]
    });
    let rise_label = t!("Телосложение растёт", "Constitution rises");
    let sides = words(move || die().map(|die| die_name(die.sides)));
    view! {
        <Select label=t!("В каком классе", "In which class") choices=classes binding=Binding::to(class) />
        <Hint text=rise_label />
        <Segments label=rise_label choices=rises binding=Binding::to(rise) />
        <Hint text=words(move || level.get().err()) />
        <When is=derive(move || level.read().is_ok())>
            <Button
                class="primary"
                label=t!(
                    "Без броска: {0}", "No roll: {0}", level.get().ok().map(|level| Signed(level.sure_gain()))
                )
                on_press=press(move || take(None))
            />
        </When>
        <When is=derive(move || die().is_some())>
            <Button
                label=t!("Бросить {0}", "Roll a {0}", sides.get())
                icon=icon::D20
                on_press=press(move || take(die().map(|die| die.roll(&mut entropy::roller()))))
            />
            <OnEnter class="fields" action=take_typed>
                <TextField
                    label=t!("Или свой бросок", "Or what you rolled")
                    placeholder=sides
                    digits=true
                    binding=typed.binding("level-up-roll")
                />
                <Button
                    label=t!("Принять", "Use this roll")
                    disabled=derive(move || typed.get().is_none())
                    on_press=take_typed
                />
                <Alert text=typed.error() />
            </OnEnter>
        </When>
    }
}
