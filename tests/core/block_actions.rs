//! What a pasted block gives besides hit points, in each layout. The blocks are made up.

use hitdice::monster::{self, LineError, Profile};

use crate::support::*;

fn profile(rules: &str, text: &str) -> Profile {
    monster::read(text, edition(rules)).unwrap_or_else(|error| panic!("{text}: {error:?}")).profile(None)
}

/// Each as its name, how often it is used, and its figures as links write them.
fn powers(rules: &str, text: &str) -> Vec<String> {
    let line = |power: &hitdice::attack::Power| {
        let figures = [
            en(&power.name),
            format!("×{}", power.routine),
            power.bonus.map(|bonus| format!("{bonus:+}")).unwrap_or_default(),
            power.damage.clone(),
            power.save.map(|save| save.id()).unwrap_or_default(),
            power.save_damage.clone(),
            (if power.is_area { "area" } else { "" }).to_owned(),
            power.limit.map(|limit| limit.id()).unwrap_or_default(),
        ];
        figures.into_iter().filter(|figure| !figure.is_empty()).collect::<Vec<_>>().join(" ")
    };
    profile(rules, text).powers.all().iter().map(line).collect()
}

const OF_2014: &str = "Fen Drake\nLarge dragon, unaligned\nArmor Class 14\nHit Points 52 (7d10 + 14)\nSpeed 30 ft.\n\
    STR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 4 (−3) 10 (+0) 6 (−2)\nSaving Throws Dex +3, Wis +2\n\
    Challenge 3 (700 XP)\nLegendary Resistance (2/Day). It may choose to succeed.\nActions\n\
    Multiattack. The drake makes three attacks: one with its stinger and two with its claws.\n\
    Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3)\nSlashing damage plus 3 (1d6) acid damage.\n\
    Tail Stinger. Melee Weapon Attack: +5 to hit, one target. Hit: 5 (1d4 + 3) piercing damage, and the target must make a \
    DC 12 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a success.\n\
    Croak. Each foe that hears it is startled.\n\
    Mud Breath (Recharge 5–6). Each creature in a 15-foot cone must succeed on a DC 12 Dexterity saving throw or take \
    14 (4d6) bludgeoning damage, and its speed is halved.\n\
    Legendary Actions\nThe drake can take 2 legendary actions.";
const DRAKE: [&str; 3] = [
    "Claw ×2 +5 1d6+3 slashing + 1d6 acid",
    "Tail Stinger ×1 +5 1d4+3 piercing con 12 half 2d6 poison",
    "Mud Breath ×0 dex 12 none 4d6 bludgeoning area recharge 5",
];

#[test]
fn a_block_of_2014_gives_all_its_figures_however_its_lines_break() {
    for text in [OF_2014.to_owned(), OF_2014.replace('\n', " "), OF_2014.replace('\n', "\r\n\r\n> ")] {
        let own = profile("5e", &text);
        assert_eq!(powers("5e", &text), DRAKE, "{text}");
        assert_eq!([own.saves.ids(), en(&own.challenge), en(&own.family)], ["3,3,2,-3,2,-2", "3", "dragon"]);
        assert_eq!((own.legendary_actions, own.legendary_resistances), (2, 2));
        assert_eq!(monster::read(&text, edition("5e")).unwrap().unread, ["Croak"]);
    }
}

