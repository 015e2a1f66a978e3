//! The player's own monsters.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::screen;
use crate::library::Command;
use crate::link::Panel;
use crate::monster::Known;
use crate::text::{Lang, Phrase, Quoted};
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn OwnMonsters(inputs: MonsterInputs) -> impl IntoView {
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let count = memo(move || saved.with(|library| library.monsters.len()));
    let item = move |known: Known| {
        let (name, about) = (known.name.clone(), phrase!("{0} · {1}", "{0} · {1}", known.line, known.rules.name));
        let label = phrase!("Удалить: {0}", "Delete: {0}", name);
        let known = StoredValue::new(known);
        let open = press(move || {
            inputs.edit(&|form| {
                form.is_built = false;
                form.choose(&known.read_value(), Language::current());
            });
            screen::scroll_to_top();
        });
        let delete = press(move || {
            saved.run(Command::DeleteMonster(known.get_value()));
            undo.offer();
        });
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
        <When is=derive(move || count.get() != 0)>
            <Fold
                panel=Panel::OwnMonsters
                title=t!("Мои монстры", "Your monsters")
                status=words(move || count.get())
            >
                <div>
                    <ul class="list">
                        <Each
                            each=move || saved.with(|library| library.monsters.clone())
                            key=|known: &Known| (
                                known.rules.id,
                                known.name.clone(),
                                known.line.clone(),
                                known.profile.traits(),
                                known.profile.armour_class,
                            )
                            children=item
                        />
                    </ul>
                </div>
            </Fold>
        </When>
    }
}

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
        let name = memo(move || monster.read().as_ref().map(|monster| monster.name.clone()));
        effect(move || {
            name.track();
            put(keeping.replaces, false);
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
    let rival = memo(move || {
        let monster = keeping.monster.get()?;
        keeping.saved.with(|library| library.rival_of(&monster).cloned())
    });
    let label = words_of(rival, |own| {
        phrase!("Заменить вашего монстра {0}", "Replace your own {0}", Quoted(own.name.get(Lang::En)))
    });
    let hint =
        words_of(rival, |own| phrase!("иначе у вас останется прежний: {0}", "otherwise yours stays: {0}", own.line));
    view! {
        <When is=derive(move || rival.read().is_some())>
            <div class="wide">
                <Switch
                    label
                    hint
                    test_id="replace-monster"
                    is_on=keeping.replaces.into()
                    on_flip=toggle(keeping.replaces)
                />
            </div>
        </When>
    }
}
