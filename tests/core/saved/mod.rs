mod backup;
mod characters;
mod format_1;
mod format_2;
mod format_3;
mod tabs;
mod writing;

use hitdice::library::{Command, Library};
use hitdice::saved::{self, Found, ReadError, WorkingCopy};
use hitdice::tracker::*;
use serde_json::{Value, json};

use crate::support::*;

/// All as the app wrote them in a browser. They must open, whole, in every later version.
const STORED_V1: &str = include_str!("../../samples/stored-v1.json");
const BACKUP_V1: &str = include_str!("../../samples/backup-v1.json");
const STORED_V2: &str = include_str!("../../samples/stored-v2.json");
const STORED_V3: &str = include_str!("../../samples/stored-v3.json");
const STORED_V3_FIGHT: &str = include_str!("../../samples/stored-v3-fight.json");
const BACKUP_V3: &str = include_str!("../../samples/backup-v3.json");

type Storage = Option<String>;

const PLENTY: usize = usize::MAX;

fn tab_on(storage: &Storage) -> WorkingCopy {
    let mut tab = WorkingCopy::default();
    tab.load(storage.clone());
    tab
}

/// As the app does it, into storage with `room` for so many bytes.
fn save(tab: &mut WorkingCopy, storage: &mut Storage, room: usize) -> Found {
    let (found, mut entries) = (tab.load(storage.clone()), None);
    while let Some(draft) = tab.draft(entries) {
        if draft.text.len() <= room {
            *storage = Some(draft.text.clone());
            tab.written(draft);
            break;
        }
        entries = tab.fewer_entries(entries);
        if entries.is_none() {
            break;
        }
    }
    found
}

/// One change in one tab, saved before anything else happens.
fn add_roll(tab: &mut WorkingCopy, storage: &mut Storage, name: &str, room: usize) {
    tab.apply(Command::KeepRoll(named_roll(name)), name.bytes().map(u64::from).sum()).unwrap();
    save(tab, storage, room);
}

fn stored(storage: &Storage) -> Library {
    saved::read(storage.as_ref().unwrap()).unwrap()
}

fn roll_names(storage: &Storage) -> Vec<String> {
    stored(storage).rolls.into_iter().map(|roll| roll.name).collect()
}
