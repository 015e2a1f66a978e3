mod identity;
mod kept_rolls;

use hitdice::character::NextLevel;
use hitdice::form::character::Field;
use hitdice::form::hp::EditionTour;
use hitdice::form::{CharacterForm, HpForm, Recent};
use hitdice::ledger::Place;
use hitdice::library::{Command, Library, Outcome, PageEdit, Standing, Subject};
use hitdice::rules::{Character, HouseRule, Method, RULE_SETS, Taken};
use hitdice::text::{Lang, Phrase};
use hitdice::tracker::{Action, CreatureId, EntryId};

use crate::support::*;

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
    let (initial, mut rolls) = (form.name.chars().next().unwrap_or_default(), Vec::new());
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
    /// What a restart opens.
    remembered: String,
}

impl App {
    fn new(query: &str) -> App {
        let (recent, tour, library, visited) = Default::default();
        let form = hp_form(&format!("name=A&{query}"));
        App { remembered: form.link(), form, recent, tour, library, visited }
    }

    fn set(&mut self, form: HpForm) {
        let [before, after] = [&self.form, &form].map(HpForm::to_params);
        if before != after {
            self.recent.edited(&HpForm::from_params(&before), &HpForm::from_params(&after));
            self.remembered = form.link();
        }
        self.form = self.library.followed(&form);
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

    /// As a link does, and then the effect that follows the saved characters.
    fn show(&mut self, form: &HpForm) {
        self.form = HpForm::from_link(&self.library.followed(&HpForm::from_link(&form.link())).link());
    }

    fn replace(&mut self, form: &HpForm) {
        self.show(form);
        self.remembered = self.form.link();
    }

    fn open(&mut self, form: &HpForm) {
        self.recent.displaced(&self.form);
        self.replace(form);
    }

    fn run(&mut self, command: Command) -> Outcome {
        let outcome = run(&mut self.library, command);
        if self.library.followed(&self.form) != self.form {
            self.show(&self.form.clone());
        }
        outcome
    }

    fn subject(&self) -> Option<Subject> {
        self.library.subject(&self.form.character, self.form.origin.clone(), HOME)
    }

    fn undo(&mut self) {
        let undone = self.run(undoing(&self.library, HOME)).undone.unwrap();
        let Some((before, after)) = undone.forms() else { return };
        let after = after.unwrap_or(before.clone());
        self.recent.edited(&after, &before);
        if self.form.is_same_work(&after) { self.replace(&before) } else { self.open(&before) }
    }

    fn become_saved(&mut self, id: CreatureId) {
        let mut form = self.form.clone();
        if !form.is_swapped() {
            self.recent.forget(&form);
        }
        form.become_saved(id);
        self.replace(&form);
    }

    fn save_as_new(&mut self) {
        if let Ok(character) = self.form.character.read() {
            let action = Action::Save { character: character.or_named_by_class(Lang::En), over: None };
            let id = run(&mut self.library, Command::Act(HOME, action)).arrived()[0];
            self.become_saved(id);
        }
    }

    /// In a dispute it keeps both where it can, and else its own.
    fn save(&mut self) {
        let Some(subject) = self.subject() else { return };
        let character = match subject.standing.clone() {
            Standing::Edited(changes) => changes.to,
            Standing::Disputed(dispute) => dispute.both.unwrap_or(dispute.ours.to),
            Standing::Same | Standing::Unread => return,
        };
        run(&mut self.library, subject.save(character));
        self.become_saved(subject.id);
    }

    fn party(&self) -> Vec<(CreatureId, Character)> {
        self.library.characters().map(|(_, id, character)| (id, character)).collect()
    }

    fn last_action(&self) -> Option<EntryId> {
        self.library.latest(HOME).map(|latest| latest.stamp().id)
    }

    fn restart(&mut self) {
        self.show(&HpForm::from_link(&self.remembered));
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
            19 if rng.bool() => self.save_as_new(),
            19 => self.save(),
            20 => {
                let Some((id, one)) = seated else { return Vec::new() };
                let Some((after, _)) = levelled(&one, rng) else { return Vec::new() };
                self.run(Command::Act(HOME, Action::LevelUp(vec![(id, after.clone())])));
                return new_rolls(&CharacterForm::of(&one), &CharacterForm::of(&after));
            }
            21 => self.restart(),
            22 => field.iter().for_each(|field| {
                self.change(&mut |form| form.character.type_roll(field.slot, &rng.i32(1..=4).to_string()))
            }),
            23 => type_in(Field::Constitution, &rng.i32(8..=18).to_string()),
            _ => {}
        }
        if matches!(action, 7..=10 | 22) { new_rolls(&form, &self.form.character) } else { Vec::new() }
    }
}
