//! The browser's storage. In a sandboxed frame merely asking for it throws.

use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Shared by all tabs, and kept.
    Device,
    /// Outlives a reload, but not its tab. An embed has none, as it would share it with the page around it.
    Tab,
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Storage::Device => window().local_storage(),
            Storage::Tab if super::page::is_embed() => return None,
            Storage::Tab => window().session_storage(),
        }
        .ok()?
    }

    pub fn is_blocked(self) -> bool {
        self.open().is_none()
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(&own(key)).ok()?
    }

    /// Whether it was saved.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(&own(key), value).is_ok())
    }
}

/// Whether another tab's change may have touched a key. Clearing storage names none.
pub fn concerns(event: &web_sys::Event, key: &str) -> bool {
    use wasm_bindgen::JsCast;
    event.dyn_ref().and_then(web_sys::StorageEvent::key).is_none_or(|changed| changed == own(key))
}

/// Other apps may share the origin.
fn own(key: &str) -> String {
    ["hitdice.", key].concat()
}
