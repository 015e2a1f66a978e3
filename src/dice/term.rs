//! Reading one dice term, from its sides on.

use super::doubt;
use super::error::{ErrorKind, FormulaError};
use super::parse::{MAX, MIN, Parser};
use super::pool::{Faces, Keep, MOST_DICE, MOST_SIDES, Modifier, Pool};

impl Parser<'_> {
    pub fn dice(&mut self, count: i32, start: usize, count_end: usize) -> Result<Pool, FormulaError> {
        let sides_start = self.scanner.start();
        let die = match self.scanner.number() {
            Some(sides @ 1..=MOST_SIDES) => Faces::of_die(sides),
            Some(_) => return Err(self.since(start, ErrorKind::Sides)),
            None if self.scanner.eat("%") => Faces::of_die(100),
            None if self.scanner.eat("f|ф") => Faces::FATE,
            None => return Err(self.since(start, ErrorKind::NoSides)),
        };
        if count > MOST_DICE {
            return Err(self.since(start, ErrorKind::TooManyDice));
        }
        let sides_span = sides_start..self.scanner.end();
        let mut modifiers = Vec::new();
        while let (before, Some(modifier)) = (self.scanner, self.modifier(die)?) {
            let at = before.start();
            doubt::note(&mut self.notes, before, self.scanner.end(), modifier, count, die);
            match modifier {
                _ if matches!(modifiers.last(), Some(Modifier::Count(_))) => {
                    return Err(self.since(at, ErrorKind::AfterCount));
                }
                Modifier::Reroll { faces, once: false }
                | Modifier::Explode { faces, once: false }
                | Modifier::Compound { faces, .. }
                    if faces.has(die.lowest) && faces.has(die.highest) =>
                {
                    return Err(self.since(start, ErrorKind::Endless));
                }
                _ => modifiers.push(modifier),
            }
        }
        Ok(Pool { count, die, modifiers, count_span: start..count_end, sides_span })
    }

    fn modifier(&mut self, die: Faces) -> Result<Option<Modifier>, FormulaError> {
        let mut ahead = self.scanner;
        // Books print `3d6x10` for times ten.
        if self.sees_word() || ahead.eat("x") && (ahead.sees_digit() || ahead.eat("(|{")) {
            return Ok(None);
        }
        Ok(Some(match () {
            _ if self.scanner.eat("!!") => Modifier::Compound { faces: self.faces(die.highest)?, penalty: 0 },
            _ if self.scanner.eat("!p|p") => Modifier::Compound { faces: self.faces(die.highest)?, penalty: 1 },
            _ if self.eat_word("-l|- l") => Modifier::Keep(Keep { count: 1, highest: false, drops: true }),
            _ if self.eat_word("-h|- h") => Modifier::Keep(Keep { count: 1, highest: true, drops: true }),
            _ if self.scanner.eat("kl|кl") => self.keep(false, false),
            _ if self.scanner.eat("kh|кh|k") => self.keep(true, false),
            _ if self.scanner.eat("dh") => self.keep(true, true),
            _ if self.scanner.eat("dl|d") => self.keep(false, true),
            _ if self.scanner.eat("rr") => Modifier::Reroll { faces: self.faces(die.lowest)?, once: false },
            _ if self.scanner.eat("ro|r") => Modifier::Reroll { faces: self.faces(die.lowest)?, once: true },
            _ if self.scanner.eat("xo|хо|!o") => Modifier::Explode { faces: self.faces(die.highest)?, once: true },
            _ if self.scanner.eat("x|!") => Modifier::Explode { faces: self.faces(die.highest)?, once: false },
            _ if self.scanner.eat("cs") => Modifier::Count(self.faces(die.highest)?),
            _ if self.scanner.eat("cf") => Modifier::Count(self.faces(die.lowest)?),
            _ if self.scanner.eat(MIN) || self.scanner.eat("mi") => Modifier::Clamp(Faces::from(self.face()?)),
            _ if self.scanner.eat(MAX) || self.scanner.eat("ma") => Modifier::Clamp(Faces::up_to(self.face()?)),
            _ => return Ok(None),
        }))
    }

    fn keep(&mut self, highest: bool, drops: bool) -> Modifier {
        Modifier::Keep(Keep { count: self.scanner.number().unwrap_or(1), highest, drops })
    }

    fn faces(&mut self, default: i32) -> Result<Faces, FormulaError> {
        Ok(match () {
            _ if self.scanner.eat("<=|≤") => Faces::up_to(self.face()?),
            _ if self.scanner.eat(">=|≥") => Faces::from(self.face()?),
            _ if self.scanner.eat("<") => Faces::up_to(self.face()? - 1),
            _ if self.scanner.eat(">") => Faces::from(self.face()? + 1),
            _ if self.scanner.eat("=") || self.scanner.sees_digit() => Faces::only(self.face()?),
            _ => Faces::only(default),
        })
    }

    fn face(&mut self) -> Result<i32, FormulaError> {
        let start = self.scanner.start();
        let sign = if self.scanner.eat("-") { -1 } else { 1 };
        match self.scanner.number() {
            Some(face @ ..=MOST_SIDES) => Ok(sign * face),
            Some(_) => Err(self.since(start, ErrorKind::FaceTooLarge)),
            None => Err(self.here(ErrorKind::NoNumber)),
        }
    }
}
