//! One weapon's figures, and a round rolled with it.

use leptos::prelude::*;

use crate::attack::{Attack, Defender, Fall, Outlook};
use crate::browser::entropy;
use crate::dice::{Formula, Odds};
use crate::form::AttackForm;
use crate::ui::context::Route;
use crate::ui::dice::DiceTray;
use crate::ui::kit::*;

/// The odds of its damage are kept apart from its outlook, so that typing a number does not compute them again.
#[derive(Clone, Copy)]
pub struct Weapon {
    form: MappedSignal<AttackForm>,
    is_second: bool,
    damage: Memo<Option<Formula>>,
    defender: Memo<Option<Defender>>,
    pub outlook: Memo<Option<Outlook>>,
}

impl Weapon {
    pub fn first(tray: DiceTray) -> Weapon {
        Weapon::new(
            tray.attack,
            false,
            Memo::new(move |_| tray.formula.read().as_ref().map(Formula::uncritical)),
            tray.odds,
        )
    }

    pub fn second(tray: DiceTray) -> Weapon {
        let (form, route) = (tray.attack, expect_context::<Route>());
        let damage =
            Memo::new(move |_| Some(form.read().read().ok()?.second?.1).filter(|_| route.error.read().is_none()));
        Weapon::new(form, true, damage, Memo::new(move |_| damage.read().as_ref().map(Formula::odds)))
    }

    fn new(
        form: MappedSignal<AttackForm>,
        is_second: bool,
        damage: Memo<Option<Formula>>,
        odds: Memo<Option<Odds>>,
    ) -> Weapon {
        let defender = Memo::new(move |_| Some(form.read().read().ok()?.defender));
        let criticals = Memo::new(move |_| Some(aim(form, is_second)?.0.criticals));
        let through = Memo::new(move |_| {
            Some(defender.read().as_ref()?.odds(damage.read().as_ref()?, odds.read().as_ref()?, criticals.get()?))
        });
        let outlook = Memo::new(move |_| {
            let (attack, hit_points) = aim(form, is_second)?;
            Some(Outlook::of(&attack, through.read().as_ref()?, hit_points))
        });
        Weapon { form, is_second, damage, defender, outlook }
    }

    pub fn name(self) -> String {
        self.damage.read().as_ref().map_or("—", Formula::text).to_owned()
    }
}

/// A weapon's attack, and the target's hit points.
fn aim(form: MappedSignal<AttackForm>, is_second: bool) -> Option<(Attack, Option<i32>)> {
    let matchup = form.read().read().ok()?;
    Some((if is_second { matchup.second?.0 } else { matchup.first }, matchup.hit_points))
}

#[component]
pub fn WeaponFigures(weapon: Weapon) -> impl IntoView {
    let Weapon { form, is_second, damage, defender, outlook } = weapon;
    let stat = move |label, ids: [&'static str; 2], read: fn(&Outlook) -> Option<Value>| {
        let value = move || read(outlook.read().as_ref()?);
        view! { <Stat label test_id=ids[usize::from(is_second)] value /> }.into_any()
    };
    let rolled = RwSignal::new(Vec::new());
    let messages = expect_context::<Messages>();
    let roll = move || {
        let (Some((attack, _)), Some(damage)) = (aim(form, is_second), damage.get()) else { return };
        let rows = attack
            .roll(&damage, &defender.get().unwrap_or_default(), &mut entropy::roller())
            .map(|swings| attack.table(&swings));
        rolled.set(rows.map_err(|message| messages.tell(message)).unwrap_or_default());
    };
    // A roll stays only as long as the page shows what was rolled.
    Effect::new(move || {
        form.track();
        damage.track();
        rolled.set(Vec::new());
    });
    let stats = vec![
        stat(t!("Шанс попасть", "Chance to hit"), ["hit-chance", "second-hit-chance"], |all| {
            Some(Value::chance(all.hit_chance))
        }),
        stat(t!("Урон за раунд", "Damage a round"), ["round-damage", "second-round-damage"], |all| {
            all.round_damage.map(Value::decimal)
        }),
        stat(t!("Свалит за раунд", "Drops it in round 1"), ["drop-chance", "second-drop-chance"], |all| {
            Some(Value::chance(all.fall.as_ref()?.by_round[0]))
        }),
        stat(t!("Раундов в среднем", "Rounds on average"), ["rounds", "second-rounds"], |all| {
            Some(Value::decimal(all.fall.as_ref()?.mean_rounds))
        }),
    ];
    let rounds = move || outlook.get().and_then(|all| all.fall).as_ref().map(Fall::table).unwrap_or_default();
    view! {
        <div class="stack tight">
            <h3>{move || weapon.name()}</h3>
            <dl class="stats">{stats}</dl>
            <Note text=words(move || outlook.read().as_ref()?.limit) />
            <DataTable rows=rounds />
            <Button
                test_id=if is_second { "second-roll-attack" } else { "roll-attack" }
                label=t!("Атаковать", "Attack")
                icon=icon::D20
                disabled=move || outlook.read().is_none()
                repeats=true
                on_press=roll
            />
            <div role="status">
                <DataTable rows=move || rolled.get() />
            </div>
        </div>
    }
}
