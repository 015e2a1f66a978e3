use crate::link::Link;

/// Where the app can be reached by those whom a link is shared with.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    page: String,
    /// Then nothing is known to lie beside it.
    is_single_file: bool,
}

impl Address {
    /// `here` has no query or fragment; `public` is empty unless the build was given one.
    pub fn choose(here: &str, is_single_file: bool, public: &str) -> Address {
        let (page, is_single_file) = match is_local(here) && !public.is_empty() {
            true => (public, !(public.ends_with('/') || public.ends_with("/index.html"))),
            false => (here, is_single_file),
        };
        // A browser leaves these as they are, and each ends a link in some markup.
        let escapes = [('(', "%28"), (')', "%29"), ('\'', "%27"), ('|', "%7C")];
        let page = escapes.iter().fold(page.to_owned(), |page, (mark, escape)| page.replace(*mark, escape));
        Address { page, is_single_file }
    }

    /// Whether it works on this device alone.
    pub fn is_local(&self) -> bool {
        is_local(&self.page)
    }

    pub fn of(&self, link: &Link) -> String {
        self.page.clone() + &link.fragment()
    }

    /// A file on a disk can be neither framed nor opened on another device.
    pub fn is_hosted(&self) -> bool {
        self.page.starts_with("http")
    }

    pub(super) fn loader(&self) -> Option<String> {
        (!self.is_single_file).then(|| self.beside("embed.js"))
    }

    pub(super) fn single_file(&self) -> Address {
        let page = if self.is_single_file { self.page.clone() } else { self.beside("hitdice.html") };
        Address { page, is_single_file: true }
    }

    fn beside(&self, file: &str) -> String {
        [self.page.trim_end_matches(|c| c != '/'), file].concat()
    }
}

fn is_local(address: &str) -> bool {
    let Some(rest) = address.strip_prefix("https://").or(address.strip_prefix("http://")) else { return true };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    // The bracket is what the split leaves of `[::1]`.
    matches!(host, "localhost" | "127.0.0.1" | "0.0.0.0" | "[")
}
