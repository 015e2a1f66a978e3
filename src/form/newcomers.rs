//! Creatures that are about to join the table.

use super::monster::{Count, DetailsForm};
use crate::dice::Roller;
use crate::monster::{Known, Monster, Points, Profile, index, look_up};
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
    /// `text` is a monster's name, a stat line, or a name with a number or dice.
    pub fn read(text: &str, count: &str, rules: &'static RuleSet, own: &[Known]) -> Result<Newcomers, Phrase> {
        let (in_text, text) = counted_name(text, rules, own).unwrap_or(("", text));
        let count = if trim(count).is_empty() { in_text } else { count };
        let found = look_up(text, rules, own)?;
        DetailsForm::of(found.name.get(Lang::En), &found.profile).read_alone()?;
        let is_counted = !trim(count).is_empty();
        let own_count = found.line.count.unwrap_or(1).to_string();
        Ok(Newcomers {
            is_described: found.known.is_none() && !found.name.is_empty(),
            name: if found.name.is_empty() { phrase!("Существо", "Creature") } else { found.name },
            monster: found.line.monster(None),
            profile: found.profile,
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

    pub fn has_dice(&self) -> bool {
        self.monster.hit_dice() > 0.0
    }
}

/// The count and the name in `3 goblins` or `2к4 гоблинов`, if that monster is known.
fn counted_name<'a>(text: &'a str, rules: &'static RuleSet, own: &[Known]) -> Option<(&'a str, &'a str)> {
    let (count, name) = trim(text).split_once(' ').filter(|(count, _)| Count::read(count).is_ok())?;
    let stems = ["", "s", "es", "а", "ов", "ев"].into_iter().filter_map(|ending| name.strip_suffix(ending));
    stems.into_iter().find(|stem| index::find(stem, rules, own).is_some()).map(|name| (count, name))
}

impl Say for Newcomers {
    fn say(&self, lang: Lang) -> String {
        let mut words = Phrase::of(&Isolated(self.name.get(lang)));
        if self.count.text() != "1" {
            words.append(" × ", &self.count.text());
        }
        words.append(": ", &self.monster.line());
        if let Some(class) = &self.profile.armour_class {
            words.append(", ", &phrase!("КД {0}", "AC {0}", class));
        }
        words.say(lang)
    }
}
