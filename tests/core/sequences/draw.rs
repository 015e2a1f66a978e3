//! Commands and actions of every kind, drawn to fit the library as it stands.

use std::sync::LazyLock;

use fastrand::Rng;
use hitdice::damage::{Ability, Condition, Defence, Degree, MOST_AMOUNT, Scope, Stance};
use hitdice::dice::{History, PastRoll};
use hitdice::library::{Command, Library, PageEdit, Restoring};
use hitdice::rules::{Character, RULE_SETS};
use hitdice::text::Phrase;
use hitdice::tracker::*;

use crate::support::*;

/// A new variant gets the next number here, an arm in the function that draws it, and a higher count.
pub const COMMANDS: usize = 12;
pub const ACTIONS: usize = 25;
pub const DEEDS: usize = 16;

pub fn command_number(command: &Command) -> usize {
    match command {
        Command::Act(..) => 0,
        Command::Undo(..) => 1,
        Command::Open(_) => 2,
        Command::AddCampaign(_) => 3,
        Command::RemoveCampaign(_) => 4,
        Command::Restore(..) => 5,
        Command::KeepMonster { .. } => 6,
        Command::DeleteMonster(_) => 7,
        Command::KeepRoll(_) => 8,
        Command::DeleteRoll(_) => 9,
        Command::Note(_) => 10,
        Command::StartOver(_) => 11,
    }
}

pub fn action_number(action: &Action) -> usize {
    match action {
        Action::Amount { .. } => 0,
        Action::On(..) => 1,
        Action::Add { .. } => 2,
        Action::Duplicate(_) => 3,
        Action::Remove(_) => 4,
        Action::ClearFallen => 5,
        Action::Regroup(..) => 6,
        Action::SetWaiting(..) => 7,
        Action::LevelUp(_) => 8,
        Action::Save { .. } => 9,
        Action::SetOrder(_) => 10,
        Action::Shift { .. } => 11,
        Action::NextTurn => 12,
        Action::SetMassiveDamage(_) => 13,
        Action::EndFight => 14,
        Action::Spend { .. } => 15,
        Action::ChooseSong(_) => 16,
        Action::EndShortRest(_) => 17,
        Action::LongRest { .. } => 18,
        Action::Rename(_) => 19,
        Action::SetEdition(_) => 20,
        Action::Attack(_) => 21,
        Action::RenameGroup(..) => 22,
        Action::CopyGroup(..) => 23,
        Action::ResetGroup(_) => 24,
    }
}

pub fn deed_number(deed: &Deed) -> usize {
    match deed {
        Deed::Press(_) => 0,
        Deed::Flip(..) => 1,
        Deed::Count(..) => 2,
        Deed::RollAgainstDeath(_) => 3,
        Deed::Begin(_) => 4,
        Deed::End(_) => 5,
        Deed::DropTemporary => 6,
        Deed::Describe(_) => 7,
        Deed::Mark(..) => 8,
        Deed::Take(_) => 9,
        Deed::KeepRemedy(_) => 10,
        Deed::DropRemedy(_) => 11,
        Deed::Answer(..) => 12,
        Deed::Defend(..) => 13,
        Deed::Use(..) => 14,
        Deed::SetPowers(_) => 15,
    }
}

const NAMES: [&str; 4] = ["Lair", "Bridge", "Ёж \"🦔\"", "A&B=c#d, 5%: +1?"];

static CHARACTERS: LazyLock<Vec<Character>> = LazyLock::new(|| {
    let editions = RULE_SETS.iter().filter(|rules| rules.has_characters());
    let fighters =
        editions.flat_map(|rules| [1, 2].map(|level| format!("rules={}&class=fighter:{level}&con=12", rules.id)));
    let others = ["class=bard:3,wizard:2&rolls=4,8/2,6&with=tough", "rules=3.5&class=barbarian:12&con=18"];
    let queries = fighters.chain(others.map(str::to_owned)).enumerate();
    queries.map(|(at, query)| character(&format!("name={}&{query}", ["Ada", "Bram", "Кай"][at % 3]))).collect()
});

static MONSTERS: LazyLock<[Vec<Creature>; 5]> = LazyLock::new(|| {
    ["add=troll", "add=zombie:2", "add=hell-hound", "rules=pf1&1-name=Guard&1-max=70&1-immune=fire,cold*&1-action1-hit=3&1-action1-damage=1d8&1-action1-limit=2/day", "1-name=Lair&1-lair=1"]
        .map(offered)
});

