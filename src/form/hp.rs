//! The calculator page as typed: a character, and the questions asked about it.

use super::{CharacterForm, NumberField};
use crate::link::{Panel, Params};
use crate::text::Phrase;

pub const SHEET: NumberField = NumberField::new(text!("Максимум в листе", "The sheet says"), -999..=9999);
/// The keys of the second build are those of the first, after this.
const RIVAL: &str = "vs-";

#[derive(Clone, Debug, PartialEq)]
pub struct HpForm {
    pub character: CharacterForm,
    /// The build to compare with, which is under the character's rules.
    pub rival: Option<CharacterForm>,
    /// The maximum on a sheet, to be checked.
    pub sheet: String,
    /// A formula, for how many hits the character can take.
    pub damage: String,
}

impl HpForm {
    pub const KEYS: &[&str] = &[
        "rules", "class", "con", "ancestry", "method", "rolls", "house", "with", "bonus", "perlevel", "vs-class",
        "vs-con", "sheet", "damage",
    ];

    pub fn from_params(params: &Params) -> HpForm {
        let params = &params.within_limits();
        let rival = params.under(RIVAL);
        HpForm {
            character: CharacterForm::from_params(params),
            rival: rival.has_any(HpForm::KEYS).then(|| CharacterForm::from_params(&rival)),
            sheet: params.text("sheet"),
            damage: params.text("damage"),
        }
    }

    pub fn to_params(&self) -> Params {
        let mut params = self.character.to_params();
        params.set_unless_empty("sheet", &self.sheet);
        params.set_unless_empty("damage", &self.damage);
        if let Some(rival) = &self.rival {
            let mut rival = rival.to_params();
            rival.remove("rules");
            params.nest(RIVAL, &rival);
        }
        params.within_limits()
    }

    pub fn panels_in_use(&self) -> Vec<Panel> {
        let params = self.to_params();
        let uses: [(Panel, &[&str]); 6] = [
            (Panel::Rules, &["rules", "ancestry"]),
            (Panel::Method, &["method", "rolls", "house"]),
            (Panel::Features, &["with", "bonus", "perlevel"]),
            (Panel::Sheet, &["sheet"]),
            (Panel::Fragility, &["damage"]),
            (Panel::Compare, &["vs-class"]),
        ];
        let panels = uses.iter().filter(|(_, keys)| params.has_any(keys)).map(|(panel, _)| *panel);
        panels.chain((self.character.classes.len() > 1).then_some(Panel::Multiclass)).collect()
    }

    pub fn rival(&self) -> Option<CharacterForm> {
        let mut rival = self.rival.clone()?;
        rival.rules.clone_from(&self.character.rules);
        Some(rival)
    }

    /// Starts as a copy of the character.
    pub fn rival_mut(&mut self) -> &mut CharacterForm {
        let rival = self.rival().unwrap_or_else(|| self.character.clone());
        self.rival.insert(rival)
    }

    pub fn swap_builds(&mut self) {
        let character = self.character.clone();
        self.character = std::mem::replace(self.rival_mut(), character);
    }

    /// Says what was dropped from the character.
    pub fn switch_rules(&mut self, id: &str) -> Phrase {
        if self.rival.is_some() {
            self.rival_mut().switch_rules(id);
        }
        self.character.switch_rules(id)
    }
}
