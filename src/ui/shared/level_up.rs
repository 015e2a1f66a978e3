//! The one sheet that levels up: the calculator's character, or any number of them at the table.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::character::NextLevel;
use crate::dice::die_name;
use crate::form::NumberField;
use crate::rules::Character;
use crate::text::{Phrase, Signed, Text};
use crate::tracker::CreatureId;
use crate::ui::kit::*;

/// A character at its next level.
pub struct Levelled {
    pub id: CreatureId,
    pub character: Character,
    /// What has changed.
    pub words: Phrase,
}

pub const LEVEL_UP: Text = text!("Новый уровень", "Level up");

/// The content of a sheet. Each character comes with an id. `on_take` is given those that have a next level.
#[component]
pub fn LevelUp(
    #[prop(into)] characters: Signal<Vec<(CreatureId, Character)>>,
    #[prop(into)] on_take: Callback<Vec<Levelled>>,
) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>();
    let choices: Vec<Choices> = characters.get_untracked().into_iter().map(Choices::new).collect();
    let is_one_of_several = choices.len() > 1;
    let row = |&choices: &Choices| {
        let Choices { character, is_taken, .. } = choices;
        let name = Signal::stored(character.read_value().name.clone());
        view! {
            {is_one_of_several
                .then(|| view! { <Switch label=name is_on=is_taken on_flip=move || is_taken.set(!is_taken.get()) /> })}
            <Show when=move || is_taken.get()>
                <Row choices />
            </Show>
        }
    };
    let rows = choices.iter().map(row).collect_view();
    let choices = StoredValue::new(choices);
    let taken = move || choices.get_value().into_iter().filter(|one| one.is_taken.get());
    let levelled = move || taken().filter_map(|one| one.levelled()).collect::<Vec<_>>();
    let is_off = move || levelled().is_empty() || taken().any(|one| one.roll.value().is_none());
    let confirm = move || {
        if !is_off() {
            on_take.run(levelled());
            sheet.close();
        }
    };
    view! {
        <OnEnter class="stack" action=confirm>
            {rows}
            <Button
                class="primary pinned"
                test_id="level-up-confirm"
                label=t!("Повысить уровень", "Take the level")
                disabled=is_off
                on_press=confirm
            />
        </OnEnter>
    }
}

#[derive(Clone, Copy)]
struct Choices {
    id: CreatureId,
    character: StoredValue<Character>,
    is_taken: RwSignal<bool>,
    class: RwSignal<String>,
    rise: RwSignal<String>,
    roll: Input<Option<i32>>,
}

fn position(signal: RwSignal<String>) -> usize {
    signal.read().parse().unwrap_or(0)
}

impl Choices {
    fn new((id, character): (CreatureId, Character)) -> Choices {
        let usual = character.usual_next_level();
        let (character, class) = (StoredValue::new(character), RwSignal::new(usual.class.to_string()));
        let faces =
            move || character.read_value().next_die(position(class)).map_or(0..=i32::MAX, |die| die.lowest..=die.sides);
        let field = Signal::derive(move || NumberField::new(text!("Бросок", "Roll"), faces()));
        let roll = Input::number(RwSignal::new(usual.roll.map(|face| face.to_string()).unwrap_or_default()), field);
        Choices { id, character, is_taken: RwSignal::new(true), class, rise: RwSignal::new("0".to_owned()), roll }
    }

    fn outcome(&self) -> Result<(Character, Phrase), Phrase> {
        let next = NextLevel { class: position(self.class), rise: position(self.rise) as i32, roll: self.roll.get() };
        self.character.read_value().level_up(next)
    }

    fn levelled(&self) -> Option<Levelled> {
        self.outcome().ok().map(|(character, words)| Levelled { id: self.id, character, words })
    }
}

#[component]
fn Row(choices: Choices) -> impl IntoView {
    let Choices { character, class, rise, roll, .. } = choices;
    let die = move || character.read_value().next_die(position(class));
    let classes = move || {
        let character = character.read_value();
        let classes = character.classes_to_level();
        let choices = classes.iter().enumerate().map(|(at, class)| {
            let heading = character.rules.heading(class).filter(|_| at >= character.classes.len());
            Choice::new(&at.to_string(), &class.label()).under(heading)
        });
        choices.collect::<Vec<_>>()
    };
    let choose_class = move |choice: String| {
        class.set(choice);
        roll.text
            .set(character.read_value().waiting_roll(position(class)).map(|face| face.to_string()).unwrap_or_default());
    };
    let rises = || {
        let rises = (1..=2).map(|by| Choice::new(&by.to_string(), &Signed(by)));
        [Choice::new("0", &text!("не растёт", "no rise"))].into_iter().chain(rises).collect::<Vec<_>>()
    };
    let sides = words(move || die().map(|die| die_name(die.sides)));
    let throw =
        move || roll.text.set(die().map(|die| die.roll(&mut entropy::roller()).to_string()).unwrap_or_default());
    view! {
        <div class="level-up" role="group" aria-label=words(move || character.read_value().title())>
            <Select
                class="wide"
                label=t!("Класс", "Class")
                choices=classes
                binding=Binding::new(move || class.get(), choose_class)
            />
            <Select
                label=fixed(character.read_value().rules.terms.constitution())
                choices=rises
                binding=Binding::to(rise).test_id("level-up-rise")
            />
            <Show when=move || die().is_some()>
                <TextField
                    label=t!("Бросок {0}", "Roll of a {0}", sides.get())
                    placeholder=t!("без броска", "no roll")
                    digits=true
                    binding=roll.binding("level-up-roll")
                >
                    <Button
                        class="icon-only"
                        icon=icon::D20
                        name=t!("Бросить {0}", "Roll a {0}", sides.get())
                        disabled=move || !roll.text.read().is_empty()
                        on_press=throw
                    />
                </TextField>
            </Show>
            <Alert text=roll.error() />
            <p class="note" role="status">
                {words(move || {
                    roll.value().map(|_| choices.outcome().map_or_else(|reason| reason, |(_, words)| words))
                })}
            </p>
        </div>
    }
}
