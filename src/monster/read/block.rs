//! A stat block in its sections, so that each figure is read only where it belongs.

use super::label::{Follows, Label, label_at};
use super::words::{eat_word, find_by, last_mark, unwrapped, value};
use crate::attack::Timing;
use crate::dice::Scanner;
use crate::text::{is_blank, is_letter};

const HEADINGS: [(Option<Timing>, &str); 5] = [
    (None, "traits|lair actions|mythic actions|особенности|свойства|действия логова|мифические действия"),
    (Some(Timing::Legendary), "legendary actions|легендарные действия"),
    (Some(Timing::Bonus), "bonus actions|бонусные действия"),
    (Some(Timing::Reaction), "reactions|реакции"),
    (Some(Timing::Action), "actions|действия"),
];

#[derive(Debug, Default)]
pub struct Block {
    /// Its heading and its labelled lines, without any prose.
    pub statistics: String,
    pub features: Vec<Feature>,
    /// Whether a second block follows it in the text.
    pub has_another: bool,
}

/// A paragraph with a title: a trait or an action. That which opens a section has no title.
#[derive(Debug, Default)]
pub struct Feature {
    /// `None` for a trait.
    pub timing: Option<Timing>,
    pub title: String,
    pub text: String,
}

/// The labels in some statistics, each with its value.
pub struct Entries<'a>(pub Vec<(Label, &'a str)>);

impl Block {
    pub fn of(text: &str) -> Block {
        let text = with_line_breaks(&unglued(text));
        let (mut block, mut timing) = (Block::default(), None);
        // Whether the last feature goes on, and if so whether it is prose, whose lines may wrap before any word.
        let mut open: Option<bool> = None;
        let (mut has_life, mut has_armour) = (false, false);
        for line in text.lines() {
            let bare = line.trim_matches(|c| is_blank(c) || matches!(c, '>' | '#' | '-' | '•' | '|'));
            let label = label_at(bare).map(|(label, ..)| label).filter(|_| open.is_none() || is_capital(bare));
            let last = block.features.last_mut().filter(|_| open.is_some());
            let is_wrapped = open == Some(true) && last.as_ref().is_some_and(|last| last.is_unfinished(label));
            if let Some(section) = heading(bare) {
                (timing, open) = (section, Some(true));
                block.features.push(Feature { timing, ..Feature::default() });
            } else if let Some((title, mark, text)) =
                titled(bare, label).filter(|own| has_life && (!is_wrapped || is_action(own)))
            {
                open = Some(mark == '.');
                block.features.push(Feature { timing, title: title.to_owned(), text: text.to_owned() });
            } else if let Some(last) = last.filter(|_| label.is_none() || is_wrapped) {
                last.text.extend([" ", bare]);
            } else {
                let entries = Entries::of(line);
                let is_armour = |(label, _): &(Label, &str)| *label == Label::Armour;
                if has_armour && has_life && entries.0.first().is_some_and(is_armour) {
                    block.has_another = true;
                    break;
                }
                has_armour |= entries.0.iter().any(is_armour);
                has_life |= entries.of_label(Label::Life).chain(entries.of_label(Label::ArmourOrDice)).count() > 0;
                block.statistics.extend([line, "\n"]);
                open = None;
            }
        }
        block
    }
}

impl Feature {
    /// Whether the next line, which starts with that label or with none, must be more of it.
    fn is_unfinished(&self, next: Option<Label>) -> bool {
        let is_in_brackets = self.text.rfind('(') > self.text.rfind(')');
        let is_mid_sentence = !self.text.is_empty() && !self.text.ends_with(['.', ':', '!', '»', '”']);
        is_in_brackets || is_mid_sentence && next != Some(Label::Armour)
    }
}

impl<'a> Entries<'a> {
    pub fn of(text: &'a str) -> Entries<'a> {
        // Each label, where it starts, and where its value does.
        let mut found: Vec<(Label, usize, usize)> = Vec::new();
        let mut from = 0;
        while let Some(start) = find_by(text, from, |scanner| label_at(scanner.rest()).is_some())
            && let Some((label, follows, rest)) = label_at(&text[start..])
        {
            from = text.len() - rest.len();
            let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
            let within = found.last().filter(|(_, _, value)| *value >= line_start);
            let is_in_brackets =
                within.is_some_and(|(.., value)| text[*value..start].rfind('(') > text[*value..start].rfind(')'));
            let is_label = match (last_mark(&text[..start]), within.map(|(label, ..)| *label)) {
                (None, _) => true,
                _ if is_in_brackets => false,
                (_, Some(Label::Melee | Label::Ranged | Label::FullAttack)) => false,
                (_, Some(Label::Saves)) if label == Label::Abilities => false,
                // Among skills and senses it is no initiative.
                (_, Some(Label::Other)) if label == Label::Perception => false,
                _ if is_capital(&text[start..]) => follows == Follows::Figure || !found.is_empty(),
                (Some(mark), within) => match follows {
                    Follows::Figure => {
                        label != Label::Challenge && (label == Label::Life || !mark.is_alphabetic() || within.is_none())
                    }
                    _ => matches!(mark, ',' | ';' | ':') && within.is_some_and(|own| own != Label::Other),
                },
            };
            found.extend(is_label.then_some((label, start, from)));
        }
        let ends = found.iter().skip(1).map(|(_, start, _)| *start).chain([text.len()]);
        let entry = |(&(label, _, start), end): (&(Label, usize, usize), usize)| {
            let rest = value(&text[start..end]);
            // The abilities are a table.
            (label, if label == Label::Abilities { rest } else { unwrapped(rest) })
        };
        Entries(found.iter().zip(ends).map(entry).collect())
    }

    pub fn of_label(&self, label: Label) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(own, _)| *own == label).map(|(_, value)| *value)
    }

    pub fn first(&self, label: Label) -> Option<&'a str> {
        self.of_label(label).next()
    }
}

