//! A hit, by type.

use hitdice::monster;

use super::*;

fn parts(text: &str) -> Vec<(i32, &'static str)> {
    let parts = amount(text).roll(&mut faces(&[1; 20])).unwrap();
    parts.into_iter().map(|part| (part.points, part.kind.map_or("", DamageType::id))).collect()
}

fn taken(query: &str, hit: &Hit) -> i32 {
    let mut one = offered(&format!("1-name=A&1-max=1000&{query}")).remove(0);
    one.damage(hit);
    1000 - one.pools.hp
}

#[test]
fn types_are_read_as_people_write_them() {
    for (text, expected) in [
        ("28 fire", &[(28, "fire")][..]),
        ("8к6 огнём", &[(8, "fire")]),
        ("10 slashing + 2d6 fire", &[(10, "slashing"), (2, "fire")]),
        ("1d8 + 3 рубящего урона + 11 силовым полем", &[(4, "slashing"), (11, "force")]),
        ("1d8[slashing]+3+2d6[fire]", &[(4, "slashing"), (2, "fire")]),
        ("Hit: 12 (2d6 + 5) piercing damage plus 3 (1d6) poison damage.", &[(7, "piercing"), (1, "poison")]),
        ("3 FIRE + 2 cold + 4 огня", &[(7, "fire"), (2, "cold")]),
        ("10 magical slashing + 1d6", &[(10, "slashing"), (1, "")]),
        ("9 electricity - 2", &[(7, "lightning")]),
        ("4d6[fire]/2", &[(2, "fire")]),
        ("5 cold iron", &[(5, "")]),
    ] {
        assert_eq!(parts(text), expected, "{text}");
    }
}

#[test]
fn a_word_that_is_no_type_is_a_label_and_a_chip_types_the_rest() {
    assert_eq!(amount("7 banana + 3 fire").labels, ["banana"]);
    let chipped = Amount::of(read_amount("7 + 1d4 fire + 1d6").unwrap().unwrap(), Some(DamageType::Cold));
    assert_eq!(chipped.kinds().collect::<Vec<_>>(), [Some(DamageType::Fire), Some(DamageType::Cold)]);
}

#[test]
fn each_edition_takes_its_defences_in_its_own_order() {
    use Degree::*;
    for (query, blow, save, expected) in [
        ("1-immune=fire", "28 fire", None, 0),
        ("1-immune=fire", "28", None, 28),
        ("1-resistant=all", "7", None, 3),
        ("1-resistant=all,fire", "22 fire", None, 11),
        ("1-resistant=fire&1-vulnerable=fire", "7 fire", None, 6),
        ("1-resistant=fire,cold", "7 fire + 7 cold", Some(Success), 2),
        ("", "1", Some(Success), 0),
        ("rules=3.5", "1", Some(Success), 1),
        ("rules=pf2", "1", Some(Success), 1),
        ("rules=pf1&1-resistant=fire:10&1-vulnerable=fire", "21 fire", Some(Success), 5),
        ("rules=3.5&1-resistant=physical-bludgeoning:5", "8 slashing + 8 bludgeoning", None, 11),
        ("rules=pf2&1-vulnerable=fire:5,all:2&1-resistant=fire:3,all:1", "9 fire", Some(CriticalFailure), 20),
        ("rules=pf2&1-vulnerable=fire:5", "9 fire", Some(CriticalSuccess), 0),
        ("rules=pf2&1-resistant=all-force:4", "12 fire + 12 force + 3 cold", None, 20),
    ] {
        assert_eq!(taken(query, &Hit { save, ..typed_hit(blow) }), expected, "{query}: {blow}");
    }
}

#[test]
fn a_condition_is_met_by_its_own_switch_alone() {
    for (query, meets, expected) in [
        ("1-immune=physical*magic", "silver", 0),
        ("1-immune=physical*magic", "magic", 10),
        ("1-resistant=piercing*", "magic", 5),
        ("1-resistant=piercing*", "", 10),
        ("1-vulnerable=piercing*blessed", "magic", 10),
        ("1-vulnerable=piercing*blessed", "blessed", 20),
    ] {
        let options = HitOptions { meets: vec![Condition::named(meets)], ..PLAIN };
        assert_eq!(taken(query, &Hit { options, ..typed_hit("10 piercing") }), expected, "{query}: {meets}");
    }
}

#[test]
fn a_block_gives_its_amounts_exceptions_and_conditions() {
    for (entry, expected) in [
        ("Weaknesses vitality 5, slashing 5", ["", "", "vitality:5,slashing:5"]),
        ("Resistances all damage 4 (except force or ghost touch)", ["all-force:4*ghost touch", "", ""]),
        (
            "Resistances all damage 5 (except force, spirit, or vitality; double resistance vs. non-magical)",
            ["all-force-spirit-vitality:5", "", ""],
        ),
        ("Resistances physical 10 (except adamantine), fire 5", ["physical:10*adamantine,fire:5", "", ""]),
        ("Resist cold 10, fire 5; SR 12", ["cold:10,fire:5", "", ""]),
        ("DR 5/silver; Immune electricity", ["physical:5*silver", "lightning", ""]),
        ("DR 10/cold iron or good", ["physical:10*cold iron / good", "", ""]),
        ("Special Qualities: Damage reduction 5/bludgeoning, darkvision", ["physical-bludgeoning:5", "", ""]),
        ("DR 2/—", ["physical:2", "", ""]),
        (
            "Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered",
            ["cold,physical*magic-or-silver", "", ""],
        ),
        (
            "Иммунитет к урону Холодный, Ядовитый; дробящий, колющий и рубящий от немагических атак",
            ["", "cold,poison,physical*magic", ""],
        ),
    ] {
        let profile = monster::read(&format!("Thing\nHP 50\n{entry}"), edition("pf2")).unwrap().profile(None);
        assert_eq!(Stance::ALL.map(|(stance, ..)| profile.defences(stance).ids()), expected, "{entry}");
        assert_eq!(Defences::read(expected[0]), Ok(profile.resistant));
    }
}
