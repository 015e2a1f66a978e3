use super::steps::in_a_line;
use crate::damage::{Amount, spoken};
use crate::dice::{Formula, die_name};
use crate::text::{Isolated, Lang, Phrase, Say, Text};
use crate::tracker::*;

/// All that an action did, an event a line.
pub fn log_entry(events: &[Event]) -> Phrase {
    let mut lines = Phrase::default();
    for event in events {
        lines.append("\n", event);
    }
    lines
}

/// The same on one line, for one who is alone at the table and needs no name.
pub fn log_line(events: &[Event]) -> Phrase {
    let mut line = Phrase::default();
    for event in events {
        match event {
            Event::To(_, steps) => line.append(": ", &in_a_line(steps)),
            _ => line.append("; ", event),
        }
    }
    line
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Event::Amount { purpose, formula, parts } => {
                let parts = Phrase::joined(" + ", parts.iter().map(|part| Phrase::of(part)));
                phrase!(
                    "{0} {1}",
                    "{0} {1}",
                    purpose.name(),
                    Phrase::joined(" = ", [Phrase::of(&formula.as_deref().map(dice_in_words)), parts])
                )
            }
            Event::Attack { by, count: ..=1, target } => phrase!("{0} → {1}", "{0} → {1}", by, target),
            Event::Attack { by, count, target } => {
                phrase!("{0} × {1} → {2}", "{0} × {1} → {2}", Isolated(split_number(&by.name).0), count, target)
            }
            Event::To(who, steps) => phrase!("{0}: {1}", "{0}: {1}", who, in_a_line(steps)),
            Event::AndMore(count) => phrase!("и ещё {0}", "and {0} more", count),
            Event::Joined(all) => phrase!("На столе: {0}", "At the table: {0}", listed(all)),
            Event::Updated(all) => phrase!("Обновлено: {0}", "Updated: {0}", listed(all)),
            Event::Removed { first, count: ..=1 } => phrase!("Со стола убрано: {0}", "Removed: {0}", first),
            Event::Removed { first, count } => {
                phrase!("Со стола убрано: {0} и ещё {1}", "Removed: {0} and {1} more", first, count - 1)
            }
            Event::Regrouped { count } => {
                phrase!("Переведено в другую группу: {0}", "Moved to another group: {0}", count)
            }
            Event::Waiting { group, is_waiting: true } => {
                phrase!("{0}: вне боя", "{0}: out of the fight", group_title(group))
            }
            Event::Waiting { group, .. } => phrase!("{0}: в бою", "{0}: in the fight", group_title(group)),
            Event::GroupRenamed(name) => {
                phrase!("Группа переименована: {0}", "The group is now {0}", group_title(name))
            }
            Event::GroupReset(name) => phrase!("{0}: снова целы", "{0}: as good as new", group_title(name)),
            Event::Round(round) => phrase!("Раунд {0}", "Round {0}", round),
            Event::Sides { party, enemies } => {
                phrase!(
                    "Инициатива: отряд {0}, противники {1}",
                    "Initiative: the party {0}, the enemies {1}",
                    party,
                    enemies
                )
            }
            Event::Reordered => phrase!("Порядок ходов изменён", "The order of turns has changed"),
            Event::Turn { who, .. } => phrase!("Ходит {0}", "{0}’s turn", who),
            Event::Shifted { who, place } => {
                phrase!("{0}: место в порядке ходов — {1}", "{0} is now number {1} in the order", who, place)
            }
            Event::FightEnded { rounds } => {
                phrase!("Бой окончен. Раундов: {0}", "The fight is over after {0} {0:round|rounds}", rounds)
            }
            Event::SongChosen(Some(sides)) => phrase!("Песнь отдыха: {0}", "Song of Rest: {0}", die_name(*sides)),
            Event::SongChosen(None) => phrase!("Без песни отдыха", "No Song of Rest"),
            Event::ShortRestEnded => phrase!("Короткий отдых", "A short rest"),
            Event::LongRest => phrase!("Продолжительный отдых", "A long rest"),
            Event::Founded(name) => phrase!("Новая кампания: {0}", "A new campaign: {0}", Isolated(name)),
            Event::Renamed(name) => phrase!("Кампания переименована: {0}", "The campaign is now {0}", Isolated(name)),
            Event::EditionChosen(rules) => {
                phrase!("Правила кампании: {0}", "The campaign’s rules are now {0}", rules.name)
            }
            Event::MassiveDamage(true) => phrase!("Огромный урон: правило включено", "Massive damage is in use"),
            Event::MassiveDamage(false) => phrase!("Огромный урон: правило выключено", "Massive damage is not in use"),
            Event::Sentence(words) => words.clone(),
        }
        .say(lang)
    }
}

