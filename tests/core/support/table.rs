//! Creatures, campaigns and libraries, and short ways to act on them.

use hitdice::damage::{Amount, Degree};
use hitdice::dice::NamedRoll;
use hitdice::form::table::read_amount;
use hitdice::form::{Acceptance, Offer};
use hitdice::library::{self, Command, Latest, Library, Outcome};
use hitdice::monster::{Known, Points, Profile};
use hitdice::rules::RuleSet;
use hitdice::saved;
use hitdice::text::{Lang, Phrase};
use hitdice::tracker::*;
use serde_json::Value;

use super::{character, en, faces, params};

/// The rules of 2014 give it 44 hit points.
pub const FIGHTER: &str = "class=fighter:5&con=14";
pub const FIRST: CreatureId = CreatureId(1);
/// The campaign that a library starts with.
pub const HOME: CampaignId = CampaignId(1);
pub const AVERAGE: Acceptance = Acceptance { points: Points::Average, lang: Lang::En, updates: true };

pub fn edition(id: &str) -> &'static RuleSet {
    RuleSet::find(id).unwrap()
}

/// Unhurt, and named after its first class unless the query names it.
pub fn creature(query: &str) -> Creature {
    Creature::of_character(&character(query).or_named_by_class(Lang::En))
}

pub fn fighter(rules: &str) -> Creature {
    creature(&format!("rules={rules}&{FIGHTER}"))
}

pub fn hit(points: i32) -> Hit {
    Hit::of(points)
}

pub fn amount(text: &str) -> Amount {
    Amount::of(read_amount(text).unwrap().unwrap(), None)
}

/// For an amount with no dice.
pub fn typed_hit(text: &str) -> Hit {
    Hit { parts: amount(text).roll(&mut faces(&[])).unwrap(), ..Hit::default() }
}

/// After one hit.
pub fn hurt(query: &str, amount: i32) -> Creature {
    let mut creature = creature(query);
    creature.damage(&hit(amount));
    creature
}

/// After one hit that would leave it with `hp`.
pub fn brought_to(mut creature: Creature, hp: i32) -> Creature {
    creature.damage(&hit(creature.pools.hp - hp));
    creature
}

pub fn drain(points: i32) -> Effect {
    Effect::of_maximum("Wight", -points)
}

pub fn points(creature: &Creature) -> String {
    en(&creature.points_in_words())
}

/// Actions on a creature that is alone at its table.
pub trait Alone {
    /// The creature is [`FIRST`] in the action.
    fn play(&mut self, action: Action, rolls: &[i32]) -> Vec<Step>;

    fn deed(&mut self, deed: Deed) -> Vec<Step> {
        self.play(Action::On(vec![FIRST], deed), &[])
    }

    fn press(&mut self, button: Button) -> Vec<Step> {
        self.deed(Deed::Press(button))
    }

    fn flip(&mut self, switch: Switch, is_on: bool) -> Vec<Step> {
        self.deed(Deed::Flip(switch, is_on))
    }

    fn count(&mut self, counter: Counter, value: i32) -> Vec<Step> {
        self.deed(Deed::Count(counter, value))
    }

    fn roll_death(&mut self, face: i32) -> Vec<Step> {
        self.deed(Deed::RollAgainstDeath(Some(face)))
    }

    fn begin(&mut self, effect: Effect) -> Vec<Step> {
        self.deed(Deed::Begin(effect))
    }

    fn end(&mut self, effect: Effect) -> Vec<Step> {
        self.deed(Deed::End(effect))
    }

    fn spend_die(&mut self, sides: i32, face: i32) -> Vec<Step> {
        self.play(Action::Spend { id: FIRST, sides, face: Some(face) }, &[])
    }

    fn nap(&mut self) -> Vec<Step> {
        self.play(Action::EndShortRest(vec![FIRST]), &[])
    }

    fn sleep(&mut self, keeps_drains: bool, rolls: &[i32]) -> Vec<Step> {
        self.play(Action::LongRest { targets: vec![FIRST], keeps_drains }, rolls)
    }
}

impl Alone for Creature {
    fn play(&mut self, action: Action, rolls: &[i32]) -> Vec<Step> {
        let seated = Creature { id: FIRST, place: Place::default(), ..self.clone() };
        let mut campaign = Campaign { creatures: vec![seated], ..Campaign::default() };
        let events = campaign.apply(&action, &mut faces(rolls)).unwrap();
        *self = Creature { id: self.id, place: self.place, ..campaign.creatures.remove(0) };
        events.into_iter().flat_map(|event| if let Event::To(_, steps) = event { steps } else { Vec::new() }).collect()
    }
}

pub fn ids(numbers: &[u32]) -> Vec<CreatureId> {
    numbers.iter().copied().map(CreatureId).collect()
}

pub fn named(group: &str) -> Destination {
    Destination::Named(group.to_owned())
}

pub fn join(creatures: &[Creature]) -> Action {
    Action::add(&Destination::Usual, creatures.to_vec())
}

/// Damage to the targets, of whom some have `saved`.
pub fn strike(amount: &str, targets: &[u32], saved: &[u32]) -> Action {
    let mut pending = PendingHit::default();
    for id in ids(saved) {
        pending.toggle_save(id, Degree::Success);
    }
    pending.action(Purpose::Damage, read_amount(amount).unwrap().unwrap(), &Selection(ids(targets)))
}

/// Each rolls alone.
pub fn lineup(numbers: impl IntoIterator<Item = (CreatureId, Option<i32>)>) -> Lineup {
    let rolls = numbers.into_iter().map(|(id, number)| Initiative { ids: vec![id], number }).collect();
    Lineup { sharing: Sharing::Nobody, rolls }
}

