//! The two verdicts on a group: the book's, and the odds.

use leptos::prelude::*;

use super::gaps::Gaps;
use crate::attack::Gap;
use crate::encounter::{Blast, Danger, Encounter, Peril, Weight};
use crate::link::Panel;
use crate::text::{Isolated, Lang, Phrase};
use crate::tracker::GroupId;
use crate::ui::context::Saved;
use crate::ui::kit::*;

/// How far the scale goes past its last mark.
const OVERRUN: f64 = 1.25;

fn weight_of(id: Memo<Option<GroupId>>) -> Memo<Option<Weight>> {
    let saved = expect_context::<Saved>();
    Memo::new(move |_| saved.campaign(|campaign| Encounter::of(campaign, id.get()?).weight()))
}

#[component]
pub fn Scale(id: Memo<Option<GroupId>>) -> impl IntoView {
    let weight = weight_of(id);
    let place = |weight: &Weight, value: f64| {
        let end = weight.marks.last().map_or(1.0, |(_, mark)| f64::from(*mark) * OVERRUN);
        format!("{}%", 100.0 * (value / end).min(1.0))
    };
    let ticks = move || {
        let weight = weight.get()?;
        Some(
            weight
                .marks
                .iter()
                .map(|(_, mark)| view! { <i style:left=place(&weight, f64::from(*mark)) /> })
                .collect_view(),
        )
    };
    view! {
        <Show when=move || weight.read().is_some()>
            <div class="weight" role="status">
                <Figure
                    test_id="difficulty"
                    value=value_of(weight, |own| Value::named(&own.word(), own.difficulty.name().get(Lang::En)))
                />
                <span>
                    <Figure test_id="group-xp" value=value_of(weight, |own| Value::whole(own.experience())) />
                    {t!("\u{a0}опыта", "\u{a0}XP")}
                    {words_of(weight, Weight::multiplied)}
                </span>
                <div class="scale" aria-hidden="true">
                    <b style:width=move || weight.get().map(|own| place(&own, own.counted())) />
                    {ticks}
                </div>
                <small>{words_of(weight, Weight::marks_in_words)}</small>
            </div>
        </Show>
    }
}

#[component]
pub fn Odds(id: Memo<Option<GroupId>>) -> impl IntoView {
    let (saved, weight) = (expect_context::<Saved>(), weight_of(id));
    let danger = Memo::new(move |_| saved.campaign(|campaign| Some(Encounter::of(campaign, id.get()?).danger())));
    let perils = move || danger.get().map(|own| own.perils).unwrap_or_default();
    let has_blast = Memo::new(move |_| danger.read().as_ref().is_some_and(|own| own.worst_blast.is_some()));
    let chance = |test_id, chance: Option<f64>, more: Phrase| {
        view! {
            <td style:background-size=format!("{}% 0.25rem", 100.0 * chance.unwrap_or(0.0))>
                <Figure test_id value=chance.map(Value::roughly) />
                <small>{say(&more)}</small>
            </td>
        }
    };
    let row = move |peril: Peril| {
        let blast = peril.blast.map(Result::ok);
        let dies = blast.iter().flatten().find(|own| own.dies > 0.0).map(Blast::death_in_words);
        view! {
            <tr>
                <th scope="row">
                    <bdi>{peril.name}</bdi>
                    " "
                    <small>{say(&peril.points)}</small>
                </th>
                {chance("threat", peril.threat.ok(), Phrase::default())}
                {blast.map(|blast| chance("blast", blast.map(|own| own.drops), dies.unwrap_or_default()))}
            </tr>
        }
    };
    let too_large = words(move || {
        perils().iter().any(|peril| peril.gaps().contains(&Gap::TooLarge)).then_some(text!(
            "Группа слишком велика, чтобы точно посчитать шансы.",
            "The group is too large for exact odds."
        ))
    });
    let lacking = words(move || {
        perils().iter().flat_map(Peril::gaps).any(|gap| gap != Gap::TooLarge).then_some(text!(
            "Где прочерк, не хватает показателей персонажа: впишите их ниже.",
            "A dash means that a character’s figure is missing. Enter it below."
        ))
    });
    let left_out = words(move || {
        let list = |names: Vec<String>| Phrase::joined(", ", names.iter().map(|name| Phrase::of(&Isolated(name))));
        let unrated =
            Some(list(weight.get().map(|own| own.left_out).unwrap_or_default())).filter(|all| !all.is_empty());
        let unarmed = Some(list(danger.get()?.unarmed)).filter(|all| !all.is_empty());
        let unrated = unrated.map(|all| {
            phrase!(
                "В оценку не вошли (нет опасности или уровня): {0}.",
                "Left out of the verdict, with no challenge or level: {0}.",
                all
            )
        });
        let unarmed = unarmed.map(|all| {
            phrase!(
                "В расчёт шансов не вошли (атаки неизвестны): {0}.",
                "Left out of the odds, with no known attacks: {0}.",
                all
            )
        });
        Some(Phrase::joined(" ", unrated.into_iter().chain(unarmed)))
    });
    let working = move || {
        let rules = saved.campaign(|campaign| campaign.edition());
        let lines = weight.get().map(|own| own.working()).unwrap_or_default().into_iter();
        lines
            .chain(perils().iter().map(|peril| peril.working(rules)))
            .map(|line| view! { <p>{say(&line)}</p> })
            .collect_view()
    };
    view! {
        <Show
            when=move || !perils().is_empty()
            fallback=|| {
                view! {
                    <Hint text=t!(
                        "Добавьте на стол отряд, и здесь появится оценка боя.", "Bring the party to the table to see how hard this is."
                    ) />
                }
            }
        >
            <p class="greatest" data-testid="greatest">
                {words_of(danger, Danger::greatest)}
            </p>
            <Note text=lacking />
            <table class="perils">
                <thead>
                    <tr>
                        <th>{t!("Шанс упасть", "Chance to drop")}</th>
                        <th>{t!("все на одного", "all on one")}</th>
                        <Show when=move || has_blast.get()>
                            <th>{t!("по области", "area action")}</th>
                        </Show>
                    </tr>
                </thead>
                <tbody>{move || perils().into_iter().map(row).collect_view()}</tbody>
            </table>
            <Hint text=words(move || Some(danger.read().as_ref()?.totals(saved.campaign(|now| now.edition().terms)))) />
            <Note text=too_large />
            <Note text=left_out />
            {move || id.get().map(|id| view! { <Gaps id danger /> })}
            <Hint text=t!(
                "Не учтены заклинания, легендарные действия, тактика и лечение.",
                "Spells, legendary actions, tactics and healing are left out."
            ) />
            <div class="folds">
                <Fold panel=Panel::Working title=t!("Как это посчитано", "The working")>
                    <div class="stack tight working">{working}</div>
                </Fold>
            </div>
        </Show>
    }
}
