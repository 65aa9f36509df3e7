use rungstone_core::model::minecraft::{BlockPos, BlockState, EntityKind};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::events::{HarvestEvent, Harvested, KillEvent};
use rungstone_core::state::player::Player;

use super::{HALL, RULES, VARIABLES, chat, right_click};
use crate::game::Game;

/// One rule, which adds its `value` to the flag `log` each time that it runs.
fn game_with(keys: &str, value: &str) -> (Game, Player) {
    let rules = format!("rules: {{it: {{{keys}, tokens: ['APPENDVAL:log|[{value}]']}}}}");
    let ranks = (
        "modules/rankup/ranks.yml",
        "ranks: {one: {order: 1}, two: {order: 2}}",
    );
    let prestige = (
        "modules/rankup/config.yml",
        "prestige: {enabled: true, cost: 0}",
    );
    let mut game = Game::new(&[VARIABLES, HALL, ranks, prestige, (RULES, &rules)]);
    let alex = game.join("Alex");
    (game, alex)
}

/// Does something that each kind of trigger waits for, and something like it that it does not.
fn cause_every_event(game: &mut Game, player: Player) {
    game.world().insert_resource(BlockLookup(|_, _, at| {
        if at == BlockPos::new(103, 64, 103) {
            Some(BlockState::GOLD_BLOCK)
        } else {
            Some(BlockState::AIR)
        }
    }));

    chat(game, player, "Open, SESAME!");
    chat(game, player, "opened");

    game.put(player, [101.5, 65.0, 101.5]);
    game.walk(player, [102.5, 65.0, 102.5]);
    game.walk(player, [103.5, 65.0, 103.5]);

    for tokens in ["GIVEITEM:STICK", "USEVERB:gem|look; USEVERB:gem|take"] {
        right_click(game, player, BlockPos::new(105, 66, 115));
        game.chain(tokens);
    }

    for (state, kind) in [
        (BlockState::STONE, EntityKind::COW),
        (BlockState::DIRT, EntityKind::PIG),
    ] {
        let block = Harvested {
            state,
            was_placed: false,
        };
        let harvest = HarvestEvent {
            player,
            block,
            fell_above: Vec::new(),
        };
        emit(game.world(), harvest);
        emit(game.world(), KillEvent { player, kind });
    }

    game.console("armorskinsadmin keys give Alex 1");
    for line in [
        "rankup claim",
        "rankup claim",
        "rankup prestige",
        "wardrobe crate 1",
    ] {
        game.run(player, line);
    }
    for tokens in [
        "GIVEVAR:exp",
        "ADDVAL:exp|250",
        "ADDVAL:exp|0",
        "ADDVAL:exp|-1",
        "REMOVEVAR:exp",
    ] {
        game.chain(tokens);
    }

    game.quit(player);
    game.join("Alex");
}

#[test]
fn each_trigger_fires_for_what_it_names_and_nothing_else() {
    for (trigger, value, expected) in [
        ("join", "", "[][]"),
        ("quit", "%room%", "[hall]"),
        ("chat", "%message%", "[Open, SESAME!][opened]"),
        ("{type: chat, keyword: [open sesame, hello]}", "", "[]"),
        ("{type: step-on, block: '102,64,102'}", "", "[]"),
        (
            "{type: step-on, block: GOLD_BLOCK}",
            "%block%",
            "[gold_block]",
        ),
        ("{type: step-on, region: mat}", "", "[]"),
        ("{type: enter-room, room: hall}", "%room%", "[hall]"),
        ("{type: click, hotspot: hatch}", "%item%", "[][stick]"),
        (
            "{type: click, hotspot: hatch, item: STICK}",
            "%hotspot%",
            "[hatch]",
        ),
        (
            "{type: click, hotspot: gem, verb: look}",
            "%verb%",
            "[look]",
        ),
        ("{type: block-break, block: [STONE]}", "%block%", "[stone]"),
        ("{type: mob-kill, mob: COW}", "%mob%", "[cow]"),
        ("{type: rankup, rank: two}", "%rank%", "[two]"),
        ("prestige", "%level%", "[1]"),
        ("crate-open", "%duplicate%", "[false]"),
        (
            "{type: variable-change, variable: exp}",
            "%change%",
            "[created][increased][unchanged][decreased][deleted]",
        ),
        (
            "{type: variable-change, variable: exp.current_level, on: [increased]}",
            "%after%",
            "[3]",
        ),
    ] {
        let (mut game, player) = game_with(&format!("trigger: {trigger}"), value);
        cause_every_event(&mut game, player);
        assert_eq!(game.flag("log"), expected, "{trigger}");
    }
}

