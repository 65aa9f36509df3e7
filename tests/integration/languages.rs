//! Language files, and what `rungstone check` says of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use serde_yaml::Value;

use crate::command_line::rungstone;
use crate::game::{Files, assert_has, files_of, folder_with, repository};

const SPANISH: &str = "modules/core/languages/es.yml";
const PORTUGUESE: &str = "modules/core/languages/pt.yml";

/// Whether it succeeded, and what it printed.
fn check(files: Files, flags: &[&str]) -> (bool, String) {
    let arguments = [&["check", "--dir", "."], flags].concat();
    let (code, printed) = rungstone(folder_with(files).path(), &arguments);
    (code == 0, printed)
}

/// The translation of each English text in a language file. A blank one is empty.
fn pairs(file: &str, code: &str) -> BTreeMap<String, String> {
    let file: Value = serde_yaml::from_str(file).unwrap();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let pairs = file["texts"].as_sequence().unwrap().iter();
    pairs
        .map(|pair| (text(&pair["en"]), text(&pair[code])))
        .collect()
}

fn spanish_in(folder: &str) -> BTreeMap<String, String> {
    pairs(
        &read_to_string(repository().join(folder).join(SPANISH)).unwrap(),
        "es",
    )
}

fn holes(text: &str) -> BTreeSet<&str> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(is_allowed);
    text.split('%').skip(1).step_by(2).filter(is_name).collect()
}

#[test]
fn the_shipped_spanish_lacks_nothing_and_keeps_every_placeholder() {
    let (_, printed) = check(&[("server.yml", "language: es")], &[]);
    assert_eq!(printed.trim(), "no errors, 0 warnings");
    for (english, spanish) in spanish_in(".") {
        assert_eq!(holes(&english), holes(&spanish));
    }
}

#[test]
fn the_shipped_spanish_is_for_todays_texts_and_those_of_version_1() {
    let (_, blank) = check(&files_of("starter", "modules/"), &["--language", "pt"]);
    let todays = pairs(&blank, "pt");
    let released = spanish_in("tests/released/1/folder");
    let shipped = spanish_in(".");

    let is_left_over =
        |text: &&String| !todays.contains_key(*text) && !released.contains_key(*text);
    assert_eq!(
        shipped.keys().filter(is_left_over).collect::<Vec<_>>(),
        [""; 0]
    );
    let is_lost = |text: &&String| !shipped.contains_key(*text);
    assert_eq!(released.keys().filter(is_lost).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_new_language_starts_as_blank_pairs_and_lacks_less_as_they_are_filled() {
    let (_, blank) = check(&[], &["--language", "pt"]);
    let all = pairs(&blank, "pt");
    for text in ["Ranks", "player", "Look", "{error}Close"] {
        assert!(all.contains_key(text), "{text}");
    }

    let filled = blank.replace("\"Ranks\"\n    pt:", "\"Ranks\"\n    pt: Postos");
    let files = [("server.yml", "language: pt"), (PORTUGUESE, &filled)];
    let (succeeded, printed) = check(&files, &[]);
    assert!(succeeded, "{printed}");
    assert_has(
        &printed,
        &format!("{PORTUGUESE} lacks {} texts", all.len() - 1),
    );
    assert_has(&printed, "no errors, 0 warnings");

    let rest = |file: &str| check(&[(PORTUGUESE, file)], &["--language", "pt"]).1;
    assert_eq!(rest(&filled), "");
    let begun = "texts:\n  - {en: Ranks, pt: Postos}\n";
    assert_eq!(
        pairs(&[begun, &rest(begun)].concat(), "pt").len(),
        all.len()
    );
}

#[test]
fn a_broken_file_is_reported_in_place_of_what_it_lacks() {
    let broken = (
        PORTUGUESE,
        "texts:\n  - en: Ranks\n    pt: \"Postos\n  - en: \"%a%\"\n",
    );
    for (language, flags) in [("en", &["--language", "pt"][..]), ("pt", &[]), ("en", &[])] {
        let (_, printed) = check(
            &[("server.yml", &format!("language: {language}")), broken],
            flags,
        );
        assert_has(
            &printed,
            "pt.yml:3: this line opens a \" and never closes it",
        );
        assert!(
            !printed.contains("lacks") && !printed.contains("pt:\n"),
            "{printed}"
        );
    }
}

#[test]
fn a_translation_that_players_would_see_broken_is_a_warning() {
    let english = "{accent}You got %count% <plural:count:key:keys>";
    for (wording, expected) in [
        ("%quantidade% chaves", "the English has no `%quantidade%`"),
        (
            "%count% <plural:chave:chaves>",
            "the English has no `%chave%`",
        ),
        ("Chaves", "leaves out the `%count%`"),
        (
            "%count% <plural:count:chave:chaves",
            "a plural is written like",
        ),
        ("{destaque}%count% chaves", "`{destaque}` is not a colour"),
        (
            "{error}%player% tem <plural:count:uma:%count%> de %vault_eco_balance%",
            "0 warnings",
        ),
    ] {
        let file = format!("texts: [{{en: '{english}', pt: '{wording}'}}]");
        assert_has(&check(&[(PORTUGUESE, &file)], &[]).1, expected);
    }
}

#[test]
fn an_owners_own_text_and_a_scripts_line_are_listed() {
    let files = [
        ("server.yml", "language: auto"),
        (
            "modules/economy/messages.yml",
            "balance: \"Purse: %balance%\"",
        ),
        (
            "modules/scripts/chains.yml",
            "chains: {hello: [\"MESSAGE:Good day\"]}",
        ),
    ];
    let (_, printed) = check(&files, &[]);
    assert_has(&printed, "es.yml lacks 2 texts");
    assert_has(&printed, "\"Purse: %balance%\"");
    assert_has(&printed, "\"Good day\"");
}

#[test]
fn a_language_without_a_file_is_an_error_that_says_what_to_do() {
    let (succeeded, printed) = check(&[("server.yml", "language: pt")], &[]);
    assert!(!succeeded);
    assert_has(&printed, &format!("error: {PORTUGUESE}: is missing"));
    assert!(!printed.contains("lacks"), "{printed}");
    let (_, printed) = check(&[("server.yml", "language: portuguese")], &[]);
    assert_has(&printed, "server.yml:1: language: `portuguese` is neither");
}

/// Version 1 read only `es.yml`, so anything else may be lying in the folder.
#[test]
fn with_auto_a_stray_or_broken_file_is_only_a_warning() {
    let files = [
        ("server.yml", "language: auto"),
        ("modules/core/languages/es copy.yml", "texts: []"),
        (PORTUGUESE, "texts: [{en: Ranks"),
    ];
    let (succeeded, printed) = check(&files, &[]);
    assert!(succeeded, "{printed}");
    assert_has(&printed, "es copy.yml: is not used");
    assert_has(&printed, &format!("warning: {PORTUGUESE}"));
}
