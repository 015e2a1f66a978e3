//! Character files on their way from the readers to the table; see `docs/import.md`.
//!
//! An [`Answer`] becomes a [`Card`], which the player may correct. [`Cards`] settles whom each one updates, and gives its
//! [`Review`]: what the card shows, and who would be at the table.

mod answer;
mod card;
mod cards;
mod findings;
mod kept;
mod report;
mod review;
mod update;

pub use answer::{Answer, CharacterFile, Guess, MonsterFile, Recorded, Stated};
pub use card::{Card, Whom};
pub use cards::{CardId, Cards};
pub use findings::{Concern, Findings, LikelyCause};
pub use report::{report, summary};
pub use review::Review;
pub use update::Update;
