//! Whom the calculator shows, and what saving its form would do.

use super::{Command, Library, PageEdit, Undone};
use crate::character::Changes;
use crate::form::hp::Origin;
use crate::form::{CharacterForm, HpForm};
use crate::rules::Character;
use crate::text::same_id;
use crate::tracker::{Action, CampaignId, CreatureId};

/// The saved character that a form stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub campaign: CampaignId,
    pub id: CreatureId,
    pub saved: Character,
    pub standing: Standing,
}

/// How the form stands to the saved character.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Same,
    /// A field is wrong, so there is nothing to compare.
    Unread,
    /// Only the form has changed, and saving loses nothing that the player has not seen.
    Edited(Box<Changes>),
    /// The player must choose.
    Disputed(Box<Dispute>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dispute {
    pub ours: Changes,
    /// What has changed at the table since the form was opened. `None` if it was never opened from there, and
    /// merely has that name.
    pub theirs: Option<Changes>,
    pub both: Option<Character>,
}

impl Subject {
    pub fn save(&self, character: Character) -> Command {
        Command::Act(self.campaign, Action::Save { character, over: Some(self.id) })
    }
}

impl Library {
    fn saved_character(&self, id: CreatureId) -> Option<Character> {
        self.home_of(id)?.creature(id)?.character()
    }

    /// The form once each build without edits has caught up with its character.
    pub fn followed(&self, form: &HpForm) -> HpForm {
        let follow = |origin: &mut Option<Origin>, build: &mut CharacterForm| {
            if let Some(origin) = origin
                && let Some(now) = self.saved_character(origin.id)
            {
                origin.follow(build, now);
            }
        };
        let mut form = form.clone();
        follow(&mut form.origin, &mut form.character);
        form.rival.iter_mut().for_each(|rival| follow(&mut form.rival_origin, rival));
        form
    }

    /// A form that was opened from nobody, or from one who is gone, stands for its namesake in the `open` campaign.
    pub fn subject(&self, build: &CharacterForm, origin: Option<Origin>, open: CampaignId) -> Option<Subject> {
        let mut build = build.clone();
        let origin = origin.and_then(|mut origin| {
            origin.follow(&mut build, self.saved_character(origin.id)?);
            Some(origin)
        });
        let id = origin.as_ref().map(|origin| origin.id).or_else(|| {
            let mut characters = self.campaign(open)?.creatures.iter().filter(|one| one.build().is_some());
            characters.find(|one| same_id(&build.name, &one.name)).map(|one| one.id)
        })?;
        let saved = self.saved_character(id)?;
        let standing = match (build.read(), origin.and_then(|origin| origin.base)) {
            (Err(_), _) => Standing::Unread,
            (Ok(ours), _) if ours == saved => Standing::Same,
            (Ok(ours), Some(base)) if base == saved => Standing::Edited(Box::new(Changes::new(&saved, &ours))),
            (Ok(ours), base) => {
                let theirs = base.as_ref().map(|base| Changes::new(base, &saved));
                let ours = Changes::new(base.as_ref().unwrap_or(&saved), &ours);
                let both = theirs.as_ref().and_then(|theirs| ours.together_with(theirs));
                Standing::Disputed(Box::new(Dispute { ours, theirs, both }))
            }
        };
        Some(Subject { campaign: self.home_of(id)?.id, id, saved, standing })
    }
}

impl Undone {
    /// The form that the calculator gets back, and the one that the undone action had left there.
    pub fn forms(&self) -> Option<(HpForm, Option<HpForm>)> {
        match self {
            Undone { edit: Some(PageEdit::Calculator { before, after, .. }), .. } => {
                Some((*before.clone(), Some(*after.clone())))
            }
            Undone { unsaved: Some((id, character)), .. } => Some((HpForm::of(character, Some(*id)), None)),
            _ => None,
        }
    }
}