/// One campaign, with a fighter and a troll.
pub fn start() -> Library {
    Library::of(campaign_of(&[creature(FIGHTER), MONSTERS[0][0].clone()]))
}

fn pick<T: Clone>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())].clone()
}

fn name(rng: &mut Rng) -> String {
    pick(rng, &NAMES).to_owned()
}

pub fn command(library: &Library, rng: &mut Rng) -> Command {
    let campaign = rng.choice(&library.campaigns).unwrap();
    let (monster, roll) =
        (own_monster(&name(rng), pick(rng, &["2d8", "9d8"])), named_roll(pick(rng, &["Axe", "Bow", ""])));
    match if rng.u8(..4) > 0 { 0 } else { rng.usize(1..COMMANDS) } {
        0 => Command::Act(campaign.id, action(campaign, rng)),
        1 => {
            Command::Undo(campaign.id, library.latest(campaign.id).map(|latest| latest.stamp().id).unwrap_or_default())
        }
        2 => Command::Open(campaign.id),
        3 => Command::AddCampaign(name(rng)),
        4 => Command::RemoveCampaign(campaign.id),
        5 => {
            let is_small = library.campaigns.iter().all(|one| one.creatures.len() < 6);
            let backup = without_journals(&if is_small && rng.bool() { library.clone() } else { start() });
            let backup = Library { monsters: vec![monster], rolls: vec![roll], ..backup };
            Command::Restore(Box::new(backup), pick(rng, &[Restoring::Add, Restoring::Replace]))
        }
        6 => Command::KeepMonster { monster, replaces: rng.bool() },
        7 => Command::DeleteMonster(monster),
        8 => Command::KeepRoll(roll),
        9 => Command::DeleteRoll(roll),
        10 => Command::Note(page_edit(rng)),
        11 => Command::StartOver(Box::new(Campaign {
            id: campaign.id,
            journal: Vec::new(),
            ..start().campaigns.remove(0)
        })),
        number => panic!("command {number} is never drawn"),
    }
}

fn page_edit(rng: &mut Rng) -> PageEdit {
    let mut history = History::default();
    history.add(PastRoll { formula: "d20".to_owned(), totals: vec![rng.i32(1..=20)] });
    let [before, after] = [FIGHTER, "class=wizard:x&con=9"].map(|query| Box::new(hp_form(query)));
    pick(
        rng,
        &[PageEdit::HistoryCleared(history), PageEdit::Calculator { words: Phrase::of(&"Edited"), before, after }],
    )
}

