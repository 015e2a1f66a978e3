use super::expr::{LARGEST_VALUE, Span};
use super::parse::{MOST_BRACKETS, MOST_CHARACTERS};
use super::pool::{MOST_DICE, MOST_SIDES};
use super::roll::MOST_THROWS;
use crate::text::{Phrase, Quoted};

/// What is wrong with a formula, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct FormulaError {
    pub kind: ErrorKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Empty,
    TooLong,
    TooDeep,
    Unexpected,
    Fraction,
    NoValue,
    NoOperator,
    NoSides,
    NoNumber,
    NoBracket,
    Unclosed,
    OneArgument,
    TooManyDice,
    Sides,
    FaceTooLarge,
    NegativeCount,
    GroupKeep,
    NoD20,
    AfterCount,
    Endless,
    DivisionByZero,
    TooLarge,
    TooManyThrows,
}

impl FormulaError {
    /// `text` is the formula.
    pub fn message(&self, text: &str) -> Phrase {
        let cause = self.kind.cause();
        match &text[self.span.clone()] {
            _ if matches!(self.kind, ErrorKind::Empty | ErrorKind::TooLong) => cause,
            "" => phrase!("В конце формулы: {0}", "At the end: {0}", cause),
            place => {
                let position = text[..self.span.start].chars().count() + 1;
                phrase!("{0} (знак {1}): {2}", "{0} (character {1}): {2}", Quoted(place), position, cause)
            }
        }
    }
}

impl ErrorKind {
    pub(super) fn at(self, span: Span) -> FormulaError {
        FormulaError { kind: self, span }
    }

    pub fn cause(self) -> Phrase {
        let (cause, limit) = match self {
            ErrorKind::Empty => (template!("Введите формулу, например 2к6+3.", "Enter a formula, such as 2d6+3."), 0),
            ErrorKind::TooLong => (
                template!("Формула длиннее {0} знаков.", "The formula is over {0} characters long."),
                MOST_CHARACTERS as i32,
            ),
            ErrorKind::TooDeep => (
                template!("вложенных скобок не может быть больше {0}.", "brackets go over {0} levels deep."),
                MOST_BRACKETS,
            ),
            ErrorKind::Unexpected => (
                template!(
                    "такого обозначения здесь нет. Подпись ставят в квадратные скобки: 8к6[огонь].",
                    "this has no meaning here. A label goes in square brackets: 8d6[fire]."
                ),
                0,
            ),
            ErrorKind::Fraction => (
                template!(
                    "числа бывают только целые. Половина — это /2.",
                    "numbers must be whole. For a half, write /2."
                ),
                0,
            ),
            ErrorKind::NoValue => (template!("здесь нужны кости или число.", "a number or dice must come here."), 0),
            ErrorKind::NoOperator => {
                (template!("перед этим нужен знак, например +.", "a sign such as + must come first."), 0)
            }
            ErrorKind::NoSides => {
                (template!("нужно число граней, как в 2к6.", "the die needs its sides, as in 2d6."), 0)
            }
            ErrorKind::NoNumber => (template!("здесь нужно число.", "a number must come here."), 0),
            ErrorKind::NoBracket => {
                (template!("после функции нужна скобка.", "a bracket must follow the function."), 0)
            }
            ErrorKind::Unclosed => (template!("скобка не закрыта.", "this bracket is never closed."), 0),
            ErrorKind::OneArgument => {
                (template!("нужны два значения через запятую.", "it needs two values, with a comma between."), 0)
            }
            ErrorKind::TooManyDice => {
                (template!("в слагаемом может быть не больше {0} костей.", "a term has at most {0} dice."), MOST_DICE)
            }
            ErrorKind::Sides => {
                (template!("у кости может быть от 1 до {0} граней.", "a die has 1 to {0} sides."), MOST_SIDES)
            }
            ErrorKind::FaceTooLarge => {
                (template!("на кости не может выпасть больше {0}.", "a die shows at most {0}."), MOST_SIDES)
            }
            ErrorKind::NegativeCount => {
                (template!("число костей может выйти меньше нуля.", "the number of dice can fall below zero."), 0)
            }
            ErrorKind::GroupKeep => (
                template!(
                    "из группы оставляют лучшие или худшие значения: допишите kh или kl.",
                    "a group keeps its highest or lowest values: end it with kh or kl."
                ),
                0,
            ),
            ErrorKind::NoD20 => (
                template!(
                    "преимущество или помеху можно дать только обычной к20 и только один раз.",
                    "advantage or disadvantage applies once, to a plain d20."
                ),
                0,
            ),
            ErrorKind::AfterCount => (
                template!(
                    "поставьте это перед cs или cf: успехи считаются в самом конце.",
                    "put this before cs or cf, which come last."
                ),
                0,
            ),
            ErrorKind::Endless => (
                template!(
                    "подходит любая грань, и бросок никогда не закончится.",
                    "every face matches, so the roll never ends."
                ),
                0,
            ),
            ErrorKind::DivisionByZero => (template!("делитель может оказаться нулём.", "the divisor can be zero."), 0),
            ErrorKind::TooLarge => {
                (template!("значение выходит за предел в {0}.", "the value goes beyond {0}."), LARGEST_VALUE)
            }
            ErrorKind::TooManyThrows => (
                template!("пришлось бы бросить больше {0} костей.", "the roll came to more than {0} dice."),
                MOST_THROWS,
            ),
        };
        cause.fill(&[&limit])
    }
}
