//! The rolls that are kept on the device.

use leptos::prelude::*;

use super::DiceTray;
use crate::dice::{NamedRoll, PastRoll};
use crate::form::read_name;
use crate::library::{Command, PageEdit};
use crate::link::Panel;
use crate::text::Phrase;
use crate::ui::context::{RollHistory, Saved, Undo};
use crate::ui::kit::*;

/// The saved rolls, each a tap away.
#[component]
pub fn RollChips() -> impl IntoView {
    let (saved, tray) = (expect_context::<Saved>(), expect_context::<DiceTray>());
    let chip = move |roll: NamedRoll| {
        let label = Signal::stored(roll.title().to_owned());
        let again = move || tray.roll_again(&roll.formula, roll.times);
        view! { <Button test_id="roll-chip" label repeats=true on_press=again /> }
    };
    view! {
        <div class="chips">
            <For each=move || saved.with(|library| library.rolls.clone()) key=NamedRoll::clone children=chip />
        </div>
    }
}

#[component]
pub fn KeptRolls() -> impl IntoView {
    let tray = expect_context::<DiceTray>();
    view! {
        <NamedRolls tray />
        <History tray />
    }
}

#[component]
fn NamedRolls(tray: DiceTray) -> impl IntoView {
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let rolls = move || saved.with(|library| library.rolls.clone());
    let name = Input::new(RwSignal::default(), read_name);
    let save = move || {
        if let (Some((formula, times)), Some(typed)) = (tray.to_roll(), name.value()) {
            let roll = NamedRoll { name: typed, formula: formula.text().to_owned(), times };
            let before = rolls();
            saved.run(Command::KeepRoll(roll)).inspect(|_| name.clear());
            if before.iter().any(|old| !rolls().contains(old)) {
                undo.offer();
            }
        }
    };
    let item = move |roll: NamedRoll| {
        let (own, label) = (roll.clone(), phrase!("Удалить: {0} {1}", "Delete: {0} {1}", roll.name, roll.formula));
        let delete = move || {
            saved.run(Command::DeleteRoll(own.clone()));
            undo.offer();
        };
        view! {
            <li>
                <RollAgain tray title=Phrase::of(&roll.title()) formula=roll.formula times=roll.times />
                <IconButton icon=icon::CLOSE name=words(move || label.clone()) on_press=delete />
            </li>
        }
    };
    view! {
        <Fold
            panel=Panel::NamedRolls
            title=t!("Мои броски", "Saved rolls")
            status=words(move || Some(rolls().len()).filter(|count| *count > 0))
        >
            <div class="stack">
                <ul class="list">
                    <For each=rolls key=NamedRoll::clone children=item />
                </ul>
                <OnEnter class="row" action=save>
                    <TextField
                        label=t!(
                            "Название для текущей формулы", "A name for the current formula"
                        )
                        placeholder=t!("Огненный шар", "Fireball")
                        binding=name.binding("roll-name")
                    />
                    <Button
                        label=t!("Сохранить", "Save")
                        disabled=move || tray.to_roll().is_none()
                        on_press=save
                    />
                </OnEnter>
                <Alert text=name.error() />
                <Note text=words(move || {
                    let error = tray.error()?;
                    Some(phrase!("Сохранить пока нельзя. {0}", "It cannot be saved yet. {0}", error))
                }) />
            </div>
        </Fold>
    }
}

#[component]
fn History(tray: DiceTray) -> impl IntoView {
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let past = expect_context::<RollHistory>();
    let history = move || past.get().rolls().to_vec();
    let item = move |roll: PastRoll| {
        let mut totals = Phrase::default();
        for total in roll.totals.iter() {
            totals.append(" · ", total);
        }
        view! {
            <li>
                <RollAgain tray title=totals formula=roll.formula times=roll.totals.len() as i32 />
            </li>
        }
    };
    let clear = move || {
        saved.run(Command::Note(PageEdit::HistoryCleared(past.get())));
        past.clear();
        undo.offer();
    };
    view! {
        <Fold panel=Panel::History title=t!("История", "History")>
            <div class="stack">
                <ul class="list">{move || history().into_iter().map(item).collect_view()}</ul>
                <Show
                    when=move || history().is_empty()
                    fallback=move || {
                        view! {
                            <Button
                                class="quiet"
                                label=t!("Очистить историю", "Clear the history")
                                on_press=clear
                            />
                        }
                    }
                >
                    <Hint text=t!(
                        "Здесь появятся броски. Любой можно будет повторить.", "Your rolls will appear here, each a tap from rolling again."
                    ) />
                </Show>
            </div>
        </Fold>
    }
}

/// A button that puts a formula into the form and rolls it.
#[component]
pub fn RollAgain(tray: DiceTray, title: Phrase, formula: String, times: i32) -> impl IntoView {
    let mut text = Phrase::of(&formula);
    if times > 1 {
        text.append(", ", &phrase!("{0}\u{a0}{0:раз|раза|раз}", "{0}\u{a0}times", times));
    }
    let roll = move || tray.roll_again(&formula, times);
    view! {
        <Button class="again" label=words(move || title.clone()) icon=icon::D20 on_press=roll>
            <small>{words(move || text.clone())}</small>
        </Button>
    }
}
