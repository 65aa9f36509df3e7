//! Tests of parsing and filling text.

use proptest::prelude::*;

use super::*;
use crate::minecraft::{ClickEvent, Color};

const BOLD: u8 = 2;

fn render(text: &str) -> Styled {
    let palette = Palette([("primary".to_owned(), Color::rgb(1, 2, 3))].into());
    parse(
        text,
        Syntax {
            palette: &palette,
            locale: Locale::ENGLISH,
        },
    )
    .fill(&|name| match name {
        "player_name" => Some("Alex".into()),
        "typed" => Some("&c<red>{primary}%player_name%".into()),
        _ => None,
    })
}

fn spans(text: &str) -> Vec<(String, Option<Color>, u8)> {
    let spans = render(text).0.into_iter();
    spans
        .map(|span| (span.text, span.style.colour, span.style.decorations))
        .collect()
}

fn span(text: &str, colour: Color, decorations: u8) -> (String, Option<Color>, u8) {
    (text.to_owned(), Some(colour), decorations)
}

#[test]
fn a_colour_clears_styles_and_a_reset_clears_all() {
    let expected = [
        span("a", Color::GREEN, BOLD),
        span("b", Color::RED, 0),
        ("c".into(), None, 0),
    ];
    assert_eq!(spans("&a&la§cb&rc"), expected);
}

#[test]
fn every_way_to_write_a_colour_agrees() {
    for text in [
        "&#010203x",
        "&x&0&1&0&2&0&3x",
        "<#010203>x",
        "<color:#010203>x",
        "{PRIMARY}x",
    ] {
        assert_eq!(spans(text), [span("x", Color::rgb(1, 2, 3), 0)], "{text}");
    }
}

#[test]
fn stray_signs_are_text() {
    for text in [
        "salt & pepper &",
        "a <player> b",
        "1 < 2 > 0",
        "{nothing}",
        "&#12",
        "</red>",
    ] {
        assert_eq!(render(text).plain(), text);
    }
}

#[test]
fn a_closing_tag_restores_the_look_before_it() {
    let expected = [
        span("a", Color::RED, 0),
        span("b", Color::RED, BOLD),
        span("c", Color::RED, 0),
    ];
    assert_eq!(spans("<red>a<b>b</bold>c"), expected);
}

#[test]
fn a_gradient_runs_across_a_placeholder() {
    let colours: Vec<_> = spans("<gradient:#000000:#0000ff>A %player_name%</gradient>");
    assert_eq!(colours.first(), Some(&span("A", Color::rgb(0, 0, 0), 0)));
    assert_eq!(colours.get(1), Some(&span(" ", Color::rgb(0, 0, 51), 0)));
    assert_eq!(colours.last(), Some(&span("x", Color::rgb(0, 0, 255), 0)));
}

#[test]
fn every_form_of_gradient_is_read() {
    let blues = |tag: &str| -> Vec<u8> {
        let colours = spans(&format!("{tag}abc"))
            .into_iter()
            .filter_map(|(_, colour, _)| colour);
        colours.map(|colour| rgb_of(colour).b).collect()
    };
    for (tag, expected) in [
        ("<gradient>", &[255, 128, 0][..]),
        ("<gradient:0.5>", &[128, 0, 128]),
        ("<gradient:#000000:#0000c8:0>", &[0, 100, 200]),
        ("<gradient:#000000:#0000c8:0.5>", &[100, 200, 100]),
        ("<gradient:#000000:#0000c8:1>", &[200, 100, 0]),
        ("<gradient:#000000:#0000c8:-0.9>", &[180, 80, 20]),
        ("<transition:#000000:#0000c8:0.25>", &[50]),
    ] {
        assert_eq!(blues(tag), expected, "{tag}");
    }
}

#[test]
fn a_last_stop_that_looks_like_a_phase_is_still_a_colour() {
    for (digits, names) in [
        ("<gradient:red:0>", "<gradient:red:black>"),
        ("<gradient:c:6:1>", "<gradient:red:gold:dark_blue>"),
        ("<gradient:red:gold:000000>", "<gradient:red:gold:black>"),
    ] {
        assert_eq!(
            spans(&format!("{digits}abc")),
            spans(&format!("{names}abc"))
        );
    }
}

#[test]
fn only_tags_that_will_show_as_text_are_unsupported() {
    let text = "<red><key:key.jump> <key> \\<font:x> <gradient:red> <a:b> <gradient:red:blue:0.5>";
    assert_eq!(
        unsupported_tags(text, &Palette::default()),
        ["<key:key.jump>", "<gradient:red>"]
    );
}

