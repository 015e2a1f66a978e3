use crate::ledger::Points;
use crate::rules::Character;
use crate::text::{Phrase, Signed};

/// Two builds, level by level.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub names: [Phrase; 2],
    /// Each build's maximum from level 1 to its own.
    pub totals: [Vec<i32>; 2],
    /// Who is ahead at the last level that both have, and since when.
    pub lead: Phrase,
    /// How much of the gap is the dice, and how much Constitution.
    pub gap: Phrase,
}

impl Comparison {
    pub fn of(builds: [&Character; 2]) -> Comparison {
        let mut names = builds.map(name);
        if names[0] == names[1] {
            names[1].append(" ", &text!("(вторая)", "(second)"));
        }
        let totals = builds
            .map(|build| (1..=build.level()).map(|level| build.at_level(level).ledger().total()).collect::<Vec<_>>());
        let level = totals[0].len().min(totals[1].len());
        let leader = usize::from(totals[1][level - 1] > totals[0][level - 1]);
        let (ahead, behind) = (&totals[leader], &totals[1 - leader]);
        let since = (0..level).rfind(|&at| ahead[at] <= behind[at]).map_or(1, |at| at + 2);
        let template = match since {
            _ if since > level => {
                template!("На {0}-м уровне поровну: по {1}.", "At level {0} they are even, with {1} each.")
            }
            1 => template!(
                "{3} впереди на всех уровнях. На {0}-м: {1} против {2}.",
                "{3} leads at every level. At level {0} it has {1} to {2}."
            ),
            _ => template!(
                "{3} выходит вперёд на {4}-м уровне. На {0}-м: {1} против {2}.",
                "{3} pulls ahead at level {4}. At level {0} it has {1} to {2}."
            ),
        };
        let lead = template.fill(&[&level, &ahead[level - 1], &behind[level - 1], &names[leader], &since]);

        let [more, less] = [leader, 1 - leader].map(|build| builds[build].at_level(level as i32).ledger().by_source());
        let [dice, constitution, other] = [0, 1, 2].map(|source| Signed(more[source] - less[source]));
        let gap = ahead[level - 1] - behind[level - 1];
        let mut gap = phrase!(
            "Разница — {0}: класс и кости {1}, {3} {2}",
            "The gap of {0} is {1} from class and dice, {2} from {3}",
            gap,
            dice,
            constitution,
            builds[0].rules.terms.constitution()
        );
        if other.0 != Points::ZERO {
            gap.append(", ", &phrase!("прочее {0}", "{0} from the rest", other));
        }
        gap.append("", &".");
        Comparison { names, totals, lead, gap }
    }
}

/// With all that may tell it from the other build.
fn name(build: &Character) -> Phrase {
    let mut name = Phrase::of(&build.name);
    name.append(": ", &build.title_with_score());
    let ancestry = build.ancestry.map(|ancestry| ancestry.name.text);
    let method = build.rules.has_dice().then(|| build.method.name());
    for detail in
        [Phrase::of(&ancestry), build.extras(), Phrase::of(&method)].iter().filter(|detail| !detail.is_empty())
    {
        name.append(", ", detail);
    }
    name
}
