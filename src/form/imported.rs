//! A character file as its reader has answered, with what the player has set on its card.

use super::monster::DetailsForm;
use super::{CharacterForm, Guess};
use crate::character::{SheetCheck, Verdict};
use crate::link::{Link, Params, items};
use crate::monster::read;
use crate::rules::{Character, RuleSet};
use crate::text::{Isolated, Phrase, Quoted, trim};
use crate::tracker::{Arrival, Campaign, Creature, Destination, LONGEST_NAME, MOST_POINTS, Nature};

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// Empty for pasted text.
    file: String,
    answer: Params,
    /// Unused for a monster.
    pub character: CharacterForm,
    /// Whether our maximum takes the place of the sheet's.
    pub takes_ours: bool,
    /// Whether it takes the place of a namesake at the table.
    pub updates: bool,
}

/// What a card shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// As it would join the table.
    pub creature: Creature,
    /// As the rules make it; `None` for a monster.
    pub character: Option<Character>,
    pub sheet: Option<i32>,
    pub ours: Option<i32>,
    /// Whether the two differ, and either could go to the table.
    pub has_choice: bool,
    pub check: Option<SheetCheck>,
    /// The verdict, its likeliest cause, and what the reader noticed.
    pub findings: Phrase,
    has_notes: bool,
}

impl Imported {
    /// `answer` is from [`crate::import::answer`].
    pub fn new(file: String, answer: Result<String, Phrase>) -> Imported {
        let answer = answer.map(|fragment| Link::parse(&fragment).params).unwrap_or_else(|error| {
            let mut params = Params::default();
            params.set_phrase("error", &error);
            params
        });
        Imported { file, character: CharacterForm::from_params(&answer), answer, takes_ours: false, updates: true }
    }

    fn number(&self, key: &str) -> Option<i32> {
        self.answer.get(key)?.parse().ok()
    }

    pub fn is_same_file(&self, other: &Imported) -> bool {
        (&self.file, &self.answer) == (&other.file, &other.answer)
    }

    pub fn is_guessed(&self, guess: Guess) -> bool {
        items(&self.answer.text("guess")).any(|id| Guess::ALL.contains(&(guess, id)))
    }

    pub fn review(&self) -> Result<Review, Phrase> {
        let named = |cause: Phrase| match self.file.as_str() {
            "" => phrase!("Вставленный текст. {0}", "The pasted text. {0}", cause),
            file => phrase!("{0}. {1}", "{0}. {1}", Quoted(file), cause),
        };
        let review = match self.answer.phrase("error") {
            error if !error.is_empty() => Err(error),
            _ if self.answer.get("class").is_none() => self.review_monster(),
            _ => self.review_character(),
        };
        let mut review = review.map_err(named)?;
        let notes = self.answer.phrase("note");
        if !notes.is_empty() {
            review.findings.append("\n", &notes);
            review.has_notes = true;
        }
        Ok(review)
    }

    fn review_character(&self) -> Result<Review, Phrase> {
        let character = self.character.read().map_err(|errors| errors.message())?;
        let (sheet, ours) = (self.number("sheet"), character.ledger().total());
        let check = sheet.map(|sheet| SheetCheck::of(&character, sheet));
        let mut findings = match &check {
            Some(check) => check.sentence.clone(),
            None => phrase!("По правилам выходит {0}.", "The rules give {0}.", ours),
        };
        let causes = check.iter().filter(|check| check.verdict == Verdict::Impossible).flat_map(|check| &check.causes);
        causes.take(1).for_each(|cause| {
            findings.append("\n", &phrase!("Вероятная причина: {0}", "The likely cause: {0}", cause.sentence))
        });
        // The difference becomes a bonus, so the working shows it and later levels keep it.
        let kept = Character { bonus: character.bonus + sheet.map_or(0, |sheet| sheet - ours), ..character.clone() };
        let can_keep = Character::BONUS.contains(&kept.bonus);
        if !can_keep {
            findings.append(
                "\n",
                &phrase!(
                    "Разница слишком велика, на стол пойдёт наш максимум.",
                    "The difference is too large to keep, so the table gets our maximum."
                ),
            );
        }
        let chosen = if can_keep && !self.takes_ours { &kept } else { &character };
        let mut creature = Creature { name: self.name(&character.name), ..Creature::of_character(chosen) };
        self.wound(&mut creature, sheet.filter(|_| can_keep));
        let has_choice = can_keep && kept.bonus != character.bonus;
        Ok(Review {
            creature,
            character: Some(character),
            sheet,
            ours: Some(ours),
            has_choice,
            check,
            findings,
            has_notes: false,
        })
    }

