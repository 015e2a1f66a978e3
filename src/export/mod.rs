//! A page's state in the forms that other sites take: a link, a frame, or a static table with a link back.

mod address;
mod attack;
mod brief;
mod format;
mod markup;
mod qr;
mod report;
mod venue;

pub use address::Address;
pub use brief::Brief;
pub use format::{Format, Piece, Size, Subject};
pub use qr::Qr;
pub use report::Report;
pub use venue::{VENUES, Venue};
