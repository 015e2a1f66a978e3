//! What is on show, for someone else.

use leptos::prelude::*;

use super::{PageInputs, Route};
use crate::browser::{location, release};
use crate::export::Address;
use crate::link::{Link, Params, Settings};
use crate::text::Phrase;

impl Route {
    /// What is on show, as a link to the full app. Its reader keeps their own language and theme.
    pub fn shared_link(self) -> Result<Link, Phrase> {
        self.link_to_full_app(|inputs| inputs.shared())
    }

    pub fn carried_link(self) -> Result<Link, Phrase> {
        self.link_to_full_app(|inputs| inputs.carried())
    }

    fn link_to_full_app(self, inputs: fn(&dyn PageInputs) -> Result<Params, Phrase>) -> Result<Link, Phrase> {
        let page = self.page.get();
        let mut params = self
            .connection(page)
            .map_or_else(|| Ok(self.params(page)), |connection| inputs(&**connection.inputs.read_value()))?;
        Settings { open: self.panels.0.get(), ..Settings::default() }.write(&mut params);
        Ok(Link::new(page, params))
    }

    /// The shared link or, where there can be none, one to the empty page.
    pub fn link_or_bare(self) -> Link {
        self.shared_link().unwrap_or_else(|_| Link::new(self.page.get(), Params::default()))
    }

    /// The app's address, as others should get it.
    pub fn address() -> Address {
        Address::choose(&location::address(), release::is_single_file(), &release::public_address())
    }

    pub fn shared_url(self) -> Signal<String> {
        Signal::derive(move || self.shared_link().map(|link| Route::address().of(&link)).unwrap_or_default())
    }
}
