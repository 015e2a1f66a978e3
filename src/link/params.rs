use crate::text::{clipped, trim};

/// No good value is longer: this is the limit of a formula.
const LONGEST_VALUE: usize = 500;

/// Keys and their decoded values, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    /// The value, or nothing if the key is missing.
    pub fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default().to_owned()
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.get(key).is_some())
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(own, _)| own == key) {
            Some((_, old)) => *old = value.to_owned(),
            None if key.is_empty() => {}
            None => self.0.push((key.to_owned(), value.to_owned())),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.retain(|own| own != key);
    }

    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.0.retain(|(key, _)| keeps(key));
    }

    pub fn without(&self, keys: &[&str]) -> Params {
        Params(self.0.iter().filter(|(key, _)| !keys.contains(&key.as_str())).cloned().collect())
    }

    /// With overlong values cut short. They are still refused, but fill neither the page nor storage.
    pub fn within_limits(&self) -> Params {
        Params(self.0.iter().map(|(key, value)| (key.clone(), clipped(value, LONGEST_VALUE))).collect())
    }

    /// The keys that have a prefix, without it.
    pub fn under(&self, prefix: &str) -> Params {
        let mut params = Params::default();
        for (key, value) in &self.0 {
            params.set(key.strip_prefix(prefix).unwrap_or_default(), value);
        }
        params
    }

    pub fn nest(&mut self, prefix: &str, other: &Params) {
        for (key, value) in &other.0 {
            self.set(&[prefix, key].concat(), value);
        }
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// Leaves an empty value out, to keep links short.
    pub fn set_unless_empty(&mut self, key: &str, value: &str) {
        if !trim(value).is_empty() {
            self.set(key, trim(value));
        }
    }
}

/// The items of a comma-separated value.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(trim).filter(|item| !item.is_empty())
}