pub fn set_order(numbers: impl IntoIterator<Item = (CreatureId, Option<i32>)>) -> Action {
    Action::SetOrder(lineup(numbers))
}

pub fn describe(id: u32, detail: Detail) -> Action {
    Action::On(ids(&[id]), Deed::Describe(detail))
}

pub fn note(text: &str) -> Detail {
    Detail::Note(text.to_owned())
}

pub fn try_act(campaign: &mut Campaign, action: Action, rolls: &[i32]) -> Result<Vec<Event>, Refusal> {
    let order = campaign.journal.first().map_or(0, |last| last.stamp.order) + 1;
    campaign.record(&action, Stamp { id: EntryId(order), order }, &mut faces(rolls))
}

/// For an action that rolls no dice.
#[track_caller]
pub fn act(campaign: &mut Campaign, action: Action) -> Vec<Event> {
    try_act(campaign, action, &[]).unwrap()
}

/// Their ids count from 1.
pub fn campaign_of(creatures: &[Creature]) -> Campaign {
    let mut campaign = Campaign::new(HOME, "");
    act(&mut campaign, join(creatures));
    campaign
}

/// With one character, who is [`FIRST`].
pub fn campaign_with(query: &str) -> Campaign {
    campaign_of(&[creature(query)])
}

#[track_caller]
pub fn offer(query: &str) -> Offer {
    Offer::read(&params(query)).unwrap_or_else(|error| panic!("{query}: {}", en(&error)))
}

/// Those whom a link offers, with their average hit points.
pub fn offered(query: &str) -> Vec<Creature> {
    let action = offer(query).action(&Campaign::default(), AVERAGE, &mut faces(&[]));
    let Action::Add { arrivals, .. } = action else { panic!("{action:?}") };
    arrivals.into_iter().map(|arrival| arrival.creature).collect()
}

/// Adds monsters to a named group, and gives its id.
pub fn prepare(campaign: &mut Campaign, group: &str, monsters: &str) -> GroupId {
    act(campaign, Action::add(&named(group), offered(&format!("add={monsters}"))));
    campaign.creatures.last().unwrap().place.group.unwrap()
}

pub fn names<'a>(campaign: &'a Campaign, ids: &[CreatureId]) -> Vec<&'a str> {
    ids.iter().map(|id| campaign.creature(*id).unwrap().name.as_str()).collect()
}

pub fn roster(campaign: &Campaign) -> Vec<String> {
    campaign.creatures.iter().map(|one| format!("{} {}", one.name, points(one))).collect()
}

pub fn hit_points(campaign: &Campaign) -> Vec<i32> {
    campaign.creatures.iter().map(|one| one.pools.hp).collect()
}

/// The round, and the name of the one whose turn it is.
pub fn turn(campaign: &Campaign) -> Option<(i32, &str)> {
    Some((campaign.fight?.round, &campaign.whose_turn()?.name))
}

/// With one character, who is [`FIRST`] at [`HOME`].
pub fn library_with(query: &str) -> Library {
    Library::of(campaign_with(query))
}

pub fn own_monster(name: &str, line: &str) -> Known {
    let (rules, profile) = (RuleSet::standard(), Profile::default());
    Known { name: Phrase::of(&name), rules, line: line.to_owned(), profile, is_listed: false }
}

pub fn named_roll(name: &str) -> NamedRoll {
    NamedRoll { name: name.to_owned(), formula: "8d6".to_owned(), times: 1 }
}

/// The latest entry of all the journals, and a campaign from which it can be undone.
pub fn newest(library: &Library) -> Option<(CampaignId, Latest<'_>)> {
    let all = library.campaigns.iter().filter_map(|one| Some((one.id, library.latest(one.id)?)));
    all.max_by_key(|(_, latest)| latest.stamp().order)
}

/// Each entry gets dice of its own, and so ids of its own.
pub fn try_run(library: &mut Library, command: Command) -> Result<Outcome, library::Refusal> {
    let seed = newest(library).map_or(0, |(_, latest)| latest.stamp().id.0);
    library.apply(&command, &mut fastrand::Rng::with_seed(seed.into()))
}

#[track_caller]
pub fn run(library: &mut Library, command: Command) -> Outcome {
    try_run(library, command).unwrap()
}

/// What the Undo button of a tab on that campaign sends.
#[track_caller]
pub fn undoing(library: &Library, open: CampaignId) -> Command {
    Command::Undo(open, library.latest(open).expect("there is nothing to undo").stamp().id)
}

#[track_caller]
pub fn undo(library: &mut Library, open: CampaignId) -> Outcome {
    run(library, undoing(library, open))
}

pub fn undo_everything(library: &mut Library) {
    while let Some((open, _)) = newest(library) {
        undo(library, open);
    }
}

/// Which campaign a new tab opens is no action, and is not undone.
pub fn whichever_is_open(library: &Library) -> Library {
    Library { last_opened: CampaignId::default(), ..library.clone() }
}

pub fn without_journals(library: &Library) -> Library {
    let mut library = library.clone();
    library.keep_latest_entries(0);
    library
}

/// What is left of it once it is stored and read again.
pub fn reopened(library: &Library) -> Library {
    saved::read(&saved::write(library)).unwrap()
}

pub fn reopened_campaign(campaign: &Campaign) -> Campaign {
    reopened(&Library::of(campaign.clone())).campaigns.remove(0)
}

pub fn written(library: &Library) -> Value {
    serde_json::from_str(&saved::write(library)).unwrap()
}

#[track_caller]
pub fn read(document: &Value) -> Library {
    saved::read(&document.to_string()).unwrap()
}
