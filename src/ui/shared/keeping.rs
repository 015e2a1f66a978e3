use leptos::prelude::*;

use crate::library::Command;
use crate::monster::Known;
use crate::text::{Lang, Phrase, Quoted};
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// A monster on its way to the table, which is to be kept as one of the player's own.
#[derive(Clone, Copy)]
pub struct Keeping {
    monster: Memo<Option<Known>>,
    replaces: RwSignal<bool>,
    saved: Saved,
    messages: Messages,
}

impl Keeping {
    pub fn new(monster: Memo<Option<Known>>) -> Keeping {
        let keeping =
            Keeping { monster, replaces: RwSignal::new(false), saved: expect_context(), messages: expect_context() };
        // Leave to replace one monster is no leave to replace the next.
        let name = Memo::new(move |_| monster.read().as_ref().map(|monster| monster.name.clone()));
        Effect::new(move || {
            name.track();
            keeping.replaces.set_if_changed(false);
        });
        keeping
    }

    /// Keeps it and then adds its creatures, so that Undo takes those off the table first. Says whether there was room.
    pub fn bring(self, selected: Selected, action: Action) -> bool {
        let keep = self.monster.get().map(|monster| Command::KeepMonster { monster, replaces: self.replaces.get() });
        let refusal = keep.and_then(|command| self.saved.try_run(command).err());
        self.replaces.set(false);
        let has_room = selected.bring(action);
        // A change of page clears the message line, so this comes last.
        if let Some(refusal) = refusal.filter(|_| has_room) {
            self.messages.tell(Phrase::of(&refusal));
        }
        has_room
    }
}

/// There only while the player has a different monster of that name.
#[component]
pub fn ReplaceChoice(keeping: Keeping) -> impl IntoView {
    let rival = Memo::new(move |_| {
        let monster = keeping.monster.get()?;
        keeping.saved.with(|library| library.rival_of(&monster).cloned())
    });
    let label = words_of(rival, |own| {
        phrase!("Заменить вашего монстра {0}", "Replace your own {0}", Quoted(own.name.get(Lang::En)))
    });
    let hint =
        words_of(rival, |own| phrase!("иначе у вас останется прежний: {0}", "otherwise yours stays: {0}", own.line));
    view! {
        <Show when=move || rival.read().is_some()>
            <div class="wide">
                <Switch
                    label
                    hint
                    test_id="replace-monster"
                    is_on=keeping.replaces
                    on_flip=move || keeping.replaces.set(!keeping.replaces.get())
                />
            </div>
        </Show>
    }
}
