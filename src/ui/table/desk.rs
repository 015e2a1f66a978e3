//! What the table's views share, and what both its buttons and its keys do.

use leptos::prelude::*;

use crate::attack::routine;
use crate::browser::{entropy, screen};
use crate::library::Command;
use crate::text::{Isolated, Phrase};
use crate::tracker::{self, Action, Answer, Creature, CreatureId, Deed, Due, EntryId, PendingHit, Purpose, Volley};
use crate::ui::context::{Pad, Saved, Selected, Undo};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Desk {
    pub saved: Saved,
    pub selected: Selected,
    pub pad: Pad,
    pub sheets: Sheets,
    /// The creature that was selected last.
    pub chosen: Memo<Option<Creature>>,
    /// What waits for an answer, and from whom.
    pub asked: Memo<Option<(Creature, Due)>>,
    /// The monster whose powers are on show: the one that was called on, or else the one whose turn it is.
    pub actor: Memo<Option<Creature>>,
    pub called: RwSignal<Option<CreatureId>>,
    /// As it was rolled.
    pub volley: RwSignal<Option<Volley>>,
    pub count: Memo<usize>,
    pub is_fighting: Memo<bool>,
    /// Whether a tap on a row adds to the selection.
    pub is_picking: RwSignal<bool>,
    /// On a touch screen: whether the digits are out, among several creatures.
    pub has_digits: RwSignal<bool>,
    /// Why the last amount was not dealt.
    pub refusal: RwSignal<Phrase>,
    /// What was last undone, and the entry that was then the latest.
    pub undone: RwSignal<(Option<EntryId>, Phrase)>,
    /// The selection that an export has put aside.
    aside: StoredValue<Option<Vec<CreatureId>>>,
    undo: Undo,
}

#[derive(Clone, Copy)]
pub struct Sheets {
    pub more: SheetHandle,
    pub details: SheetHandle,
    pub add: SheetHandle,
    pub order: SheetHandle,
    pub rest: SheetHandle,
    pub level_up: SheetHandle,
    pub share: SheetHandle,
    pub remedies: SheetHandle,
    pub effects: SheetHandle,
    pub save: SheetHandle,
    pub volley: SheetHandle,
    pub keys: SheetHandle,
}

impl Desk {
    pub fn provide() -> Desk {
        let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
        let [more, details, add, order, rest, level_up, share, remedies, effects, save, volley, keys] =
            [(); _].map(|()| SheetHandle::new());
        let called = RwSignal::new(None);
        let desk = Desk {
            saved,
            selected,
            pad: expect_context(),
            sheets: Sheets { more, details, add, order, rest, level_up, share, remedies, effects, save, volley, keys },
            chosen: Memo::new(move |_| saved.campaign(|now| now.creature(selected.now.read().chosen()?).cloned())),
            asked: Memo::new(move |_| {
                saved.campaign(|now| {
                    now.next_due(selected.now.read().chosen()).map(|(one, due)| (one.clone(), due.clone()))
                })
            }),
            actor: Memo::new(move |_| {
                saved.campaign(|now| {
                    called
                        .get()
                        .and_then(|id| now.creature(id))
                        .or(now.whose_turn())
                        .filter(|one| one.can_act())
                        .cloned()
                })
            }),
            called,
            volley: RwSignal::default(),
            count: Memo::new(move |_| saved.campaign(|campaign| campaign.creatures.len())),
            is_fighting: Memo::new(move |_| saved.campaign(|campaign| campaign.fight.is_some())),
            is_picking: RwSignal::new(false),
            has_digits: RwSignal::new(false),
            refusal: RwSignal::default(),
            undone: RwSignal::default(),
            aside: StoredValue::default(),
            undo: expect_context(),
        };
        Effect::new(move || {
            desk.pad.amount.text.track();
            selected.now.track();
            desk.refusal.set_if_changed(Phrase::default());
        });
        let turn = Memo::new(move |_| saved.campaign(|campaign| campaign.fight.map(|fight| fight.turn)));
        Effect::new(move || {
            called.set_if_changed(None);
            if let Some(id) = turn.get() {
                uncover(id);
            }
        });
        Effect::new(move || {
            if !share.is_open()
                && let Some(ids) = desk.aside.write_value().take()
            {
                selected.set(ids);
            }
        });
        provide_context(desk);
        desk
    }

    pub fn is_alone(self) -> bool {
        self.count.get() == 1
    }

    /// Whether the tools and the choice of campaign have room on the page.
    pub fn is_at_leisure(self) -> bool {
        !self.is_alone() && !self.is_fighting.get()
    }

    /// Whether a hit is being put together.
    pub fn is_aiming(self) -> bool {
        self.is_picking.get() || self.pad.typed.read().is_some() || *self.pad.pending.read() != PendingHit::default()
    }

