use rungstone_core::commands::{self, Sender};
use rungstone_core::model::minecraft::{BlockPos, BlockState, ItemKind};
use rungstone_core::runtime::events::emit;
use rungstone_core::state;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;
use rungstone_core::view::overrides::ClientOverride;

use super::{CUTSCENES, HALL, RULES, position_of, right_click};
use crate::game::{Files, Game, assert_has};

const INSIDE: [f64; 3] = [105.5, 65.0, 105.5];

pub(super) fn in_the_hall(files: Files) -> (Game, Player) {
    let mut game = Game::new(&[&[HALL], files].concat());
    let alex = game.join("Alex");
    game.put(alex, INSIDE);
    (game, alex)
}

/// Stone below y = 65, for walks to find their way over.
pub(super) fn lay_floor(game: &mut Game) {
    game.world().insert_resource(BlockLookup(|_, _, at| {
        if at.y < 65 {
            Some(BlockState::STONE)
        } else {
            Some(BlockState::AIR)
        }
    }));
}

/// How the fan is drawn, to two decimal places.
struct DrawnFan {
    /// How far east of its place it is.
    east: f32,
    scale: f32,
}

fn fan(game: &mut Game) -> DrawnFan {
    // A moving prop is drawn in every second tick.
    game.settle();
    game.settle();
    let pose = game.props["scripts.room"][0].pose;
    let rounded = |number: f32| (number * 100.0).round() / 100.0;
    DrawnFan {
        east: rounded(pose.offset.x),
        scale: rounded(pose.scale.x),
    }
}

/// Clicks the hatch as a client does, once for each hand, and returns what the player is told.
fn knock(game: &mut Game, player: Player) -> String {
    for _hand in 0..2 {
        right_click(game, player, BlockPos::new(105, 65, 115));
    }
    game.settle();
    game.heard(player)
}

/// Lets `time` pass, and returns the keys of the sounds that were played since the last call.
fn played(game: &mut Game, time: &str) -> String {
    game.pass(time);
    let mut keys = Vec::new();
    for output in game.staged.drain(..) {
        if let ClientOverride::Sound { key, .. } = output {
            keys.push(key);
        }
    }
    keys.join(" ")
}

#[test]
fn an_area_that_is_off_cannot_be_entered_or_jumped_but_can_be_left() {
    let (mut game, alex) = in_the_hall(&[]);
    assert_eq!(game.walk(alex, [110.5, 65.0, 105.5]), INSIDE);
    assert_eq!(game.walk(alex, [113.5, 65.0, 105.5]), INSIDE);
    game.chain("WALKABLE_ON:ledge");
    assert_eq!(game.walk(alex, [110.5, 65.0, 105.5]), [110.5, 65.0, 105.5]);
    game.chain("WALKABLE_OFF:ledge");
    assert_eq!(game.walk(alex, INSIDE), INSIDE);
}

#[test]
fn a_closed_door_cannot_be_passed_and_its_key_unlocks_it() {
    let (mut game, player) = in_the_hall(&[]);
    let [before, within, beyond] = [114.5, 115.5, 116.5].map(|z| [105.5, 65.0, z]);
    game.put(player, before);
    assert_has(&knock(&mut game, player), "It is locked.");
    assert_eq!(game.walk(player, beyond), before);
    assert_eq!(game.walk(player, within), within);
    assert_eq!(game.walk(player, beyond), within);

    game.chain("GIVEITEM:STICK");
    assert_has(&knock(&mut game, player), "The key turns.");
    assert_eq!(game.walk(player, beyond), within);
    knock(&mut game, player);
    assert_eq!(game.walk(player, beyond), beyond);
}

#[test]
fn pickup_gives_the_hotspots_item_once() {
    let rules = "rules: {take: {trigger: {type: click, hotspot: gem}, tokens: [PICKUP]}}";
    let (mut game, alex) = in_the_hall(&[(RULES, rules)]);
    let drawn = game.props["scripts.room"].len();
    game.chain("USEVERB:gem|take; USEVERB:gem|take; PICKUP:STICK|amount=2");
    assert_eq!(game.count(alex, ItemKind::Emerald), 1);
    assert_eq!(game.count(alex, ItemKind::Stick), 2);
    assert_eq!(game.props["scripts.room"].len(), drawn - 2);
}

#[test]
fn a_motion_freezes_resumes_and_is_where_it_was_after_a_return() {
    let (mut game, alex) = in_the_hall(&[]);
    for (tokens, time, east) in [
        ("SETFLAG:x", "2s", 2.0),
        ("STOPMOTION:fan", "5s", 2.0),
        ("PLAYMOTION:fan|speed=2", "1s", 4.0),
        ("MOVEHOTSPOT:fan|111|65|101|dur=2000", "1s", 11.0),
    ] {
        game.chain(tokens);
        game.pass(time);
        assert_eq!(fan(&mut game).east, east, "{tokens}");
    }
    game.quit(alex);
    game.pass("1s");
    let alex = game.join("Alex");
    game.put(alex, INSIDE);
    for (tokens, time, east) in [
        ("SETFLAG:x", "0s", 6.0),
        ("PLAYMOTION:fan|ring", "9s", -4.0),
        ("PLAYMOTION:fan|mirror=true", "1s", 2.0),
        ("STOPMOTION:fan|reset=true", "1s", 0.0),
    ] {
        game.chain(tokens);
        game.pass(time);
        assert_eq!(fan(&mut game).east, east, "{tokens}");
    }
}

