use hitdice::character::Verdict;
use hitdice::form::character::Field;
use hitdice::form::{Imported, Review};
use hitdice::import::Guess;
use hitdice::text::{Lang, Phrase};
use hitdice::tracker::Tracker;

fn card(query: &str) -> Imported {
    Imported::new("hero.json".to_owned(), Ok(format!("#/hp?{query}")))
}

fn points(card: &Imported) -> (i32, i32) {
    let creature = card.review().unwrap().creature;
    (creature.condition.hp, creature.maximum())
}

#[test]
fn the_sheets_maximum_is_kept_as_a_bonus_unless_ours_is_taken() {
    let mut card = card("class=fighter:5&con=14&sheet=70&hp=60&temp=3&spent=10:2");
    let creature = card.review().unwrap().creature;
    assert_eq!((creature.name.as_str(), creature.condition.temp, creature.stats.pools[0].spent), ("hero", 3, 2));
    assert_eq!((points(&card), creature.character().unwrap().bonus), ((60, 70), 26));
    card.takes_ours = true;
    assert_eq!(points(&card), (34, 44));
}

#[test]
fn a_maximum_too_far_off_to_keep_gives_way_to_ours_and_says_so() {
    let card = card("class=fighter:5&con=14&sheet=5000");
    assert_eq!(points(&card), (44, 44));
    assert!(card.review().unwrap().findings.get(Lang::En).contains("too far off"));
}

#[test]
fn setting_a_guess_changes_the_verdict() {
    let mut card = card("class=fighter:5&con=10&sheet=44&guess=con");
    let verdict = |card: &Imported| card.review().unwrap().check.unwrap().verdict;
    assert!(card.is_guessed(Guess::Constitution) && !card.is_guessed(Guess::Tough));
    assert_eq!(verdict(&card), Verdict::Possible);
    card.character.type_in(Field::Constitution, "14");
    assert_eq!(verdict(&card), Verdict::Exact);
}

#[test]
fn a_monster_keeps_its_own_points_and_armour_class() {
    let review = card("name=Ogre&max=70&sheet=70&hd=7d10%2B21&ac=11").review().unwrap();
    assert_eq!((review.creature.maximum(), review.ours, review.creature.profile.armour_class), (70, Some(59), Some(11)));
}

#[test]
fn the_report_puts_problems_first_and_names_an_unread_file() {
    let cards = [
        card("name=Fine&class=fighter:5&con=14&sheet=44"),
        Imported::new("cat.png".to_owned(), Err(Phrase::of(&"A picture."))),
        card("name=Wrong&class=fighter:5&con=14&sheet=99"),
    ];
    let report = Review::report(&cards.map(|card| card.review()));
    let starts: Vec<String> = report.get(Lang::En).lines().skip(1).map(|line| line.chars().skip(2).take(4).collect()).collect();
    assert_eq!(starts, ["Wron", "“cat", "Fine"]);
}

#[test]
fn a_namesake_is_updated_or_joined_and_one_undo_takes_it_back() {
    let creature = |query| card(query).review().unwrap().creature;
    let mut tracker = Tracker::default();
    tracker.add(&[creature("name=Thorin&class=fighter:5&con=14")]).unwrap();
    let before = tracker.creatures.clone();
    for (updates, expected) in [(true, vec![("Thorin", 30, 52)]), (false, vec![("Thorin", 44, 44), ("Thorin 2", 30, 52)])] {
        tracker.import(&[(creature("name=Thorin&class=fighter:6&con=14&sheet=52&hp=30"), updates)]).unwrap();
        let now: Vec<_> = tracker.creatures.iter().map(|one| (one.name.as_str(), one.condition.hp, one.maximum())).collect();
        assert_eq!(now, expected);
        tracker.undo(tracker.last_action().unwrap());
        assert_eq!(tracker.creatures, before);
    }
}
