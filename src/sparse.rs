//! What is saved leaves out the fields that have their defaults.

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
