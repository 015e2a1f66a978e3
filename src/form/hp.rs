//! The calculator page as typed: a character, and the questions asked about it.

use serde::{Deserialize, Serialize};

use super::{CharacterForm, NumberField};
use crate::link::{Link, Page, Panel, Params};
use crate::rules::{Character, Method};
use crate::text::{Phrase, same_id};
use crate::tracker::CreatureId;

pub const SHEET: NumberField = NumberField::new(text!("Максимум в листе", "The sheet says"), -999..=9999);
/// The method of a second build that follows the first.
pub const SAME_METHOD: &str = "same";
/// The keys of the second build are those of the first, after this.
const RIVAL: &str = "vs-";

/// It is saved as its link, as its fields need not be right yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct HpForm {
    pub character: CharacterForm,
    /// The id of the saved character that it was opened from. Only Save changes that one.
    pub saved: Option<CreatureId>,
    /// The build to compare with, which is under the character's rules.
    pub rival: Option<CharacterForm>,
    /// Whether the second build takes its method from the first.
    pub shares_method: bool,
    /// The maximum on a sheet, to be checked.
    pub sheet: String,
    /// A formula, for how many hits the character can take.
    pub damage: String,
}

impl HpForm {
    /// It is about one tab of one device, so it is neither shared nor remembered.
    pub const SAVED_KEY: &str = "saved";
    pub const KEYS: &[&str] = &[
        "name",
        "rules",
        "class",
        "con",
        "ancestry",
        "method",
        "rolls",
        "first-rolls",
        "house",
        "with",
        "bonus",
        "perlevel",
        "vs-class",
        "vs-con",
        "sheet",
        "damage",
    ];

    pub fn of(character: &Character, saved: Option<CreatureId>) -> HpForm {
        HpForm {
            character: CharacterForm::of(character),
            saved,
            rival: None,
            shares_method: false,
            sheet: String::new(),
            damage: String::new(),
        }
    }

    pub fn from_params(params: &Params) -> HpForm {
        let params = &params.within_limits();
        let mut rival = params.under(RIVAL);
        let has_rival = rival.has_any(HpForm::KEYS);
        let shares_method = same_id(&rival.text("method"), SAME_METHOD);
        if shares_method {
            rival.remove("method");
        }
        rival.set("rules", &params.text("rules"));
        HpForm {
            character: CharacterForm::from_params(params),
            saved: params.text(HpForm::SAVED_KEY).parse().ok(),
            rival: has_rival.then(|| CharacterForm::from_params(&rival)),
            shares_method,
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
            if self.shares_method {
                rival.set("method", SAME_METHOD);
            }
            params.nest(RIVAL, &rival);
        }
        params.set_unless_empty(HpForm::SAVED_KEY, &self.saved.map(|id| id.to_string()).unwrap_or_default());
        params.within_limits()
    }

    pub fn link(&self) -> String {
        Link::new(Page::Hp, self.to_params()).fragment()
    }

    pub fn from_link(link: &str) -> HpForm {
        HpForm::from_params(&Link::parse(link).params)
    }

    pub fn panels_in_use(&self) -> Vec<Panel> {
        let params = self.to_params();
        let uses: [(Panel, &[&str]); 5] = [
            (Panel::Method, &["method", "rolls", "house"]),
            (Panel::Features, &["with", "bonus", "perlevel"]),
            (Panel::Sheet, &["sheet"]),
            (Panel::Fragility, &["damage"]),
            (Panel::Compare, &["vs-class"]),
        ];
        let panels = uses.iter().filter(|(_, keys)| params.has_any(keys)).map(|(panel, _)| *panel);
        panels.chain((self.character.classes.len() > 1).then_some(Panel::Multiclass)).collect()
    }

    /// It starts with the character's choices and follows its method, but has neither its name nor its rolls.
    pub fn add_rival(&mut self) {
        let mut rival = CharacterForm { name: String::new(), method: String::new(), ..self.character.clone() };
        rival.classes.iter_mut().for_each(|class| class.rolls = Default::default());
        (self.rival, self.shares_method) = (Some(rival), true);
    }

    /// The two builds as they are compared. One that follows the other's method cannot share its rolls, so neither rolls.
    pub fn compared(&self) -> Option<[CharacterForm; 2]> {
        let mut builds = [self.character.clone(), self.rival.clone()?];
        if self.shares_method {
            let method = builds[0].chosen_method().filter(|method| *method != Method::Rolled);
            let method = method.unwrap_or(builds[0].rule_set().default_method());
            builds.iter_mut().for_each(|build| build.method = method.id().to_owned());
        }
        Some(builds)
    }

    /// What comes to the top is nobody's saved character.
    pub fn swap_builds(&mut self) {
        let Some([_, second]) = self.compared() else { return };
        let first = std::mem::replace(&mut self.character, second);
        self.shares_method &= first.chosen_method() != Some(Method::Rolled);
        (self.rival, self.saved) = (Some(first), None);
    }

    /// Says what could not stay as it was, in either build.
    pub fn switch_rules(&mut self, id: &str) -> Phrase {
        let mut changes = self.character.switch_rules(id);
        let second = self.rival.as_mut().map(|rival| rival.switch_rules(id));
        if let Some(second) = second.filter(|second| !second.is_empty() && *second != changes) {
            changes.append(" ", &phrase!("Вторая сборка. {0}", "The second build. {0}", second));
        }
        changes
    }
}

impl From<String> for HpForm {
    fn from(link: String) -> HpForm {
        HpForm::from_link(&link)
    }
}

impl From<HpForm> for String {
    fn from(form: HpForm) -> String {
        form.link()
    }
}

/// Each switch in a row starts from the same form, so that looking through the editions loses nothing.
#[derive(Default)]
pub struct EditionTour {
    /// The form before the first switch, and the link after the last.
    ends: Option<(HpForm, Params)>,
}

impl EditionTour {
    pub fn switch(&mut self, form: &mut HpForm, id: &str) -> Phrase {
        let start = self
            .ends
            .take()
            .filter(|(_, last)| *last == form.to_params())
            .map_or_else(|| form.clone(), |(start, _)| start);
        form.clone_from(&start);
        let changes = form.switch_rules(id);
        self.ends = Some((start, form.to_params()));
        changes
    }
}
