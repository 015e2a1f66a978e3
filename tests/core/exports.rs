use hitdice::export::{Address, Format, Report};
use hitdice::link::{Link, Page};
use hitdice::text::{Lang, Phrase};

use crate::support::*;

const FIGHTER: &str = "class=fighter:1&con=14";

fn written(format: &str, report: Option<&Report>) -> Option<String> {
    let address = Address::choose("https://dice.example/hp/", "");
    let link = Link::new(Page::Hp, hp_form(FIGHTER).to_params());
    let text = Format::find(format).write(&address, &link, &|| report.cloned(), Lang::En);
    text.map(|text| text.replace('\u{a0}', " "))
}

#[test]
fn markdown_has_the_result_its_table_and_a_link_back() {
    let expected = "**Fighter 1: 12 hit points**\n\nD\\&D 5e 2014, Constitution 14\n\n10 + 2 = 12\n\n\
        | Source | Level | Die | Con | Other | Gain | Total |\n|---|---|---|---|---|---|---|\n\
        | Fighter | 1 | 10 | +2 | — | +12 | 12 |\n\n[Hit Dice](https://dice.example/hp/#/hp?class=fighter:1&con=14)";
    assert_eq!(written("markdown", Some(&Report::of_character(&character(FIGHTER)))).unwrap(), expected);
}

#[test]
fn a_users_text_stays_text_in_every_markup() {
    let report = Report { title: Phrase::of(&"[b]*{{x}}|<i>\n"), ..Report::default() };
    for (format, title) in [
        ("markdown", r"**\[b\]\*{{x}}\|\<i\> **"),
        ("wikitext", "'''&#91;b&#93;&#42;&#123;&#123;x&#125;&#125;&#124;&#60;i&#62; '''"),
        ("bbcode", "[b]［b］*{{x}}|<i> [/b]"),
    ] {
        assert_eq!(written(format, Some(&report)).unwrap().lines().next(), Some(title));
    }
}

#[test]
fn frames_need_no_result_but_tables_do() {
    assert!(written("frame", None).unwrap().contains(r#"hp/#/hp?class=fighter:1&amp;con=14&amp;embed=1""#));
    assert!(written("loader", None).unwrap().contains(r#"<script src="https://dice.example/hp/embed.js""#));
    assert_eq!(written("wikitext", None), None);
}

#[test]
fn the_public_address_stands_in_for_a_local_one_only() {
    let public = Address::choose("https://dice.example/", "");
    for local in ["file:///games/hitdice.html", "http://localhost:8080/", "http://127.0.0.1/", "http://[::1]:80/"] {
        assert!(Address::choose(local, "").is_local(), "{local}");
        assert_eq!(Address::choose(local, "https://dice.example/"), public);
    }
    assert_ne!(Address::choose("https://localhost.example/", "https://dice.example/"), public);
}