#[test]
fn the_stored_forms_of_a_motion_a_place_and_ambience_are_read() {
    let (mut game, alex) = in_the_hall(&[]);
    game.put(alex, [0.0; 3]);
    let motion = r#"{"motion":"sweep","phase":3.0,"speed":1.0,"is_mirrored":true,
        "is_running":false,"is_at_rest":false}"#;
    let ambience = r#"{"key":"a:hum","volume":0.5,"pan":0.0,"pitch":1.0,"every":9.0}"#;
    alex.set(game.world(), "scripts.room.hall.motion.fan", motion);
    alex.set(
        game.world(),
        "scripts.room.hall.place.cat",
        "[[107.5,65.0,108.5],90.0]",
    );
    alex.set(game.world(), "scripts.ambience.a:hum", ambience);
    game.quit(alex);
    let alex = game.join("Alex");
    game.put(alex, INSIDE);
    assert_eq!(fan(&mut game).east, -3.0);
    assert_eq!(
        game.props["scripts.room"][4].position.to_array(),
        [107.5, 65.0, 108.5]
    );
    assert!(
        game.staged
            .iter()
            .any(|output| matches!(output, ClientOverride::Sound { volume: 0.5, .. }))
    );
}

#[test]
fn a_ramp_goes_on_from_where_it_is_and_is_forgotten_on_leaving() {
    let (mut game, alex) = in_the_hall(&[]);
    for (keys, scale) in [
        ("scto=3|scdur=2000", 2.0),
        ("rotspeed=90", 3.0),
        ("scto=0|scspeed=1", 2.0),
        ("scstop=true", 2.0),
        ("scfrom=0|scto=3|scdur=750|scloop=pingpong", 2.0),
        ("reset=true", 1.0),
        ("scfrom=5", 5.0),
    ] {
        game.chain(&format!("SETHOTSPOTMOTION:fan|{keys}"));
        game.pass("1s");
        assert_eq!(fan(&mut game).scale, scale, "{keys}");
    }
    game.put(alex, [0.0; 3]);
    assert_eq!(game.props["scripts.room"], []);
    game.put(alex, INSIDE);
    assert_eq!(fan(&mut game).scale, 1.0);
}

#[test]
fn loops_repeat_by_their_length_and_only_ambience_is_back_after_a_quit() {
    let audio = "sounds: {theme: {key: 'a:theme', length: 60s}, \
                 hum: {key: 'a:hum', length: 10s, loop: true}}";
    let (mut game, alex) = in_the_hall(&[("modules/scripts/audio.yml", audio)]);
    game.chain("MUSIC:theme|xfade=1.5|xfadeat=52; SOUND:hum");
    assert_eq!(played(&mut game, "9s"), "a:theme a:hum");
    assert_eq!(played(&mut game, "1s"), "a:hum");
    game.chain("STOPSOUND:hum");
    assert_eq!(played(&mut game, "42s"), "a:theme");
    game.chain("MUSIC:MUSIC_DISC_CAT; AMBIENCE:hum|xfade=2");
    assert_eq!(played(&mut game, "8s"), "music_disc.cat a:hum a:hum");
    game.quit(alex);
    game.join("Alex");
    assert_eq!(played(&mut game, "0s"), "a:hum");
}

#[test]
fn an_empty_room_sends_nothing() {
    let (mut game, alex) = in_the_hall(&[]);
    game.put(alex, [0.0; 3]);
    game.props.clear();
    game.staged.clear();
    game.pass("1s");
    assert!(!game.props.contains_key("scripts.room"));
    assert!(game.staged.is_empty());
}

#[test]
fn pickup_from_a_character_pays_once_and_leaves_them_there() {
    let rules = "rules: {ask: {trigger: {type: click, hotspot: cat}, \
                 tokens: ['ADDVAL:n|1', 'PICKUP:COD']}}";
    let (mut game, alex) = in_the_hall(&[(RULES, rules)]);
    game.chain("USEVERB:cat|talk; USEVERB:cat|talk");
    assert_eq!(game.flag("n"), "2");
    assert_eq!(game.count(alex, ItemKind::Cod), 1);
}

#[test]
fn walks_that_find_no_way_are_spread_over_ticks_and_a_skip_goes_no_further_than_they_would() {
    let scenes =
        "cutscenes: {sink: ['WAIT:5', 'WALKTO:105|50|105'], jail: ['WAIT:5', 'WALKTO:110|65|105']}";
    let (mut game, alex) = in_the_hall(&[(CUTSCENES, scenes)]);
    lay_floor(&mut game);
    let lost = "WALKTO:105|50|105; ADDVAL:tries|1;".repeat(3);
    commands::run(
        game.world(),
        Sender::Console,
        &format!("script run Alex {lost}"),
    );
    assert_eq!(alex.text(game.world(), "scripts.flag.tries"), Some("1"));
    game.pass("1s");
    assert_eq!(game.flag("tries"), "3");
    for scene in ["sink", "jail"] {
        game.chain(&format!("CUTSCENE:{scene}"));
        emit(game.world(), SneakEvent(alex));
        assert_eq!(position_of(&mut game, alex), INSIDE);
    }
    game.chain("WALKTO:101|65|105");
    state::teleport(game.world(), alex, [0.5, 65.0, 0.5].into(), None);
    game.pass("5s");
    assert_eq!(position_of(&mut game, alex), [0.5, 65.0, 0.5]);
}