#[test]
fn blocks_of_2024_and_in_russian_are_read() {
    let english = "Ash Hound\nAC 13 Initiative +2 (12)\nHP 30 (4d8 + 12)\nMOD SAVE\nStr 14 +2 +4 Dex 14 +2 +2 Con 16 +3 +5\n\
        Int 3 −4 −4 Wis 10 +0 +0 Cha 6 −2 −2\nCR 1/2 (XP 100; PB +2)\nActions\n\
        Multiattack. It makes two attacks, using Bite or Spit in any combination.\n\
        Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2) Piercing damage, plus 2 (1d4) Piercing damage if it had Advantage.\n\
        Spit. Ranged Attack Roll: +4, range 30 ft. Hit: 7 (2d6) Fire damage.\n\
        Cinders (2/Day). Dexterity Saving Throw: DC 13, each creature in a 10-foot Sphere. Failure: 10 (3d6) Fire damage. Success: Half damage.";
    assert_eq!(
        powers("5e24", english),
        ["Bite ×0 +4 1d8+2 piercing", "Spit ×2 +4 2d6 fire", "Cinders ×0 dex 13 half 3d6 fire area 2/day"]
    );
    assert_eq!(
        [profile("5e24", english).saves.ids(), en(&profile("5e24", english).challenge)],
        ["4,2,5,-4,0,-2", "1/2"]
    );
    let russian = "Топляк\nКласс Доспеха 13\nХиты 45 (6к10 + 12)\nОпасность 2 (450 опыта)\nДействия\n\
        Мультиатака. Топляк совершает одну атаку укусом и две атаки когтями.\n\
        Укус. Рукопашная атака оружием: +6 к попаданию, досягаемость 5 фт., одна цель. Попадание: Колющий урон 11 (2к6 + 4) плюс урон холодом 3 (1к6).\n\
        Коготь. Рукопашная атака оружием: +6 к попаданию. Попадание: 6 (1к4 + 4) рубящего урона.\n\
        Волна (перезарядка 6). Все существа в линии должны совершить спасбросок Силы Сл 14, получая 14 (4к6) дробящего урона при провале или половину при успехе.";
    assert_eq!(
        powers("5e", russian),
        [
            "Укус ×1 +6 2d6+4 piercing + 1d6 cold",
            "Коготь ×2 +6 1d4+4 slashing",
            "Волна ×0 str 14 half 4d6 bludgeoning area recharge 6"
        ]
    );
}

#[test]
fn damage_that_is_added_to_either_grip_is_kept() {
    for (hit, damage) in [
        (
            "6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage in two hands, plus 2 (1d4) cold damage",
            "1d8+2 slashing + 1d4 cold",
        ),
        (
            "6 (1к8 + 2) рубящего урона, или 7 (1к10 + 2) рубящего урона двумя руками, плюс 2 (1к4) урона холодом",
            "1d8+2 slashing + 1d4 cold",
        ),
        (
            "6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage plus 2 (1d4) cold damage in winter",
            "1d8+2 slashing",
        ),
    ] {
        let text = format!("Thing\nHP 9\nActions\nAxe. Melee Attack Roll: +3. Hit: {hit}.");
        assert_eq!(powers("5e", &text), [format!("Axe ×1 +3 {damage}")]);
    }
}

#[test]
fn what_recharges_is_an_action_though_its_heading_is_lost() {
    assert_eq!(powers("5e", &OF_2014.replacen("Actions\n", "", 1)), DRAKE);
}

#[test]
fn a_remark_in_brackets_opens_no_section() {
    for text in ["HP 9 (2d8; see Actions Below)", "HP 9 (2d8; it varies (a lot). Big Ones. They have more)"] {
        assert_eq!(monster::read(text, edition("5e")).unwrap().text, text);
    }
    assert_eq!(powers("5e", &OF_2014.replace("(700 XP)", "(700 XP").replace('\n', " "))[..2], DRAKE[..2]);
}

#[test]
fn legendary_resistance_is_counted_in_each_translation() {
    for title in ["Легендарное сопротивление", "Легендарная устойчивость", "Легендарная стойкость"]
    {
        let text = format!("Змей\nХиты 90\n{title} (3/день). Он может преуспеть.");
        assert_eq!(profile("5e", &text).legendary_resistances, 3, "{title}");
    }
}

#[test]
fn a_routine_is_the_most_damaging_that_its_multiattack_allows() {
    for (multiattack, counts) in [
        ("It makes two melee attacks.", [0, 2, 0]),
        ("It makes two attacks, only one of which can be a bite.", [1, 0, 1]),
        ("It makes three bite attacks or two sling attacks.", [0, 0, 2]),
        ("It makes two Club attacks. It can replace one attack with a Sling attack.", [0, 2, 0]),
        ("It makes one Bite attack and uses Club twice.", [1, 2, 0]),
        ("It makes two Bite attacks, or it makes four Bite attacks if it is angry.", [2, 0, 0]),
        ("It attacks as often as it has heads.", [0, 0, 1]),
    ] {
        let text = format!(
            "Thing\nHP 9\nActions\nMultiattack. {multiattack}\nBite. Melee Attack Roll: +3. Hit: 1d4 piercing damage.\n\
            Club. Melee Attack Roll: +3. Hit: 1d6 bludgeoning damage.\nSling. Ranged Attack Roll: +3. Hit: 1d8 bludgeoning damage."
        );
        let own = profile("5e", &text);
        assert_eq!(own.powers.all().iter().map(|power| power.routine).collect::<Vec<_>>(), counts, "{multiattack}");
        assert_eq!(
            monster::read(&text, edition("5e")).unwrap().unread.len(),
            usize::from(multiattack.contains("heads"))
        );
    }
}

