//! All that a player keeps on a device: campaigns, own monsters and named rolls.
//!
//! Each campaign has its own journal. The library has one more, for what belongs to no campaign.

mod difference;
mod journal;
mod refusal;
mod restore;
mod shelves;
mod subject;

pub use difference::Difference;
pub use journal::{Change, Entry, Event, Latest, PageEdit, Undone};
pub use refusal::Refusal;
pub use restore::Restoring;
pub use shelves::MOST_KEPT;
pub use subject::{Dispute, Standing, Subject};

use serde::{Deserialize, Serialize};

use crate::dice::{NamedRoll, Roller};
use crate::monster::Known;
use crate::rules::Character;
use crate::sparse::is_default;
use crate::tracker::{self, Action, Campaign, CampaignId, CreatureId, EntryId, Unknown};

pub const MOST_CAMPAIGNS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Library {
    /// There is always one.
    pub campaigns: Vec<Campaign>,
    /// What a new tab shows. From then on each tab goes its own way.
    #[serde(default)]
    pub last_opened: CampaignId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub monsters: Vec<Known>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<NamedRoll>,
    /// The latest comes first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub journal: Vec<Entry>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(CampaignId, Action),
    /// Refused unless that entry is still the [latest](Library::latest) for the campaign.
    Undo(CampaignId, EntryId),
    Open(CampaignId),
    AddCampaign(String),
    RemoveCampaign(CampaignId),
    Restore(Box<Library>, Restoring),
    /// Puts a campaign in place of the one with its id, as an embedded fight starts anew.
    StartOver(Box<Campaign>),
    /// A different monster of its name stays, unless it `replaces` that.
    KeepMonster {
        monster: Known,
        replaces: bool,
    },
    DeleteMonster(Known),
    KeepRoll(NamedRoll),
    DeleteRoll(NamedRoll),
    /// For a page to take back when it is undone.
    Note(PageEdit),
}

/// What a command has done, as far as a tab must follow it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub events: Vec<tracker::Event>,
    /// The campaign to show now.
    pub opens: Option<CampaignId>,
    pub undone: Option<Undone>,
}

impl Outcome {
    /// Those who were added or updated.
    pub fn arrived(&self) -> Vec<CreatureId> {
        let arrivals = self.events.iter().flat_map(|event| match event {
            tracker::Event::Joined(all) | tracker::Event::Updated(all) => &all[..],
            _ => &[],
        });
        arrivals.map(|who| who.id).collect()
    }

    fn opening(id: CampaignId) -> Outcome {
        Outcome { opens: Some(id), ..Outcome::default() }
    }
}

impl Default for Library {
    /// The first campaign's id is the same in every tab, as each makes its own until something is saved.
    fn default() -> Library {
        Library::of(Campaign::new(CampaignId(1), ""))
    }
}

impl Library {
    pub fn of(campaign: Campaign) -> Library {
        Library {
            last_opened: campaign.id,
            campaigns: vec![campaign],
            monsters: Vec::new(),
            rolls: Vec::new(),
            journal: Vec::new(),
            unknown: Unknown::new(),
        }
    }

    pub fn campaign(&self, id: CampaignId) -> Option<&Campaign> {
        self.campaigns.iter().find(|campaign| campaign.id == id)
    }

    /// That one if it is there, or else the last that was opened.
    pub fn campaign_or_usual(&self, id: Option<CampaignId>) -> &Campaign {
        id.and_then(|id| self.campaign(id)).or(self.campaign(self.last_opened)).unwrap_or(&self.campaigns[0])
    }

    fn position(&self, id: CampaignId) -> Result<usize, Refusal> {
        self.campaigns.iter().position(|campaign| campaign.id == id).ok_or(Refusal::NoSuchCampaign)
    }

    /// The saved characters, each with its campaign and its id.
    pub fn characters(&self) -> impl Iterator<Item = (&Campaign, CreatureId, Character)> {
        self.campaigns.iter().flat_map(|campaign| {
            campaign.creatures.iter().filter_map(move |one| Some((campaign, one.id, one.character()?)))
        })
    }

    /// The campaign that a creature is in.
    pub fn home_of(&self, id: CreatureId) -> Option<&Campaign> {
        self.campaigns.iter().find(|campaign| campaign.creature(id).is_some())
    }

    /// A command that is refused changes nothing.
    pub fn apply(&mut self, command: &Command, dice: &mut dyn Roller) -> Result<Outcome, Refusal> {
        let stamp = self.next_stamp(dice);
        let (event, changes, opens) = match command {
            Command::Act(id, action) => {
                let at = self.position(*id)?;
                let events = self.campaigns[at].record(action, stamp, dice).map_err(Refusal::Action)?;
                return Ok(Outcome { events, ..Outcome::default() });
            }
            Command::Undo(campaign, entry) => return self.undo(*campaign, *entry),
            Command::Open(id) => {
                self.last_opened = self.campaigns[self.position(*id)?].id;
                return Ok(Outcome::opening(*id));
            }
            Command::AddCampaign(name) => {
                self.require_room_for_campaigns(1)?;
                self.last_opened = self.fresh_campaign_id(dice);
                self.campaigns.push(Campaign::founded(self.last_opened, name, stamp));
                return Ok(Outcome::opening(self.last_opened));
            }
            Command::RemoveCampaign(id) => {
                let (event, change) = self.remove_campaign(*id)?;
                (event, vec![change], Some(self.campaign_or_usual(None).id))
            }
            Command::Restore(backup, restoring) => {
                let (event, changes) = self.restore(backup, *restoring, dice)?;
                (event, changes, Some(self.last_opened))
            }
            Command::StartOver(fresh) => {
                let at = self.position(fresh.id)?;
                let old = std::mem::replace(&mut self.campaigns[at], Campaign::clone(fresh));
                (
                    Event::StartedOver,
                    vec![Change::Campaigns(Difference { added: vec![old.id], removed: vec![(at, old)] })],
                    None,
                )
            }
            Command::KeepMonster { monster, replaces } => return self.keep_monster(monster, *replaces, stamp),
            Command::DeleteMonster(monster) => return self.delete_monster(monster, stamp),
            Command::KeepRoll(roll) => return self.keep_roll(roll, stamp),
            Command::DeleteRoll(roll) => return self.delete_roll(roll, stamp),
            Command::Note(edit) => (Event::Edited(edit.clone()), Vec::new(), None),
        };
        self.log(stamp, event, changes);
        Ok(Outcome { opens, ..Outcome::default() })
    }

    fn fresh_campaign_id(&self, dice: &mut dyn Roller) -> CampaignId {
        CampaignId::fresh(dice, |id| self.campaign(id).is_some())
    }

    fn require_room_for_campaigns(&self, more: usize) -> Result<(), Refusal> {
        if self.campaigns.len() + more <= MOST_CAMPAIGNS { Ok(()) } else { Err(Refusal::TooManyCampaigns) }
    }

    fn remove_campaign(&mut self, id: CampaignId) -> Result<(Event, Change), Refusal> {
        let at = self.position(id)?;
        if self.campaigns.len() == 1 {
            return Err(Refusal::OnlyCampaign);
        }
        let removed = self.campaigns.remove(at);
        Ok((Event::CampaignRemoved(removed.name.clone()), Change::Campaigns(Difference::removal(at, removed))))
    }
}