/// Now and then it names someone who is not there.
pub fn action(campaign: &Campaign, rng: &mut Rng) -> Action {
    let urgent =
        campaign.creatures.iter().find(|one| (one.status() == Status::Dying || !one.dues.is_empty()) && rng.bool());
    let chosen = urgent.or(rng.choice(&campaign.creatures)).filter(|_| rng.u8(..20) > 0);
    let id = chosen.map_or(CreatureId(0), |one| one.id);
    let others = campaign.creatures.iter().map(|one| one.id).filter(|other| *other != id && rng.u8(..3) == 0);
    let selected: Vec<CreatureId> = [id].into_iter().chain(others).collect();
    let group = rng.choice(&campaign.groups).map_or(GroupId(0), |group| group.id);
    let places =
        [Destination::Usual, Destination::Party, Destination::Named(name(rng)), Destination::Waiting(name(rng))];
    let (to, character) = (pick(rng, &places[..]), rng.choice(CHARACTERS.iter()).unwrap().clone());
    match if rng.bool() { pick(rng, &[0, 0, 0, 1, 1, 1, 1, 2, 12]) } else { rng.usize(..ACTIONS) } {
        0 => Action::Amount {
            purpose: pick(rng, &[Purpose::Damage, Purpose::Damage, Purpose::Damage, Purpose::Heal, Purpose::Temporary]),
            amount: amount(&typed_amount(chosen, rng)),
            options: if rng.bool() { options(rng) } else { HitOptions::default() },
            targets: selected
                .iter()
                .map(|&id| Target { id, save: (rng.u8(..5) == 0).then(|| pick(rng, &Degree::ALL)) })
                .collect(),
            source: rng.choice(&campaign.creatures).map(|one| Source { by: one.id, at: 1 }),
        },
        1 => Action::On(if rng.bool() { selected } else { vec![id] }, deed(chosen, rng)),
        2 => {
            let newcomers = if rng.bool() { vec![Creature::of_character(&character)] } else { pick(rng, &*MONSTERS) };
            let mut arrival = |one: Creature| Arrival {
                replaces: campaign.namesake(&one).filter(|_| rng.bool()).map(|old| old.id),
                ..Arrival::new(one, to.clone())
            };
            let arrivals = newcomers.into_iter().map(&mut arrival).collect();
            Action::Add { arrivals, turn: rng.bool().then_some(Turn { round: 3, position: 0, is_by_sides: false }) }
        }
        3 => Action::Duplicate(id),
        4 => Action::Remove(selected),
        5 => Action::ClearFallen,
        6 => Action::Regroup(selected, to),
        7 => Action::SetWaiting(group, rng.bool()),
        8 => {
            let levelled = |id: CreatureId| {
                let one = campaign.creature(id)?.character()?;
                Some((id, one.level_up(one.usual_next_level()).ok()?.0))
            };
            Action::LevelUp(selected.into_iter().filter_map(levelled).collect())
        }
        9 => Action::Save { character, over: rng.bool().then_some(id) },
        10 if rng.bool() => Action::SetOrder(campaign.lineup(pick(rng, &[Sharing::Kinds, Sharing::Sides]))),
        10 => set_order(selected.iter().map(|id| (*id, rng.bool().then(|| rng.i32(-1..4))))),
        11 => Action::Shift { id, is_earlier: rng.bool() },
        12 => Action::NextTurn,
        13 => Action::SetMassiveDamage(rng.bool()),
        14 => Action::EndFight,
        15 => {
            let sides = chosen.and_then(|one| rng.choice(one.reserves())).map_or(8, |reserve| reserve.sides);
            Action::Spend { id, sides, face: rng.bool().then(|| rng.i32(1..=10)) }
        }
        16 => Action::ChooseSong(pick(rng, &[Song::OfTheParty, Song::Silence, Song::Die(6), Song::Die(12)])),
        17 => Action::EndShortRest(selected),
        18 => Action::LongRest { targets: selected, keeps_drains: rng.bool() },
        19 => Action::Rename(name(rng)),
        20 => Action::SetEdition(pick(rng, RULE_SETS)),
        21 => volley(campaign, chosen, rng).map_or(Action::NextTurn, Action::Attack),
        22 => Action::RenameGroup(group, name(rng)),
        23 => Action::CopyGroup(if campaign.creatures.len() < 8 { group } else { GroupId(0) }, name(rng)),
        24 => Action::ResetGroup(group),
        number => panic!("action {number} is never drawn"),
    }
}

fn volley(campaign: &Campaign, target: Option<&Creature>, rng: &mut Rng) -> Option<Volley> {
    let attacker = rng.choice(campaign.creatures.iter().filter(|one| one.can_act()).collect::<Vec<_>>())?;
    let uses = [0, rng.usize(..3), 0];
    let mut volley = Volley::roll(campaign, attacker, &uses, target?, &mut rng.fork()).ok()?;
    (volley.attackers, volley.is_relentless) = (rng.usize(1..4), rng.bool());
    for strike in &mut volley.strikes {
        strike.ruling = rng.bool().then(|| pick(rng, &Ruling::ALL).0);
    }
    Some(volley)
}

/// Often one that leaves the chosen creature at 0 or just below.
fn typed_amount(chosen: Option<&Creature>, rng: &mut Rng) -> String {
    match rng.u8(..16) {
        0 => MOST_AMOUNT.to_string(),
        1 => "2d6-3".to_owned(),
        2 => "3 slashing + 2d6 fire".to_owned(),
        3 => rng.i32(30..120).to_string(),
        4..9 => (chosen.map_or(0, |one| one.pools.hp.clamp(0, 999)) + rng.i32(0..4)).to_string(),
        _ => rng.i32(0..15).to_string(),
    }
}

fn options(rng: &mut Rng) -> HitOptions {
    let mut seldom = || rng.u8(..4) == 0;
    HitOptions {
        is_halved: seldom(),
        is_doubled: seldom(),
        is_unresisted: seldom(),
        is_critical: seldom(),
        is_nonlethal: seldom(),
        meets: Vec::from_iter(seldom().then(|| Condition::named("magic"))),
        save: None,
    }
}

