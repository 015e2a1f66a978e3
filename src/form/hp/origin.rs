//! Whom a build in the calculator stands for.

use crate::form::CharacterForm;
use crate::link::Params;
use crate::rules::Character;
use crate::tracker::CreatureId;

const SAVED: &str = "saved";
/// Before the keys of the base. Only those that the build has changed are written, and always the class.
const WAS: &str = "was-";

/// A saved character. It is about one device, so a shared link leaves it out.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub id: CreatureId,
    /// That character as it was when the build last agreed with it, which tells whose changes are whose.
    /// `None` stands for the character as it is now.
    pub base: Option<Character>,
}

impl Origin {
    /// `params` are the build's.
    pub(super) fn read(params: &Params) -> Option<Origin> {
        let (mut base, changed) = (params.clone(), params.under(WAS));
        base.nest("", &changed);
        let base = changed.get("class").and_then(|_| CharacterForm::from_params(&base).read().ok());
        Some(Origin { id: params.text(SAVED).parse().ok()?, base })
    }

    /// Adds itself to the keys of its build.
    pub(super) fn write(&self, params: &mut Params) {
        let build = params.clone();
        params.set(SAVED, &self.id.to_string());
        let Some(base) = self.base.as_ref().map(|base| CharacterForm::of(base).to_params()) else { return };
        for (key, _) in base.pairs().iter().chain(build.pairs()) {
            if key == "class" || base.get(key) != build.get(key) {
                params.set(&[WAS, key].concat(), &base.text(key));
            }
        }
    }

    pub fn is_edited_in(&self, build: &CharacterForm) -> bool {
        self.base.is_none() || build.read().ok() != self.base
    }

    /// A build that has no edits takes the changes of its character, who is `now` as given.
    pub fn follow(&mut self, build: &mut CharacterForm, now: Character) {
        if self.base.as_ref() == Some(&now) {
            return;
        }
        if !self.is_edited_in(build) {
            *build = CharacterForm::of(&now);
        } else if self.base.is_some() && build.read().as_ref() != Ok(&now) {
            return;
        }
        self.base = Some(now);
    }
}
