use crate::damage::Stance;
use crate::dice::die_name;
use crate::text::{Isolated, Lang, Phrase, Say, Signed};
use crate::tracker::*;

/// The parts of one sum are parted by commas, and one sum from the next by a semicolon.
pub fn in_a_line(steps: &[Step]) -> Phrase {
    let mut line = Phrase::default();
    for step in steps {
        let goes_on = matches!(step, Step::Durable { .. } | Step::Periapt);
        let is_strike = matches!(step, Step::Struck { .. });
        line.append(
            if goes_on {
                ", "
            } else if is_strike {
                "\n"
            } else {
                "; "
            },
            step,
        );
    }
    line
}

impl Say for Step {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Step::Met(ref parts) => Phrase::joined(", ", parts.iter().map(|met| Phrase::of(met))),
            Step::Absorbed { by: Pool::Temporary, from, to } => {
                phrase!("временные {0} − {1} = {2}", "temporary {0} − {1} = {2}", from, from - to, to)
            }
            Step::Absorbed { by: Pool::Form, from, to } => {
                phrase!("облик {0} − {1} = {2}", "form {0} − {1} = {2}", from, from - to, to)
            }
            Step::Nonlethal { from, to } if to > from => {
                phrase!("несмертельный урон {0} + {1} = {2}", "nonlethal {0} + {1} = {2}", from, to - from, to)
            }
            Step::Nonlethal { to, .. } => phrase!("несмертельный урон → {0}", "nonlethal → {0}", to),
            Step::Lost { from, points, to } => sum(from, "−", points, from - points, to),
            Step::Regained { from, points, to } => sum(from, "+", points, from + points, to),
            Step::FormRegained { from, points, to } => {
                phrase!("облик {0} + {1} → {2}", "form {0} + {1} → {2}", from, points, to)
            }
            Step::Temporary { had: 0, now, .. } => phrase!("временных {0}", "{0} temporary", now),
            Step::Temporary { had, granted, now } if now > had.max(granted) => {
                phrase!("временных {0} + {1} = {2}", "temporary {0} + {1} = {2}", had, granted, now)
            }
            Step::Temporary { had, granted, now } => {
                phrase!(
                    "временных {0}: {1} и {2} не складываются",
                    "{0} temporary, the higher of {1} and {2}",
                    now,
                    had,
                    granted
                )
            }
            Step::TemporaryDropped(points) => phrase!("снято временных: {0}", "{0} temporary given up", points),
            Step::Maximum { from, to } => phrase!("максимум {0} → {1}", "maximum {0} → {1}", from, to),
            Step::Struck { ref name, total, ruling, ref parts } => {
                let mut words = name.clone();
                if let Some(total) = total {
                    words.append(" ", &phrase!("{0} — {1}", "{0}, {1}", total, ruling.words()));
                }
                Phrase::joined(": ", [words, Phrase::joined(" + ", parts.iter().map(|part| Phrase::of(part)))])
            }
            Step::Left { ref name, left } => phrase!("{0} — осталось {1}", "{0}, {1} left", name, left),
            Step::Recharge { ref name, face, is_back: true } => {
                phrase!("{0} — выпало {1}, снова наготове", "{0} rolled {1}, and is ready again", name, face)
            }
            Step::Recharge { ref name, face, .. } => {
                phrase!("{0} — выпало {1}, перезарядка не удалась", "{0} rolled {1}, and is not ready", name, face)
            }
            Step::Called(ref due) | Step::Answered(ref due @ Due::Tick(_), true) => Phrase::of(due),
            Step::Check { face, bonus: 0, .. } => phrase!("выпало {0}", "rolled {0}", face),
            Step::Check { face, bonus, .. } => {
                phrase!("выпало {0} {1} = {2}", "rolled {0} {1} = {2}", face, Signed(bonus), face + bonus)
            }
            Step::Answered(ref due @ Due::Tick(_), false) => phrase!("{0}: пропущено", "{0}: skipped", due),
            Step::Answered(ref due, true) => phrase!("{0} — успех", "{0}, passed", due),
            Step::Answered(ref due, false) => phrase!("{0} — провал", "{0}, failed", due),
            Step::State(state) => Phrase::of(&state),

