//! Ids are rolled, so that two tabs do not give out the same one, and an action that is done again with its own dice
//! gives the same ids again.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::dice::Roller;

/// The sides of the die that gives ids.
pub const ID_SIDES: i32 = 999_999_999;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            pub fn fresh(dice: &mut dyn Roller, is_taken: impl Fn($name) -> bool) -> $name {
                loop {
                    let id = $name(dice.roll(ID_SIDES).unsigned_abs());
                    if !is_taken(id) {
                        return id;
                    }
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<$name, ParseIntError> {
                text.parse().map($name)
            }
        }
    )*};
}

ids!(CampaignId, CreatureId, GroupId, EntryId);
