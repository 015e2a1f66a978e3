//! No sequence of edits, links, level-ups and changes of rules loses a roll that Undo or the list cannot bring back.

use hitdice::character::NextLevel;
use hitdice::form::character::Field;
use hitdice::form::hp::EditionTour;
use hitdice::form::{CharacterForm, HpForm, Recent};
use hitdice::ledger::Place;
use hitdice::library::{Command, Library, PageEdit, Undone};
use hitdice::rules::{Character, HouseRule, Method, RULE_SETS, Taken};
use hitdice::text::Phrase;
use hitdice::tracker::{Action, CreatureId, EntryId};
use proptest::prelude::*;

use crate::support::*;

/// The list holds no more, so the promise ends there.
const MOST_RECENT: usize = 10;
const LINKS: [&str; 5] = [
    "class=cleric:4&con=14&method=rolled",
    "class=sorcerer:3,warlock:2&con=12&rolls=4/8",
    "rules=2e&class=fighter:3&con=15",
    "rules=1e&class=ranger:2&con=15&method=rolled",
    "rules=3.5&class=wizard:3&con=10",
];

/// The initial of its character, its place and its face.
type Roll = (char, Place, i32);

fn rolls_of(form: &CharacterForm) -> Vec<Roll> {
    let (initial, mut rolls) = (form.name.chars().next().unwrap(), Vec::new());
    for (place, typed) in form.classes.iter().flat_map(|class| class.rolls.entries()) {
        if let Some(Taken::Roll(face)) = Taken::read(typed) {
            rolls.push((initial, *place, face));
        }
    }
    rolls
}

/// The core as `src/ui/hp/calculator.rs` drives it, under the same names.
struct App {
    form: HpForm,
    recent: Recent,
    tour: EditionTour,
    library: Library,
    /// The links that Back leads to.
    visited: Vec<String>,
}

impl App {
    fn new(query: &str) -> App {
        let (recent, tour, library, visited) = Default::default();
        App { form: hp_form(&format!("name=A&{query}")), recent, tour, library, visited }
    }

    fn set(&mut self, form: HpForm) {
        let [before, after] = [&self.form, &form].map(HpForm::to_params);
        if before != after {
            self.recent.edited(&HpForm::from_params(&before), &HpForm::from_params(&after));
        }
        self.form = form;
    }

    fn edit(&mut self, edit: &mut dyn FnMut(&mut CharacterForm)) {
        let mut form = self.form.clone();
        edit(&mut form.character);
        self.set(form);
    }

    fn change(&mut self, change: &mut dyn FnMut(&mut HpForm) -> Phrase) {
        let mut form = self.form.clone();
        let words = change(&mut form);
        if !words.is_empty() {
            let (before, after) = (Box::new(self.form.clone()), Box::new(form.clone()));
            run(&mut self.library, Command::Note(PageEdit::Calculator { words, before, after }));
        }
        self.set(form);
    }

    fn show(&mut self, form: &HpForm) {
        self.form = HpForm::from_link(&form.link());
    }

    fn open(&mut self, form: &HpForm) {
        self.recent.displaced(&self.form);
        self.show(form);
    }

    fn original(&self) -> Option<(CreatureId, Character)> {
        self.form.saved.and_then(|id| Some((id, self.library.home_of(id)?.creature(id)?.character()?)))
    }

    fn follow_original(&mut self, before: Option<(CreatureId, Character)>) {
        if let (Some((old_id, old)), Some((id, new))) = (before, self.original())
            && old_id == id
            && self.form.character.read() == Ok(old)
        {
            self.show(&HpForm { character: CharacterForm::of(&new), ..self.form.clone() });
        }
    }

    fn undo(&mut self) {
        let original = self.original();
        let undone = undo(&mut self.library, HOME).undone.unwrap();
        self.follow_original(original);
        let (before, after) = match undone {
            Undone { edit: Some(PageEdit::Calculator { before, after, .. }), .. } => (*before, *after),
            Undone { unsaved: Some((id, character)), .. } => {
                let form = HpForm::of(&character, Some(id));
                (form.clone(), form)
            }
            _ => return,
        };
        self.recent.edited(&after, &before);
        if self.form.link() == after.link() { self.show(&before) } else { self.open(&before) }
    }

    fn save(&mut self, is_new: bool) {
        let Ok(character) = self.form.character.read() else { return };
        let over = match self.original().filter(|_| !is_new) {
            Some((_, old)) if old == character => return,
            original => original.map(|(id, _)| id),
        };
        run(&mut self.library, Command::Act(HOME, Action::Save { character, over }));
        self.recent.forget(&self.form);
    }

    fn party(&self) -> Vec<(CreatureId, Character)> {
        self.library.characters().map(|(_, id, character)| (id, character)).collect()
    }

    fn last_action(&self) -> Option<EntryId> {
        self.library.latest(HOME).map(|latest| latest.stamp().id)
    }

    fn restart(&mut self) {
        self.show(&self.form.clone());
        (self.recent, self.tour) = (Recent::read(&self.recent.write()), EditionTour::default());
        self.library = reopened(&self.library);
    }

    /// In the calculator, in the list and at the table.
    fn rolls_in_sight(&self) -> Vec<Roll> {
        let party = self.party().into_iter().map(|(_, one)| HpForm::of(&one, None));
        let forms = party.chain(self.recent.forms()).chain([self.form.clone()]);
        forms.flat_map(|form| rolls_of(&form.character)).collect()
    }

