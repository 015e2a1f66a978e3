//! The unsaved characters, in a small key of their own, so that typing never touches the saved document.

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::form::Recent;
use crate::link::Page;
use crate::ui::context::Route;

const KEY: &str = "recent";

/// Until there is a list, the one calculation that was remembered stands for it.
pub fn read_recent() -> Recent {
    Recent::read(&Storage::Device.get(KEY).or_else(|| Storage::Device.get(Page::Hp.id())).unwrap_or_default())
}

pub fn change_recent(change: impl FnOnce(&mut Recent)) {
    if !expect_context::<Route>().is_embed.get_untracked() {
        let mut recent = read_recent();
        change(&mut recent);
        Storage::Device.set(KEY, &recent.write());
    }
}