#[test]
fn hover_and_click_take_placeholders() {
    let text = render(
        "<hover:show_text:'<red>a: %player_name%'><click:run_command:/m \
        %player_name%>x",
    );
    let style = &text.0[0].style;
    assert_eq!(style.hover.as_ref().unwrap().plain(), "a: Alex");
    assert_eq!(style.click, Some(ClickEvent::RunCommand("/m Alex".into())));
}

#[test]
fn placeholders_follow_the_placeholder_api_rules() {
    assert_eq!(render("50% off %PLAYER_name%").plain(), "50% off Alex");
    for text in [
        "10% and %hello world 15%",
        "%player_name",
        "%no_such%",
        "100%%",
    ] {
        assert_eq!(render(text).plain(), text);
    }
}

#[test]
fn a_value_is_never_parsed() {
    assert_eq!(
        spans("%typed%"),
        [("&c<red>{primary}%player_name%".into(), None, 0)]
    );
}

#[test]
fn item_text_is_not_italic_unless_asked() {
    assert!(!render("a").to_item_json().contains("\"italic\":true"));
    assert!(render("a").to_item_json().contains("\"italic\":false"));
    assert!(render("&oa").to_item_json().contains("\"italic\":true"));
}

fn keys(locale: &str, text: &str, count: &str) -> String {
    let syntax = Syntax {
        palette: &Palette::default(),
        locale: Locale::parse(locale).unwrap(),
    };
    parse(text, syntax).fill(&|_| Some(count.into())).plain()
}

#[test]
fn a_plural_follows_the_rules_of_its_language() {
    let english = "%count% <plural:count:key:keys>";
    let shown =
        ["0", "1", "3", "21", "1,000", "1.5", "many"].map(|count| keys("en", english, count));
    let expected = [
        "0 keys",
        "1 key",
        "3 keys",
        "21 keys",
        "1,000 keys",
        "1.5 keys",
        "many keys",
    ];
    assert_eq!(shown, expected);

    let russian = "<plural:%count%:ключ:ключа:ключей>";
    let shown = ["1", "3", "5", "11", "21"].map(|count| keys("ru", russian, count));
    assert_eq!(shown, ["ключ", "ключа", "ключей", "ключей", "ключ"]);

    let french = "<plural:count:clé:clés>";
    assert_eq!(
        ["0", "2", "1m"].map(|count| keys("fr_ca", french, count)),
        ["clé", "clés", "clés"]
    );
}

#[test]
fn a_form_for_an_exact_number_wins_over_the_rules() {
    let shown = |text| ["0", "1", "2"].map(|count| keys("pt_br", text, count));
    assert_eq!(
        shown("<plural:n:chave:chaves>"),
        ["chave", "chave", "chaves"]
    );
    assert_eq!(
        shown("<plural:n:0=chaves:chave:chaves>"),
        ["chaves", "chave", "chaves"]
    );
}

#[test]
fn a_plural_may_hold_its_number_and_depends_on_it() {
    let text = "<plural:count:a key:%count% keys>";
    assert_eq!(
        [keys("en", text, "1"), keys("en", text, "2")],
        ["a key", "2 keys"]
    );
    let syntax = Syntax {
        palette: &Palette::default(),
        locale: Locale::ENGLISH,
    };
    assert_eq!(parse("<plural:left:day:days>", syntax).holes(), ["left"]);
}

#[test]
fn each_reader_gets_their_own_lines_or_else_the_english() {
    let [portuguese, german] = ["pt", "de"].map(|code| Locale::parse(code).unwrap());
    let text = Styled::from_wordings([
        (Locale::ENGLISH, "one\ntwo".into()),
        (Locale::SPANISH, "".into()),
        (portuguese, "um".into()),
    ]);
    let lines = |locale| -> Vec<_> {
        text.lines()
            .iter()
            .map(|line| line.in_language(locale).plain())
            .collect()
    };
    assert_eq!(lines(portuguese), ["um", ""]);
    assert_eq!(lines(Locale::SPANISH), ["", ""]);
    assert_eq!(lines(german), ["one", "two"]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn markup_never_makes_text_longer(
        text in "([&§<>/%{}:#'xa1é \
            ]|gradient:red:blue|rainbow|hover:show_text:|plural:a:|bold){0,40}"
    ) {
        prop_assert!(render(&text).plain().len() <= text.len());
    }
}
