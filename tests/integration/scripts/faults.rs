use super::{CHAINS, HALL, RULES};
use crate::game::{Game, assert_has, problems};

/// The problems that are reported for a chain whose second token is `token`.
fn report(token: &str) -> String {
    let chains = format!("chains:\n  intro:\n    - SETFLAG:fine\n    - \"{token}\"");
    problems(&[HALL, (CHAINS, &chains)]).join("\n")
}

#[test]
fn a_bad_token_is_an_error_that_names_the_file_the_chain_and_the_token() {
    for (token, cause) in [
        ("SETFLAGG:x", "Did you mean SETFLAG?"),
        ("SETFLAG:", "It lacks its flag."),
        ("SETFLAG:a|b", "'b' is one argument too many."),
        ("SETFLAG:primary", "is a palette colour"),
        ("SETVAL:exp.current_level|3", "is read-only"),
        ("GIVEVAR:xp", "Did you mean exp?"),
        ("RANDVAL:x|6|1", "min is above its max"),
        ("GIVEITEM:WHAET", "Did you mean wheat?"),
        ("GIVEITEM:WHEAT|amuont=2", "Did you mean amount?"),
        ("GIVEITEM:WHEAT|amount=2|amount=3", "sets amount twice"),
        ("MONEY:1,5", "is ambiguous"),
        ("MONEY:5|shells", "'shells' is unknown"),
        ("COMMAND:eco give %player% lots", "'lots' is not a number"),
        ("IF:{x}|intro", "compares nothing"),
        ("GOTOBLOCK:intor", "Did you mean intro?"),
        ("CUTSCENE:nothing", "'nothing' is unknown"),
        ("WAIT:61", "from 0 to 60"),
        ("SOUND:door_creak", "'door_creak' is unknown"),
        ("MUSIC:MUSIC_DISC_CAT|xfade=2", "xfade needs"),
        ("OPENGUI:nothing", "'nothing' is unknown"),
        ("MODIFYWIDGET:main.rankups|text=x", "Did you mean rankup?"),
        ("MODIFYWIDGET:main|text=x", "Name a widget"),
        ("LIGHTZONE_ON:porch|vault", "'porch' is unknown"),
        ("SETHOTSPOTLOCK:fan|locked", "'fan' is unknown"),
        ("WALKTO:1", "It lacks its y."),
        ("CAMERAPAN:1", "its x, its y and its z"),
        ("NPCSAY:dog|Woof", "'dog' is unknown"),
        ("PLAYMOTION:fan|wobble", "'wobble' is unknown"),
        ("SETROOMFX:snow|count=5", "No room has an effect"),
    ] {
        let report = report(token);
        assert_has(
            &report,
            &format!("error: {CHAINS}:4: chains.intro[1]: `{token}`: "),
        );
        assert_has(&report, cause);
    }
}

#[test]
fn what_a_client_cannot_draw_is_a_warning() {
    for token in [
        "ADJUST:pixelate|block=12",
        "ADJUST:night|hue=40",
        "SETHOTSPOTFX:fan|blur=3",
        "SETHOTSPOTFX:fan|strokew=2|strokecolor=#fff",
        "SETHOTSPOTFX:fan|shadow=cast",
        "SETHOTSPOTFX:fan|opacity=0.5",
        "SETHOTSPOTMOTION:fan|opfrom=0.4|opto=1",
        "SETROOMFX:glitch",
        "MODIFYWIDGET:main.close|border=2",
    ] {
        let report = report(token);
        assert!(report.starts_with("warning"), "{token}: {report}");
        assert_has(&report, "unmodified client");
    }
}

#[test]
fn tokens_without_quotes_read_as_with_them() {
    let chains = "chains:
      hi:
        - MESSAGE: Hello
        - MESSAGE:Look: a door
        - CLEARTEXT:
        - SHOWTEXT:Score = 5";
    let mut game = Game::new(&[(CHAINS, chains)]);
    let alex = game.join("Alex");
    game.chain("GOTOBLOCK:hi");
    assert_eq!(game.heard(alex), "Hello\nLook: a door");
}

#[test]
fn a_bad_rule_is_an_error() {
    for (rule, cause) in [
        ("trigger: jion, tokens: []", "did you mean `join`?"),
        (
            "trigger: {type: click, hotspot: nothing}, tokens: []",
            "'nothing' is unknown",
        ),
        (
            "trigger: {type: enter-room, room: hal}, tokens: []",
            "Did you mean hall?",
        ),
        (
            "trigger: {type: variable-change, variable: xp}, tokens: []",
            "Did you mean exp?",
        ),
        (
            "trigger: step-on, tokens: []",
            "needs a `block` or a `region`",
        ),
        (
            "trigger: join, onec: true, tokens: []",
            "did you mean `once`?",
        ),
        (
            "trigger: join, condition: [a == b], tokens: []",
            "did you mean `conditions`?",
        ),
        (
            "trigger: join, conditions: [{type: isLocked, hotspot: fan}], tokens: []",
            "'fan' is unknown",
        ),
    ] {
        let rules = format!("rules: {{a: {{{rule}}}}}");
        let report = problems(&[HALL, (RULES, &rules)]).join("\n");
        assert!(report.starts_with("error"), "{rule}: {report}");
        assert_has(&report, cause);
    }
}

#[test]
fn what_cannot_run_whole_is_neither_claimed_nor_recorded() {
    let rules = "rules: {gift: {trigger: join, once: true, \
                 tokens: ['MONEY:5', 'COMMAND:give %player% stone']}}";
    let ranks = (
        "modules/rankup/ranks.yml",
        "ranks: {one: {order: 1, reward: {tokens: ['MONEY:100']}}}",
    );
    let mut game = Game::new(&[
        (RULES, rules),
        ranks,
        ("plugin.yml", "modules: {scripts: false}"),
    ]);
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "rankup claim"), "not set up correctly");
    for (modules, balance) in [("modules: {items: false}", "0.00"), ("modules: {}", "5.00")] {
        game = game.crash(&[("plugin.yml", modules)]);
        game.join("Alex");
        assert_eq!(game.balance("Alex"), balance);
    }
}
