use hitdice::export::{Address, Brief, Report, Size, Subject, Venue};
use hitdice::link::{Link, Page};
use hitdice::text::{Lang, Phrase};

use crate::support::*;

const FIGHTER: &str = "class=fighter:1&con=14";
const SITE: &str = "https://dice.example/hp/";

/// The pieces on lines of their own, or the reason.
fn written_at(address: &Address, (venue, format): (&str, &str), report: Option<&Report>) -> Result<String, String> {
    let link = Link::new(Page::Hp, hp_form(FIGHTER).to_params());
    let subject = Subject {
        address,
        link,
        obstacle: None,
        report: &|| report.cloned(),
        lang: Lang::En,
        size: Size::Whole,
        height: 900,
    };
    let pieces = Venue::find(venue).format(format).write(subject).map_err(|reason| en(&reason))?;
    Ok(pieces.into_iter().map(|piece| piece.text).collect::<Vec<_>>().join("\n").replace('\u{a0}', " "))
}

fn written(way: (&str, &str), report: Option<&Report>) -> Result<String, String> {
    written_at(&Address::choose(SITE, false, ""), way, report)
}

fn of_character(way: (&str, &str), link: &str) -> String {
    written(way, Some(&Report::of_character(&character(link)))).unwrap()
}

#[test]
fn markdown_has_the_result_its_table_and_a_link_back() {
    let expected = "**Fighter 1: 12 hit points**\n\nD\\&D 5e 2014, Constitution 14\n\nHit dice: Fixed\n\n10 + 2 = 12\n\n\
        | Source | Level | Die | Con | Other | Gain | Total |\n|---|---|---|---|---|---|---|\n\
        | Fighter | 1 | 10 | +2 | — | +12 | 12 |\n\n[Hit Dice](https://dice.example/hp/#/hp?class=fighter:1&con=14)";
    assert_eq!(of_character(("site", "markdown"), FIGHTER), expected);
}

#[test]
fn an_export_names_all_that_explains_the_number() {
    let lines = |link| of_character(("chat", "text"), link).lines().skip(1).take(2).collect::<Vec<_>>().join(" / ");
    assert_eq!(
        lines("class=fighter:2&con=14&method=average&house=reroll-ones&bonus=1"),
        "D&D 5e 2014, Constitution 14, a one-time +1 / Hit dice: Average; Reroll 1s"
    );
    assert!(lines("rules=pf2&class=fighter:1&con=10&ancestry=elf").ends_with("Elf / 6 + (10 + 0) = 16"));
}

#[test]
fn a_forums_table_is_aligned_text() {
    let table =
        "[code]\nSource   Level  Die  Con  Other  Gain  Total\nFighter  1      10   +2   —      +12   12\n[/code]";
    assert!(of_character(("forum", "bbcode"), FIGHTER).contains(table));
}

#[test]
fn a_users_text_stays_text_in_every_markup() {
    let report = Report { title: Phrase::of(&" [b]*{{x}}|\n<i> "), ..Report::default() };
    for (way, title) in [
        (("forum", "markdown"), r"**\[b\]\*{{x}}\| \<i\>**"),
        (("mediawiki", "wikitext"), "'''&#91;b&#93;&#42;&#123;&#123;x&#125;&#125;&#124; &#60;i&#62;'''"),
        (("forum", "bbcode"), "[b]［b］*{{x}}| <i>[/b]"),
    ] {
        assert_eq!(written(way, Some(&report)).unwrap().lines().next(), Some(title));
    }
}

