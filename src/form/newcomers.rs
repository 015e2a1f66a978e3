//! Creatures that are about to join the table.

use super::band;
use super::monster::{Count, DetailsForm};
use crate::dice::Roller;
use crate::monster::{Found, Known, Monster, Points, Profile};
use crate::rules::RuleSet;
use crate::text::{Isolated, Lang, Phrase, Say, trim};
use crate::tracker::{Campaign, Creature};

/// Some monsters of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Newcomers {
    name: Phrase,
    monster: Monster,
    profile: Profile,
    count: Count,
    /// The hit points that their line lists.
    listed: Vec<i32>,
    /// Whether the text described them, and named them.
    is_described: bool,
}

impl Newcomers {
    /// `text` is a stat line, a name with a number or dice, or a list of known monsters. `count` stands over that of one kind.
    pub fn read(text: &str, count: &str, rules: &'static RuleSet, own: &[Known]) -> Result<Vec<Newcomers>, Phrase> {
        let kinds = band::read(text, rules, own)?;
        let count = Some(count).filter(|count| kinds.len() == 1 && !trim(count).is_empty());
        kinds.into_iter().map(|(own, found)| Newcomers::of(found, count.unwrap_or(&own))).collect()
    }

    pub fn of(found: Found, count: &str) -> Result<Newcomers, Phrase> {
        let profile = found.profile(None);
        DetailsForm::of(found.name.get(Lang::En), &profile).read_alone()?;
        let is_counted = !trim(count).is_empty();
        let own_count = found.line.count.unwrap_or(1).to_string();
        Ok(Newcomers {
            is_described: found.known.is_none() && !found.name.is_empty(),
            name: if found.name.is_empty() { phrase!("Существо", "Creature") } else { found.name },
            monster: found.line.monster(None),
            profile,
            count: Count::read(if is_counted { count } else { &own_count })?,
            listed: if is_counted { Vec::new() } else { found.line.rolls },
        })
    }

    pub fn creatures(&self, points: Points, lang: Lang, roller: &mut dyn Roller) -> Vec<Creature> {
        let points = match self.listed.is_empty() {
            true => self.monster.group(self.count.roll(roller), points, roller),
            false => self.listed.clone(),
        };
        Creature::monsters(self.name.get(lang), self.monster.rules, &self.profile, &points)
    }

    /// As one of the player's own, if it is worth finding by name next time.
    pub fn worth_keeping(&self, lang: Lang) -> Option<Known> {
        self.monster.worth_keeping(self.name.get(lang), &self.profile).filter(|_| self.is_described)
    }

    /// With their rules, if those are not the campaign's.
    pub fn words_in(&self, campaign: &Campaign) -> Phrase {
        let mut words = Phrase::of(self);
        if campaign.is_foreign(self.monster.rules) {
            words.append(" · ", &self.monster.rules.name);
        }
        words
    }

    pub fn has_own_figure(&self) -> bool {
        self.monster.has_own_figure()
    }

    pub fn has_dice(&self) -> bool {
        self.monster.hit_dice() > 0.0
    }
}

impl Say for Newcomers {
    fn say(&self, lang: Lang) -> String {
        let mut words = Phrase::of(&Isolated(self.name.get(lang)));
        if self.count.text() != "1" {
            words.append(" × ", &self.count.text());
        }
        words.append(": ", &self.monster.line());
        if self.has_own_figure() {
            words.append(", ", &phrase!("в строке {0}", "printed {0}", self.monster.usual_points()));
        }
        if let Some(class) = self.profile.armour_class {
            words.append(", ", &self.monster.rules.terms.ac_of(class));
        }
        words.say(lang)
    }
}
