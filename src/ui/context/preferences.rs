//! Language and theme: the link's, else the saved choice, else the system's.

use leptos::prelude::*;

use super::Route;
use crate::browser::device;
use crate::browser::storage::Storage;
use crate::link::Theme;
use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub lang: Memo<Lang>,
    route: Route,
    saved_lang: RwSignal<Option<Lang>>,
    saved_theme: RwSignal<Option<Theme>>,
}

impl Preferences {
    pub(super) fn restore() -> Preferences {
        let is_saved = |key, id| Storage::Device.get(key).as_deref() == Some(id);
        let route = expect_context::<Route>();
        let saved_lang = RwSignal::new(Lang::ALL.into_iter().find(|lang| is_saved("lang", lang.id())));
        let saved_theme = RwSignal::new(Theme::ALL.into_iter().find(|theme| is_saved("theme", theme.id())));
        let lang = Memo::new(move |_| {
            route.lang.get().or(saved_lang.get()).unwrap_or_else(|| Lang::preferred(&device::languages()))
        });
        Preferences { lang, route, saved_lang, saved_theme }
    }

    /// `None` leaves it to the style sheet, which follows the system.
    pub fn theme(self) -> Option<Theme> {
        self.route.theme.get().or(self.saved_theme.get())
    }

    /// A choice goes into the link only if the link had one, or the device cannot keep it.
    pub fn switch_lang(self) {
        let other = self.lang.get().other();
        self.saved_lang.set(Some(other));
        if !Storage::Device.set("lang", other.id()) || self.route.lang.get().is_some() {
            self.route.lang.set(Some(other));
        }
    }

    pub fn switch_theme(self) {
        let other = self.theme().unwrap_or(if device::prefers_dark() { Theme::Dark } else { Theme::Light }).other();
        self.saved_theme.set(Some(other));
        if !Storage::Device.set("theme", other.id()) || self.route.theme.get().is_some() {
            self.route.theme.set(Some(other));
        }
    }
}