#[test]
fn each_host_gets_what_it_can_load() {
    for (way, part) in [
        (
            ("site", "frame"),
            r#"hp/#/hp?class=fighter:1&amp;con=14&amp;embed=1" title="Hit Dice" width="480" height="900""#,
        ),
        (("site", "loader"), r#"<script src="https://dice.example/hp/embed.js""#),
        (("mediawiki", "gadget"), "mw.loader.load('https://dice.example/hp/embed.js');\n<div data-hitdice="),
        (("foundry", "sandboxed"), "hp/hitdice.html#/hp?"),
    ] {
        assert!(written(way, None).unwrap().contains(part), "{way:?}");
    }
    assert_eq!(written(("mediawiki", "wikitext"), None).unwrap_err(), "The page has no result yet.");
}

#[test]
fn nothing_is_offered_that_is_not_there() {
    let (disk, alone) =
        (Address::choose("file:///hitdice.html", true, ""), Address::choose("https://a.example/hp", true, ""));
    assert!(written_at(&disk, ("site", "frame"), None).unwrap_err().contains("on a disk"));
    assert!(written_at(&alone, ("site", "loader"), None).unwrap_err().contains("needs embed.js"));
    assert!(written_at(&alone, ("foundry", "sandboxed"), None).unwrap().contains("https://a.example/hp#/hp?"));
}

#[test]
fn a_table_can_be_written_where_a_link_cannot() {
    let (address, report) = (Address::choose(SITE, false, ""), || Some(Report::default()));
    let is_written = |format| {
        let (link, obstacle) = (Link::new(Page::Table, Default::default()), Some(Phrase::of(&"Too many.")));
        let subject = Subject {
            address: &address,
            link,
            obstacle,
            report: &report,
            lang: Lang::En,
            size: Size::Whole,
            height: 0,
        };
        Venue::find("chat").format(format).write(subject).is_ok()
    };
    assert_eq!(["link", "text"].map(is_written), [false, true]);
}

#[test]
fn the_public_address_stands_in_for_a_local_one_only() {
    let public = Address::choose(SITE, false, "");
    for local in ["file:///games/hitdice.html", "http://localhost:8080/", "http://127.0.0.1/", "http://[::1]:80/"] {
        assert!(Address::choose(local, true, "").is_local(), "{local}");
        assert_eq!(Address::choose(local, true, SITE), public);
    }
    assert_ne!(Address::choose("https://localhost.example/", false, SITE), public);
}

#[test]
fn a_page_goes_into_a_wiki_as_a_card_or_a_button() {
    let report = Report { title: Phrase::of(&"<b>2*3"), ..Report::default() };
    let article = |size| {
        let (address, link) = (&Address::choose(SITE, false, ""), Link::parse("#/monster?kind=construct&size=large"));
        let subject = Subject {
            address,
            link,
            obstacle: None,
            report: &|| Some(report.clone()),
            lang: Lang::En,
            size,
            height: 1,
        };
        Venue::find("mediawiki").format("gadget").write(subject).unwrap().remove(1).text
    };
    assert_eq!(
        article(Size::Inline),
        "<span data-hitdice=\"#/monster?kind=construct&amp;size=large\">&#60;b&#62;2&#42;3</span>"
    );
    assert_eq!(
        article(Size::Mini),
        "<div data-hitdice=\"#/monster?kind=construct&amp;size=large&amp;size=mini\"></div>"
    );
    let link = Link::parse("#/monster?size=mini&size=large&embed=1");
    assert_eq!((link.settings().mini, link.params.get("size")), (true, Some("large")));
    assert!(written(("chat", "text"), Some(&report)).unwrap().starts_with("<b>2\\*3\n"));
}

#[test]
fn a_brief_has_the_total_and_the_dice() {
    let formula = hitdice::dice::Formula::read("3d6kh2+1").unwrap();
    let monster = hitdice::monster::read("2d8+3", edition("5e")).unwrap().monster(None);
    let briefs = [
        Brief::of_roll(&formula, 1, &mut faces(&[4, 1, 6])).unwrap(),
        Brief::of_roll(&formula, 2, &mut faces(&[4, 1, 6, 1, 1, 1])).unwrap(),
        Brief::of_monster(&monster, &mut faces(&[2, 7])),
        Brief::of_character(&character(FIGHTER)),
    ];
    assert_eq!(
        briefs.map(|own| format!("{} {}", own.total, en(&own.working))),
        ["11 4, 6", "14 11, 3", "12 2d8+3: 2, 7", "12 10 + 2 = 12"]
    );
}
