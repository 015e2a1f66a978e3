//! The calculator page as typed: a character, and the questions asked about it.

mod origin;

pub use origin::Origin;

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
    /// The saved character that it was opened from. Only Save changes that one.
    pub origin: Option<Origin>,
    /// The build to compare with, which is under the character's rules.
    pub rival: Option<CharacterForm>,
    pub rival_origin: Option<Origin>,
    /// Whether the second build takes its method from the first.
    pub shares_method: bool,
    /// The maximum on a sheet, to be checked.
    pub sheet: String,
    /// A formula, for how many hits the character can take.
    pub damage: String,
    /// The character's, against a monster that `damage` names.
    pub armour_class: String,
    pub save: String,
}

impl HpForm {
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
        "ac",
        "save",
    ];

    /// `saved` is whom it stands for, whether or not it is just as that one is.
    pub fn of(character: &Character, saved: Option<CreatureId>) -> HpForm {
        HpForm {
            character: CharacterForm::of(character),
            origin: saved.map(|id| Origin { id, base: None }),
            rival_origin: None,
            rival: None,
            shares_method: false,
            sheet: String::new(),
            damage: String::new(),
            armour_class: String::new(),
            save: String::new(),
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
            origin: Origin::read(params),
            rival_origin: Origin::read(&rival).filter(|_| has_rival),
            rival: has_rival.then(|| CharacterForm::from_params(&rival)),
            shares_method,
            sheet: params.text("sheet"),
            damage: params.text("damage"),
            armour_class: params.text("ac"),
            save: params.text("save"),
        }
    }

    pub fn to_params(&self) -> Params {
        let mut params = self.character.to_params();
        if let Some(origin) = &self.origin {
            origin.write(&mut params);
        }
        params.set_unless_empty("sheet", &self.sheet);
        params.set_unless_empty("damage", &self.damage);
        params.set_unless_empty("ac", &self.armour_class);
        params.set_unless_empty("save", &self.save);
        if let Some(rival) = &self.rival {
            let mut rival = rival.to_params();
            if let Some(origin) = &self.rival_origin {
                origin.write(&mut rival);
            }
            rival.remove("rules");
            if self.shares_method {
                rival.set("method", SAME_METHOD);
            }
            params.nest(RIVAL, &rival);
        }
        params.within_limits()
    }

    /// For another device, where the ids mean nothing.
    pub fn without_origins(&self) -> HpForm {
        HpForm { origin: None, rival_origin: None, ..self.clone() }
    }

    /// Whether the same is typed in both.
    pub fn is_same_work(&self, other: &HpForm) -> bool {
        self.without_origins().link() == other.without_origins().link()
    }

    /// From now on it stands for that saved character, and has no edits of its own.
    pub fn become_saved(&mut self, id: CreatureId) {
        self.origin = Some(Origin { id, base: self.character.read().ok() });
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

    /// It starts with the character's choices and follows its method, but has neither its name nor its rolls. As it
    /// has fields for one class, that one takes all the levels.
    pub fn add_rival(&mut self) {
        let mut rival = CharacterForm { name: String::new(), method: String::new(), ..self.character.clone() };
        rival.classes.truncate(1);
        rival.classes[0].rolls = Default::default();
        if let Ok(character) = self.character.read() {
            rival.classes[0].levels =
                character.level().min(character.rules.last_level(character.classes[0].class)).to_string();
        }
        (self.rival, self.rival_origin, self.shares_method) = (Some(rival), None, true);
    }

    /// Says what was removed.
    pub fn remove_rival(&mut self) -> Phrase {
        (self.rival, self.rival_origin) = (None, None);
        phrase!("Вторая сборка убрана.", "The second build is removed.")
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

    /// Each build takes its name and its origin along.
    pub fn swap_builds(&mut self) {
        let Some([_, second]) = self.compared() else { return };
        let first = std::mem::replace(&mut self.character, second);
        std::mem::swap(&mut self.origin, &mut self.rival_origin);
        // Following the other's method would change a character that has one of its own.
        self.shares_method &= first.chosen_method() != Some(Method::Rolled) && self.rival_origin.is_none();
        self.rival = Some(first);
    }

    /// Whether the player's own character is the second build, under one that is nobody.
    pub fn is_swapped(&self) -> bool {
        let is_somebody = |build: &CharacterForm, origin: &Option<Origin>| !build.name.is_empty() || origin.is_some();
        !is_somebody(&self.character, &self.origin)
            && self.rival.as_ref().is_some_and(|rival| is_somebody(rival, &self.rival_origin))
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
