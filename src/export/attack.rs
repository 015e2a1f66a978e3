use super::Report;
use crate::attack::{Attack, Edge, Outlook, critical_odds};
use crate::dice::Formula;
use crate::form::AttackForm;
use crate::text::{Phrase, Signed};

impl Report {
    /// Adds a line for the target and one for each weapon, if an attack is set.
    pub fn with_attack(mut self, form: &AttackForm, damage: &Formula) -> Report {
        let Some(matchup) = form.read().ok().filter(|_| form.is_in_use()) else { return self };
        let Attack { armour_class, edge, .. } = matchup.first;
        let mut target = phrase!("Атака против КД {0}", "An attack on armour class {0}", armour_class);
        if let Some(points) = matchup.hit_points {
            target.append(", ", &phrase!("{0} {0:хит|хита|хитов}", "{0} hit {0:point|points}", points));
        }
        if edge != Edge::None {
            target.append(". ", &Edge::ALL[edge as usize].2);
        }
        self.lines.push(target);
        self.lines.push(weapon(&matchup.first, damage, matchup.hit_points));
        if let Some((attack, damage)) = &matchup.second {
            self.lines.push(weapon(attack, damage, matchup.hit_points));
        }
        self
    }
}

fn weapon(attack: &Attack, damage: &Formula, hit_points: Option<i32>) -> Phrase {
    let odds = damage.odds();
    phrase!(
        "{0}, {1} {1:атака|атаки|атак} с бонусом {2}: {3}",
        "{0}, {1} {1:attack|attacks} at {2}: {3}",
        damage.text(),
        attack.count,
        Signed(attack.bonus),
        Outlook::of(attack, &odds, &critical_odds(damage, &odds), hit_points).words()
    )
}
