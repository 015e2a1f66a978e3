//! Creatures in a link: `#/table?group=Ambush&add=goblin:2d4,bugbear`.
//!
//! Whoever is not a monster of the index as it stands has numbered keys: `1-name=Thorin&1-class=fighter:5&1-con=14`.

mod creature;
mod effect;
mod write;

use super::{CharacterForm, Newcomers, NumberField, read_flag, read_name};
use crate::dice::Roller;
use crate::link::{Link, Page, Params, items};
use crate::monster::{Points, look_up};
use crate::rules::RuleSet;
use crate::text::{Isolated, Lang, Phrase, Quoted, trim};
use crate::tracker::{Action, Arrival, Campaign, Creature, CreatureId, Destination, Turn};

const MOST_KINDS: usize = 50;
const ROUND: NumberField = NumberField::new(text!("Раунд", "The round"), 1..=i32::MAX).blank_means(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub group: String,
    monsters: Vec<Newcomers>,
    others: Vec<Arrival>,
    turn: Option<Turn>,
    /// A calculator's link has a character's choices, and says nothing of its wounds.
    has_choices_only: bool,
}

/// How an offer is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Acceptance {
    pub points: Points,
    pub lang: Lang,
    /// Whether a character takes the place of its namesake, or joins it.
    pub updates: bool,
}

impl Offer {
    /// A link with any of these makes an offer.
    pub const KEYS: &[&str] = &["add", "1-name"];

    pub fn read(params: &Params) -> Result<Offer, Phrase> {
        let (rules, add, group) = (read_rules(params)?, params.text("add"), read_name(&params.text("group"))?);
        if items(&add).count() > MOST_KINDS {
            return Err(phrase!(
                "В ссылке больше {0} видов монстров.",
                "The link has over {0} kinds of monster.",
                MOST_KINDS
            ));
        }
        let monster = |item: &str| {
            let (name, count) = item.rsplit_once(':').unwrap_or((item, ""));
            Newcomers::of(look_up(name, rules, &[])?, count)
        };
        let numbered =
            (1..).map(|number| params.under(&format!("{number}-"))).take_while(|own| own.get("name").is_some());
        let mut others: Vec<Arrival> = numbered
            .map(|own| creature::read(with_powers(own, params).within_limits(), rules, &destination(&group)))
            .collect::<Result<_, _>>()?;
        // Until they arrive, their ids are their numbers.
        let count = others.len() as u32;
        for (number, Arrival { creature, .. }) in (1..).zip(&mut others) {
            creature.id = CreatureId(number);
            creature.rename_anchors(|id| (1..=count).contains(&id.0).then_some(id));
        }
        let number_of = |key: &str| key.split_once('-')?.0.parse::<usize>().ok();
        if params.pairs().iter().any(|(key, _)| number_of(key) > Some(others.len())) {
            return Err(phrase!(
                "В ссылке не хватает ключа {0}-name.",
                "The link lacks the key {0}-name.",
                others.len() + 1
            ));
        }
        let monsters: Vec<Newcomers> = items(&add).map(monster).collect::<Result<_, _>>()?;
        if monsters.is_empty() && others.is_empty() {
            return Err(phrase!("В ссылке никого нет.", "The link names nobody."));
        }
        Ok(Offer { group, monsters, turn: read_turn(params, others.len())?, others, has_choices_only: false })
    }

    /// For text that is a link to a table or to a character, whatever site it is on.
    pub fn in_text(text: &str, lang: Lang) -> Option<Result<Offer, Phrase>> {
        let fragment = trim(&text[text.find("#/")?..]);
        let Link { page, params, .. } = Link::parse(fragment);
        Some(match page {
            Page::Hp if params.get("class").is_some() => CharacterForm::from_params(&params.within_limits())
                .read()
                .map_err(|errors| errors.message())
                .map(|character| {
                    let arrival =
                        Arrival::new(Creature::of_character(&character.or_named_by_class(lang)), Destination::Usual);
                    Offer {
                        group: String::new(),
                        monsters: Vec::new(),
                        others: vec![arrival],
                        turn: None,
                        has_choices_only: true,
                    }
                }),
            Page::Table => Offer::read(&params),
            _ => Offer::read(&Params::default()),
        })
    }

