//! Each page's result, in no format yet.

use crate::dice::{Distribution, Formula, Histogram};
use crate::encounter::experience;
use crate::form::monster::Described;
use crate::monster::Challenge;
use crate::rules::Character;
use crate::text::{Chance, Decimal, Lang, Phrase};
use crate::tracker::{Creature, Status, split_number};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub title: Phrase,
    pub lines: Vec<Phrase>,
    /// The first row holds the headings.
    pub table: Vec<Vec<Phrase>>,
}

impl Report {
    pub fn of_character(character: &Character) -> Report {
        let (summary, levels) = (character.summary(), character.ledger().level_table());
        let terms = character.rules.terms;
        let mut build = phrase!(
            "{0}, {1} {2}",
            "{0}, {1} {2}",
            character.rules.name,
            terms.constitution(),
            character.constitution_as_written()
        );
        if let Some(ancestry) = character.ancestry {
            build.append(", ", &ancestry.name.text);
        }
        if !character.extras().is_empty() {
            build.append(", ", &character.extras());
        }
        let mut table = vec![vec![phrase!("Источник", "Source")]];
        table[0].extend(levels.headings.iter().map(|heading| Phrase::of(heading)));
        let mut subject = Phrase::default();
        for line in levels.lines {
            subject = line.subject.unwrap_or(subject);
            table.push([subject.clone()].into_iter().chain(line.cells).collect());
        }
        let title = phrase!("{0}: {1}", "{0}: {1}", character.full_title(), terms.points(summary.maximum));
        let lines = [Some(build), dice_taken(character), Some(summary.working.formula)];
        Report { title, lines: lines.into_iter().flatten().collect(), table }
    }

    /// The same whichever language it is then shown in.
    pub fn in_language(&self, lang: Lang) -> Report {
        let all = |phrases: &Vec<Phrase>| phrases.iter().map(|phrase| Phrase::of(&phrase.get(lang))).collect();
        Report {
            title: Phrase::of(&self.title.get(lang)),
            lines: all(&self.lines),
            table: self.table.iter().map(all).collect(),
        }
    }

    pub fn of_formula(formula: &Formula, odds: Option<&Distribution>, target: Option<i32>) -> Report {
        let mut report = Report { title: Phrase::of(&formula.text()), lines: vec![formula.words()], table: Vec::new() };
        if let Some(odds) = odds {
            report.lines.push(spread(odds));
            if let Some(target) = target {
                let chance = Chance(odds.at_least(target.into()));
                report.lines.push(phrase!("{0} или больше: {1}", "{0} or more: {1}", target, chance));
            }
            report.table = Histogram::of(&[odds], None).table(&[]);
        }
        report
    }

    pub fn of_monster(Described { monster, name, profile, .. }: &Described, rolls: &[i32]) -> Report {
        let ledger = monster.ledger();
        let (min, max) = ledger.range();
        let mut range = phrase!("{0}, от {1} до {2}", "{0}, from {1} to {2}", monster.rules.name, min, max);
        if let Some(attacks) = monster.attacks() {
            range.append(", THAC0 ", &attacks.thac0);
        }
        let mut title = name.clone();
        title.append(". ", &phrase!("{0} {1}", "{0} {1}", monster.rules.terms.hit_points(), monster.line()));
        let mut lines = vec![ledger.working().formula, range];
        lines.extend(
            profile.armour_class.map(|class| phrase!("{0} {1}", "{0} {1}", monster.rules.terms.armour_class(), class)),
        );
        lines.extend(Some(profile.traits()).filter(|traits| !traits.is_empty()));
        lines.extend(profile.challenge.map(|own| phrase!("{0} {1}", "{0} {1}", Challenge::label(monster.rules), own)));
        lines.extend(profile.powers.all().iter().map(|power| {
            let wounds = &monster.rules.wounds;
            let figures = [power.figures(wounds.damage, wounds.has_descending_armour, false), power.terms()];
            phrase!("{0}: {1}", "{0}: {1}", power.name, Phrase::joined("; ", figures))
        }));
        if !rolls.is_empty() {
            let mut list = Phrase::default();
            for roll in rolls {
                list.append(", ", roll);
            }
            lines.push(phrase!("У каждого в группе: {0}", "The group’s hit points: {0}", list));
        }
        Report { title, lines, table: Vec::new() }
    }

    /// Identical monsters that are as hurt as each other share a row. A column with nothing in it is left out.
    pub fn of_creatures(creatures: &[&Creature], title: Phrase) -> Option<Report> {
        let rules = creatures.first()?.rules();
        let headings = [
            text!("Имя", "Name"),
            text!("Количество", "Number"),
            text!("Класс и уровень", "Class and level"),
            rules.terms.ac(),
            rules.terms.hit_points(),
            Challenge::label(rules),
            text!("Опыт", "XP"),
            text!("Состояние", "Status"),
        ];
        let rows: Vec<&[&Creature]> = creatures
            .chunk_by(|one, other| {
                one.is_like(other)
                    && (&one.pools, one.maximum(), one.state()) == (&other.pools, other.maximum(), other.state())
            })
            .collect();
        let has_numbers = rows.iter().any(|row| row.len() > 1);
        let cells = |row: &&[&Creature]| {
            let one = row[0];
            [
                Phrase::of(&if row.len() > 1 { split_number(&one.name).0 } else { &one.name }),
                Phrase::of(&has_numbers.then_some(row.len())),
                one.build().map(|build| build.character.title()).unwrap_or_default(),
                Phrase::of(&one.profile.armour_class),
                if one.is_lair() { Phrase::default() } else { one.points_in_words() },
                Phrase::of(&one.profile.challenge),
                Phrase::of(&experience(one)),
                Phrase::of(&(one.status() != Status::Up).then(|| one.state())),
            ]
        };
        let rows: Vec<_> = rows.iter().map(cells).collect();
        let used: Vec<usize> = (0..headings.len()).filter(|at| rows.iter().any(|row| !row[*at].is_empty())).collect();
        let table = [headings.map(|heading| Phrase::of(&heading))].into_iter().chain(rows);
        let table = table.map(|row| used.iter().map(|at| row[*at].clone()).collect()).collect();
        Some(Report { title, lines: Vec::new(), table })
    }
}

/// The method and the house rules, in rules that have dice.
fn dice_taken(character: &Character) -> Option<Phrase> {
    let mut line = phrase!("{0}: {1}", "{0}: {1}", character.rules.terms.hit_dice(), character.method.name());
    for rule in &character.house_rules {
        line.append("; ", &rule.name());
    }
    character.rules.has_dice().then_some(line)
}

fn spread(odds: &Distribution) -> Phrase {
    let [min, max, mean] = [odds.min(), odds.max(), odds.mean()].map(|figure| Decimal(figure, 2));
    phrase!("От {0} до {1}, в среднем {2}", "From {0} to {1}, {2} on average", min, max, mean)
}
