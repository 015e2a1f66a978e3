//! A creature's immunities, resistances and vulnerabilities.

use leptos::prelude::*;

use crate::damage::{DamageType, Defence, Defences, Scope, Stance};
use crate::form::defence::{DefenceForm, POINTS};
use crate::monster::Profile;
use crate::rules::RuleSet;
use crate::ui::kit::*;

/// `on_change` is told whether it is to have that defence.
#[component]
pub fn DefenceFields(
    #[prop(into)] profile: Signal<Profile>,
    #[prop(into)] rules: Signal<&'static RuleSet>,
    #[prop(into)] on_change: Callback<(Stance, Defence, bool)>,
) -> impl IntoView {
    let form = RwSignal::new(DefenceForm::default());
    let item = move |(stance, defence): (Stance, Defence)| {
        let title = Defences(vec![defence.clone()]).words(stance);
        view! {
            <li data-testid="defence">
                <p>{say(&title)}</p>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать: {0}", "Remove: {0}", title)
                    on_press=move || on_change.run((stance, defence.clone(), false))
                />
            </li>
        }
    };
    let add = move || {
        let typed = form.get();
        if let Ok(defence) = typed.read() {
            on_change.run((typed.stance, defence, true));
            form.set(DefenceForm { points: String::new(), except: String::new(), ..typed });
        }
    };
    let stances = || Stance::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    let stance = Binding::new(
        move || Stance::ALL[form.read().stance as usize].1.to_owned(),
        move |id| _ = Stance::ALL.iter().find(|(_, own, _)| *own == id).map(|(own, ..)| form.write().stance = *own),
    );
    let scopes = || {
        let all = [Scope::All, Scope::Physical].into_iter().chain(DamageType::all().map(Scope::Only));
        all.map(|own| Choice::new(own.id(), &own)).collect::<Vec<_>>()
    };
    let scope = Binding::new(
        move || form.read().scope.id().to_owned(),
        move |id| _ = Scope::find(&id).map(|own| form.write().scope = own),
    );
    let has_points = move || form.read().stance != Stance::Immune && rules.get().wounds.damage.has_points;
    let except = words(move || match form.read().stance {
        Stance::Vulnerable => text!("Только если", "Only if"),
        _ => text!("Кроме", "Except"),
    });
    view! {
        <OnEnter class="fields" action=add>
            <ul class="list">{move || profile.read().all_defences().into_iter().map(item).collect_view()}</ul>
            <Segments label=t!("Вид защиты", "Its kind") choices=stances binding=stance />
            <Select label=t!("К чему", "To") choices=scopes binding=scope.test_id("defence-type") />
            <Show when=has_points>
                <TextField
                    label=fixed(POINTS.name)
                    digits=true
                    binding=Binding::to(field!(form.points)).test_id("defence-points")
                />
            </Show>
            <TextField
                label=except
                placeholder=t!("серебро", "silver")
                binding=Binding::to(field!(form.except)).test_id("defence-except")
            />
            <Button
                test_id="add-defence"
                label=t!("Добавить", "Add")
                disabled=move || form.get().read().is_err()
                on_press=add
            />
            <Alert text=words(move || form.get().read().err()) />
        </OnEnter>
    }
}