            Step::Began(ref effect) => Phrase::of(effect),
            Step::Ended(ref effect) if effect.is(Usual::Form) => {
                phrase!("снова в своём облике", "back in its own form")
            }
            Step::Ended(ref effect) if effect.is(Usual::Concentration) => {
                phrase!("концентрация прервана", "concentration ends")
            }
            Step::Ended(ref effect) => phrase!("снято: {0}", "ended: {0}", effect.title()),
            Step::Defences(stance, ref defences) if defences.0.is_empty() => {
                phrase!("{0}: нет", "no {0}", Stance::ALL[stance as usize].2)
            }
            Step::Defences(stance, ref defences) => defences.words(stance),
            Step::Counted(counter, value) => phrase!("{0} {1}", "{0} {1}", counter.word(), value),
            Step::Described(Detail::Name(_)) => phrase!("новое имя", "a new name"),
            Step::Described(Detail::Note(ref note)) if note.is_empty() => {
                phrase!("заметка стёрта", "the note is erased")
            }
            Step::Described(Detail::Note(ref note)) => phrase!("заметка — {0}", "note: {0}", Isolated(note)),
            Step::Described(Detail::ArmourClass(Some(class))) => phrase!("класс защиты {0}", "AC {0}", class),
            Step::Described(Detail::ArmourClass(None)) => phrase!("класс защиты стёрт", "AC is erased"),
            Step::Described(Detail::Save(..)) => phrase!("спасброски изменены", "its saves have changed"),
            Step::Described(Detail::Challenge(_)) => phrase!("опасность изменена", "its challenge has changed"),
            Step::Described(Detail::LegendaryActions(count)) => {
                phrase!("легендарных действий: {0}", "legendary actions: {0}", count)
            }
            Step::Described(Detail::LegendaryResistances(count)) => {
                phrase!("легендарных сопротивлений: {0}", "legendary resistances: {0}", count)
            }
            Step::PowersChanged => phrase!("действия изменены", "its actions have changed"),
            Step::MarkedAsCharacter(true) => phrase!("теперь это персонаж", "now a character"),
            Step::MarkedAsCharacter(false) => phrase!("больше не персонаж", "no longer a character"),
            Step::Hidden(true) => phrase!("скрыт от игроков", "hidden from the players"),
            Step::Hidden(false) => phrase!("виден игрокам", "in the players’ sight"),
            Step::DiesAt(hp) => phrase!("смерть на {0}", "dies at {0}", hp),
            Step::Levelled(ref character) => phrase!("новый уровень: {0}", "a new level: {0}", character.title()),
            Step::Saved(ref character) => phrase!("сохранено: {0}", "saved as {0}", character.title()),

            Step::DeathSave { face } => phrase!("спасбросок от смерти: выпало {0}", "death save {0}", face),
            Step::RecoveryCheck { face, difficulty_class } => {
                phrase!(
                    "проверка восстановления: выпало {0}, Сл {1}",
                    "recovery check {0}, DC {1}",
                    face,
                    difficulty_class
                )
            }
            Step::OneInTen { face } => {
                phrase!("выпало {0}, нужно не больше 10", "rolled {0}, needing 10 or less", face)
            }
            Step::ConstitutionCheck { face, bonus } => {
                phrase!("Выносливость: {0} {1}, Сл 10", "Constitution: {0} {1}, DC 10", face, Signed(bonus))
            }
            Step::FortitudeSave => phrase!("спасбросок Стойкости", "a Fortitude save"),
            Step::Revived { maximum } => phrase!("возвращение к жизни: 1/{0}", "back to life at 1/{0}", maximum),

            Step::HitDie { sides, face, modifier } => phrase!(
                "на {0} выпало {1}, Телосложение {2}",
                "the {0} rolled {1}, Constitution {2}",
                die_name(sides),
                face,
                Signed(modifier)
            ),
            Step::Durable { least } => phrase!("«Стойкий»: не меньше {0}", "Durable: at least {0}", least),
            Step::Periapt => phrase!("медальон: ×2", "periapt: doubled"),
            Step::Song { face } => phrase!("песнь отдыха +{0}", "Song of Rest +{0}", face),
            Step::Surge => phrase!("исцеление", "a surge"),
            Step::DiceBack(count) => phrase!(
                "{0:восстановлена|восстановлены|восстановлено} {0} {0:кость|кости|костей} хитов",
                "{0} hit {0:die|dice} back",
                count
            ),
            Step::SurgesBack(count) => phrase!("исцелений восстановлено: {0}", "{0} {0:surge|surges} back", count),
            Step::Remedy { ref name, ref formula, points } => {
                phrase!("{0} {1} = {2}", "{0} {1} = {2}", name, formula, points)
            }
            Step::RemedyKept(ref remedy) => phrase!("под рукой: {0}", "at hand: {0}", remedy),
            Step::RemedyDropped(ref name) => phrase!("убрано: {0}", "{0} is removed", name),
            Step::Refilled(ref name) => phrase!("восстановлено: {0}", "{0} is back", name),
            Step::BreathCaught => {
                phrase!("сняты провалы и временные хиты", "failed saves and temporary hit points end")
            }
            Step::WoundsTreated => phrase!("«Лечение ран» снимает ранения", "Treat Wounds ends wounded"),
            Step::TenMinutes { is_still_wounded: false } => {
                phrase!("ранений нет", "not wounded")
            }
            Step::TenMinutes { .. } => {
                phrase!("ранения проходят только при полных ПЗ", "wounded ends only at full hit points")
            }

            Step::AlreadyDead => phrase!("мёртвым это не поможет и не повредит", "the dead are past that"),
            Step::NoHitPoints => phrase!("его нельзя ни ранить, ни вылечить", "it has no hit points"),
            Step::TooManyRemedies => {
                phrase!(
                    "кнопок лечения уже {0}, больше нельзя",
                    "it already has {0} ways to heal, the most allowed",
                    MOST_REMEDIES
                )
            }
            Step::TooManyEffects => {
                phrase!("эффектов уже {0}, больше нельзя", "it already has {0} effects, the most allowed", MOST_EFFECTS)
            }
            Step::TooHurt => phrase!("при 0 хитов это невозможно", "that cannot be done at 0 hit points"),
        }
        .say(lang)
    }
}

/// `7 − 9 = −2 → 0`.
fn sum(from: i32, sign: &str, points: i32, result: i32, kept: i32) -> Phrase {
    let mut words = phrase!("{0} {1} {2} = {3}", "{0} {1} {2} = {3}", from, sign, points, result);
    if kept != result {
        words.append(" → ", &kept);
    }
    words
}
