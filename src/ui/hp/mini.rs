use leptos::prelude::*;

use crate::export::Brief;
use crate::link::Page;
use crate::rules::Character;
use crate::text::Phrase;
use crate::ui::context::Calculator;
use crate::ui::kit::*;
use crate::ui::shared::{Mini, answer_asks};

/// The maximum, and its formula.
#[component]
pub fn MiniHp() -> impl IntoView {
    let draft = expect_context::<Calculator>().draft;
    let brief = Memo::new(move |_| draft.character.read().as_ref().map(Brief::of_character));
    let error = draft.messages(|_| true);
    answer_asks(Page::Hp, move || brief.get().ok_or_else(|| Phrase::of(&error.get())));
    view! {
        <Mini error>
            <Headline
                title=words(move || draft.rules.get().terms.maximum())
                caption=words_of(draft.character, Character::full_title)
                test_id="max-hp"
                value=value_of(brief, |brief| Value::whole(brief.total as i32))
            />
            <p class="rest formula" tabindex="0">
                {words_of(brief, |brief| brief.working.clone())}
            </p>
        </Mini>
    }
}
