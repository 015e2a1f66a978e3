use leptos::prelude::*;

use crate::browser::page;

/// Follows something that the scripts in `public/` report.
pub fn reported<T: Send + Sync + 'static>(read: fn() -> T) -> Signal<T> {
    thread_local! {
        static NEWS: ArcTrigger = {
            page::on_status(|_| NEWS.with(ArcTrigger::notify));
            ArcTrigger::new()
        };
    }
    Signal::derive(move || {
        NEWS.with(ArcTrigger::track);
        read()
    })
}
