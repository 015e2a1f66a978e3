use std::any::Any;

use hitdice::link::Link;
use hitdice::ui::context::{Calculator, PageInputs};
use hitdice::ui::hp::HpPage;
use hitdice::ui::kit::OpenPanels;
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::*;

const FIGHTER: &str = "#/hp?class=fighter:5&con=14";

async fn open(link: &'static str) -> impl Any {
    mount(move || {
        let calculator = expect_context::<Calculator>();
        PageInputs::open(&calculator, &Link::parse(link).params);
        expect_context::<OpenPanels>().0.write().extend(calculator.panels_in_use());
        view! { <HpPage /> }.into_any()
    })
    .await
}

#[wasm_bindgen_test]
async fn the_three_fields_give_the_maximum_and_its_working() {
    let _page = open(FIGHTER).await;
    enter("class", "wizard").await;
    enter("level", "3").await;
    enter("con", "16").await;
    let figures = ["max-hp", "con-mod", "first-level", "per-level"].map(|id| result(id).unwrap());
    assert_eq!(figures, ["23", "3", "9", "7"]);
    assert_eq!(find(".formula").inner_text(), "9 + 2 × (6 / 2 + 1 + 3) =\u{a0}23");
}

#[wasm_bindgen_test]
async fn a_bad_value_stays_as_typed_and_leaves_no_stale_result() {
    let _page = open(FIGHTER).await;
    enter("con", "31").await;
    assert_eq!((typed("con").as_str(), result("max-hp"), result("con-mod")), ("31", None, None));
    assert!(alerts().contains("1 to 30"));
    enter("con", " 09").await;
    assert_eq!((typed("con").as_str(), result("max-hp").as_deref(), alerts().as_str()), (" 09", Some("29"), ""));
}

#[wasm_bindgen_test]
async fn typing_keeps_the_focus() {
    let _page = open(FIGHTER).await;
    by_id("level").focus().unwrap();
    for typed in ["", "1", "12"] {
        enter("level", typed).await;
        assert_eq!(document().active_element(), Some(by_id("level").into()));
    }
    assert_eq!(result("max-hp").as_deref(), Some("100"));
}

#[wasm_bindgen_test]
async fn markup_in_a_link_stays_text() {
    let _page = open("#/hp?class=<img>:5").await;
    assert!(alerts().contains("“<img>”"));
    assert!(document().query_selector("img").unwrap().is_none());
}
