//! Several files at a glance.

use super::{Concern, Review};
use crate::text::{Isolated, Phrase};

/// It reassures only if no maximum is in doubt.
pub fn summary(reviews: &[Result<Review, Phrase>]) -> Phrase {
    let mut summary = phrase!("Файлов: {0}.", "{0} {0:file|files}.", reviews.len());
    let mut is_clear = reviews.iter().flatten().any(|review| review.findings.verdict.is_some());
    for (concern, template) in [
        (Concern::Impossible, template!("Максимум не по правилам: {0}.", "The rules cannot give the maximum of {0}.")),
        (Concern::Doubtful, template!("Похоже на ошибку в максимуме: {0}.", "The maximum may be a mistake for {0}.")),
    ] {
        let mut names = Phrase::default();
        for review in reviews.iter().flatten().filter(|review| review.findings.concern() == concern) {
            names.append(", ", &Isolated(review.name()));
        }
        if !names.is_empty() {
            summary.append(" ", &template.fill(&[&names]));
            is_clear = false;
        }
    }
    if is_clear {
        summary.append(" ", &phrase!("Все максимумы возможны по правилам.", "The rules allow every maximum."));
    }
    match reviews.iter().filter(|review| review.is_err()).count() {
        0 => {}
        unread => summary.append(" ", &phrase!("Не прочитано: {0}.", "{0} could not be read.", unread)),
    }
    summary
}

/// For a chat: the summary, and a line for each file, problems first.
pub fn report(reviews: &[Result<Review, Phrase>]) -> Phrase {
    let mut sorted: Vec<_> = reviews.iter().collect();
    sorted.sort_by_key(|review| Review::concern(review));
    let mut report = summary(reviews);
    for review in &sorted {
        report.append("\n• ", &review.as_ref().map_or_else(Phrase::clone, line));
    }
    report
}

fn line(review: &Review) -> Phrase {
    let mut line = Phrase::of(&Isolated(review.name()));
    if let Some(character) = &review.character {
        line.append(", ", &character.title());
    }
    line.append(". ", &review.findings.in_full());
    line
}
