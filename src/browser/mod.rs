//! The browser's side of things. It moves strings and holds no format. Any call may be refused in a sandbox.

pub mod clipboard;
pub mod database;
pub mod device;
pub mod entropy;
pub mod events;
pub mod file;
pub mod import;
pub mod location;

pub mod number;
pub mod offline;
pub mod page;
pub mod release;
pub mod screen;
pub mod storage;
