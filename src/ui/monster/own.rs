//! The player's own monsters.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::screen;
use crate::library::Command;
use crate::link::Panel;
use crate::monster::Known;
use crate::ui::context::{Saved, Undo};
use crate::ui::kit::*;

#[component]
pub fn OwnMonsters() -> impl IntoView {
    let inputs = expect_context::<MonsterInputs>();
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let count = Memo::new(move |_| saved.with(|library| library.monsters.len()));
    let item = move |known: Known| {
        let (name, about) = (known.name.clone(), phrase!("{0} · {1}", "{0} · {1}", known.line, known.rules.name));
        let label = phrase!("Удалить: {0}", "Delete: {0}", name);
        let known = StoredValue::new(known);
        let open = move || {
            inputs.edit(|form| {
                form.is_built = false;
                form.choose(&known.read_value(), Language::current());
            });
            screen::scroll_to_top();
        };
        let delete = move || {
            saved.run(Command::DeleteMonster(known.get_value()));
            undo.offer();
        };
        view! {
            <li data-testid="own-monster" data-value=say(&known.read_value().name)>
                <Button on_press=open>
                    <span class="entry">
                        <bdi>{say(&name)}</bdi>
                        <small>{words(move || about.clone())}</small>
                    </span>
                </Button>
                <IconButton icon=icon::CLOSE name=words(move || label.clone()) on_press=delete />
            </li>
        }
    };
    view! {
        <Show when=move || count.get() != 0>
            <Fold
                panel=Panel::OwnMonsters
                title=t!("Мои монстры", "Your monsters")
                status=words(move || count.get())
            >
                <div>
                    <ul class="list">
                        <For
                            each=move || saved.with(|library| library.monsters.clone())
                            key=|known: &Known| (
                                known.rules.id,
                                known.name.clone(),
                                known.line.clone(),
                                serde_json::to_string(&known.profile).unwrap_or_default(),
                            )
                            children=item
                        />
                    </ul>
                </div>
            </Fold>
        </Show>
    }
}
