//! Save, where it would write over changes that the player may not have seen.

use leptos::prelude::*;

use crate::character::Changes;
use crate::library::{Dispute, Standing, Subject};
use crate::rules::Character;
use crate::text::Isolated;
use crate::ui::context::Calculator;
use crate::ui::kit::*;

#[component]
pub fn DisputeSheet(calculator: Calculator) -> impl IntoView {
    let handle = calculator.dispute;
    let subject = calculator.subject();
    let title = words_of(subject, |subject| {
        phrase!("{0}: что сохранить?", "{0}: which to keep?", Isolated(&subject.saved.name))
    });
    let choice = move |test_id, label: Words, character: &Character, choose: Callback<()>| {
        let (about, maximum) = (character.title_with_score(), character.ledger().total());
        let on_press = move || {
            handle.close();
            choose.run(());
        };
        view! {
            <li>
                <Button test_id on_press>
                    <span class="entry">
                        <span>{label}</span>
                        <small>{say(&about)}</small>
                    </span>
                    <b>{say(&maximum)}</b>
                </Button>
            </li>
        }
    };
    let saving = move |character: Character| {
        Callback::new(move |()| {
            if let Some(subject) = subject.get() {
                calculator.save_over(&subject, character.clone());
            }
        })
    };
    let content = move || {
        let Subject { id, saved, standing: Standing::Disputed(dispute), .. } = subject.get()? else {
            return None;
        };
        let Dispute { ours, theirs, both } = *dispute;
        let here = match theirs {
            Some(_) => t!("Здесь", "Here"),
            None => t!("Здесь не так, как за столом", "Here, against the table"),
        };
        let choices = [
            both.map(|both| choice("keep-both", t!("И то и другое", "Both"), &both, saving(both.clone()))),
            Some(choice("keep-ours", t!("Как здесь", "As it is here"), &ours.to, saving(ours.to.clone()))),
            Some(choice(
                "keep-theirs",
                t!("Как за столом", "As it is at the table"),
                &saved,
                Callback::new(move |()| calculator.drop_edits(id)),
            )),
        ];
        Some(view! {
            {theirs.map(|changes| view! { <ChangeList heading=t!("За столом", "At the table") changes /> })}
            <ChangeList heading=here changes=ours />
            <ul class="list choices">{choices.into_iter().collect_view()}</ul>
        })
    };
    view! {
        <Sheet handle title>
            {content}
        </Sheet>
    }
}

#[component]
fn ChangeList(#[prop(into)] heading: Words, changes: Changes) -> impl IntoView {
    view! {
        <div>
            <h3>{heading}</h3>
            {changes.lines().iter().map(|line| view! { <p class="hint">{say(line)}</p> }).collect_view()}
        </div>
    }
}
