//! What each page has on show, as text for a chat or a wiki.

use leptos::prelude::*;

use crate::export::Report;
use crate::link::Page;

#[derive(Clone, Copy, Default)]
pub struct Reports(RwSignal<[Option<Signal<Option<Report>>>; Page::ALL.len()]>);

impl Reports {
    pub fn connect(self, page: Page, report: impl Fn() -> Option<Report> + Send + Sync + 'static) {
        self.0.write()[page as usize] = Some(Signal::derive(report));
    }

    pub fn of(self, page: Page) -> Option<Report> {
        self.0.get()[page as usize]?.get()
    }
}
