//! The Roll button and what it rolled.

use leptos::prelude::*;

use super::tray::{DiceTray, LastRoll};
use crate::dice::{Fate, Roll, Thrown};
use crate::link::Page;
use crate::text::{Isolated, Lang, Phrase, Text};
use crate::ui::context::{Amount, Route};
use crate::ui::kit::*;

/// Ten terms of a hundred dice; more would only slow the page.
const MOST_DICE_SHOWN: usize = 1000;

/// The button and the total share one bar, which stays in sight.
#[component]
pub fn RollBar(tray: DiceTray, last: Memo<Option<LastRoll>>, #[prop(into)] title: Words) -> impl IntoView {
    let is_off = move || tray.to_roll().is_none();
    let caption = words_of(last, |last| match last.rolls() {
        [] => Phrase::default(),
        [roll] => Phrase::of(&roll.natural().map(|face| phrase!("натуральная {0}!", "natural {0}!", face))),
        _ => phrase!("в сумме", "in all"),
    });
    let total = move || {
        let sum: i64 = last.read().as_ref()?.outcome.as_ref().ok()?.iter().map(|roll| i64::from(roll.total)).sum();
        Some(Value::number(&sum, sum as f64))
    };
    // Two names for one animation, so that it starts again on every roll.
    let class = move || match &*last.read() {
        Some(last) => {
            let natural = match last.rolls() {
                [roll] => roll.natural().map_or("", |face| if face == 1 { " natural-1" } else { " natural-20" }),
                _ => "",
            };
            [["even", "odd"][last.number as usize % 2], natural].concat()
        }
        None => (if is_off() { "off" } else { "" }).to_owned(),
    };
    view! {
        <Headline title caption test_id="total" value=total class>
            <Button
                test_id="roll"
                label=t!("Бросить", "Roll")
                icon=icon::D20
                disabled=is_off
                repeats=true
                on_press=move || tray.roll()
            />
        </Headline>
    }
}

#[component]
pub fn Faces(last: Memo<Option<LastRoll>>) -> impl IntoView {
    let subtotals = words_of(last, |last| {
        let mut words = Phrase::default();
        for (label, points) in last.rolls().iter().filter(|_| last.rolls().len() == 1).flat_map(|roll| &roll.subtotals)
        {
            let label = if label.is_empty() { phrase!("прочее", "other") } else { Phrase::of(&Isolated(label)) };
            words.append(" · ", &phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", points, label));
        }
        words
    });
    view! {
        <div class="tray">
            {move || last.read().as_ref().map(lines).unwrap_or_default()} <p class="subtotals" data-testid="subtotals">
                {subtotals}
            </p> <Alert text=words_of(last, |last| last.outcome.clone().err().unwrap_or_default()) />

        </div>
    }
}

#[component]
pub fn RollResult(tray: DiceTray, last: Memo<Option<LastRoll>>) -> impl IntoView {
    let (route, Amount(typed)) = (expect_context::<Route>(), expect_context());
    let amount = move || match last.read().as_ref()?.rolls() {
        [roll] if !route.is_embed.get() && roll.total > 0 => Some(roll.total),
        _ => None,
    };
    let send = move || {
        if let Some(total) = amount() {
            typed.set(total.to_string());
        }
        route.go_to(Page::Table);
    };
    let all = move || Roll::together(last.read().as_ref().map_or(&[], LastRoll::rolls));
    view! {
        <RollBar tray last title=words_of(last, |last| phrase!("Бросок {0}", "Roll {0}", last.number)) />
        <div class="answer">
            <Faces last />
            <Show when=move || last.read().is_none()>
                <p class="hint invitation">
                    {t!(
                        "Нажмите на кость, «Бросить» или Enter.", "Tap a die, Roll or Enter."
                    )}
                </p>
            </Show>
            <div class="after-roll">
                <dl class="stats" class:needless=move || all().kept().len() < 2>
                    <Stat
                        label=t!("Только кости", "Dice alone")
                        test_id="dice-sum"
                        value=move || all().per_die().map(|_| Value::whole(all().dice_sum()))
                    />
                    <Stat
                        label=t!("Среднее на кость", "Average per die")
                        test_id="per-die"
                        value=move || all().per_die().map(Value::decimal)
                    />
                </dl>
                <Show when=move || amount().is_some()>
                    <Button
                        class="quiet"
                        test_id="to-amount"
                        label=t!("На стол", "To the table")
                        icon=icon::PARTY
                        on_press=send
                    />
                </Show>
            </div>
        </div>
    }
}

/// One for each time that it was rolled.
fn lines(last: &LastRoll) -> Vec<AnyView> {
    let (terms, rolls, mut room) = (last.formula.terms(), last.rolls(), MOST_DICE_SHOWN);
    let small = |text: &str| view! { <small>{text.to_owned()}</small> }.into_any();
    let line = |roll: &Roll| {
        let mut pieces = Vec::from_iter((rolls.len() > 1).then(|| view! { <b>{say(&roll.total)}</b> }.into_any()));
        for (term, throw) in terms.iter().zip(&roll.throws) {
            let shown = throw.dice.len().min(room);
            room -= shown;
            pieces.extend((terms.len() > 1).then(|| small(term)));
            pieces.extend(throw.dice[..shown].iter().map(die));
            pieces.extend((shown < throw.dice.len()).then(|| small("…")));
        }
        view! { <div>{pieces}</div> }.into_any()
    };
    rolls.iter().map(line).collect()
}

fn die(die: &Thrown) -> AnyView {
    let (class, fate): (_, Option<Text>) = match die.fate {
        Fate::Kept => ("", None),
        Fate::Counted => ("counted", Some(text!("засчитана", "counted"))),
        Fate::Missed => ("missed", Some(text!("не засчитана", "not counted"))),
        Fate::Dropped => ("gone", Some(text!("отброшена", "dropped"))),
        Fate::Rerolled => ("gone", Some(text!("переброшена", "rerolled"))),
    };
    let (mut face, mut meaning) = (Phrase::of(&die.natural), Phrase::of(&die.face));
    if die.face != die.natural {
        face.append("→", &die.face);
    }
    if die.fate == Fate::Rerolled {
        face.append("", &"↻");
    }
    if die.exploded {
        face.append("", &"!");
    }
    for words in [fate, die.exploded.then_some(text!("взорвалась", "exploded"))].iter().flatten() {
        meaning.append(", ", words);
    }
    let natural = match die.natural {
        _ if !die.is_critical() => "",
        1 => "fumble",
        _ => "counted",
    };
    view! {
        <span
            class=format!(
                "die d{} {class} {natural}",
                if face.get(Lang::En).chars().count() > 3 { 0 } else { die.sides },
            )
            role="img"
            aria-label=say(&meaning)
            title=say(&meaning)
            data-testid=die.is_kept().then_some("die")
            data-value=die.is_kept().then(|| die.face.to_string())
        >
            {say(&face)}
        </span>
    }
    .into_any()
}
