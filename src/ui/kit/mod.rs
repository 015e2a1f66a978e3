//! The components that every page is made of.

mod button;
mod choice;
mod field;
mod figure;
mod focus;
mod fold;
mod guard;
pub mod icon;
mod input;
mod message;
mod screen;
mod sheet;
mod signal;
mod status;
mod words;

pub use button::{Button, CopyButton, IconButton};
pub use choice::{Choice, Segments, Select, Switch};
pub use field::{Binding, OnEnter, OnPaste, Stepper, TextArea, TextField, TextToCopy};
pub use figure::{DataTable, Figure, Headline, Stat, StatIfAny, Value, value_of};
pub use focus::{keep_focus, watch_focus};
pub use fold::{Fold, OpenPanels, Steady};
pub use guard::guard_against_double_taps;
pub use icon::Icon;
pub use input::Input;
pub use message::{MessageLine, Messages};
pub use screen::name_screen;
pub use sheet::{OpenSheet, Sheet, SheetHandle};
pub use signal::SetIfChanged;
pub use status::reported;
pub use words::{Alert, FIX_THE_FIELD, Hint, Language, Note, Words, fixed, say, words, words_of};