    /// Gives the rolls that the player made in this step.
    fn play(&mut self, action: u8, rng: &mut fastrand::Rng) -> Vec<Roll> {
        let (form, rules) = (self.form.character.clone(), self.form.character.rule_set());
        let (class, party) = (rng.usize(..form.classes.len()), self.party());
        let (field, seated) = (rng.choice(form.roll_fields()), rng.choice(party));
        let new_rolls = |old: &CharacterForm, new: &CharacterForm| {
            rolls_of(new).into_iter().filter(|roll| !rolls_of(old).contains(roll)).collect()
        };
        let levelled = |one: &Character, rng: &mut fastrand::Rng| {
            let class = rng.usize(..one.classes_to_level().len().min(3));
            let roll = one.next_die(class).filter(|_| rng.u8(..4) > 0).map(|die| die.roll(rng));
            one.level_up(NextLevel { class, rise: 0, roll }).ok()
        };
        let mut type_in = |field, typed: &str| self.edit(&mut |form| form.type_in(field, typed));
        match action {
            0 => type_in(Field::Levels(class), rng.choice(["", "1", "2", "5"]).unwrap()),
            1 => type_in(Field::Class(class), &rng.choice(rules.classes).unwrap().id()),
            2 => type_in(Field::Method, rng.choice(Method::ALL).unwrap().id()),
            3 => self.edit(&mut |form| form.toggle_house_rule(rng.choice(HouseRule::ALL).unwrap())),
            4 if form.can_add_class() => self.edit(&mut CharacterForm::add_class),
            5 => self.edit(&mut |form| form.start_with(class)),
            6 => self.change(&mut |form| form.character.remove_class(class)),
            7 | 8 => self.edit(&mut |form| form.roll_empty_dice(rng)),
            9 => field.iter().for_each(|field| self.change(&mut |form| form.character.roll_die(field.slot, rng))),
            10 => {
                if let Some((after, words)) = form.read().ok().and_then(|one| levelled(&one, rng)) {
                    self.change(&mut |form| {
                        form.character = CharacterForm::of(&after);
                        words.clone()
                    });
                }
            }
            11..=13 => {
                let (id, mut tour) = (rng.choice(RULE_SETS).unwrap().id, std::mem::take(&mut self.tour));
                self.change(&mut |form| tour.switch(form, id));
                self.tour = tour;
            }
            14 | 15 => {
                self.visited.push(self.form.link());
                let name = char::from(b'A' + self.visited.len() as u8);
                let new = hp_form(&format!("name={name}&{}", rng.choice(LINKS).unwrap()));
                // A link in the address bar goes past the calculator; New and an example do not.
                if action == 14 { self.show(&new) } else { self.open(&new) }
            }
            16 => rng.choice(self.visited.clone()).iter().for_each(|link| self.show(&HpForm::from_link(link))),
            17 => rng.choice(self.recent.forms()).iter().for_each(|form| self.open(form)),
            18 => seated.iter().for_each(|(id, one)| self.open(&HpForm::of(one, Some(*id)))),
            19 => self.save(rng.bool()),
            20 => {
                let Some((id, one)) = seated else { return Vec::new() };
                let (Some((after, _)), original) = (levelled(&one, rng), self.original()) else { return Vec::new() };
                run(&mut self.library, Command::Act(HOME, Action::LevelUp(vec![(id, after.clone())])));
                self.follow_original(original);
                return new_rolls(&CharacterForm::of(&one), &CharacterForm::of(&after));
            }
            21 => self.restart(),
            _ => {}
        }
        if (7..=10).contains(&action) { new_rolls(&form, &self.form.character) } else { Vec::new() }
    }
}

#[test]
fn the_list_keeps_one_entry_for_each_of_the_last_ten_pieces_of_work() {
    let mut app = App::new(LINKS[0]);
    for levels in 1..=12 {
        app.show(&hp_form(&format!("class=cleric:{levels}")));
        ["1", "16"].iter().for_each(|typed| app.edit(&mut |form| form.type_in(Field::Constitution, typed)));
    }
    let expected = (3..=12).rev().map(|levels| format!("#/hp?class=cleric:{levels}&con=16"));
    assert_eq!(app.recent.forms().iter().map(HpForm::link).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn a_character_from_a_link_is_listed_when_displaced_only_if_it_has_rolls() {
    let mut app = App::new(LINKS[1]);
    let rolled = app.form.clone();
    [LINKS[2], LINKS[4]].iter().for_each(|query| app.open(&hp_form(query)));
    assert_eq!(app.recent.forms(), [rolled]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_roll_is_lost(start in 0..LINKS.len(), steps in prop::collection::vec((0..24_u8, any::<u64>()), 1..25)) {
        const UNDO: u8 = 22;
        let mut app = App::new(LINKS[start]);
        // Each with the action that made it, if any: to undo that is to give the roll up.
        let mut made: Vec<(Roll, Option<EntryId>)> = Vec::new();
        for (action, seed) in steps {
            let last = app.last_action();
            if app.recent.forms().len() >= MOST_RECENT - 1 {
                break;
            } else if action >= UNDO && last.is_some() {
                made.retain(|(_, entry)| *entry != last);
                app.undo();
            } else {
                let rolls = app.play(action, &mut fastrand::Rng::with_seed(seed));
                let entry = app.last_action().filter(|entry| Some(*entry) != last);
                made.extend(rolls.into_iter().map(|roll| (roll, entry)));
            }
        }
        app.restart();
        let mut found = app.rolls_in_sight();
        while app.last_action().is_some() {
            app.undo();
            found.extend(app.rolls_in_sight());
        }
        made.retain(|(roll, _)| !found.contains(roll));
        prop_assert_eq!(made, []);
    }
}
