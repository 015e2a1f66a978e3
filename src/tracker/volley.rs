//! A monster's attacks on one target, rolled and not yet dealt. Every die that might count is rolled at the start, so
//! that whatever the game master changes, the others stay as they fell.

use super::*;
use crate::attack::{self, Criticals, D20, Mark, Power};
use crate::damage::{Amount, Degree, Guard, Part, Rolled, Terms};
use crate::dice::{FormulaError, Roller};
use crate::text::Phrase;

/// Of identical monsters that attack together.
const MOST_ATTACKERS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    pub target: CreatureId,
    /// The one who acts, and those like it who could join in.
    pub band: Vec<CreatureId>,
    /// How many of them do.
    pub attackers: usize,
    pub edge: attack::Edge,
    /// Whether the attacks go on once the target has dropped.
    pub is_relentless: bool,
    pub strikes: Vec<Strike>,
    criticals: Criticals,
}

/// One use of a power.
#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    pub by: CreatureId,
    at: usize,
    pub power: Power,
    /// How many attacks its maker has made before it in this turn.
    earlier: i32,
    d20: D20,
    /// Of a hit, of a critical one, and of a failed save.
    damage: [Rolled; 3],
    /// The game master's, over what the die says.
    pub ruling: Option<Ruling>,
    /// Whoever has none takes it all.
    pub save: Option<SaveResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ruling {
    Miss,
    /// A hit for half.
    Graze,
    Hit,
    Critical,
}

/// How a strike stands, as the volley is set now.
#[derive(Clone, Debug, PartialEq)]
pub struct Landing {
    /// The d20 that counts, the one that does not, and the bonus.
    pub roll: Option<(i32, Option<i32>, i32)>,
    /// `None` while the target's armour class is not known.
    pub ruling: Option<Ruling>,
    pub damage: Rolled,
    pub save_damage: Rolled,
}

impl Creature {
    pub fn as_mark(&self) -> Mark {
        let armour_class = self.profile.armour_class.map(|class| self.rules().wounds.total_to_hit(class));
        Mark { armour_class, saves: self.profile.saves, guard: self.guard() }
    }

    pub fn can_act(&self) -> bool {
        !self.is_out() && (!self.powers().is_empty() || !self.charges().is_empty())
    }
}

impl Volley {
    /// `uses` are places in the attacker's list of powers.
    pub fn roll(
        campaign: &Campaign,
        attacker: &Creature,
        uses: &[usize],
        target: &Creature,
        dice: &mut dyn Roller,
    ) -> Result<Volley, FormulaError> {
        let criticals = attacker.rules().wounds.criticals;
        let mut band = campaign.band_of(attacker);
        band.retain(|one| one.id != target.id && uses.iter().all(|at| one.can_use(*at)));
        let mut strikes = Vec::new();
        for one in &band {
            let mut earlier = one.used(Charge::Attacks);
            for (at, power) in uses.iter().filter_map(|at| Some((*at, one.powers().get(*at)?.clone()))) {
                let (d20, [usual, saved]) = (D20::roll(dice), power.amounts());
                let critical = usual.as_ref().map(|usual| criticals.damage(usual)).transpose()?;
                let mut roll = |amount: Option<Amount>| amount.map_or(Ok(Rolled::default()), |own| own.throw(dice));
                let damage = [roll(usual)?, roll(critical)?, roll(saved)?];
                let (save, is_attack) =
                    (power.save.and_then(|save| target.roll_save(save, dice)), power.bonus.is_some());
                strikes.push(Strike { by: one.id, at, power, earlier, d20, damage, ruling: None, save });
                earlier += i32::from(is_attack);
            }
        }
        let (band, edge) = (band.iter().map(|one| one.id).collect(), attack::Edge::None);
        Ok(Volley { target: target.id, band, attackers: 1, edge, is_relentless: false, strikes, criticals })
    }

    /// Those of the attackers who join in. They come first among all the strikes.
    pub fn made(&self) -> &[Strike] {
        let attackers = &self.band[..self.attackers.min(self.band.len())];
        &self.strikes[..self.strikes.iter().take_while(|strike| attackers.contains(&strike.by)).count()]
    }

    pub fn landing(&self, strike: &Strike, target: &Creature) -> Landing {
        let armour_class = target.as_mark().armour_class;
        let attack = strike.power.attack(self.criticals, strike.earlier, armour_class.unwrap_or(0), self.edge);
        let (face, dropped) = strike.d20.faces(self.edge);
        let by_the_die = attack.map_or(Some(Ruling::Hit), |attack| {
            armour_class.map(|_| match attack.outcome(face, || strike.d20.confirming) {
                attack::Outcome::Miss => Ruling::Miss,
                attack::Outcome::Hit => Ruling::Hit,
                attack::Outcome::Critical => Ruling::Critical,
            })
        });
        let ruling = strike.ruling.or(by_the_die);
        let [usual, critical, saved] = strike.damage.clone();
        let (damage, save_damage) = match ruling {
            None | Some(Ruling::Miss) => Default::default(),
            Some(Ruling::Graze | Ruling::Hit) => (usual, saved),
            Some(Ruling::Critical) => (critical, saved),
        };
        Landing { roll: attack.map(|attack| (face, dropped, attack.bonus)), ruling, damage, save_damage }
    }

