use std::fmt;

use super::items;

/// A part of a page that unfolds on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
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
    Defences,
    Figures,
    Corrections,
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

/// A set of panels. A history entry holds it as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panels(Vec<Panel>);

impl Panels {
    pub fn read(text: &str) -> Panels {
        items(text).filter_map(|name| name.parse().ok()).collect()
    }

    pub fn has(&self, panel: Panel) -> bool {
        self.0.contains(&panel)
    }

    pub fn set(&mut self, panel: Panel, is_open: bool) {
        if !is_open {
            self.0.retain(|own| *own != panel);
        } else if !self.has(panel) {
            self.0.push(panel);
        }
    }
}

impl Extend<Panel> for Panels {
    fn extend<T: IntoIterator<Item = Panel>>(&mut self, panels: T) {
        for panel in panels {
            self.set(panel, true);
        }
    }
}

impl FromIterator<Panel> for Panels {
    fn from_iter<T: IntoIterator<Item = Panel>>(panels: T) -> Panels {
        let mut all = Panels::default();
        all.extend(panels);
        all
    }
}

impl fmt::Display for Panels {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        text.write_str(&self.0.iter().map(Panel::to_string).collect::<Vec<_>>().join(","))
    }
}
