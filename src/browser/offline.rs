//! What `public/page/offline.js` reports, and the two things that it can be asked to do.

use super::page::{ask, root_attribute};

#[derive(Clone, Copy, PartialEq)]
pub enum Readiness {
    Ready,
    Pending,
    Failed,
    /// On plain HTTP, from a disk, or in development.
    NoWorker,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Install {
    Button,
    /// iOS has no prompt.
    ByHand,
}

pub fn readiness() -> Readiness {
    match root_attribute("data-offline").as_str() {
        "ready" => Readiness::Ready,
        "pending" => Readiness::Pending,
        "failed" => Readiness::Failed,
        _ => Readiness::NoWorker,
    }
}

pub fn install_offer() -> Option<Install> {
    match root_attribute("data-install").as_str() {
        "prompt" => Some(Install::Button),
        "ios" => Some(Install::ByHand),
        _ => None,
    }
}

/// Whether this visit is the one that saves the app.
pub fn is_first_visit() -> bool {
    !root_attribute("data-fresh").is_empty()
}

pub fn has_download_failed() -> bool {
    !root_attribute("data-download").is_empty()
}

pub fn has_update() -> bool {
    !root_attribute("data-update").is_empty()
}

pub fn install() {
    ask("hitdice:install");
}

pub fn update() {
    ask("hitdice:update");
}
