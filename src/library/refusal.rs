use super::{MOST_CAMPAIGNS, MOST_KEPT};
use crate::text::{Lang, Phrase, Say};
use crate::tracker::{self, Campaign};

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Action(tracker::Refusal),
    NoSuchCampaign,
    OnlyCampaign,
    TooManyCampaigns,
    TooManyMonsters,
    TooManyRolls,
    /// What was to be undone is no longer the latest.
    LaterActions,
    /// Undoing it would sweep away what has been done in the campaign of this name.
    LaterActionsIn(String),
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Refusal::Action(refusal) => Phrase::of(refusal),
            Refusal::NoSuchCampaign => {
                phrase!(
                    "Действие не выполнено: его кампания удалена.",
                    "That was not done: its campaign has been removed."
                )
            }
            Refusal::OnlyCampaign => {
                phrase!("Единственную кампанию удалить нельзя.", "The only campaign cannot be removed.")
            }
            Refusal::TooManyCampaigns => {
                phrase!("Кампаний может быть не больше {0}.", "There can be at most {0} campaigns.", MOST_CAMPAIGNS)
            }
            Refusal::TooManyMonsters => {
                phrase!(
                    "Своих монстров может быть не больше {0}.",
                    "You can keep at most {0} monsters of your own.",
                    MOST_KEPT
                )
            }
            Refusal::TooManyRolls => {
                phrase!(
                    "Сохранённых бросков может быть не больше {0}.",
                    "You can keep at most {0} saved rolls.",
                    MOST_KEPT
                )
            }
            Refusal::LaterActions => phrase!(
                "После этого были другие действия. Отмените их по порядку, из меню.",
                "Other actions have come since. Undo them in turn, from the menu."
            ),
            Refusal::LaterActionsIn(name) => phrase!(
                "После этого были действия в другой кампании ({0}). Сначала отмените их.",
                "Since then there have been actions in another campaign ({0}). Undo those first.",
                Campaign::title_for(name)
            ),
        }
        .say(lang)
    }
}
