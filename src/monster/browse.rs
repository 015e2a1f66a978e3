//! Finding monsters by what they are: `cr 5`, «опасность 2-4», `undead`, «нежить 3».

use std::ops::RangeInclusive;

use super::{Challenge, Family, Known, index};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase, Say, is_letter, is_minus, same_id};

const CHALLENGE: [&str; 9] = ["cr", "challenge", "level", "опасность", "опасности", "оп", "по", "ко", "уровень"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub challenges: Option<RangeInclusive<Challenge>>,
    pub family: Option<Family>,
}

impl Query {
    /// `None` unless every word of the text asks for something. A number alone is hit points.
    pub fn read(text: &str) -> Option<Query> {
        let text: String = text.chars().take(100).collect();
        let (mut query, mut is_labelled) = (Query::default(), false);
        for word in text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
            match CHALLENGE.iter().any(|label| same_id(word, label)) {
                true => is_labelled = true,
                false if query.family.is_none() => query.family = Some(Family::named(word)?),
                false => return None,
            }
        }
        let figures: String = text.chars().filter(|c| !is_letter(*c) && !c.is_whitespace() && *c != ':').collect();
        if !figures.trim_matches(',').is_empty() {
            query.challenges = Some(range(figures.trim_matches(',')).filter(|_| is_labelled)?);
        }
        (is_labelled || query.family.is_some()).then_some(query)
    }

    /// As it could have been typed.
    pub fn text(&self, lang: Lang) -> String {
        let challenge = self.challenges.as_ref().map(|_| phrase!("опасность {0}", "cr {0}", self.range_text()));
        Phrase::joined(", ", [Phrase::of(&self.family), challenge.unwrap_or_default()]).say(lang)
    }

    pub fn range_text(&self) -> String {
        match self.challenges.clone().map(RangeInclusive::into_inner) {
            None => String::new(),
            Some((least, most)) if least == most => least.to_string(),
            Some((least, most)) => format!("{least}–{most}"),
        }
    }

    /// The player's own come first, and then the index from the weakest up.
    pub fn all(&self, rules: &'static RuleSet, own: &[Known]) -> Vec<Known> {
        let fits = |known: &&Known| {
            let is_rated = |range: &RangeInclusive<_>| known.profile.challenge.is_some_and(|own| range.contains(&own));
            self.challenges.as_ref().is_none_or(is_rated)
                && self.family.is_none_or(|own| known.profile.family == Some(own))
        };
        let mut all: Vec<Known> = own.iter().chain(index::all(rules)).filter(fits).cloned().collect();
        all.sort_by_key(|known| (known.is_listed, known.profile.challenge));
        all
    }
}

fn range(figures: &str) -> Option<RangeInclusive<Challenge>> {
    if let Some(least) = figures.strip_suffix('+') {
        return Some(Challenge::read(least)?..=Challenge::HIGHEST);
    }
    let dash = figures.char_indices().skip(1).find(|(_, c)| is_minus(*c));
    let (one, other) = dash.map_or((figures, figures), |(at, c)| (&figures[..at], &figures[at + c.len_utf8()..]));
    let (one, other) = (Challenge::read(one)?, Challenge::read(other)?);
    Some(one.min(other)..=one.max(other))
}
