//! The parts of the app that load after the first answer, and the slots that they fill. See `shell/parts.rs`.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Calculator,
    Dice,
    Monster,
    /// With saved data, and all that rests on it.
    Table,
}

impl Part {
    pub const ALL: [Part; 4] = [Part::Calculator, Part::Table, Part::Dice, Part::Monster];
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    Unasked,
    Asked,
    Arrived,
    Failed,
}

/// A place on the page whose view comes with a later part.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Notices,
    Messages,
    Menu,
    Import,
    ReadFiles,
    Identity,
    Saver,
    Characters,
    LevelUp,
    CalculatorPanels,
    DicePage,
    RollChips,
    KeptRolls,
    Targets,
    MonsterPage,
    MonsterToTable,
    OwnMonsters,
    PreparedGroup,
    TablePage,
}

#[derive(Clone, Copy, Default)]
pub struct Parts {
    stages: RwSignal<[Stage; Part::ALL.len()]>,
    views: RwSignal<Vec<(Slot, ViewFn)>>,
}

impl Parts {
    pub fn stage(self, part: Part) -> Stage {
        self.stages.read()[part as usize]
    }

    pub fn set_stage(self, part: Part, stage: Stage) {
        self.stages.write()[part as usize] = stage;
    }

    /// The shell asks for a part again once it is unasked.
    pub fn retry(self) {
        for part in Part::ALL {
            if untrack(|| self.stage(part)) == Stage::Failed {
                self.set_stage(part, Stage::Unasked);
            }
        }
    }

    pub fn fill(self, slot: Slot, view: impl Into<ViewFn>) {
        self.views.write().push((slot, view.into()));
    }

    pub fn view(self, slot: Slot) -> Option<ViewFn> {
        self.views.read().iter().find(|(own, _)| *own == slot).map(|(_, view)| view.clone())
    }
}