#[test]
fn the_other_editions_give_their_plain_attack_lines() {
    for (rules, lines, read) in [
        (
            "pf2",
            "HP 40\nMelee [one-action] jaws +11 (reach 10 feet), Damage 2d8+4 piercing plus 1d6 fire plus Grab\nMelee ◆ claw +11 [+7/+3] (agile), Damage 2d4+4 slashing",
            &["jaws ×2 +11 2d8+4 piercing + 1d6 fire", "claw ×0 +11 2d4+4 slashing"][..],
        ),
        (
            "pf1",
            "hp 40 (5d8+18)\nMelee bite +8 (1d8+5 plus grab), 2 claws +8 (1d6+5/19–20)\nRanged +1 longbow +9/+4 (1d8+1/×3)",
            &["bite ×1 +8 1d8+5", "claws ×2 +8 1d6+5", "longbow ×0 +9 1d8+1", "longbow ×0 +4 1d8+1"],
        ),
        (
            "3.5",
            "Hit Dice: 4d8+8 (26 hp)\nAttack: Claw +6 melee (1d6+3)\nFull Attack: 2 claws +6 melee (1d6+3) and bite +1 melee (1d4+1)",
            &["claws ×2 +6 1d6+3", "bite ×1 +1 1d4+1"],
        ),
        ("4e", "HP 40\nSpear (standard; at-will) +7 vs. AC; 1d8+3 damage.", &["Spear ×1 +7 1d8+3"]),
        ("bx", "AC 5, HD 3, Att 2 × claw (1d3), 1 × bite (1d6), THAC0 17", &["claw ×2 +3 1d3", "bite ×1 +3 1d6"]),
        ("2e", "AC 5; HD 4; #AT 3; Dmg 5-8/5-8/2-12; THAC0 16", &["×2 +4 1d4+4", "×1 +4 2d6"]),
        ("1e", "AC 5; MV 9\"; HD 4+1; hp 27; #AT 2; D 1-10", &["×2 +5 1d10"]),
    ] {
        assert_eq!(powers(rules, &format!("Thing\n{lines}")), read, "{lines}");
    }
    let own = profile("pf2", "Thing Creature -1\nAC 15; Fort +4, Ref +8, Will −1\nHP 8");
    assert_eq!([own.saves.ids(), en(&own.challenge)], [",8,4,,-1,", "−1"]);
}

#[test]
fn persistent_damage_is_no_part_of_a_strike_and_is_named() {
    let block = "Biter Creature 1\nAC 16\nHP 20\nMelee fangs +9, Damage 1d8+2 piercing plus 1d4 persistent bleed";
    assert_eq!(powers("pf2", block), ["fangs ×2 +9 1d8+2 piercing"]);
    assert_eq!(monster::read(block, edition("pf2")).unwrap().unread, ["1d4 persistent bleed"]);
}

#[test]
fn pathfinder_2e_rolls_perception_and_has_basic_saves() {
    let block = "Lurker Creature 3\nPerception +11; darkvision\nStr +5, Dex +2, Con +4, Int −3, Wis +1, Cha −2\nAC 19\nHP 50\n\
        Spray [two-actions] (acid) It spits in a 15-foot cone that deals 5d6 acid damage (DC 21 basic Reflex save).\n\
        Lurk [one-action] It hides in the mud.";
    assert_eq!(profile("pf2", block).initiative, Some(11));
    assert_eq!(monster::read(block, edition("pf2")).unwrap().unread, ["Lurk"]);
    assert_eq!(powers("pf2", block), ["Spray ×0 dex 21 half 5d6 acid area"]);
}