/// Whether it opens an action, even though the paragraph before has lost its full stop.
fn is_action((title, _, text): &(&str, char, &str)) -> bool {
    super::actions::limit(title).is_some() || super::actions::to_hit(text).is_some()
}

fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// The section that a line opens.
fn heading(line: &str) -> Option<Option<Timing>> {
    HEADINGS.iter().find_map(|(timing, spellings)| {
        let mut scanner = Scanner::new(line);
        (eat_word(&mut scanner, spellings) && value(scanner.rest()).is_empty()).then_some(*timing)
    })
}

/// A paragraph's title, the mark that ends it, and its text. `label` is the one that the line starts with.
fn titled(line: &str, label: Option<Label>) -> Option<(&str, char, &str)> {
    const MOST_WORDS: usize = 5;
    let (mut depth, mut outside) = (0, String::new());
    let (end, mark) = line.char_indices().take(120).find(|(_, c)| {
        depth += i32::from(*c == '(');
        outside.extend((depth == 0).then_some(*c));
        depth -= i32::from(*c == ')');
        depth == 0 && matches!(c, '.' | ':')
    })?;
    let (title, text) = (line[..end].trim_end(), line[end + 1..].trim_start());
    let words: Vec<&str> =
        outside.split(|c: char| !c.is_alphanumeric() && !"'’-".contains(c)).filter(|word| !word.is_empty()).collect();
    let is_title =
        is_capital(title) && words.len() <= MOST_WORDS && !outside.contains(|c: char| c.is_ascii_digit() || c == ';');
    // «Сопротивление магии» is a trait, and «Сопротивление огню» with nothing after it is not.
    let is_entry = label.is_some() && (mark == ':' || !text.contains(' ') || !is_capital(text));
    let is_outcome = mark == ':'
        && super::words::has(title, "hit|miss|failure|success|попадание|провал|успех|attack|атака|throw|спасбросок");
    let is_amount =
        super::words::has(&outside, "damage|урона") && !crate::damage::DamageType::named_in(&outside).is_empty();
    (is_title && !is_entry && !is_outcome && !is_amount).then_some((title, mark, text))
}

/// Copying from a page may lose the space before a label: `thunderCondition Immunities`.
fn unglued(text: &str) -> String {
    let mut spaced = String::new();
    for (at, c) in text.char_indices() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) && label_at(&text[at..]).is_some() {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// A block on one line gets a break before each section and each paragraph that follows a sentence, but none in
/// brackets.
fn with_line_breaks(text: &str) -> String {
    if text.contains('\n') {
        return text.to_owned();
    }
    let (mut broken, mut rest, pairs) = (String::new(), text, outermost_brackets(text));
    let is_outside = |rest: &str| {
        let at = text.len() - rest.len();
        pairs.get(pairs.partition_point(|(_, close)| *close < at)).is_none_or(|(open, _)| at <= *open)
    };
    while let Some((word, after)) = rest.split_once(' ') {
        let section = HEADINGS.iter().find_map(|(_, spellings)| {
            let mut scanner = Scanner::new(rest);
            (is_capital(rest) && eat_word(&mut scanner, spellings) && is_capital(scanner.rest())).then(|| scanner.end())
        });
        if let Some(end) = section.filter(|_| is_outside(rest)) {
            broken.extend(["\n", &rest[..end], "\n"]);
            rest = rest[end..].trim_start();
            continue;
        }
        let is_title = |(title, mark, text): (&str, char, &str)| {
            mark == '.' && text.starts_with(is_letter) && title.split(' ').count() <= 3 + 2 * title.matches('(').count()
        };
        let breaks = word.ends_with(['.', ')'])
            && is_outside(after)
            && titled(after, label_at(after).map(|own| own.0)).is_some_and(is_title);
        broken.extend([word, if breaks { "\n" } else { " " }]);
        rest = after;
    }
    broken + rest
}

/// Where each opens and closes. One without a partner is no bracket.
fn outermost_brackets(text: &str) -> Vec<(usize, usize)> {
    let (mut pairs, mut unclosed) = (Vec::new(), Vec::new());
    for (at, bracket) in text.match_indices(['(', ')']) {
        if bracket == "(" {
            unclosed.push(at);
        } else if let Some(open) = unclosed.pop() {
            pairs.truncate(pairs.partition_point(|(inner, _)| *inner < open));
            pairs.push((open, at));
        }
    }
    pairs
}
