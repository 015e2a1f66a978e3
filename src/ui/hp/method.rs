//! What is done with the hit dice, and their rolls.

use leptos::prelude::*;

use super::leave_out::LeaveOut;
use crate::browser::entropy;
use crate::dice::die_name;
use crate::form::character::{Field, RollField};
use crate::form::{CharacterForm, HpForm};
use crate::ledger::Die;
use crate::link::Panel;
use crate::rules::{HouseRule, Method};
use crate::text::Phrase;
use crate::ui::context::Calculator;
use crate::ui::kit::*;

#[component]
pub fn MethodPanel(calculator: Calculator) -> impl IntoView {
    let draft = calculator.draft;
    let method = move || draft.form.read().chosen_method();
    let has_dice = move || draft.rules.get().has_dice();
    let messages = draft.messages(|field| field.panel() == Some(Panel::Method));
    let choices = move || {
        draft.rules.get().methods.iter().map(|method| Choice::new(method.id(), &method.name())).collect::<Vec<_>>()
    };
    let house_rule = move |rule: HouseRule| {
        view! {
            <Switch
                label=fixed(rule.name())
                hint=fixed(rule.hint())
                is_on=move || draft.form.read().plays_by(rule)
                on_flip=move || draft.edit(|form| form.toggle_house_rule(rule))
            />
        }
    };
    view! {
        <Show when=move || !has_dice() && !messages.read().is_empty()>
            <div class="card stack">
                <Alert text=messages />
                <LeaveOut draft field=Field::Method />
                <LeaveOut draft field=Field::HouseRules />
            </div>
        </Show>
        <Show when=has_dice>
            <Fold
                panel=Panel::Method
                title=words(move || draft.rules.get().terms.hit_dice())
                status=words(move || method().map(Method::name))
            >
                <div class="stack">
                    <Segments label=t!("Способ", "Method") choices binding=draft.bind(Field::Method) />
                    <Hint text=words(move || method().map(Method::hint)) />
                    <Show when=move || method() == Some(Method::Rolled)>
                        <Rolls calculator is_rival=false />
                    </Show>
                    <Alert text=messages />
                    <LeaveOut draft field=Field::HouseRules />
                    <div>
                        <h3>{t!("Домашние правила", "House rules")}</h3>
                        {[HouseRule::MaxFirst, HouseRule::RerollOnes, HouseRule::AtLeastFixed]
                            .into_iter()
                            .map(house_rule)
                            .collect_view()}
                    </div>
                </div>
            </Fold>
        </Show>
    }
}

#[component]
pub fn Rolls(calculator: Calculator, is_rival: bool) -> impl IntoView {
    let draft = if is_rival { calculator.rival } else { calculator.draft };
    let build: fn(&mut HpForm) -> &mut CharacterForm = match is_rival {
        true => |form| form.rival.as_mut().unwrap_or(&mut form.character),
        false => |form| &mut form.character,
    };
    let field = move |RollField { slot, label, die }| {
        let (label, sides) = (words(move || label.clone()), words(move || die_name(die.sides)));
        // A level that took a method's value shows that value, as what it is until a roll is typed.
        let placeholder = move || match draft.form.read().taken_by(slot) {
            Some(method) => say(&phrase!("= {0}", "= {0}", Die { face: method.face(), ..die }.shown())),
            None => sides.get(),
        };
        let roll = move || calculator.change(|form| build(form).roll_die(slot, &mut entropy::roller()));
        // Undo goes back to the roll, not to each step of rubbing it out.
        let is_being_replaced = StoredValue::new(false);
        let on_input = move |typed: String| {
            calculator.change(|form| {
                let words = build(form).type_roll(slot, &typed);
                let was_being_replaced = std::mem::replace(&mut *is_being_replaced.write_value(), !words.is_empty());
                if was_being_replaced && typed.is_empty() { Phrase::default() } else { words }
            });
        };
        let binding = draft.bind(Field::Roll(slot)).on_input(on_input);
        view! {
            <TextField label placeholder digits=true binding=binding.test_id("level-roll")>
                <IconButton
                    icon=icon::D20
                    name=t!("{0}: бросить {1}", "{0}: roll a {1}", label.get(), sides.get())
                    on_press=roll
                />
            </TextField>
        }
    };
    view! {
        <div class="rolls">
            <For
                each=move || draft.form.read().roll_fields()
                key=|field| (field.slot, field.label.clone(), field.die.sides)
                children=field
            />
        </div>
        <Button
            label=t!("Бросить за пустые уровни", "Roll the empty levels")
            icon=icon::D20
            disabled=move || draft.form.read().empty_rolls().is_empty()
            on_press=move || draft.edit(|form| form.roll_empty_dice(&mut entropy::roller()))
        />
    }
}
