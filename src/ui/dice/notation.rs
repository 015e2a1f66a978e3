//! The notation, by examples that can be rolled.

use leptos::prelude::*;

use super::DiceTray;
use super::kept::RollAgain;
use crate::link::Panel;
use crate::text::{Phrase, Text};
use crate::ui::kit::*;

const EXAMPLES: &[(&str, i32, Text)] = &[
    ("4d6kh3", 6, text!("Шесть характеристик", "Six ability scores")),
    ("2d20kl1", 1, text!("Оставить худшую", "Keep the lowest")),
    ("2d6r<=2", 1, text!("Перебросить один раз", "Reroll once")),
    ("1d8rr1", 1, text!("Перебрасывать единицы", "Reroll every 1")),
    ("3d6!", 1, text!("Взрывные кости", "Exploding dice")),
    ("2d6!!", 1, text!("Взрыв в ту же кость", "Compounding dice")),
    ("2d8p", 1, text!("Пробивающие кости", "Penetrating dice")),
    ("{1d8,2d4,4}kh2", 1, text!("Лучшие из итогов", "The best of some totals")),
    ("(1d4)d6", 1, text!("Случайное число костей", "A rolled number of dice")),
    ("1d20min10", 1, text!("Не меньше 10", "At least 10")),
    ("6d10cs>=8", 1, text!("Число успехов", "Count successes")),
    ("3d6x10", 1, text!("Умножение", "Multiply")),
    ("ceil(8d6/2)", 1, text!("Округлить вверх", "Round up")),
    ("max(1,1d4-2)", 1, text!("Большее из двух", "The higher of two")),
    ("4dF", 1, text!("Кости Fate", "Fate dice")),
    ("1d8+2d6[fire]", 1, text!("С подписью", "With a label")),
];

#[component]
pub fn Notation(tray: DiceTray) -> impl IntoView {
    let example = move |&(formula, times, title): &(&str, i32, Text)| {
        view! {
            <li>
                <RollAgain tray title=Phrase::of(&title) formula=formula.to_owned() times />
            </li>
        }
    };
    view! {
        <Fold panel=Panel::Notation title=t!("Как писать формулы", "How to write formulas")>
            <div class="stack">
                <Hint text=t!(
                    "Вместо d можно писать к или д. Можно вставить атаку монстра или фразу из заклинания целиком. Нажмите на пример, чтобы бросить его.",
                    "A monster’s attack or a spell’s sentence can be pasted whole. Tap an example to roll it."
                ) />
                <ul class="list">{EXAMPLES.iter().map(example).collect_view()}</ul>
            </div>
        </Fold>
    }
}