/// Mostly one that the chosen creature has a control for.
fn deed(chosen: Option<&Creature>, rng: &mut Rng) -> Deed {
    let mut controls = chosen.map(Creature::controls).unwrap_or_default();
    rng.shuffle(&mut controls);
    let (mut button, mut switch, mut counter) = (Button::Revive, Switch::Resistant, Counter::Exhaustion);
    for control in controls {
        match control {
            Control::Button(own) => button = own,
            Control::Switch(own) => switch = own,
            Control::Counter(own) => counter = own,
            Control::DeathRoll(_) => {}
        }
    }
    let remedy = chosen.and_then(|one| rng.choice(one.all_remedies())).map_or(RemedyName::SecondWind, |own| own.name);
    match rng.usize(..DEEDS) {
        0 => Deed::Press(button),
        1 => Deed::Flip(switch, rng.bool()),
        2 => Deed::Count(counter, rng.i32(0..=6)),
        3 => Deed::RollAgainstDeath(rng.bool().then(|| pick(rng, &[1, 9, 10, 20]))),
        4 => Deed::Begin(effect(chosen.map_or(CreatureId(0), |one| one.id), rng)),
        5 => Deed::End(chosen.and_then(|one| rng.choice(&one.effects).cloned()).unwrap_or(Effect::PERIAPT)),
        6 => Deed::DropTemporary,
        7 => {
            let details = [
                Detail::Name(name(rng)),
                Detail::Note(name(rng)),
                Detail::ArmourClass(rng.bool().then_some(17)),
                Detail::Save(pick(rng, &Ability::ALL), Some(3)),
                Detail::LegendaryActions(rng.i32(0..3)),
            ];
            Deed::Describe(pick(rng, &details))
        }
        8 => {
            let tally = chosen.and_then(|one| rng.choice(one.tallies()));
            Deed::Mark(tally.map_or(Counter::Failures, |tally| tally.counter), rng.i32(0..=4))
        }
        9 => Deed::Take(remedy),
        10 => {
            let uses = rng.bool().then(|| Uses { left: 1, most: 2, refill: pick(rng, &Refill::ALL).0 });
            Deed::KeepRemedy(Remedy { name: RemedyName::Own(name(rng)), formula: "2d4+2".to_owned(), uses })
        }
        11 => Deed::DropRemedy(remedy),
        12 => {
            let due = chosen.and_then(|one| rng.choice(&one.dues).cloned()).unwrap_or(Due::Concentration(10));
            Deed::Answer(due, pick(rng, &[Answer::Roll, Answer::Yes, Answer::No]))
        }
        13 => {
            let defence = Defence { points: rng.bool().then_some(5), ..Defence::against(Scope::All) };
            Deed::Defend(
                pick(rng, &Stance::ALL).0,
                defence.excepting(["force", pick(rng, &["", "silver", "a*b:c"])]),
                rng.u8(..4) > 0,
            )
        }
        14 => Deed::Use(chosen.and_then(|one| rng.choice(one.charges())).unwrap_or(Charge::Attacks), rng.i32(0..3)),
        15 => Deed::SetPowers(pick(rng, &*MONSTERS)[0].profile.powers.clone()),
        number => panic!("deed {number} is never drawn"),
    }
}

fn effect(of: CreatureId, rng: &mut Rng) -> Effect {
    let turns = End::Turns { of: Some(of), edge: pick(rng, &[Edge::Start, Edge::End]), left: rng.i32(1..3) };
    let end = pick(rng, &[turns, turns, End::Save, End::FlatCheck, End::Fight, End::ShortRest, End::Concentration(of)]);
    let own = |consequence| Effect { name: EffectName::Own("A: b&c".to_owned()), end, consequence };
    let effects = [
        Effect::of_maximum(&name(rng), rng.i32(1..30)),
        Effect::of_maximum("", -rng.i32(1..30)),
        Effect::aid(rng.i32(2..=9)),
        Effect::resistance(),
        Effect::form(rng.i32(1..30)),
        Effect::CONCENTRATION,
        own(None),
        own(Some(Consequence::Damage("1d6[fire]".to_owned()))),
        own(Some(Consequence::Healing("2".to_owned()))),
        Effect::PERIAPT,
        Effect::DURABLE,
    ];
    pick(rng, &effects)
}
