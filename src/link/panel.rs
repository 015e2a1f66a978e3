/// A part of a page that unfolds on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Multiclass,
    Method,
    Features,
    Levels,
    Import,
    Sheet,
    Odds,
    Compare,
    CompareTable,
    Fragility,
    Working,
    ChartTable,
    Rival,
    NamedRolls,
    History,
    Notation,
    Spread,
    Maximum,
    Tables,
    Log,
    Backup,
    Share,
    Offline,
    About,
    Attack,
    OwnMonsters,
}

impl Panel {
    /// Those that the `open` key names. The others unfold when a link uses their inputs.
    pub const NAMED: &[(&str, Panel)] = &[("levels", Panel::Levels), ("odds", Panel::Odds)];
}

/// A set of panels, as one number that a history entry can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panels(pub u32);

impl Panels {
    pub fn has(self, panel: Panel) -> bool {
        self.0 & 1 << panel as u32 != 0
    }

    pub fn with(self, panel: Panel, is_open: bool) -> Panels {
        Panels(self.0 & !(1 << panel as u32) | u32::from(is_open) << panel as u32)
    }

    pub fn and(self, panels: impl IntoIterator<Item = Panel>) -> Panels {
        panels.into_iter().fold(self, |all, panel| all.with(panel, true))
    }
}