    pub fn is_decided(&self, target: &Creature) -> bool {
        self.made().iter().all(|strike| self.landing(strike, target).ruling.is_some())
    }

    /// Deals the strikes one by one, and gives the steps of each that was made.
    pub fn deal(&self, target: &mut Creature, may_be_massive: bool) -> Vec<Vec<Step>> {
        let (was_up, mut all) = (!target.is_out(), Vec::new());
        for strike in self.made() {
            if was_up && target.is_out() && !self.is_relentless {
                break;
            }
            let Landing { roll, ruling, damage, save_damage } = self.landing(strike, target);
            let ruling = ruling.unwrap_or(Ruling::Miss);
            let total = roll.map(|(face, _, bonus)| face + bonus);
            let parts = [damage.parts(), strike.after_save(&save_damage, target)].concat();
            let mut steps = vec![Step::Struck { name: strike.power.title(), total, ruling, parts: parts.clone() }];
            if ruling != Ruling::Miss {
                let (is_halved, is_critical) = (ruling == Ruling::Graze, ruling == Ruling::Critical);
                let options = HitOptions { is_halved, is_critical, ..HitOptions::default() };
                steps.extend(target.receive(Purpose::Damage, &Hit { parts, save: None, options, may_be_massive }));
            }
            all.push(steps);
        }
        all
    }
}

impl Strike {
    /// What the save leaves joins the hit, so that a sting and its poison are one blow.
    fn after_save(&self, damage: &Rolled, target: &Creature) -> Vec<Part> {
        let guard = Guard { style: target.rules().wounds.damage, ..Guard::default() };
        let success_negates = self.power.save.is_some_and(|save| save.negates);
        let terms = Terms { save: self.save.map(|result| result.degree), success_negates, ..Terms::default() };
        damage.parts().into_iter().map(|part| Part { points: guard.meet(part, &terms).points(), ..part }).collect()
    }

    pub fn toggle_save(&mut self, degree: Degree) {
        self.save = self.save.is_none_or(|old| old.degree != degree).then_some(SaveResult { degree, total: None });
    }
}

impl Campaign {
    /// It and the identical monsters that could attack with it: in its own turn, those whose turns come straight after.
    fn band_of<'a>(&'a self, first: &'a Creature) -> Vec<&'a Creature> {
        let is_alike = |one: &&Creature| one.is_like(first) && one.place.group == first.place.group;
        let others: Vec<&Creature> = match self.whose_turn() {
            Some(own) if own.id == first.id => {
                let later = self.fighters().into_iter().skip_while(|one| one.id != first.id).skip(1);
                later.filter(|one| one.takes_turns()).take_while(|one| is_alike(one) && one.can_act()).collect()
            }
            _ => self.creatures.iter().filter(|one| is_alike(one) && one.can_act() && one.id != first.id).collect(),
        };
        [first].into_iter().chain(others).take(MOST_ATTACKERS).collect()
    }

    /// Those who attack together have had their turns.
    pub(super) fn loose(&mut self, volley: &Volley, dice: &mut dyn Roller) -> Result<Vec<Event>, Refusal> {
        let first = volley.band.first().and_then(|id| self.creature(*id)).map(Who::of).ok_or(Refusal::Gone)?;
        let may_be_massive = self.has_massive_damage;
        let target = self.creature_mut(volley.target).ok_or(Refusal::Gone)?;
        let (who, dealt) = (Who::of(target), volley.deal(target, may_be_massive));
        let made = &volley.made()[..dealt.len()];
        let mut attackers: Vec<CreatureId> = made.iter().map(|strike| strike.by).collect();
        attackers.dedup();
        let mut events = vec![Event::Attack { by: first, count: attackers.len(), target: who.clone() }];
        events.push(Event::To(who, dealt.concat()));
        self.short_rest = ShortRest::default();
        for (place, id) in attackers.iter().enumerate() {
            if place > 0 && self.fight.is_some_and(|fight| fight.turn == attackers[place - 1]) {
                events.extend(self.pass_turn(&self.order(), dice));
            }
            let own = made.iter().filter(|strike| strike.by == *id);
            events.extend(
                self.change_any(&[*id], |one| own.clone().flat_map(|strike| one.use_power(strike.at)).collect()),
            );
        }
        Ok(events)
    }
}

impl Ruling {
    pub const ALL: [(Ruling, &str, crate::text::Text); 4] = [
        (Ruling::Miss, "miss", text!("промах", "miss")),
        (Ruling::Graze, "half", text!("пол-урона", "halved")),
        (Ruling::Hit, "hit", text!("попал", "hit")),
        (Ruling::Critical, "critical", text!("крит", "critical")),
    ];

    pub fn words(self) -> Phrase {
        Phrase::of(&Ruling::ALL[self as usize].2)
    }
}
