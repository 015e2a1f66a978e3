use hitdice::form::NumberField;
use hitdice::text::Lang;
use hitdice::ui::context::Route;
use hitdice::ui::kit::*;
use hitdice::{phrase, text};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{KeyboardEvent, KeyboardEventInit};

use crate::page::*;

const LEVEL: NumberField = NumberField::new(text!("Уровень", "Level"), 1..=3);

async fn key(name: &str, is_composing: bool) {
    let init = KeyboardEventInit::new();
    init.set_key(name);
    init.set_bubbles(true);
    init.set_is_composing(is_composing);
    by_id("field")
        .dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap())
        .unwrap();
    drawn().await;
}

#[wasm_bindgen_test]
async fn a_stepper_steps_by_button_and_key_and_stops_at_its_range() {
    let text = RwSignal::new("1".to_owned());
    let _field =
        mount(move || view! { <Stepper field=LEVEL binding=Binding::to(text).test_id("field") /> }.into_any()).await;
    for expected in ["2", "3", "3"] {
        click("[aria-label='Level: more']").await;
        assert_eq!(typed("field"), expected);
    }
    key("ArrowDown", false).await;
    assert_eq!(text.get_untracked(), "2");
}

#[wasm_bindgen_test]
async fn a_message_follows_the_language_and_the_field_keeps_its_text() {
    let _field = mount(|| {
        let (route, level) = (expect_context::<Route>(), Input::number(RwSignal::default(), LEVEL));
        view! {
            <Stepper field=LEVEL binding=level.binding("field") />
            <Alert text=level.error() />
            <Button test_id="russian" on_press=move || route.lang.set(Some(Lang::Ru)) />
        }
        .into_any()
    })
    .await;
    enter("field", "9").await;
    assert_eq!(alerts(), "Level: “9” is outside the range 1 to 3.");
    click("[data-testid=russian]").await;
    assert_eq!((alerts().as_str(), typed("field").as_str()), ("Уровень: нужно число от 1 до 3, а не «9».", "9"));
    assert!(is_there("[aria-invalid=true]"));
}

#[wasm_bindgen_test]
async fn enter_submits_unless_it_ends_a_composition() {
    let submitted = RwSignal::new(0);
    let _form = mount(move || {
        view! {
            <OnEnter class="" action=move || { *submitted.write() += 1 }>
                <TextField label="" binding=Binding::to(RwSignal::new(String::new())).test_id("field") />
            </OnEnter>
        }
        .into_any()
    })
    .await;
    key("Enter", true).await;
    assert_eq!(submitted.get_untracked(), 0);
    key("Enter", false).await;
    assert_eq!(submitted.get_untracked(), 1);
}

#[wasm_bindgen_test]
async fn a_list_shows_a_value_that_is_not_on_offer() {
    let _list = mount(|| {
        let (choices, chosen) =
            (Signal::derive(|| vec![Choice::new("bard", &"Bard")]), RwSignal::new("plumber".to_owned()));
        view! { <Select label="" choices binding=Binding::to(chosen).test_id("field") /> }.into_any()
    })
    .await;
    assert_eq!(typed("field"), "plumber");
    enter("field", "bard").await;
    assert!(!is_there("option[value=plumber]"));
}

#[wasm_bindgen_test]
async fn a_sheet_has_its_content_only_while_it_is_open() {
    let _sheet = mount(|| {
        let handle = SheetHandle::new();
        view! {
            <Button test_id="open" on_press=move || handle.open() />
            <Sheet handle title="Title">
                <p data-testid="content" />
            </Sheet>
        }
        .into_any()
    })
    .await;
    assert!(!is_there("[data-testid=content]"));
    click("[data-testid=open]").await;
    assert!(is_there("dialog:modal [data-testid=content]"));
    click("[aria-label=Close]").await;
    assert!(!is_there("dialog:modal, [data-testid=content]"));
}

#[wasm_bindgen_test]
async fn the_message_line_offers_its_undo_once() {
    let undone = RwSignal::new(0);
    let _line = mount(move || {
        expect_context::<Messages>().offer_undo(phrase!("Убрано.", "Removed."), move || *undone.write() += 1);
        view! { <MessageLine /> }.into_any()
    })
    .await;
    assert_eq!(find(".message-line p").inner_text(), "Removed.");
    click(".message-line button").await;
    assert_eq!((undone.get_untracked(), is_there(".message-line button")), (1, false));
}
