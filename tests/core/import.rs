//! Long Story Short and PDF sheets, bad files, and what the page is told.

use hitdice::character::{SheetCheck, Verdict};
use hitdice::form::Guess;
use hitdice::form::import::{Answer, CharacterFile, Recorded};
use hitdice::import::{Sheet, SheetClass};
use hitdice::rules::Method;
use serde_json::{Value, json};

use crate::support::{answer_to, answer_to_bytes, card, character, character_in, en};

fn read(file: &Value) -> CharacterFile {
    character_in(answer_to(file))
}

/// `build` is a link's, for the character of [`lss`].
#[track_caller]
fn assert_build(read: &CharacterFile, build: &str) {
    assert_eq!(read.character, character(&format!("name=Торин&con=14&{build}")));
}

fn verdict(read: &CharacterFile) -> Verdict {
    SheetCheck::of(&read.character, read.stated.maximum.unwrap()).verdict
}

pub fn lss(classes: &str, level: i32, maximum: i32) -> Value {
    json!({
        "name": {"value": "Торин"},
        "info": {"charClass": {"value": classes}, "level": {"value": level}},
        "stats": {"con": {"score": 14, "modifier": 0}},
        "vitality": {"hp-max": {"value": maximum.to_string()}},
    })
}

/// Each value is a PDF string, brackets included.
pub fn pdf(fields: &[(&str, &str)], trailer: &str) -> Vec<u8> {
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".to_owned(),
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>>".to_owned(),
    ];
    objects.extend(fields.iter().map(|(name, value)| format!("<</FT/Tx/T({name})/V{value}>>")));
    let size = objects.len() + 1;
    let (mut file, mut table) = ("%PDF-1.7\n".to_owned(), format!("xref\n0 {size}\n0000000000 65535 f \n"));
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{}\n%%EOF\n", file.len()).into()
}

#[test]
fn an_lss_sheet_reads_the_same_in_every_wrapping_and_encoding() {
    let mut sheet = lss("Воин", 5, 44);
    sheet["vitality"]["hp-current"] = json!({"value": 30});
    sheet["vitality"]["hp-temp"] = json!({"value": 4});
    sheet["vitality"]["hp-dice-current"] = json!({"value": 3});
    let plain = answer_to(&sheet);
    let read = character_in(plain.clone());
    assert_build(&read, "class=fighter:5");
    assert_eq!((read.stated.maximum, read.stated.current, read.stated.temporary), (Some(44), Some(30), Some(4)));
    assert_eq!((read.stated.spent, read.guesses), (vec![(10, 2)], vec![Guess::Rules]));
    for wrapped in [json!({"data": sheet}), json!({"data": sheet.to_string()}), json!([sheet])] {
        assert_eq!(answer_to(&wrapped), plain);
    }
    let text = format!("\u{feff}\r\n{sheet:#}");
    assert_eq!(answer_to_bytes(text.as_bytes()), plain);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(answer_to_bytes(&text.encode_utf16().flat_map(unit).collect::<Vec<_>>()), plain);
    }
}

#[test]
fn classes_are_read_as_players_write_them() {
    for (written, level, classes, is_guessed) in [
        ("Маг", 3, "wizard:3", false),
        ("Воин 6 / Плут 1 (Маг-обманщик)", 7, "fighter:6,rogue:1", false),
        ("Жрица 2 / Колдунья", 7, "cleric:2,warlock:5", false),
        ("Паладин/Колдун", 5, "paladin:3,warlock:2", true),
        ("Level 6 Druid", 0, "druid:6", false),
        ("3 Fighter / 2 Wizard", 0, "fighter:3,wizard:2", false),
        ("Cleric (Life Domain) 17", 0, "cleric:17", false),
        ("Монах 3", 4, "monk:4", true),
        ("Магистр", 2, "d8:2", false),
    ] {
        let read = read(&lss(written, level, 30));
        assert_eq!(read.character.classes, character(&format!("class={classes}")).classes, "{written}");
        assert_eq!(read.guesses.contains(&Guess::Levels), is_guessed, "{written}");
    }
}

