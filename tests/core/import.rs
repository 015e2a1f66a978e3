//! Long Story Short and PDF sheets, bad files, and what the page is told.

use hitdice::character::{SheetCheck, Verdict};
use hitdice::form::CharacterForm;
use hitdice::import::{self, Sheet, SheetClass};
use hitdice::link::{Link, Params};
use serde_json::{Value, json};

fn answer(bytes: &[u8]) -> Params {
    Link::parse(&import::answer(bytes)).params
}

fn answer_to(file: &Value) -> Params {
    answer(file.to_string().as_bytes())
}

#[track_caller]
fn assert_keys(params: &Params, expected: &[(&str, &str)]) {
    for (key, value) in expected {
        assert_eq!(params.text(key), *value, "{key} in {params:?}");
    }
}

fn verdict(params: &Params) -> Verdict {
    let character = CharacterForm::from_params(params).read().unwrap();
    SheetCheck::of(&character, params.text("sheet").parse().unwrap()).verdict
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
    assert_keys(&plain, &[("name", "Торин"), ("class", "fighter:5"), ("con", "14"), ("sheet", "44")]);
    assert_keys(&plain, &[("hp", "30"), ("temp", "4"), ("spent", "10:2"), ("guess", "rules")]);
    for wrapped in [json!({"data": sheet}), json!({"data": sheet.to_string()}), json!([sheet])] {
        assert_eq!(answer_to(&wrapped), plain);
    }
    let text = format!("\u{feff}\r\n{sheet:#}");
    assert_eq!(answer(text.as_bytes()), plain);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(answer(&text.encode_utf16().flat_map(unit).collect::<Vec<_>>()), plain);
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
        let params = answer_to(&lss(written, level, 30));
        assert_eq!(
            (&*params.text("class"), params.text("guess").contains("levels")),
            (classes, is_guessed),
            "{written}"
        );
    }
}

#[test]
fn a_name_keeps_its_emoji_and_loses_its_control_characters() {
    let mut sheet = lss("Воин", 1, 12);
    sheet["name"]["value"] = json!("Ада\n\u{1f469}\u{200d}\u{1f527}\0");
    assert_keys(&answer_to(&sheet), &[("name", "Ада \u{1f469}\u{200d}\u{1f527}")]);
}

#[test]
fn hit_dice_split_the_levels() {
    let mut sheet = lss("Паладин/Колдун", 5, 40);
    sheet["vitality"]["hp-dice-multi"] = json!({"d10": {"max": 1, "current": 1}, "d8": {"max": 4, "current": 1}});
    assert_keys(&answer_to(&sheet), &[("class", "paladin:1,warlock:4"), ("spent", "8:3"), ("guess", "rules")]);
}

#[test]
fn tough_is_guessed_from_the_text_and_counted_once() {
    let mut sheet = lss("Воин", 5, 44);
    sheet["text"] = json!({"traits": {"value": {"data": "<p>Полурослик крепкий</p>"}}});
    assert_keys(&answer_to(&sheet), &[("with", "")]);
    sheet["text"]["feats"] = json!({"value": {"data": {"content": [{"content": [{"text": "Крепкий."}]}]}}});
    sheet["attunementsList"] = json!([{"id": "ring", "checked": false}]);
    sheet["bonuses"] = json!([
        {"target": "hp.max", "expr": "2 * [LVL] - 1"},
        {"target": "hp.max", "value": 4},
        {"target": "hp.max", "value": 50, "source": {"refId": "ring"}},
    ]);
    assert_keys(&answer_to(&sheet), &[("with", "tough"), ("sheet", "57"), ("bonus", "3"), ("guess", "rules,tough")]);
}

#[test]
fn a_guessed_edition_is_the_one_under_which_the_sheet_is_right() {
    for (maximum, rules, features) in [(12, "", ""), (13, "5e24", "dwarf")] {
        let mut sheet = lss("Воин", 1, maximum);
        sheet["info"]["race"] = json!({"value": "Горный дворф"});
        let params = answer_to(&json!({"edition": "2024", "data": sheet}));
        assert_eq!(verdict(&params), Verdict::Exact);
        assert_eq!(params.text("with"), features);
        assert_eq!(params.text("rules"), rules);
    }
}

#[test]
fn a_maximum_that_was_never_raised_is_noticed() {
    let note = "The maximum seems not to have been raised since level 1.";
    assert_keys(&answer_to(&lss("Воин", 5, 12)), &[("note-en", note)]);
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
    assert_keys(&answer(&pdf(&russian, "")), &[("name", "Ян"), ("class", "bard:2"), ("con", "16"), ("sheet", "19")]);
    let beyond =
        [("CLASS  LEVEL", "(Monk 1)"), ("CON", "(-1)"), ("MaxHP", "(7)"), ("CurrentHP", "(3)"), ("TempHP", "(--)")];
    assert_keys(&answer(&pdf(&beyond, "")), &[("con", "8"), ("hp", "3"), ("temp", ""), ("guess", "rules,con")]);
    let new =
        [("Text1", "(Zo\\353)"), ("Text7", "(Wizard)"), ("Text11", "(2)"), ("Text67", "(12)"), ("Text16", "(12)")];
    assert_keys(&answer(&pdf(&new, "")), &[("name", "Zoë"), ("rules", "5e24"), ("class", "wizard:2"), ("con", "12")]);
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
        let params = answer(file);
        assert!(params.text("error-en").contains(cause) && params.get("error-ru").is_some(), "{cause}: {params:?}");
    }
}

fn class(id: &str, levels: i32, rolls: &[Option<i32>]) -> SheetClass {
    SheetClass { id: id.to_owned(), levels, rolls: rolls.to_vec(), spent_dice: None }
}

#[test]
fn rolls_keep_their_levels_and_an_impossible_one_is_left_out() {
    let classes = vec![class("cleric", 4, &[Some(8), Some(19), None, Some(2)]), class("wizard", 1, &[Some(6)])];
    let params =
        Sheet { rules: "5e", classes, constitution: Some(10), maximum: Some(26), ..Sheet::default() }.to_params();
    assert_keys(&params, &[("rolls", "fixed,fixed,2/6")]);
    assert!(params.text("note-en").contains("level 2: a roll of 19"));
    assert_eq!(verdict(&params), Verdict::Exact);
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
    assert_eq!(verdict(&sheet.to_params()), Verdict::Exact);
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
                ..Sheet::default()
            };
            assert!(CharacterForm::from_params(&sheet.to_params()).read().is_ok(), "{rules} {number}");
        }
    }
}

#[test]
fn a_monster_has_no_class() {
    let formula = "2d6".to_owned();
    let sheet = Sheet { rules: "5e", maximum: Some(7), formula, armour_class: Some(15), ..Sheet::default() };
    assert_keys(&sheet.to_params(), &[("class", ""), ("max", "7"), ("hd", "2d6"), ("ac", "15"), ("guess", "")]);
}
