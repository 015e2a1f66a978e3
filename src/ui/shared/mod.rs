//! Views that more than one page shows.

mod backup;
mod chart;
mod copy_link;
mod defences;
mod finder;
pub mod import;
mod keeping;
mod late;
mod ledger;
mod level_up;
mod mini;
mod points;
mod powers;
mod share;
mod suggestions;

pub use backup::BackupButton;
pub use chart::{BarChart, Bars, LineChart, Lines};
pub use copy_link::CopyLink;
pub use defences::DefenceFields;
pub use finder::MonsterRows;
pub use keeping::{Keeping, ReplaceChoice};
pub use late::{Awaited, LOADING, Late};
pub use ledger::{Levels, WorkingCard, WorkingParts};
pub use level_up::{LEVEL_UP, LevelUp, Levelled};
pub use mini::{Mini, answer_asks};
pub use points::{PointsChoice, bind_points};
pub use powers::PowerList;
pub use share::{ShareOptions, WhoIsShared};
pub use suggestions::Suggestions;
