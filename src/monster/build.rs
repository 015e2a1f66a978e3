use super::{Group, Monster};
use crate::rules::{Class, Kind, Modifier, RuleSet};

/// The choices that make a monster.
pub struct Build {
    pub rules: &'static RuleSet,
    pub kind: &'static Kind,
    pub racial_dice: i32,
    /// Each with its levels.
    pub classes: Vec<(Class, i32)>,
    /// Of the kind's ability; `None` for a creature that has none.
    pub score: Option<i32>,
    /// How many times the feat is taken.
    pub toughness: i32,
    /// What its size gives a construct.
    pub size_points: i32,
    pub maximises_class_die: bool,
}

impl Build {
    /// `None` if it has no dice at all.
    pub fn monster(&self) -> Option<Monster> {
        let modifier = self.score.map_or(0, |score| Modifier::of_score(score).value);
        // Where a monster can take class levels, its dice follow the rules of a character's.
        let as_character = self.rules.monsters.builder.as_ref().is_some_and(|builder| builder.has_class_levels);
        let group = |count: i32, sides| match as_character {
            true => Group { modifier: Some(modifier), ..Group::new(count, sides, 0) },
            false => Group::new(count, sides, count * modifier),
        };
        let mut groups = vec![group(self.racial_dice, self.kind.sides)];
        let mut maximises = self.maximises_class_die;
        for &(class, levels) in &self.classes {
            let maximises_first = !class.is_npc() && std::mem::take(&mut maximises);
            groups.push(Group { maximises_first, ..group(levels, class.sides) });
        }
        groups.retain(|group| group.count > 0);
        let dice = groups.iter().map(|group| group.count).sum();
        let toughness = self.rules.feature("toughness").filter(|_| self.toughness > 0);
        groups.first_mut()?.bonus += self.size_points + toughness.map_or(0, |feat| feat.points(dice, self.toughness));
        Some(Monster { rules: self.rules, groups, printed: None })
    }
}
