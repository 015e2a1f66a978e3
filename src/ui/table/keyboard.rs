//! A whole fight by keyboard. A letter is known by its place on the keyboard, so it works in any layout.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::desk::{Desk, uncover};
use super::pad::AMOUNT_FIELD;
use crate::browser::screen;
use crate::form::table::starts_amount;
use crate::text::Text;
use crate::tracker::{Action, Answer, Creature, CreatureId, Purpose};
use crate::ui::kit::*;

/// A key, what the list of keys says of it, and what it does.
type Shortcut = (&'static str, Text, fn(Desk));

/// None of them is on the key of a die's letter: `d`, `k`, `к` or `д`.
const LETTERS: [Shortcut; 12] = [
    ("N", text!("следующий ход", "the next turn"), Desk::next_turn),
    ("Z", text!("отменить", "undo"), Desk::take_back),
    ("M", text!("монстр атакует цель", "the monster attacks the target"), Desk::use_routine),
    ("S", text!("несколько целей; пробел отмечает", "several targets; Space marks each"), Desk::toggle_picking),
    ("X", text!("бросить то, что пора бросать", "roll what is due"), roll_what_is_due),
    ("Y", text!("ответить: да, успех", "answer yes, or passed"), |desk| desk.answer(Answer::Yes)),
    ("U", text!("ответить: нет, провал", "answer no, or failed"), |desk| desk.answer(Answer::No)),
    ("E", text!("эффект", "an effect"), |desk| open_for_target(desk, desk.sheets.effects)),
    ("C", text!("концентрация", "concentration"), Desk::toggle_concentration),
    ("O", text!("ещё о цели", "more about the target"), |desk| open_for_target(desk, desk.sheets.details)),
    ("I", text!("инициатива", "initiative"), |desk| desk.open_for_typing(desk.sheets.order)),
    ("A", text!("добавить на стол", "add to the table"), |desk| desk.open_for_typing(desk.sheets.add)),
];

const OTHERS: [(&str, Text); 7] = [
    ("↑ ↓", text!("выбрать цель", "choose a target")),
    ("Shift ↑ ↓", text!("добавить соседа к целям", "add a neighbour to the targets")),
    ("Alt ↑ ↓", text!("раньше или позже в порядке ходов", "earlier or later in the order")),
    ("12 Enter", text!("урон", "damage")),
    ("+12 Enter", text!("лечение", "healing")),
    ("12 Shift Enter", text!("временные хиты", "temporary hit points")),
    ("Esc", text!("стереть число", "clear the amount")),
];

#[component]
pub fn Keyboard() -> impl IntoView {
    let (desk, sheet) = (expect_context::<Desk>(), expect_context::<OpenSheet>());
    let owner = Owner::current().expect("the page is mounted");
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_free = !sheet.is_open() && !event.default_prevented() && !event.is_composing() && desk.count.get() > 0;
        if is_free && owner.with(|| obey(desk, &event)).is_some() {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
    let line = |(keys, meaning): (&'static str, Text)| {
        view! {
            <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}</dt>
            <dd>{fixed(meaning)}</dd>
        }
    };
    let all = || {
        let letters = LETTERS.map(|(letter, meaning, _)| (letter, meaning));
        OTHERS.into_iter().chain(letters).chain([("?", text!("этот список", "this list"))])
    };
    view! {
        <Sheet handle=desk.sheets.keys title=t!("Клавиши", "Keys")>
            <dl class="shortcuts">{all().map(line).collect_view()}</dl>
        </Sheet>
    }
}

/// `None` if the key is left to the browser.
fn obey(desk: Desk, event: &KeyboardEvent) -> Option<()> {
    let (key, code, target) = (event.key(), event.code(), event_target::<web_sys::Element>(event));
    let is_in_amount = target.matches(AMOUNT_FIELD) == Ok(true);
    if !is_in_amount && target.matches("input[type=text], textarea, select") == Ok(true) {
        return None;
    }
    let is_typing = is_in_amount && !desk.pad.amount.text.read().is_empty();
    let is_command = event.ctrl_key() || event.meta_key();
    let letter = LETTERS.iter().find(|(letter, ..)| code.strip_prefix("Key") == Some(letter));
    match (key.as_str(), letter) {
        (_, Some(("Z", ..))) if is_command && !is_typing => desk.take_back(),
        _ if is_command => return None,
        ("ArrowUp" | "ArrowDown", _) if !desk.is_alone() => go(desk, key == "ArrowUp", event)?,
        _ if event.alt_key() => return None,
        ("Enter", _) if is_in_amount && event.shift_key() => desk.deal(Purpose::Temporary),
        ("Escape", _) => desk.put_away(),
        _ if is_typing => return None,
        ("?", _) => desk.sheets.keys.open(),
        (_, Some(_)) if event.repeat() => {}
        (_, Some((_, _, act))) => act(desk),
        _ => {
            if starts_amount(&key) {
                screen::focus(AMOUNT_FIELD);
            }
            return None;
        }
    }
    Some(())
}

fn go(desk: Desk, is_up: bool, event: &KeyboardEvent) -> Option<()> {
    let chosen = desk.selected.now.read().chosen();
    if event.alt_key() {
        desk.saved.act(Action::Shift { id: chosen.filter(|_| desk.is_fighting.get())?, is_earlier: is_up });
        return chosen.map(uncover);
    }
    let start = chosen.map_or(".roster .turn".to_owned(), |id| format!(".roster [data-id='{id}']"));
    let row = screen::focus_neighbour(".roster [data-id]", &start, is_up)?;
    let id: CreatureId = row.get_attribute("data-id")?.parse().ok()?;
    match (event.shift_key(), desk.is_picking.get()) {
        (true, _) if !desk.selected.now.read().has(id) => desk.pick(id, true),
        (false, false) => desk.pick(id, false),
        _ => uncover(id),
    }
    Some(())
}

fn roll_what_is_due(desk: Desk) {
    match desk.of_chosen(Creature::dying_turn).filter(|_| desk.asked.read().is_none()) {
        Some(deed) => desk.selected.do_to_chosen(deed),
        None => desk.answer(Answer::Roll),
    }
}

fn open_for_target(desk: Desk, sheet: SheetHandle) {
    if desk.chosen.read().is_some() {
        sheet.open();
    }
}
