use super::Report;
use crate::attack::{Attack, Edge, Outlook};
use crate::dice::Formula;
use crate::form::AttackForm;
use crate::form::attack::Matchup;
use crate::text::{Phrase, Signed};

impl Report {
    /// Adds a line for the target and one for each weapon, if an attack is set.
    pub fn with_attack(mut self, form: &AttackForm, damage: &Formula) -> Report {
        let Some(matchup) = form.read().ok().filter(|_| form.is_in_use()) else { return self };
        let (armour_class, edge) = (matchup.armour_class, matchup.first.edge);
        let mut target = phrase!("Атака против {0} {1}", "An attack on {0} {1}", form.terms().ac(), armour_class);
        if let Some(points) = matchup.hit_points {
            target.append(", ", &form.terms().points(points));
        }
        let mut target = Phrase::joined("; ", [target, matchup.defender.guard.words()]);
        if edge != Edge::None {
            target.append(". ", &Edge::ALL[edge as usize].2);
        }
        self.lines.push(target);
        self.lines.push(weapon(&matchup.first, &damage.uncritical(), &matchup));
        if let Some((attack, damage)) = &matchup.second {
            self.lines.push(weapon(attack, damage, &matchup));
        }
        self
    }
}

fn weapon(attack: &Attack, damage: &Formula, matchup: &Matchup) -> Phrase {
    let odds = matchup.defender.odds(damage, &damage.odds(), attack.criticals);
    phrase!(
        "{0}, {1} {1:атака|атаки|атак} с бонусом {2}: {3}",
        "{0}, {1} {1:attack|attacks} at {2}: {3}",
        damage.text(),
        attack.count,
        Signed(attack.bonus),
        Outlook::of(attack, &odds, matchup.hit_points).words()
    )
}
