//! A page's state in the forms that other sites take: a link, a frame, or a static table with a link back.

mod address;
mod attack;
mod format;
mod markup;
mod qr;
mod report;
mod venue;

pub use address::Address;
pub use format::{Format, Piece, Subject};
pub use qr::Qr;
pub use report::Report;
pub use venue::{VENUES, Venue};