    /// A line for each creature or kind. Where `updates`, a namesake's says whose place it takes.
    pub fn lines(&self, campaign: &Campaign, updates: bool) -> Vec<Phrase> {
        let other = |Arrival { creature, replaces, .. }| {
            let mut words = phrase!("{0}: {1}", "{0}: {1}", Isolated(&creature.name), creature.points_in_words());
            if let Some(build) = creature.build() {
                words.append(", ", &build.character.title());
            }
            let remarks = creature.remarks();
            if !remarks.is_empty() {
                words.append(", ", &remarks);
            }
            if let Some(old) = replaces.and_then(|id| campaign.creature(id)) {
                let note = phrase!(
                    "обновит того, кто за столом (сейчас {0})",
                    "updates the one here (now {0})",
                    old.points_in_words()
                );
                words.append(" — ", &note);
            }
            words
        };
        let monsters = self.monsters.iter().map(|kind| kind.words_in(campaign));
        self.arrivals(campaign, updates).map(other).chain(monsters).collect()
    }

    fn arrivals(&self, campaign: &Campaign, updates: bool) -> impl Iterator<Item = Arrival> {
        self.others.iter().cloned().map(move |arrival| match campaign.namesake(&arrival.creature) {
            Some(old) if updates => {
                Arrival { creature: self.updated(old, arrival.creature), replaces: Some(old.id), ..arrival }
            }
            _ => arrival,
        })
    }

    /// What the link does not know stays as it is.
    fn updated(&self, old: &Creature, mut sent: Creature) -> Creature {
        if self.has_choices_only {
            let mut kept = old.clone();
            kept.take_nature(sent.nature);
            return kept;
        }
        sent.profile.armour_class = sent.profile.armour_class.or(old.profile.armour_class);
        for (bonus, known) in sent.profile.saves.0.iter_mut().zip(old.profile.saves.0) {
            *bonus = bonus.or(known);
        }
        sent
    }

    pub fn has_dice(&self) -> bool {
        self.monsters.iter().any(Newcomers::has_dice)
    }

    pub fn has_namesakes(&self, campaign: &Campaign) -> bool {
        self.others.iter().any(|arrival| campaign.namesake(&arrival.creature).is_some())
    }

    /// Counts and hit points are rolled now.
    pub fn action(&self, campaign: &Campaign, terms: Acceptance, dice: &mut dyn Roller) -> Action {
        let monsters = self.monsters.iter().flat_map(|kind| kind.creatures(terms.points, terms.lang, dice));
        let monsters = monsters.map(|creature| Arrival::new(creature, destination(&self.group)));
        Action::Add { arrivals: self.arrivals(campaign, terms.updates).chain(monsters).collect(), turn: self.turn }
    }
}

/// `3-like=1` stands for the first creature's keys for its actions.
fn with_powers(mut own: Params, all: &Params) -> Params {
    if let Some(number) = own.get("like") {
        let mut powers = all.under(&format!("{number}-"));
        powers.retain(super::power::is_key);
        own.nest("", &powers);
    }
    own
}

fn destination(group: &str) -> Destination {
    if group.is_empty() { Destination::Usual } else { Destination::Named(group.to_owned()) }
}

fn read_rules(params: &Params) -> Result<&'static RuleSet, Phrase> {
    let id = params.text("rules");
    RuleSet::named(&id)
        .ok_or_else(|| phrase!("Правил {0} здесь нет.", "There are no rules called {0}.", Quoted(trim(&id))))
}

fn read_turn(params: &Params, numbered: usize) -> Result<Option<Turn>, Phrase> {
    let whose =
        NumberField::new(text!("Чей ход", "Whose turn"), 1..=numbered as i32).read_optional(&params.text("turn"))?;
    let (round, is_by_sides) = (ROUND.read(&params.text("round"))?, read_flag(params, "sides")?);
    Ok(whose.map(|number| Turn { round, position: number as usize - 1, is_by_sides }))
}
