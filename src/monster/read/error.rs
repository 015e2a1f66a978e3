use super::MOST_CHARACTERS;
use super::line::MOST_POINTS;
use crate::dice::MOST_SIDES;
use crate::monster::MOST_DICE;
use crate::text::Phrase;

/// Why a text gives no monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    NotALine,
    /// Numbers alone, under rules where they are not dice.
    NoDice,
    /// A part of the line would change the number, and cannot be read.
    Unread,
    TooLong,
    /// It starts as JSON or YAML, and is not.
    Malformed,
    TooManyDice,
    Sides,
    TooLarge,
}

impl LineError {
    pub fn message(self) -> Phrase {
        match self {
            LineError::NotALine => phrase!(
                "Строка с хитами не найдена или не читается. Она должна выглядеть так: «Хиты 59 (7к10 + 21)» или «HD 6+3».",
                "No hit point line can be read here. One looks like “Hit Points 59 (7d10 + 21)” or “HD 6+3”."
            ),
            LineError::NoDice => phrase!(
                "Здесь нет костей вроде 7к10. В старых редакциях 6+3 — это шесть костей и ещё 3 хита; для такой строки смените правила.",
                "There are no dice here, such as 7d10. In the old-school rules 6+3 is six dice and 3 more; for such a line, change the rules."
            ),
            LineError::Unread => phrase!(
                "Часть строки с хитами не читается, а от неё зависит число. Оставьте одно значение или сумму вроде «7к10 + 21».",
                "A part of the hit point line cannot be read, and the number depends on it. Leave one value, or a sum such as “7d10 + 21”."
            ),
            LineError::TooLong => phrase!(
                "Текст длиннее {0} знаков. Вставьте одного монстра или только строку с хитами.",
                "The text is over {0} characters long. Paste one monster, or just its hit point line.",
                MOST_CHARACTERS
            ),
            LineError::Malformed => phrase!(
                "Похоже на JSON или YAML, но не читается. Вставьте описание целиком, от первого знака до последнего.",
                "This looks like JSON or YAML, but is broken. Paste all of it, from its first character to its last."
            ),
            LineError::TooManyDice => {
                phrase!("Костей может быть от 1 до {0}.", "There can be 1 to {0} dice.", MOST_DICE)
            }
            LineError::Sides => {
                phrase!("У кости может быть от 1 до {0} граней.", "A die has 1 to {0} sides.", MOST_SIDES)
            }
            LineError::TooLarge => phrase!("Число не может быть больше {0}.", "A number is over {0}.", MOST_POINTS),
        }
    }
}
