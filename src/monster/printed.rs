//! Why a stat line's own figure is not the average of its dice.

use super::Monster;
use crate::text::Phrase;

impl Monster {
    /// `None` if they agree, or the line gives no figure.
    pub fn disagreement(&self) -> Option<Phrase> {
        let (printed, ledger) = (self.printed?, self.ledger());
        let average = ledger.total();
        if printed == average {
            return None;
        }
        let (min, max) = ledger.range();
        let total_with = |change: &dyn Fn(&mut Monster)| {
            let mut changed = self.clone();
            change(&mut changed);
            changed.ledger().total()
        };
        let drop_bonuses = |monster: &mut Monster| {
            for group in &mut monster.groups {
                group.bonus = 0;
            }
        };
        // A few groups are all that real lines have.
        let mut groups = 0..self.groups.len().min(8);
        let maximised =
            groups.find(|&group| total_with(&|monster| monster.groups[group].maximises_first = true) == printed);
        let alone = |&group| Monster { groups: vec![group], ..*self }.ledger().sum_of_rows().floor();
        let reason = match maximised {
            _ if printed == self.groups.iter().map(alone).sum::<i32>() => phrase!(
                "Похоже, каждую группу костей округлили вниз отдельно, как часто делают в книгах Pathfinder.",
                "It looks as if each group of dice was rounded down by itself, as Pathfinder’s books often do."
            ),
            _ if printed == max => {
                phrase!("Похоже, на всех костях взят максимум.", "It looks as if every die is at its maximum.")
            }
            Some(group) => phrase!(
                "Похоже, первая кость из {0} взята по максимуму.",
                "It looks as if the first die of {0} is maximised.",
                self.groups[group].dice()
            ),
            None if printed == total_with(&drop_bonuses) => {
                phrase!("Похоже, в строке не учтена прибавка.", "It looks as if the figure leaves out the bonus.")
            }
            None if 2 * printed == min + max + 1 => {
                phrase!("Похоже, среднее округлили вверх.", "It looks as if the average was rounded up.")
            }
            None if (min..=max).contains(&printed) => {
                phrase!("Это либо результат броска, либо опечатка.", "That is either a roll or a misprint.")
            }
            None => phrase!(
                "На этих костях столько не выбросить: видимо, опечатка.",
                "These dice cannot give that, so it is likely a misprint."
            ),
        };
        Some(phrase!(
            "В строке указано {0}, а среднее по костям — {1}. {2}",
            "The line says {0}, but its dice average {1}. {2}",
            printed,
            average,
            reason
        ))
    }
}
