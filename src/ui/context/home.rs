//! Where a page keeps its table.

use crate::browser::{entropy, location};
use crate::form::{Acceptance, Offer};
use crate::library::Library;
use crate::link::{Link, Page, Settings};
use crate::monster::Points;
use crate::text::{Lang, Phrase};
use crate::tracker::Campaign;

#[derive(Clone, PartialEq)]
pub enum Home {
    /// The player's own library.
    Device,
    /// An embedded offer is a fight of its own, which touches nothing of the player's.
    Fight { key: String, offer: Offer },
    /// Other embeds keep all in memory.
    Nowhere,
}

impl Home {
    pub fn of(link: &Link) -> Home {
        match link.page {
            _ if !link.settings().embed => Home::Device,
            Page::Table if !link.params.has_any(Offer::KEYS) => Home::Device,
            Page::Table => {
                let key = Link::new(Page::Table, link.params.without(Settings::KEYS)).fragment();
                Offer::read(&link.params).map_or(Home::Nowhere, |offer| Home::Fight { key, offer })
            }
            _ => Home::Nowhere,
        }
    }

    /// In the database. The Share panel's preview is only looked at, and leaves nothing there.
    pub fn key(&self) -> Option<String> {
        match self {
            Home::Device => Some("library".to_owned()),
            Home::Fight { key, .. } if !location::is_preview() => Some(key.clone()),
            Home::Fight { .. } | Home::Nowhere => None,
        }
    }

    /// An embedded fight as it starts, with its dice rolled anew.
    pub fn fresh_fight(&self, lang: Lang) -> Option<Result<Campaign, Phrase>> {
        let Home::Fight { offer, .. } = self else { return None };
        let (mut campaign, dice) = (Library::default().campaigns.remove(0), &mut entropy::roller());
        let action = offer.action(&campaign, Acceptance { points: Points::Average, lang, updates: false }, dice);
        Some(campaign.apply(&action, dice).map(|_| campaign).map_err(|refusal| Phrase::of(&refusal)))
    }
}