    /// Something of the chosen creature, or the default while there is none.
    pub fn of_chosen<T: Default>(self, read: impl FnOnce(&Creature) -> T) -> T {
        self.chosen.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn has_several_targets(self) -> bool {
        self.selected.now.read().0.len() > 1
    }

    /// Their names, or the first of them.
    pub fn targets(self) -> Phrase {
        const MOST_NAMED: usize = 6;
        let selection = self.selected.now.get();
        let names = self.saved.campaign(|campaign| {
            let targets = campaign.creatures.iter().filter(|one| selection.has(one.id)).take(MOST_NAMED);
            Phrase::joined(", ", targets.map(|one| Phrase::of(&Isolated(&one.name))))
        });
        match selection.0.len() {
            ..=1 => names,
            count @ ..=MOST_NAMED => phrase!("{0} {0:цель|цели|целей}: {1}", "{0} targets: {1}", count, names),
            count => phrase!("{0} {0:цель|цели|целей}: {1}…", "{0} targets: {1}…", count, names),
        }
    }

    pub fn answer(self, answer: Answer) {
        if let Some((one, due)) = self.asked.get() {
            self.saved.act(Action::On(vec![one.id], Deed::Answer(due, answer)));
        }
    }

    pub fn pick(self, id: CreatureId, adds: bool) {
        if adds || self.is_picking.get() {
            self.selected.toggle(id);
        } else {
            self.selected.set(vec![id]);
            // A monster's target is for its buttons, which the digits would push away.
            self.has_digits.set_if_changed(self.actor.read().as_ref().is_none_or(|actor| actor.id == id));
        }
        uncover(id);
    }

    /// The one target that was there is more likely the last one hit than one of the next.
    pub fn toggle_picking(self) {
        let is_picking = !self.is_picking.get();
        if is_picking && !self.has_digits.get() && !self.has_several_targets() {
            self.selected.set(Vec::new());
        }
        self.is_picking.set(is_picking);
        self.has_digits.set_if_changed(false);
    }

    pub fn deal(self, purpose: Purpose) {
        let Desk { saved, selected, pad, .. } = self;
        match pad.amount.value().map(|typed| pad.pending.read().formula(typed)) {
            Some(Some(_)) if self.chosen.read().is_none() => {
                self.refusal.set(phrase!("Сначала выберите цель.", "First choose a target."))
            }
            Some(Some(formula)) => {
                let action = pad.pending.read().action(purpose, formula, &selected.now.read());
                match saved.try_run(Command::Act(saved.campaign_id(), action)) {
                    Ok(_) => self.put_away(),
                    Err(refusal) => self.refusal.set(Phrase::of(&refusal)),
                }
            }
            Some(None) => {
                self.refusal.set(phrase!("Сначала введите число или формулу.", "First enter a number or a formula."))
            }
            None => {}
        }
    }

    /// Rolls the actor's powers at these places against the target. A blast goes to the pad, for all who are selected.
    pub fn use_powers(self, uses: &[usize]) {
        let Some(actor) = self.actor.get() else { return };
        let target = self.chosen.get().filter(|one| !self.has_several_targets() && actor.may_attack(one));
        self.put_away();
        if let [at] = uses
            && let Some(blast) = PendingHit::of_blast(&actor, *at)
        {
            self.selected.set(self.selected.ids().into_iter().filter(|id| *id != actor.id).collect());
            self.pad.start(blast);
            return self.is_picking.set(true);
        }
        let Some(target) = target else {
            return self.refusal.set(phrase!("Сначала выберите одну цель.", "First choose one target."));
        };
        match self.saved.campaign(|now| Volley::roll(now, &actor, uses, &target, &mut entropy::roller())) {
            Ok(volley) => {
                self.volley.set(Some(volley));
                self.sheets.volley.open();
                let first = "dialog[open] :is(input[type=text]:not([inputmode]), .primary)";
                screen::focus_soon(first.to_owned());
            }
            Err(error) => self.refusal.set(error.kind.cause()),
        }
    }

    pub fn use_routine(self) {
        if let Some(actor) = self.actor.get().filter(|one| !routine(one.powers()).is_empty()) {
            self.use_powers(&routine(actor.powers()));
        }
    }

    /// Clears the pad for the next amount.
    pub fn put_away(self) {
        if !self.pad.amount.text.read().is_empty() {
            self.pad.amount.clear();
        }
        self.pad.reset();
        self.is_picking.set_if_changed(false);
        self.has_digits.set_if_changed(false);
        expect_context::<Messages>().clear();
    }

    pub fn can_undo(self) -> bool {
        self.undo.next().is_some()
    }

    pub fn take_back(self) {
        self.pad.reset();
        let words = self.undo.run();
        self.undone.set((self.undo.next(), words));
    }

    /// One who must roll against death is selected for it.
    pub fn next_turn(self) {
        self.saved.act(Action::NextTurn);
        if self.pad.pending.read().source.is_some() {
            self.pad.reset();
        }
        self.is_picking.set_if_changed(false);
        self.has_digits.set_if_changed(false);
        if let Some(id) =
            self.saved.campaign(|now| now.whose_turn().filter(|one| one.dying_turn().is_some()).map(|one| one.id))
        {
            self.selected.set(vec![id]);
        }
    }

    pub fn toggle_concentration(self) {
        let is_on = self.of_chosen(|one| one.has(&tracker::Effect::CONCENTRATION));
        self.selected.do_to_chosen(if is_on { Deed::End } else { Deed::Begin }(tracker::Effect::CONCENTRATION));
    }

    /// Those who are exported do not become the next targets.
    pub fn export(self, ids: Vec<CreatureId>) {
        self.aside.set_value(Some(self.selected.ids()));
        self.selected.set(ids);
        self.sheets.share.open();
    }

    pub fn open_for_typing(self, sheet: SheetHandle) {
        sheet.open();
        screen::focus_soon("dialog[open] input[type=text]".to_owned());
    }
}

/// Brings a row out from under the bar or the pad.
pub fn uncover(id: CreatureId) {
    screen::uncover_soon(format!(".roster [data-id='{id}']"), ".table > .bar", ".table > .pad");
}
