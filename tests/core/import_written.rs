//! Encodings, and what players write by hand in Long Story Short and on PDF forms.

use hitdice::import::Sheet;
use serde_json::{Value, json};

use crate::import::{lss, pdf};
use crate::support::{en, sheet_in};

fn sheet(file: &Value) -> Sheet {
    sheet_in(file.to_string().as_bytes()).unwrap()
}

fn form(fields: &[(&str, &str)]) -> Sheet {
    sheet_in(&pdf(&[fields, &[("ClassLevel", "(Fighter 5)"), ("MaxHP", "(44)")]].concat(), "")).unwrap()
}

fn utf16(text: &str) -> String {
    format!("<FEFF{}>", text.encode_utf16().map(|unit| format!("{unit:04X}")).collect::<String>())
}

fn notes(sheet: &Sheet) -> String {
    sheet.notes.iter().map(|note| en(note)).collect()
}

#[test]
fn another_encoding_is_refused_by_name() {
    let cause = |bytes: &[u8]| en(&sheet_in(bytes).unwrap_err());
    let text = format!("\r\n{}", lss("Воин", 5, 44));
    let unmarked = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let windows = encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
    for file in [windows, unmarked(u16::to_le_bytes), unmarked(u16::to_be_bytes)] {
        assert!(cause(&file).contains("not saved as UTF-8"), "{}", cause(&file));
    }
    assert!(cause(&text.as_bytes()[..=text.find('В').unwrap()]).contains("cut off"));
    assert!(cause(b"PK\x03\x04\0\xff").contains("this format"));
}

#[test]
fn pdf_text_is_read_in_each_of_its_encodings() {
    for (written, name) in [
        (r"(\227\341rka \215\226il\216 \225os)", "Šárka “Œil” Łos"),
        (r"(\030\037\200\220\236\240\241)", "˘˜•’ž€¡"),
        ("<EFBBBFD0AFD0BD>", "Ян"),
        (&utf16("Ян 🎲"), "Ян 🎲"),
    ] {
        assert_eq!(form(&[("CharacterName", written)]).name, name);
    }
}

#[test]
fn any_dash_is_a_minus_in_a_pdf() {
    for modifier in ["(-1)", r"(\2051)", r"(\204 1)", r"(\2121)"] {
        assert_eq!(form(&[("CONmod", modifier)]).constitution, Some(8), "{modifier}");
    }
}

#[test]
fn written_hit_points_are_read_or_noted() {
    for (written, points, note) in [
        ("0", Some(0), ""),
        ("-3", Some(-3), ""),
        ("– 3", Some(-3), ""),
        ("", None, ""),
        ("--", None, ""),
        ("44-12", Some(32), "we took 32"),
        ("44 − 12 + 5", Some(37), "we took 37"),
        ("44-12=32", Some(32), "we took 32"),
        ("32/44", Some(32), "we took 32"),
        ("32 хита (отравлен)", Some(32), "we took 32"),
        ("44 32 27", None, "could not be read"),
        ("44->32", None, "could not be read"),
        ("1d8+2", None, "could not be read"),
        ("half", None, "could not be read"),
    ] {
        let mut file = lss("Воин", 5, 44);
        file["vitality"]["hp-current"] = json!({"value": written});
        file["vitality"]["hp-temp"] = json!({"value": written});
        for sheet in [sheet(&file), form(&[("HPCurrent", &utf16(written)), ("HPTemp", &utf16(written))])] {
            assert_eq!((sheet.current, sheet.temporary), (points, points), "{written}");
            assert!(notes(&sheet).contains(note) && sheet.notes.is_empty() == note.is_empty(), "{written}");
        }
    }
}

#[test]
fn a_written_maximum_is_worked_out() {
    let mut file = lss("Воин", 5, 0);
    file["vitality"]["hp-max"]["value"] = json!("49-5");
    assert_eq!([sheet(&file).maximum, form(&[("HPMax", "(49-5)")]).maximum], [Some(44); 2]);
}

#[test]
fn what_a_sheet_leaves_out_is_not_made_up() {
    for sheet in [sheet(&lss("Воин", 5, 44)), form(&[])] {
        assert_eq!([sheet.current, sheet.temporary, sheet.armour_class, sheet.classes[0].spent_dice], [None; 4]);
        assert_eq!((sheet.saves, sheet.method), (None, None));
    }
}

#[test]
fn a_pdf_gives_armour_class_and_all_six_saves_or_none() {
    let official = ["ST Strength", "ST Dexterity", "ST Constitution", "ST Intelligence", "ST Wisdom", "ST Charisma"];
    for names in [official, ["STRsave", "DEXsave", "CONsave", "INTsave", "WISsave", "CHAsave"]] {
        let fields: Vec<_> = names.into_iter().zip(["(+6)", "(1)", "(+5)", r"(\2051)", "(0)", "(-2)"]).collect();
        assert_eq!((form(&fields).saves, form(&fields[1..]).saves), (Some([6, 1, 5, -1, 0, -2]), None));
    }
    assert_eq!(form(&[("AC", "(16/18)")]).armour_class, Some(16));
}

#[test]
fn lss_gives_armour_class_and_saves_that_no_bonus_changes() {
    let mut file = lss("Воин", 5, 44);
    file["vitality"]["ac"] = json!({"value": 16});
    for (ability, score) in [("str", 16), ("dex", 12), ("con", 14), ("int", 9), ("wis", 10), ("cha", 7)] {
        file["stats"][ability] = json!({"score": score});
        file["saves"][ability] = json!({"isProf": score > 12, "bonus": 0});
    }
    assert_eq!((sheet(&file).armour_class, sheet(&file).saves), (Some(16), Some([6, 1, 5, -1, 0, -2])));
    file["vitality"]["shield"] = json!({"value": true});
    file["bonuses"] = json!([{"target": "stat.con.score", "value": 2}]);
    assert_eq!((sheet(&file).armour_class, sheet(&file).saves), (None, None));
}