#[test]
fn a_name_keeps_its_emoji_and_loses_its_control_characters() {
    let mut sheet = lss("Воин", 1, 12);
    sheet["name"]["value"] = json!("Ада\n\u{1f469}\u{200d}\u{1f527}\0");
    assert_eq!(read(&sheet).character.name, "Ада \u{1f469}\u{200d}\u{1f527}");
}

#[test]
fn hit_dice_split_the_levels() {
    let mut sheet = lss("Паладин/Колдун", 5, 40);
    sheet["vitality"]["hp-dice-multi"] = json!({"d10": {"max": 1, "current": 1}, "d8": {"max": 4, "current": 1}});
    let read = read(&sheet);
    assert_build(&read, "class=paladin:1,warlock:4");
    assert_eq!((read.stated.spent, read.guesses), (vec![(10, 0), (8, 3)], vec![Guess::Rules]));
}

#[test]
fn tough_is_guessed_from_the_text_and_counted_once() {
    let mut sheet = lss("Воин", 5, 44);
    sheet["text"] = json!({"traits": {"value": {"data": "<p>Полурослик крепкий</p>"}}});
    assert_build(&read(&sheet), "class=fighter:5");
    sheet["text"]["feats"] = json!({"value": {"data": {"content": [{"content": [{"text": "Крепкий."}]}]}}});
    sheet["attunementsList"] = json!([{"id": "ring", "checked": false}]);
    sheet["bonuses"] = json!([
        {"target": "hp.max", "expr": "2 * [LVL] - 1"},
        {"target": "hp.max", "value": 4},
        {"target": "hp.max", "value": 50, "source": {"refId": "ring"}},
    ]);
    let read = read(&sheet);
    assert_build(&read, "class=fighter:5&with=tough&bonus=3");
    assert_eq!((read.stated.maximum, read.guesses), (Some(57), vec![Guess::Rules, Guess::Tough]));
}

#[test]
fn a_guessed_edition_is_the_one_under_which_the_sheet_is_right() {
    for (maximum, rules, features) in [(12, "", ""), (13, "5e24", "dwarf")] {
        let mut sheet = lss("Воин", 1, maximum);
        sheet["info"]["race"] = json!({"value": "Горный дворф"});
        let read = read(&json!({"edition": "2024", "data": sheet}));
        assert_eq!(verdict(&read), Verdict::Exact);
        assert_build(&read, &format!("class=fighter:1&rules={rules}&with={features}"));
    }
}

#[test]
fn each_pdf_layout_is_read() {
    let russian = [
        ("CharacterName", "<FEFF042F043D>"),
        ("ClassLevel", "<FEFF0411043004400434002000320020>"),
        ("CON", "(+3)"),
        ("CONmod", "(15+1)"),
        ("HPMax", "(19)"),
    ];
    let read = |fields| character_in(answer_to_bytes(&pdf(fields, "")));
    assert_eq!(read(&russian).character, character("name=Ян&class=bard:2&con=16"));
    assert_eq!(read(&russian).stated.maximum, Some(19));
    let beyond =
        [("CLASS  LEVEL", "(Monk 1)"), ("CON", "(-1)"), ("MaxHP", "(7)"), ("CurrentHP", "(3)"), ("TempHP", "(--)")];
    let CharacterFile { character: monk, stated, guesses, .. } = read(&beyond);
    assert_eq!((monk.constitution, stated.current, stated.temporary), (8, Some(3), None));
    assert_eq!(guesses, [Guess::Rules, Guess::Constitution]);
    let new =
        [("Text1", "(Zo\\353)"), ("Text7", "(Wizard)"), ("Text11", "(2)"), ("Text67", "(12)"), ("Text16", "(12)")];
    assert_eq!(read(&new).character, character("name=Zoë&rules=5e24&class=wizard:2&con=12"));
}

