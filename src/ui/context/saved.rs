//! The library as the pages see it, and the campaign that this tab has open.

use leptos::prelude::*;

use super::home::Home;
use super::store::Store;
use super::{Preferences, Route};
use crate::browser::storage::Storage;
use crate::browser::{events, location};
use crate::library::{Command, Library, Outcome, Refusal};
use crate::saved::WorkingCopy;
use crate::text::Phrase;
use crate::tracker::{Action, Campaign, CampaignId};
use crate::ui::kit::*;

const OPEN_CAMPAIGN: &str = "campaign";

#[derive(Clone, Copy)]
pub struct Saved {
    pub store: Store,
    open: RwSignal<Option<CampaignId>>,
    messages: Messages,
}

impl Saved {
    pub(super) fn connect() -> Saved {
        let link = Route::opened_link();
        let (home, messages) = (Home::of(&link), expect_context::<Messages>());
        let lang = link.settings().lang.unwrap_or(expect_context::<Preferences>().lang.get_untracked());
        let copy = match home.fresh_fight(lang) {
            Some(Ok(campaign)) => WorkingCopy::starting_with(Library::of(campaign)),
            _ => WorkingCopy::default(),
        };
        let open = RwSignal::new(Storage::Tab.get(OPEN_CAMPAIGN).and_then(|id| id.parse().ok()));
        let saved = Saved { store: Store::open(home, copy), open, messages };
        saved.hold_open_campaign();
        saved.reload_for_another_home();
        saved
    }

    /// It changes only by this tab's own doing, or with a word when another tab removes it.
    fn hold_open_campaign(self) {
        let sheet = expect_context::<OpenSheet>();
        Effect::new(move |before: Option<Option<Phrase>>| {
            let (id, title) = self.store.is_loaded.get().then(|| self.campaign(|now| (now.id, now.title())))?;
            if self.open.get_untracked() != Some(id) {
                self.show(id);
                if let Some(gone) = before.flatten() {
                    sheet.close();
                    self.messages.tell(phrase!(
                        "В другой вкладке удалена кампания: {0}. Теперь открыта: {1}.",
                        "Another tab has removed the campaign {0}. This is now {1}.",
                        gone,
                        title
                    ));
                }
            }
            Some(title)
        });
    }

    /// Only a change of the address can turn an embed into the full app, or one embedded fight into another.
    fn reload_for_another_home(self) {
        let check = move |_| {
            let wanted = Home::of(&Route::opened_link());
            if wanted != Home::Nowhere && self.store.home.try_with_value(|home| *home != wanted) == Some(true) {
                location::reload();
            }
        };
        events::listen(&window(), "hashchange", check);
    }

    fn show(self, id: CampaignId) {
        Storage::Tab.set(OPEN_CAMPAIGN, &id.to_string());
        self.open.set_if_changed(Some(id));
    }

    pub fn is_loaded(self) -> bool {
        self.store.is_loaded.get()
    }

    pub fn with<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(self.store.copy.read().library())
    }

    /// The one that this tab has open.
    pub fn campaign<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        self.with(|library| read(library.campaign_or_usual(self.open.get())))
    }

    pub fn campaign_id(self) -> CampaignId {
        self.campaign(|campaign| campaign.id)
    }

    pub fn try_run(self, command: Command) -> Result<Outcome, Refusal> {
        let outcome = self.store.apply(command)?;
        if let Some(id) = outcome.opens {
            self.show(id);
        }
        Ok(outcome)
    }

    /// A refusal goes to the message line.
    pub fn run(self, command: Command) -> Option<Outcome> {
        self.try_run(command).inspect_err(|refusal| self.messages.tell(Phrase::of(refusal))).ok()
    }

    /// In the campaign that this tab shows.
    pub fn act(self, action: Action) -> Option<Outcome> {
        self.run(Command::Act(self.campaign_id(), action))
    }

    pub fn is_embedded_fight(self) -> bool {
        matches!(*self.store.home.read_value(), Home::Fight { .. })
    }

    /// For an embedded fight.
    pub fn fresh_fight(self) -> Option<Result<Campaign, Phrase>> {
        self.store.home.read_value().fresh_fight(Language::current())
    }
}
