use hitdice::dice::Fate;

use super::formula;
use crate::support::*;

#[test]
fn what_is_pasted_becomes_plain_notation() {
    for (pasted, clean) in [
        ("2d6 + 3 slashing + 1d6 fire", "2d6 + 3[slashing] + 1d6[fire]"),
        ("2к6+3 дробящего урона", "2к6+3[дробящего]"),
        ("4d6 radiant", "4d6[radiant]"),
        ("2к6 холодом", "2к6[холодом]"),
        ("1d8 poison", "1d8[poison]"),
        ("12 (2d6 + 5)", "2d6 + 5"),
        ("12 (2d6 + 5) x 2", "(2d6 + 5) x 2"),
        ("20 - 12 (2d6 + 5)", "20 - (2d6 + 5)"),
        ("Hit: 12 (2d6 + 5) bludgeoning damage plus 3 (1d6) fire damage.", "2d6 + 5[bludgeoning] + 1d6[fire]"),
        (
            "+4 to hit, reach 5 ft. Hit: 4 (1d8) cold damage, or 5 (1d10) if raging.",
            "1d8[cold] # or 5 (1d10) if raging.",
        ),
        ("Попадание: 12 (2к6 + 5) рубящего урона плюс 3 (1к6) урона огнём.", "2к6 + 5[рубящего] + 1к6[огнём]"),
        ("Попадание: Колющий урон 5 (1к6 + 2) плюс урон ядом 7 (2к6).", "1к6 + 2[Колющий] + 2к6[ядом]"),
        ("1d20+5 adv", "2d20kh1+5"),
        ("d20 dis + 1d4", "2d20kl1 + 1d4"),
        ("к20+5 с помехой", "2к20kl1+5"),
        ("[[1d20+5]]", "1d20+5"),
        ("!r 1d20+5 # bow", "1d20+5 # bow"),
        ("/gmroll d20 adv", "2d20kh1"),
    ] {
        assert_eq!(formula(pasted), formula(clean), "{pasted}");
        assert_eq!(formula(pasted).text(), clean);
    }
}

#[test]
fn notation_with_spaces_is_no_label() {
    for text in ["/r 2d6", "2d20 kh min 10", "2 dF", "2 к 6", "3d6 x 10", "2 xmax(1,d4)", "1d8 p", "1d6 # Hit: 3 adv"]
    {
        assert_eq!(formula(text).text(), text);
    }
}

#[test]
fn each_label_has_its_subtotal() {
    for (text, expected) in [
        ("2d1 + 3 slashing + 1d1 fire", &[("slashing", 5), ("fire", 1)][..]),
        ("1d1 + 2d1[fire] - (4 - 3d1[fire])", &[("", -3), ("fire", 5)]),
        ("8d1[fire]/2 + (1d1+2d1)[cold]", &[("fire", 4), ("cold", 3)]),
        ("(1d1 + 3d1[fire])/2", &[]),
        ("2d1+3", &[]),
    ] {
        let roll = formula(text).roll(&mut fastrand::Rng::with_seed(1)).unwrap();
        assert_eq!(
            roll.subtotals.iter().map(|(label, sum)| (&label[..], *sum)).collect::<Vec<_>>(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_group_drops_the_dice_that_lost_and_a_rolled_count_is_a_term() {
    let formula = formula("{1d1,(2d1)dF+9}kh");
    let roll = formula.roll(&mut fastrand::Rng::with_seed(1)).unwrap();
    assert_eq!(formula.terms(), ["1d1", "2d1", "(2d1)dF"]);
    let dice: Vec<_> =
        roll.throws.iter().map(|throw| (throw.dice.len(), throw.dice[0].sides, throw.dice[0].fate)).collect();
    assert_eq!(dice, [(1, 1, Fate::Dropped), (2, 1, Fate::Kept), (2, 0, Fate::Kept)]);
}

#[test]
fn a_doubtful_spelling_offers_the_other() {
    for (text, other, about) in [
        ("2d6ro<2", "2d6ro<=2", "include"),
        ("1d6!>5+1d8!>7", "1d6!>=5+1d8!>=7", "include"),
        ("2d6r<2", "2d6rr<=2", "rerolls"),
        ("1d20cs>19+5", "1d20+5", "criticals"),
        ("2d6 d8", "2d6 + d8", "plus"),
    ] {
        let doubt = formula(text).doubt().expect(text);
        assert_eq!(doubt.other, other);
        assert!(en(&doubt.note).contains(about), "{text}");
        assert_eq!(formula(other).doubt(), None);
    }
    for text in ["2d6r<=2", "4d6 d1", "5d6d2", "6d10cs>=8", "2d6[a<b]"] {
        assert_eq!(formula(text).doubt(), None, "{text}");
    }
}

#[test]
fn a_sentence_gives_its_damage_and_words_change_the_roll() {
    for (text, range) in [
        ("A target takes 8d6 fire damage on a failed save.", (8.0, 48.0)),
        (
            "Gust (Recharge 5–6). Each foe in a 30-foot cone makes a DC 15 save, taking 45 (10d8) cold damage, or half.",
            (10.0, 80.0),
        ),
        ("Все существа в сфере радиусом 20 футов получают урон огнём 8к6 при провале.", (8.0, 48.0)),
        ("8d6 half", (4.0, 24.0)),
        ("1d8+3 crit", (5.0, 19.0)),
        ("1к8+3 огнём крит пополам", (2.0, 9.0)),
        ("1d8+3 # crit", (4.0, 11.0)),
    ] {
        let odds = super::odds(text);
        assert_eq!((odds.min(), odds.max()), range, "{text}");
    }
    let parts = amount("9 slashing + 5 fire half").roll(&mut faces(&[])).unwrap();
    assert_eq!(parts.iter().map(|part| en(part)).collect::<Vec<_>>(), ["4 slashing", "2 fire"]);
}

#[test]
fn a_number_times_dice_offers_separate_rolls() {
    let offer = |text| formula(text).doubt().map(|doubt| (doubt.other, doubt.times));
    assert_eq!(offer("6x4d6kh3"), Some(("4d6kh3".to_owned(), Some(6))));
    assert_eq!([offer("6*4d6"), offer("3d6x10"), offer("6x4")], [None, None, None]);
}

#[test]
fn a_critical_roll_stays_one_when_a_die_is_added() {
    use hitdice::dice::Tweak;
    let more = formula(&formula("2d8+3 # crit").with_die(6));
    assert_eq!((more.text(), more.uncritical().text()), ("2d8+2d6+3 # crit", "1d8+1d6+3"));
    assert!(Tweak::Critical.is_on(&more) && Tweak::Critical.is_on(&formula("3d8 # crit")));
}