impl Say for Who {
    fn say(&self, lang: Lang) -> String {
        Isolated(&self.name).say(lang)
    }
}

fn listed(all: &[Who]) -> Phrase {
    let mut names = Phrase::default();
    for who in all {
        names.append(", ", who);
    }
    names
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Refusal::Gone => phrase!(
                "Действие не выполнено: того, к чему оно относится, уже нет за столом.",
                "That was not done: what it was meant for has left the table."
            ),
            Refusal::TooManyCreatures => phrase!(
                "В одной кампании может быть не больше {0} существ.",
                "A campaign holds at most {0} creatures.",
                MOST_CREATURES
            ),
            Refusal::NameTaken(name) => phrase!(
                "Группа с таким названием уже есть: {0}.",
                "There is a group called {0} already.",
                group_title(name)
            ),
            Refusal::Roll { formula, error } => error.message(formula),
        }
        .say(lang)
    }
}

impl Purpose {
    pub fn name(self) -> Text {
        match self {
            Purpose::Damage => text!("Урон", "Damage"),
            Purpose::Heal => text!("Лечение", "Heal"),
            Purpose::Temporary => text!("Временные", "Temporary"),
        }
    }
}

impl Campaign {
    pub fn title(&self) -> Phrase {
        Campaign::title_for(&self.name)
    }

    /// `None` stands for the party.
    pub fn title_of(&self, group: Option<GroupId>) -> Phrase {
        group.and_then(|id| self.group(id)).map_or(phrase!("Отряд", "The party"), Group::title)
    }

    /// Those who share a roll of initiative.
    pub fn title_of_roll(&self, roll: &Initiative, sharing: Sharing) -> Phrase {
        let Some(first) = roll.ids.first().and_then(|id| self.creature(*id)) else { return Phrase::default() };
        match (sharing, roll.ids.len()) {
            (Sharing::Sides, _) if first.place.group.is_none() => self.title_of(None),
            (Sharing::Sides, _) => group_title(""),
            (_, 1) => Phrase::of(&first.name),
            (_, count) => phrase!("{0} × {1}", "{0} × {1}", Isolated(split_number(&first.name).0), count),
        }
    }

    /// Only the first campaign can be without a name.
    pub fn title_for(name: &str) -> Phrase {
        if name.is_empty() {
            phrase!("Первая кампания", "The first campaign")
        } else {
            Phrase::of(&Isolated(name))
        }
    }
}

impl Group {
    pub fn title(&self) -> Phrase {
        group_title(&self.name)
    }
}

fn group_title(name: &str) -> Phrase {
    if name.is_empty() { phrase!("Противники", "Enemies") } else { Phrase::of(&Isolated(name)) }
}

impl Landing {
    /// `14 + 7 = 21`
    pub fn roll_in_words(&self) -> Phrase {
        let Some((face, dropped, bonus)) = self.roll else { return Phrase::default() };
        let die = dropped.map_or(Phrase::of(&face), |other| phrase!("{0} (и {1})", "{0} (and {1})", face, other));
        phrase!(
            "{0} {1} {2} = {3}",
            "{0} {1} {2} = {3}",
            die,
            if bonus < 0 { "−" } else { "+" },
            bonus.abs(),
            face + bonus
        )
    }
}

/// The types are told with what was rolled, so only other words are worth repeating.
fn dice_in_words(text: &str) -> Phrase {
    let amount = Formula::read(text).ok().map(|formula| Amount::of(formula, None));
    let typed = amount.filter(|own| own.labels.is_empty() && own.kinds().any(|kind| kind.is_some()));
    typed.map_or_else(|| Phrase::of(&spoken(text)), |own| own.words(false))
}
