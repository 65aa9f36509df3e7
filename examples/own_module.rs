//! A module of your own, karma, with a command, a placeholder, a requirement type and a token. It
//! runs in Rungstone's world, and does not authenticate players.
//!
//! `cargo run --example own_module -- [folder] [address]`

use rungstone::events::{ClaimEvent, RankupEvent};
use rungstone::module::*;
use rungstone::{Player, Rungstone};
use valence::inventory::InventoryPlugin;
use valence::prelude::{App, ConnectionMode, DefaultPlugins, NetworkSettings, PluginGroup, World};

const POINTS: &str = "karma.points";
const MESSAGES: &str = r#"
report: "%prefix%{letters}%player% has {accent}%points% {letters}karma."
not-a-number: "'%input%' is not a whole number."
"#;
const AMOUNT: Arg<i64> = Arg::new("amount", |_, text| {
    text.parse()
        .map_err(|_| notice("karma.not-a-number").with("input", text))
});

fn karma(app: &mut App) {
    app.add_messages("karma")
        .add_progress("karma", &["karma."])
        .add_commands([command("karma [player]", report)])
        .add_placeholders([Placeholder::of_player(
            "karma_points",
            "Karma",
            |world, player, _| Some(points(world, player)),
        )])
        .add_requirement("karma", points)
        .add_verbs([verb("KARMA:<amount>", "Adds karma", add)
            .arg(AMOUNT)
            .changes()])
        .on(reward_claim)
        .on(reward_rankup);
}

fn reward_claim(world: &mut World, event: &ClaimEvent) {
    event.player.add(world, POINTS, 1);
}

fn reward_rankup(world: &mut World, event: &RankupEvent) {
    event.player.add(world, POINTS, 10);
}

fn points(world: &World, player: Player) -> i64 {
    player.count(world, POINTS)
}

fn report(world: &mut World, call: &Call) -> Outcome {
    call.reply(
        world,
        notice("karma.report").with("points", points(world, call.player()?)),
    );
    Ok(())
}

fn add(world: &mut World, cue: &Cue) -> Performed {
    cue.player.add(world, POINTS, cue.get(&AMOUNT)?);
    Ok(Flow::Next)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().unwrap_or("server".to_owned());
    let address = arguments
        .next()
        .unwrap_or("127.0.0.1:25565".to_owned())
        .parse()?;
    let mut app = App::new();
    app.insert_resource(NetworkSettings {
        address,
        connection_mode: ConnectionMode::Offline,
        ..Default::default()
    })
    .add_plugins(DefaultPlugins.build().disable::<InventoryPlugin>());

    let rungstone = Rungstone::new(folder).with_world().with_console();
    let rungstone = rungstone
        .module("karma", karma)
        .file("modules/karma/messages.yml", MESSAGES);
    rungstone.write_defaults()?;
    for warning in rungstone.install(&mut app)? {
        println!("{warning}");
    }
    app.run();
    Ok(())
}
