//! The styles that the first screen does not need come with the parts. `index.html` lists the others.

macro_rules! sheets {
    ($($name:literal),*) => {
        concat!($(include_str!(concat!("../../../style/", $name, ".css"))),*)
    };
}

pub const COMMON: &str = sheets!("lists", "questions", "chart", "dice", "attack", "monster", "message", "print");
pub const TABLE: &str =
    sheets!("table", "roster", "vitals", "pad", "audience", "table-sheets", "acting", "prepare", "import", "menu");