    fn review_monster(&self) -> Result<Review, Phrase> {
        let (name, profile) = DetailsForm::from_params(&self.answer).read_alone()?;
        let rules = RuleSet::named(&self.answer.text("rules")).unwrap_or(RuleSet::standard());
        let sheet = self.number("max").map(|points| points.clamp(1, MOST_POINTS));
        let monster = read(&self.answer.text("hd"), rules).ok().map(|line| line.monster(None));
        let ours = monster.as_ref().map(|monster| monster.ledger().total());
        let points = if self.takes_ours { ours.or(sheet) } else { sheet.or(ours) };
        let points =
            points.ok_or_else(|| phrase!("У этого монстра не указаны хиты.", "This monster has no hit points."))?;
        let findings = monster
            .map_or(phrase!("Монстр без костей хитов.", "A monster with no hit dice."), |monster| {
                phrase!("Монстр. По костям выходит {0}.", "A monster. Its dice give {0}.", monster.line())
            });
        let mut creature = Creature::new(&self.name(&name), Nature::monster(rules, points), profile);
        self.wound(&mut creature, sheet);
        let has_choice = sheet.zip(ours).is_some_and(|(sheet, ours)| sheet != ours);
        Ok(Review { creature, character: None, sheet, ours, has_choice, check: None, findings, has_notes: false })
    }

    /// One with no name goes by its file.
    fn name(&self, own: &str) -> String {
        let stem = self.file.rsplit_once('.').map_or(self.file.as_str(), |(stem, _)| stem);
        let name = [own, trim(stem)].into_iter().find(|name| !name.is_empty()).unwrap_or("?");
        trim(&name.chars().take(LONGEST_NAME).collect::<String>()).to_owned()
    }

    /// It lacks as many hit points as its sheet does.
    fn wound(&self, creature: &mut Creature, sheet: Option<i32>) {
        let maximum = creature.maximum();
        creature.set_hit_points(match self.number("hp") {
            Some(..=0) => 0,
            Some(hp) => (maximum - (sheet.unwrap_or(maximum) - hp)).clamp(1, maximum),
            None => maximum,
        });
        creature.pools.temporary = self.number("temp").unwrap_or(0).clamp(0, MOST_POINTS);
        for (sides, count) in items(&self.answer.text("spent")).filter_map(|item| item.split_once(':')) {
            creature.set_spent(sides.parse().unwrap_or(-1), count.parse().unwrap_or(0));
        }
    }
}

impl Review {
    /// Where it `updates` a namesake, that one takes the sheet's build and wounds, and keeps its effects.
    pub fn arrival(&self, campaign: &Campaign, updates: bool) -> Arrival {
        let sheet = &self.creature;
        let Some(mut old) = campaign.namesake(sheet).filter(|_| updates).cloned() else {
            return Arrival::new(sheet.clone(), Destination::Usual);
        };
        old.take_nature(sheet.nature.clone());
        sheet.reserves().iter().for_each(|reserve| old.set_spent(reserve.sides, reserve.spent));
        old.pools.temporary = sheet.pools.temporary;
        old.set_hit_points(if sheet.pools.hp > 0 {
            (sheet.pools.hp + old.maximum() - sheet.maximum()).max(1)
        } else {
            0
        });
        Arrival { replaces: Some(old.id), ..Arrival::new(old, Destination::Usual) }
    }

    /// From 0, which needs the game master most.
    fn urgency(review: &Result<Review, Phrase>) -> usize {
        match review.as_ref().map(|review| (review.check.as_ref().map(|check| check.verdict), review.has_notes)) {
            Ok((Some(Verdict::Impossible), _)) => 0,
            Err(_) => 1,
            Ok((_, true)) => 2,
            Ok((Some(Verdict::Possible), _)) => 3,
            Ok(_) => 4,
        }
    }

    /// A line for each file, problems first.
    pub fn report(reviews: &[Result<Review, Phrase>]) -> Phrase {
        let mut report = Review::summary(reviews);
        for review in
            (0..=4).flat_map(|urgency| reviews.iter().filter(move |review| Review::urgency(review) == urgency))
        {
            let line = review.as_ref().map_or_else(Phrase::clone, |review| {
                let mut line = Phrase::of(&Isolated(&review.creature.name));
                review.character.iter().for_each(|character| line.append(", ", &character.title()));
                line.append(". ", &Phrase::from_fn(&|lang| review.findings.get(lang).replace('\n', " ")));
                line
            });
            report.append("\n• ", &line);
        }
        report
    }

    pub fn summary(reviews: &[Result<Review, Phrase>]) -> Phrase {
        let mut summary = phrase!("Файлов: {0}.", "{0} {0:file|files}.", reviews.len());
        let mut wrong = Phrase::default();
        for review in reviews.iter().filter(|review| Review::urgency(review) == 0).flatten() {
            wrong.append(", ", &Isolated(&review.creature.name));
        }
        if !wrong.is_empty() {
            summary.append(
                " ",
                &phrase!("Максимум не по правилам: {0}.", "The rules cannot give the maximum of {0}.", wrong),
            );
        } else if reviews.iter().flatten().any(|review| review.check.is_some()) {
            summary.append(" ", &phrase!("Все максимумы возможны по правилам.", "The rules allow every maximum."));
        }
        match reviews.iter().filter(|review| review.is_err()).count() {
            0 => {}
            unread => summary.append(" ", &phrase!("Не прочитано: {0}.", "{0} could not be read.", unread)),
        }
        summary
    }
}
