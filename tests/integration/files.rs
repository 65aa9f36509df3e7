//! Loading the owner's files, and what is said about their mistakes.

use crate::game::{assert_has, problems, repository, walk};

fn shipped() -> Vec<(String, String)> {
    let paths = walk(&repository().join("modules"), ".yml")
        .into_iter()
        .chain([repository().join("plugin.yml")]);
    let name = |path: &std::path::Path| {
        path.strip_prefix(repository())
            .unwrap()
            .display()
            .to_string()
    };
    paths
        .map(|path| (name(&path), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn the_shipped_files_have_no_problems_however_they_are_saved() {
    for save in [
        |text: &str| text.to_owned(),
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ] {
        let files: Vec<_> = shipped()
            .into_iter()
            .map(|(name, text)| (name, save(&text)))
            .collect();
        let files: Vec<_> = files
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_str()))
            .collect();
        assert_eq!(problems(&files), [""; 0]);
    }
}

#[test]
fn replacing_one_shipped_file_never_makes_another_an_error() {
    let replacements = [
        (
            "modules/economy/config.yml",
            "currencies: {coins: {decimals: 2}}",
        ),
        (
            "modules/economy/config.yml",
            "currencies: {coins: {decimals: 0}}",
        ),
        ("modules/economy/config.yml", "currencies: {}"),
        ("modules/farming/categories.yml", "categories: {}"),
        ("modules/permissions/groups.yml", "groups: {}"),
        ("modules/rankup/ranks.yml", "ranks: {}"),
        ("modules/reclaim/config.yml", "sections: {}"),
        ("modules/armorskin/skins.yml", "skins: {}"),
        ("modules/armorskin/animations.yml", "animations: {}"),
        (
            "modules/armorskin/config.yml",
            "crate: {tiers: {mythic: {chance: 1}}}",
        ),
        ("modules/stats/stats.yml", "stats: {}"),
    ];
    let modules = std::fs::read_dir(repository().join("modules"))
        .unwrap()
        .flatten();
    let switches: Vec<_> = modules
        .map(|module| format!("modules: {{{}: false}}", module.file_name().display()))
        .collect();
    for file in replacements
        .into_iter()
        .chain(switches.iter().map(|text| ("plugin.yml", text.as_str())))
    {
        let errors: Vec<_> = problems(&[file])
            .into_iter()
            .filter(|problem| problem.starts_with("error"))
            .collect();
        assert_eq!(errors, [""; 0], "with {file:?}");
    }
}

#[test]
fn slots_that_a_shipped_slot_overrides_are_a_warning() {
    let found = problems(&[(
        "modules/rankup/menus/ladder.yml",
        "lists: {prestige: {slots: 3-4}}",
    )]);
    assert_eq!(found.len(), 1, "{found:?}");
    assert!(
        found[0].contains("lists.prestige.slots: is not used"),
        "{found:?}"
    );
}

#[test]
fn a_price_with_a_point_for_thousands_is_a_warning() {
    let ranks = "ranks: {a: {order: 1, requirements: [{type: money, amount: 2.500}]}}";
    let found = problems(&[("modules/rankup/ranks.yml", ranks)]);
    assert!(
        found[0].ends_with("`2.500` is read as $2.50; for thousands, write 2500"),
        "{found:?}"
    );
}

#[test]
fn a_tag_that_is_not_supported_is_a_warning() {
    let welcome = "first-join: {message: ['<gradient>Press <key:key.jump>']}";
    let problems = problems(&[("modules/welcome/config.yml", welcome)]);
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_has(&problems[0], "warning: modules/welcome/config.yml:1");
    assert_has(&problems[0], "`<key:key.jump>` is not supported");
}

#[test]
fn every_file_is_checked_before_any_is_reported() {
    let problems = problems(&[
        (
            "modules/farming/categories.yml",
            "categories: {a: {tracked: [WHAET], icon: NOTHING}}",
        ),
        (
            "modules/reclaim/config.yml",
            "sections: {a: {each: weekly, commands: ['eco give %player% 1,5']}}",
        ),
        ("modules/rankup/ranks.yml", "ranks: [unclosed"),
    ]);
    let report = problems.join("\n");
    assert_has(
        &report,
        "error: modules/farming/categories.yml:1: categories.a.tracked[0]: unknown block",
    );
    assert_has(
        &report,
        "warning: modules/farming/categories.yml:1: categories.a.icon: unknown material",
    );
    assert_has(
        &report,
        "error: modules/reclaim/config.yml:1: sections.a.each",
    );
    assert_has(
        &report,
        "error: modules/reclaim/config.yml:1: sections.a.commands[0]: '1,5' is ambiguous",
    );
    assert_has(&report, "error: modules/rankup/ranks.yml:");
}