#[test]
fn each_bad_file_is_told_its_cause() {
    let filled = pdf(&[("ClassLevel", "(Monk 1)"), ("HPMax", "(8)")], "");
    let key = "00".repeat(32);
    let lock = format!("/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    let sheet = lss("Воин", 1, 12);
    let files: [(&[u8], &str); 13] = [
        (b" ", "empty"),
        (b"\x89PNG\r\n", "picture"),
        (b"name\tclass", "this format"),
        (br#"{"name": "Thorin"}"#, "this format"),
        (br#"{"info": {"charCl"#, "cut off"),
        (br#"{"info": ]}"#, "damaged"),
        (br#"{"app": "hitdice", "version": 2}"#, "backup"),
        (&json!([sheet, sheet]).to_string().into_bytes(), "2 characters"),
        (&filled[..filled.len() / 2], "cut off"),
        (&pdf(&[], ""), "no fields"),
        (&pdf(&[("ClassLevel", "()"), ("HPMax", "()")], ""), "blank"),
        (&pdf(&[("text_77nads", "(8)")], ""), "do not know"),
        (&pdf(&[("HPMax", "(8)")], &lock), "encrypted"),
    ];
    for (file, cause) in files {
        let answer = answer_to_bytes(file);
        assert!(matches!(&answer, Answer::Refusal(why) if en(why).contains(cause)), "{cause}: {answer:?}");
    }
}

fn class(id: &str, levels: i32, rolls: &[Option<i32>]) -> SheetClass {
    SheetClass { id: id.to_owned(), levels, rolls: rolls.to_vec(), spent_dice: None }
}

#[test]
fn rolls_keep_their_levels_and_an_impossible_one_is_left_out() {
    let classes = vec![class("cleric", 4, &[Some(8), Some(19), None, Some(2)]), class("wizard", 1, &[Some(6)])];
    let read = character_in(
        Sheet { rules: "5e", classes, constitution: Some(10), maximum: Some(26), ..Sheet::default() }.answer(),
    );
    assert_eq!(read.character, character("class=cleric:4,wizard:1&con=10&rolls=fixed,fixed,2/6"));
    assert!(en(&read.stated.notes[0]).contains("level 2: a roll of 19"));
    assert_eq!((verdict(&read), read.dice), (Verdict::Exact, Recorded::EveryLevel));
}

#[test]
fn the_page_is_told_what_a_file_records_of_its_dice() {
    for (method, dice, taken) in [
        (None, Recorded::Nothing, Method::Fixed),
        (Some(Method::Rolled), Recorded::Rolling, Method::Fixed),
        (Some(Method::Fixed), Recorded::EveryLevel, Method::Fixed),
        (Some(Method::Max), Recorded::EveryLevel, Method::Max),
    ] {
        let read = character_in(Sheet { classes: vec![class("cleric", 4, &[])], method, ..Sheet::default() }.answer());
        assert_eq!((read.dice, read.character.method), (dice, taken));
    }
}

#[test]
fn a_pathfinder_class_and_ancestry_that_we_lack_keep_their_points() {
    let sheet = Sheet {
        rules: "pf2",
        classes: vec![class("d14", 3, &[])],
        constitution: Some(12),
        ancestry_points: Some(12),
        maximum: Some(12 + 3 * 15),
        ..Sheet::default()
    };
    assert_eq!(verdict(&character_in(sheet.answer())), Verdict::Exact);
}

#[test]
fn whatever_is_out_of_range_still_gives_a_character() {
    for number in [i32::MIN, 0, 15, i32::MAX] {
        for rules in ["5e", "pf2", ""] {
            let sheet = Sheet {
                name: "я".repeat(99),
                rules,
                classes: ["monk", "monk", "d999", "?"].map(|id| class(id, number, &[Some(number); 3])).into(),
                constitution: Some(number),
                ancestry_points: Some(number),
                features: vec!["tough", "tough", "toughness"],
                bonus: number,
                bonus_per_level: number,
                maximum: Some(number),
                current: Some(number),
                temporary: Some(number),
                armour_class: Some(number),
                saves: Some([number; 6]),
                ..Sheet::default()
            };
            let answer = sheet.answer();
            character_in(answer.clone());
            assert!(card(answer).review(None).unwrap().creature.checked().is_ok(), "{rules} {number}");
        }
    }
}

#[test]
fn a_monster_has_no_class() {
    let formula = "2d6".to_owned();
    let sheet = Sheet { rules: "5e", maximum: Some(7), formula, armour_class: Some(15), ..Sheet::default() };
    let Answer::Monster(read) = sheet.answer() else { panic!("no monster") };
    assert_eq!((read.formula.as_str(), read.stated.maximum, read.stated.armour_class), ("2d6", Some(7), Some(15)));
}
