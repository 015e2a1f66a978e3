use std::collections::HashMap;
use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::rules::RuleSet;
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature, CreatureId, Risk};
use crate::ui::context::{Pad, Saved, Selected};
use crate::ui::kit::*;

/// How a row stands, apart from its creature.
#[derive(Clone, Copy, Default, PartialEq)]
struct Standing {
    is_ally: bool,
    has_turn: bool,
    is_selected: bool,
    is_one_of_several: bool,
    risk: Option<Risk>,
    foreign_rules: Option<&'static RuleSet>,
}

/// A signal for each row, which one effect keeps in step. Were the rows to read the campaign themselves, a hit on one
/// would wake them all.
#[derive(Clone, Copy)]
pub struct RowSignals {
    rows: StoredValue<HashMap<CreatureId, RowSignal>>,
    saved: Saved,
    selected: Selected,
    pad: Pad,
}

#[derive(Clone)]
struct RowSignal {
    creature: ArcRwSignal<Creature>,
    standing: ArcRwSignal<Standing>,
}

impl RowSignals {
    pub fn new(pad: Pad) -> RowSignals {
        let signals =
            RowSignals { rows: StoredValue::default(), saved: expect_context(), selected: expect_context(), pad };
        Effect::new(move || signals.saved.campaign(|campaign| signals.update(campaign)));
        signals
    }

    fn update(self, campaign: &Campaign) {
        let selection = self.selected.now.get();
        let mut rows = self.rows.write_value();
        let old = std::mem::take(&mut *rows);
        for creature in &campaign.creatures {
            let is_selected = selection.has(creature.id);
            let standing = Standing {
                is_ally: creature.place.group.is_none(),
                has_turn: campaign.fight.is_some_and(|fight| fight.turn == creature.id),
                is_selected,
                is_one_of_several: is_selected && selection.0.len() > 1,
                risk: is_selected.then(|| self.pad.risk(creature)).flatten(),
                foreign_rules: campaign.foreign_rules(creature),
            };
            let fresh = || RowSignal { creature: ArcRwSignal::new(creature.clone()), standing: ArcRwSignal::default() };
            let row = old.get(&creature.id).cloned().unwrap_or_else(fresh);
            if *row.creature.read_untracked() != *creature {
                row.creature.set(creature.clone());
            }
            if row.standing.get_untracked() != standing {
                row.standing.set(standing);
            }
            rows.insert(creature.id, row);
        }
    }

    /// A new row may be drawn before the effect has run.
    fn of(self, id: CreatureId) -> Option<RowSignal> {
        if !self.rows.read_value().contains_key(&id) {
            untrack(|| self.saved.campaign(|campaign| self.update(campaign)));
        }
        self.rows.read_value().get(&id).cloned()
    }
}

#[component]
pub fn Row(id: CreatureId, signals: RowSignals) -> impl IntoView {
    let (RowSignals { selected, pad, .. }, row) = (signals, signals.of(id)?);
    let (creature, standing) = (RwSignal::from(row.creature), RwSignal::from(row.standing));
    let part = move |read: fn(&Creature) -> String| Signal::derive(move || read(&creature.read()));
    let name = Words::from(Memo::new(move |_| creature.read().name.clone()));
    let looks = move |percent: RangeInclusive<u64>| move || percent.contains(&creature.read().percent_left());
    let remarks = words(move || {
        let (Standing { risk, foreign_rules, .. }, mut remarks) = (standing.get(), Phrase::default());
        let parts = [Phrase::of(&risk), creature.read().remarks(), Phrase::of(&foreign_rules.map(|rules| rules.name))];
        for part in parts.iter().filter(|part| !part.is_empty()) {
            remarks.append(" · ", part);
        }
        remarks
    });
    Some(view! {
        <li
            class:down=looks(0..=0)
            class:grave=looks(1..=25)
            class:hurt=looks(26..=50)
            class:ally=move || standing.get().is_ally
            class:turn=move || standing.get().has_turn
            class:selected=move || standing.get().is_selected
        >
            <Switch name is_on=move || standing.get().is_selected on_flip=move || selected.toggle(id) />
            <button class="creature" data-testid="creature" data-value=name on:click=move |_| selected.set(vec![id])>
                <i>{part(|creature| say(&creature.place.initiative))}</i>
                <bdi>{name}</bdi>
                <span class="armour">
                    {part(|creature| say(
                        &creature.profile.armour_class.map(|class| phrase!("КД {0}", "AC {0}", class)),
                    ))}
                </span>
                <b>{part(|creature| say(&creature.points_in_words()))}</b>
                <small>{remarks}</small>
                <span class="health" style:width=part(|creature| format!("{}%", creature.percent_left())) />
            </button>
            <Show when=move || standing.get().is_one_of_several>
                <Button
                    label=t!("спас", "saved")
                    name=t!(
                        "{0}: спас пройден, половина урона", "{0} saved, for half damage", name.get()
                    )
                    pressed=move || pad.pending.read().saved.has(id)
                    on_press=move || pad.pending.write().saved.toggle(id)
                />
            </Show>
        </li>
    })
}