#[test]
fn a_figure_is_read_only_where_it_belongs() {
    for (rules, rest, traits) in [
        (
            "5e",
            "Actions\nSilk. It can be cut (AC 11; hp 6; vulnerability to fire damage; immunity to poison damage).",
            "",
        ),
        ("5e", "Mount. Its rider gains a gift: Resistance to cold.", ""),
        ("5e", "\nOther Thing\nArmor Class 9\nHit Points 70 (9d8 + 30)\nDamage Immunities acid", ""),
        ("3.5", "Spells Prepared: 0—flare, resistance, acid splash; 3rd—call lightning.", ""),
        ("pf2", "Immunities precision;\nBites Each foe takes 1d4 piercing damage", "immune to precision"),
        ("pf2", "Resistances all damage 3 (except force)", "resists all damage 3 (except force)"),
        ("pf1", "Weaknesses vulnerability to cold", "vulnerable to cold"),
        ("5e", "Damage Immunities thunderCondition Immunities charmed", "immune to thunder"),
        ("5e24", "Иммунитеты: Холодный, Ядовитый; Отравленный", "immune to cold, poison"),
        ("5e", "> STR\n> 18 (+4)\n> DEX\n> 16 (+3)", "initiative +3"),
    ] {
        let line =
            monster::read(&format!("Thing\nArmor Class 13\nHit Points 9 (2d8)\n{rest}"), edition(rules)).unwrap();
        let (own, total) = (line.profile(None), line.monster(None).usual_points());
        assert_eq!((total, own.armour_class, en(&own.traits()).as_str()), (9, Some(13), traits), "{rest}");
    }
}

#[test]
fn a_name_survives_a_colon_a_label_and_its_length() {
    let long = "The Very Old and Very Hungry Thing from under the Northern Bridge";
    for (heading, name) in [
        ("Variant: Fire Snake", "Variant: Fire Snake"),
        ("Сопротивленец", "Сопротивленец"),
        ("Immune Watcher", "Immune Watcher"),
        ("Peat GolemCR 7", "Peat Golem"),
        (long, &format!("{}…", &long[..59])),
    ] {
        assert_eq!(monster::read(&format!("{heading}\nAC 12\nhp 9 (2d8)"), edition("5e")).unwrap().name, name);
    }
    let points = |text| monster::read(text, edition("5e")).map(|line| line.monster(None).usual_points());
    assert_eq!((points("HP 20 + 5 × PB"), points("HP 45 (6d8 + 18), 60 with aid")), (Err(LineError::Unread), Ok(45)));
}

#[test]
fn json_and_yaml_are_read_as_data() {
    let json = r#"{"monster":[{"name":"Thorn","type":{"type":"plant"},"ac":[{"ac":14,"from":["bark"]}],"cr":"2",
        "hp":{"average":30,"formula":"4d8 + 12"},"str":14,"dex":9,"con":16,"int":3,"wis":10,"cha":6,"save":{"con":"+5"},
        "resist":["cold",{"resist":["piercing"],"note":"from nonmagical attacks"}],"action":[
        {"name":"Lash","entries":["{@atk mw} {@hit 4} to hit. {@h}6 ({@damage 1d8 + 2}) slashing damage."]},
        {"name":"Spores {@recharge 5}","entries":["{@actSave con} {@dc 13}, each creature near. {@actSaveFail} 7 ({@damage 2d6}) Poison damage. Half damage."]}]}]}"#;
    let yaml = "A note.\n```statblock\nname: Thorn\ntype: plant\nac: 14\nhp: 30\nhit_dice: 4d8 + 12\nstats: [14, 9, 16, 3, 10, 6]\n\
        saves:\n  - constitution: 5\ncr: \"2\"\ndamage_resistances: cold; piercing from nonmagical attacks\n\
        traits:\n  - name: Shield\n    desc: (Hardness 3, HP 12)\nactions:\n  - name: Lash\n    \
        desc: \"*Melee Weapon Attack:* +4 to hit. *Hit:* 6 (1d8 + 2) slashing damage.\"\n  - name: Spores (Recharge 5-6)\n    \
        desc: \"Constitution Saving Throw: DC 13, each creature near. Failure: 7 (2d6) Poison damage. Success: Half damage.\"\n```";
    for text in [json, yaml] {
        let (line, own) = (monster::read(text, edition("5e")).unwrap(), profile("5e", text));
        assert_eq!((line.name.as_str(), line.monster(None).usual_points(), own.armour_class), ("Thorn", 30, Some(14)));
        assert_eq!(
            [own.saves.ids(), own.resistant.ids(), en(&own.family)],
            ["2,-1,5,-4,0,-2", "cold,piercing*magic", "plant"]
        );
        assert_eq!(
            powers("5e", text),
            ["Lash ×1 +4 1d8+2 slashing", "Spores ×0 con 13 half 2d6 poison area recharge 5"]
        );
    }
    for broken in [&json[..90], "```statblock\nname: [\n```"] {
        assert_eq!(monster::read(broken, edition("5e")), Err(LineError::Malformed));
    }
}
