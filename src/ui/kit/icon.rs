//! Line icons on a 24 by 24 grid.

use leptos::prelude::*;

pub const CHECK: &str = "m5 12.5 4.5 4.5L19 7.5";
pub const CHECKS: &str = "m2 12.5 4.5 4.5L16 7.5M11.5 16.5l.5.5 9.5-9.5";
pub const SPARK: &str = "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9";
pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5-5 5";
pub const KEYBOARD: &str = "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h.01M18 10h.01M8 14.5h8";
pub const SCREEN: &str = "M3 5h18v12H3zM8 21h8M12 17v4";
pub const SLIDERS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0";
pub const CHEVRON: &str = "m6 9 6 6 6-6";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";
pub const COPY: &str = "M9 9h11v12H9zM5 15H4V3h11v2";
pub const D20: &str =
    "M12 2l9 5v10l-9 5-9-5V7zM12 7l5.5 9h-11zM12 2v5M3 7h18M3 7l3.5 9L3 17M21 7l-3.5 9 3.5 1M6.5 16l5.5 6 5.5-6";
pub const DOWNLOAD: &str = "M12 4v11m-5-5 5 5 5-5M5 20h14";
pub const FLAG: &str = "M6 21V4h12l-3 4.5 3 4.5H6";
pub const HEART: &str = "M12 20 4.5 12.5a4.8 4.8 0 0 1 7.5-6 4.8 4.8 0 0 1 7.5 6z";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const UP: &str = "m6 12 6-6 6 6M6 18l6-6 6 6";
pub const MINUS: &str = "M6 12h12";
pub const MOON: &str = "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5";
pub const MORE: &str = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";
pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8";
pub const EYE: &str = "M2 12q10-13 20 0-10 13-20 0M12 9a3 3 0 1 0 .01 0";
pub const PARTY: &str = "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5a6 6 0 0 1 3.5 5.5";
pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3";
pub const OUTSIDE: &str = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";
pub const PENCIL: &str = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
pub const SWORD: &str = "M20 4h-4L8 13l3 3 9-8zM6 12l6 6M8.5 15.5 4 20";
pub const SCALES: &str = "M12 4v16M7 20h10M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z";
pub const PLUS: &str = "M6 12h12M12 6v12";
pub const SKULL: &str = "M8 21v-3.5a8 8 0 1 1 8 0V21zM9 11v1.5M15 11v1.5M12 18v3";
pub const THEME: &str = "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18v18M12 8l4.5-3.5M12 13l7.5-6M12 18l9-7";

#[component]
pub fn Icon(shape: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=shape />
        </svg>
    }
}
