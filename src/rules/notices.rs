//! What a player should know about our reading of the rules.

use crate::text::Text;

/// Our choices where the books are silent.
pub const RULINGS: &[Text] = &[
    text!(
        "Минимум в 1 хит за уровень относится к кости с модификатором; черты и бонусы прибавляются после него.",
        "The minimum of 1 a level applies to the die plus the modifier; features and bonuses are added after it."
    ),
    text!(
        "Средние значения костей складываются точно, а сумма округляется вниз один раз.",
        "Averages of dice are added exactly, and the sum is rounded down once."
    ),
    text!(
        "В мультиклассе AD&D постоянные прибавки делятся так же, как броски. Во 2-й редакции остаток бонуса Телосложения получают первые классы, в 1-й у каждого класса свой бонус.",
        "An AD&D multiclass divides fixed gains as it does rolls. In 2e what is left of the Constitution bonus goes to the earlier classes; in 1e each class uses its own bonus."
    ),
    text!(
        "Половина или четверть кости у монстра — это бросок, делённый на 2 или 4 с округлением вниз, но не меньше 1.",
        "A monster’s half or quarter of a die is the roll divided, rounded down, and at least 1."
    ),
    text!("Никакой штраф не опускает максимум хитов ниже 1.", "No penalty takes the maximum below 1."),
];

pub const LIMITS: &[Text] = &[
    text!(
        "Это калькулятор, а не конструктор персонажа: требования классов и черт он не проверяет.",
        "This is a calculator, not a character builder: it does not check what a class or feat requires."
    ),
    text!(
        "Двойного класса из AD&D здесь нет. У своей кости — от 2 до 100 граней.",
        "AD&D’s dual-classing is not offered. A custom die has 2 to 100 sides."
    ),
    text!(
        "Знаком † отмечены правила, взятые из вторичных источников, а не из книги.",
        "A † marks a rule that rests on secondary sources rather than the book."
    ),
];

/// Worded as each document's licence requires.
pub const SRD_NOTICES: [&str; 2] = [
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.",
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.",
];
