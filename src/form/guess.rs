/// What a character file does not say for certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Rules,
    Tough,
    /// How the levels are split among the classes, or how many there are.
    Levels,
    Class,
    Constitution,
}

impl Guess {
    pub const ALL: [(Guess, &str); 5] = [
        (Guess::Rules, "rules"),
        (Guess::Tough, "tough"),
        (Guess::Levels, "levels"),
        (Guess::Class, "class"),
        (Guess::Constitution, "con"),
    ];
}
