//! What a monster can do: its own list of powers, or the index's, which is kept and shared by its key alone.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::attack::{Limit, MOST_POWERS, Power, Timing};
use crate::damage::Save;
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Powers {
    /// `5e/troll`.
    Listed(Arc<str>),
    Own(Arc<[Power]>),
}

impl Default for Powers {
    fn default() -> Powers {
        Powers::Own(Arc::default())
    }
}

impl Powers {
    /// `None` if the index has no powers under that key.
    pub fn listed(key: &str) -> Option<Powers> {
        LISTED.contains_key(key).then(|| Powers::Listed(key.into()))
    }

    pub fn all(&self) -> &[Power] {
        match self {
            Powers::Listed(key) => LISTED.get(&**key).map_or(&[], Vec::as_slice),
            Powers::Own(all) => all,
        }
    }

    pub fn are_sound(&self) -> bool {
        match self {
            Powers::Listed(key) => LISTED.contains_key(&**key),
            Powers::Own(all) => all.len() <= MOST_POWERS && all.iter().all(Power::is_sound),
        }
    }
}

/// The data is described in `docs/bestiary.md`. A cell that cannot be read is left out, which the tests notice.
static LISTED: LazyLock<HashMap<&str, Vec<Power>>> = LazyLock::new(|| {
    let names: HashMap<&str, &str> =
        include_str!("../../data/action-names.tsv").lines().filter_map(|row| row.split_once('\t')).collect();
    let (mut listed, mut key) = (HashMap::<_, Vec<Power>>::new(), "");
    for row in include_str!("../../data/actions.tsv").lines().skip(1) {
        let mut cells = row.split('\t');
        let [monster, name, routine, bonus, damage, save, save_damage, area, limit, timing] =
            [(); _].map(|()| cells.next().unwrap_or_default());
        key = if monster.is_empty() { key } else { monster };
        listed.entry(key).or_default().push(Power {
            name: Phrase::from_fn(&|lang| lang.pick(names.get(name).copied().unwrap_or(name), name).to_owned()),
            routine: routine.parse().unwrap_or(0),
            bonus: bonus.parse().ok(),
            damage: damage.to_owned(),
            save: Save::read(save),
            save_damage: save_damage.to_owned(),
            is_area: area == "1",
            is_agile: false,
            limit: Limit::read(limit),
            timing: Timing::ALL.iter().find(|(_, id, _)| *id == timing).map_or(Timing::Action, |(own, ..)| *own),
        });
    }
    listed
});
