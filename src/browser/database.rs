//! Texts by key in IndexedDB. Unlike `localStorage`, it says when a write is on the disk, and it orders the tabs.

use std::cell::RefCell;

use indexed_db_futures::database::Database;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{TransactionDurability, TransactionMode, TransactionOptions};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::events::listen;
use super::page;

const NAME: &str = "hitdice";
/// The window's event for when someone else deletes or upgrades the database.
pub const CLOSED: &str = "hitdice:database-closed";
const STORE: &str = "documents";

thread_local! {
    static CONNECTION: RefCell<Option<Database>> = const { RefCell::new(None) };
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// It cannot be opened or read, as in a sandbox.
    Unavailable,
    /// It did not take the write, most likely for lack of room.
    Rejected,
}

/// Reads a text and writes what `change` makes of it, if anything, with no other tab's write in between.
pub async fn update(key: &str, change: &mut impl FnMut(Option<String>) -> Option<String>) -> Result<(), Failure> {
    let outcome = try_update(key, change).await;
    // The browser may have closed a connection that lay idle.
    if outcome == Err(Failure::Unavailable) && CONNECTION.take().is_some() {
        return try_update(key, change).await;
    }
    outcome
}

async fn try_update(key: &str, change: &mut impl FnMut(Option<String>) -> Option<String>) -> Result<(), Failure> {
    let database = connection().await.ok_or(Failure::Unavailable)?;
    let strict = TransactionOptions::new().with_durability(TransactionDurability::Strict);
    let transaction = database.transaction(STORE).with_mode(TransactionMode::Readwrite).with_options(strict).build();
    let transaction = transaction.map_err(|_| Failure::Unavailable)?;
    let store = transaction.object_store(STORE).map_err(|_| Failure::Unavailable)?;
    let old: Option<String> = store.get(key).await.map_err(|_| Failure::Unavailable)?;
    let Some(new) = change(old) else { return transaction.commit().await.map_err(|_| Failure::Unavailable) };
    // The commit does not wait for the request's answer, as the page may be about to go.
    let request = store.put(new).with_key(key).without_key_type().primitive().map_err(|_| Failure::Rejected)?;
    transaction.commit().await.map_err(|_| Failure::Rejected)?;
    drop(request);
    CHANNEL.with(|channel| {
        if let Some(channel) = channel {
            _ = channel.post_message(&key.into());
        }
    });
    Ok(())
}

async fn connection() -> Option<Database> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Some(database);
    }
    let opening = Database::open(NAME).with_version(1_u8).with_on_upgrade_needed(|_, database| {
        database.create_object_store(STORE).build()?;
        Ok(())
    });
    let database = opening.await.ok()?;
    // An open connection would hold up whoever deletes or upgrades the database.
    let mut changes = database.version_changes().ok()?;
    spawn_local(async move {
        if changes.recv().await.is_some() {
            if let Some(connection) = CONNECTION.take() {
                connection.close();
            }
            page::ask(CLOSED);
        }
    });
    CONNECTION.set(Some(database.clone()));
    Some(database)
}

/// Hears the key of each write by another tab or frame.
pub fn on_write(listener: impl Fn(String) + 'static) {
    let hear = move |event: web_sys::Event| {
        if let Some(key) = event.unchecked_ref::<MessageEvent>().data().as_string() {
            listener(key);
        }
    };
    CHANNEL.with(|channel| channel.as_ref().map(|channel| listen(channel, "message", hear)));
}
