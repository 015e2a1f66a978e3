//! Character files, as the readers answer them and as cards.

use encoding_rs::UTF_8;
use hitdice::form::import::{Answer, Card, Cards, CharacterFile, Recorded, Stated};
use hitdice::import::{self, Sheet};
use hitdice::text::Phrase;
use hitdice::tracker::{Action, Campaign, Event, Refusal};
use serde_json::Value;

use super::{FIGHTER, character, try_act};

/// Also checks that it reaches the page whole.
#[track_caller]
pub fn character_in(answer: Answer) -> CharacterFile {
    assert_eq!(Answer::from_json(&answer.to_json()).as_ref(), Some(&answer));
    let Answer::Character(read) = answer else { panic!("{answer:?}") };
    *read
}

pub fn sheet_in(bytes: &[u8]) -> Result<Sheet, Phrase> {
    import::read(bytes, &UTF_8.decode(bytes).0)
}

pub fn answer_to_bytes(bytes: &[u8]) -> Answer {
    import::answer(bytes, &UTF_8.decode(bytes).0)
}

pub fn answer_to(file: &Value) -> Answer {
    answer_to_bytes(file.to_string().as_bytes())
}

pub fn sheet_says(maximum: i32) -> Stated {
    Stated { maximum: Some(maximum), ..Stated::default() }
}

pub fn file_of(query: &str, dice: Recorded, stated: Stated) -> Answer {
    let character = character(query);
    Answer::Character(Box::new(CharacterFile { character, in_other_edition: None, dice, guesses: Vec::new(), stated }))
}

/// The rules give it 44.
pub fn fighters_file(name: &str, stated: Stated) -> Answer {
    file_of(&format!("{FIGHTER}&name={name}"), Recorded::Nothing, stated)
}

pub fn card(answer: Answer) -> Card {
    Card::new("sheet.json".to_owned(), answer)
}

/// Each file has a name of its own.
pub fn cards(answers: &[Answer]) -> Cards {
    let mut cards = Cards::default();
    answers.iter().enumerate().for_each(|(number, answer)| cards.receive(format!("{number}.json"), answer.clone()));
    cards
}

pub fn all_to_the_table(campaign: &mut Campaign, cards: &Cards) -> Result<Vec<Event>, Refusal> {
    let arrivals = cards.reviews(campaign).iter().map(|review| review.as_ref().unwrap().arrival()).collect();
    try_act(campaign, Action::Add { arrivals, turn: None }, &[])
}

pub fn seated(campaign: &Campaign) -> Vec<(&str, i32, i32)> {
    campaign.creatures.iter().map(|one| (one.name.as_str(), one.pools.hp, one.maximum())).collect()
}