#[test]
fn a_timer_counts_the_seconds_online() {
    let (mut game, _) = game_with("trigger: {type: timer, every: 3s}", "%seconds%");
    for _ in 0..7 {
        game.pass("1s");
    }
    assert!(game.flag("log").starts_with("[3][6]"));
}

#[test]
fn each_condition_holds_only_after_its_change_and_not_turns_it_round() {
    for (condition, change) in [
        (
            "type: placeholder, condition: '%vault_eco_balance% >= 5 && {x} == a'",
            "MONEY:5; SETVAL:x|a",
        ),
        ("type: hasVariable, variable: badge", "GIVEVAR:badge"),
        (
            "type: hasItem, item: WHEAT, amount: 2",
            "GIVEITEM:WHEAT|amount=2",
        ),
        (
            "type: valueEquals, flag: code, value: '007'",
            "SETVAL:code|007",
        ),
        (
            "type: compare, flag: n, operator: '>', value: 0",
            "ADDVAL:n|0.5",
        ),
        ("type: isWalkableOn, id: ledge", "WALKABLE_ON:ledge|hall"),
        ("type: isRegionOn, id: mat, room: hall", "REGION_ON:mat"),
        ("type: isLightZoneOn, id: porch", "LIGHTZONE_ON:porch"),
        (
            "type: isLocked, hotspot: hatch",
            "SETHOTSPOTLOCK:hatch|toggle",
        ),
    ] {
        for (not, expected) in [(false, "[after]"), (true, "[before]")] {
            let keys = format!("trigger: chat, conditions: [{{{condition}, not: {not}}}]");
            let (mut game, alex) = game_with(&keys, "%message%");
            game.chain("SETVAL:code|7; GIVEITEM:WHEAT; REGION_OFF:mat; LIGHTZONE_OFF:porch");
            game.chain("SETHOTSPOTLOCK:hatch|unlocked");
            chat(&mut game, alex, "before");
            game.chain(change);
            chat(&mut game, alex, "after");
            assert_eq!(game.flag("log"), expected, "{keys}");
        }
    }
}

#[test]
fn once_and_cooldown_survive_a_crash_and_a_rule_runs_once_at_a_time() {
    let rules = "rules:
      once: {trigger: chat, once: true, tokens: ['ADDVAL:once|1']}
      cooling: {trigger: chat, cooldown: 1m, tokens: ['ADDVAL:cooling|1']}
      slow: {trigger: chat, tokens: ['WAIT:10', 'ADDVAL:slow|1']}";
    let mut game = Game::new(&[(RULES, rules)]);
    for (time, expected) in [
        ("5s", ["1", "1", ""]),
        ("55s", ["1", "1", "1"]),
        ("10s", ["1", "2", "2"]),
    ] {
        let alex = game.join("Alex");
        chat(&mut game, alex, "hello");
        chat(&mut game, alex, "hello");
        game.pass(time);
        assert_eq!(
            ["once", "cooling", "slow"].map(|name| game.flag(name)),
            expected
        );
        game = game.crash(&[]);
    }
}

#[test]
fn an_opening_whose_key_came_back_fires_no_rule() {
    let rules = "rules: {it: {trigger: crate-open, tokens: ['ADDVAL:opened|1']}}";
    let skins = ("modules/armorskin/skins.yml", "skins: {only: {color: red}}");
    let mut game = Game::new(&[(RULES, rules), skins]);
    let alex = game.join("Alex");
    game.console("armorskinsadmin keys give Alex 3");
    game.run(alex, "wardrobe crate 3");
    assert_eq!(
        game.console("papi parse Alex %exyliaarmorskin_keys% %rungstone_flag_opened%"),
        "2 1"
    );
}
