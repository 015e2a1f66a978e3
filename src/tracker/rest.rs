//! The party's rests. A short one is remembered while it lasts, so that Song of Rest comes once in it.

use serde::{Deserialize, Serialize};

use super::*;
use crate::dice::Roller;

/// Song of Rest: the bard's level from which it has each die.
pub const SONGS: [(i32, i32); 4] = [(2, 6), (9, 8), (13, 10), (17, 12)];

/// It ends when the players say so, or with any damage, a fight or a long rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShortRest {
    pub song: Song,
    /// Those who have spent a hit die, and have not had the song.
    pub listening: Vec<CreatureId>,
    pub sung: Vec<CreatureId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Song {
    /// That of the party's best bard, if it has one.
    #[default]
    OfTheParty,
    Silence,
    Die(i32),
}

impl Campaign {
    /// The sides of the Song of Rest's die.
    pub fn song(&self) -> Option<i32> {
        match self.short_rest.song {
            Song::OfTheParty => self.best_song(),
            Song::Silence => None,
            Song::Die(sides) => SONGS.iter().map(|(_, own)| *own).find(|own| *own == sides),
        }
    }

    fn best_song(&self) -> Option<i32> {
        let party = self.creatures.iter().filter(|one| one.place.group.is_none());
        let singers = party.filter(|one| one.rules().wounds.has_song_and_durable() && one.status() == Status::Up);
        let classes = singers.filter_map(Creature::build).flat_map(|build| &build.character.classes);
        let level = classes.filter(|entry| entry.class.id() == "bard").map(|entry| entry.levels).max()?;
        SONGS.iter().rfind(|(from, _)| *from <= level).map(|(_, sides)| *sides)
    }

    pub(super) fn spend(
        &mut self,
        id: CreatureId,
        sides: i32,
        face: Option<i32>,
        dice: &mut dyn Roller,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = self.change_each(&[id], |creature| creature.spend(sides, face, dice))?;
        if !events.is_empty() && sides != SURGE {
            let ShortRest { listening, sung, .. } = &mut self.short_rest;
            if !listening.contains(&id) && !sung.contains(&id) {
                listening.push(id);
            }
            events.extend(self.sing(dice));
        }
        Ok(events)
    }

    pub(super) fn choose_song(&mut self, song: Song, dice: &mut dyn Roller) -> Vec<Event> {
        if self.short_rest.song == song {
            return Vec::new();
        }
        self.short_rest.song = song;
        [vec![Event::SongChosen(self.song())], self.sing(dice)].concat()
    }

    /// To all who have earned it in this rest, however late it is chosen.
    fn sing(&mut self, dice: &mut dyn Roller) -> Vec<Event> {
        let Some(sides) = self.song() else { return Vec::new() };
        let listening = std::mem::take(&mut self.short_rest.listening);
        self.short_rest.sung.extend(&listening);
        self.change_any(&listening, |creature| creature.hear_song(sides, dice))
    }

    pub(super) fn end_short_rest(&mut self, targets: &[CreatureId]) -> Result<Vec<Event>, Refusal> {
        let events = self.change_each(targets, Creature::short_rest)?;
        self.short_rest = ShortRest { song: self.short_rest.song, ..ShortRest::default() };
        Ok([vec![Event::ShortRestEnded], events].concat())
    }

    pub(super) fn long_rest(
        &mut self,
        targets: &[CreatureId],
        keeps_drains: bool,
        dice: &mut dyn Roller,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = self.change_each(targets, |creature| creature.long_rest(keeps_drains, dice))?;
        if !events.is_empty() {
            self.short_rest = ShortRest::default();
            events.insert(0, Event::LongRest);
        }
        Ok(events)
    }
}
