//! `spatial/spots.yml`: places in the world at which a click opens the fitting room.

use rungstone_core::commands::Form;
use rungstone_core::commands::file_edits::{Entries, exact_place};
use rungstone_core::config::Value;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::state::{self, base_world};
use rungstone_core::view::placement::Placement;
use rungstone_core::view::props::{Pose, Prop, PropEvent, PropKind};
use rungstone_core::view::standing_props;

use super::fitting::Fitting;
use super::visit;
use crate::armorskin::access;

const SPOTS: Entries = Entries {
    file: "modules/armorskin/spatial/spots.yml",
    key: "spots",
};
const GROUP: &str = "fitting-room-spots";
/// How far away a spot can be removed from, in blocks.
const NEARBY: f64 = 4.0;

const FILE: &[Key] = &[Key::new(
    "spots",
    Kind::Entries("id", &Kind::Section(SPOT)),
    "The spots. `/armorskinsadmin spatial place` adds one.",
)];

const SPOT: &[Key] = &[
    Key::include(Placement::KEYS, "Where the player stands."),
    Key::new(
        "yaw",
        Kind::Number,
        "The way that the player faces, in degrees. South is 0, and west is 90.",
    )
    .default("0")
    .between(-360.0, 360.0),
];

#[derive(Default)]
pub(super) struct Spots(Vec<Spot>);

struct Spot {
    id: String,
    placement: Placement,
    yaw: f32,
}

impl Config for Spots {
    fn load(loader: &Loader) -> Self {
        loader.read(SPOTS.file, FILE, |file| {
            let spot = |(id, field): (String, Field)| Spot {
                id,
                placement: Placement::read(&field),
                yaw: field.get("yaw").or_default(),
            };
            Self(
                file.get("spots")
                    .definitions()
                    .into_iter()
                    .map(spot)
                    .collect(),
            )
        })
    }
}

pub(super) fn commands() -> [Form; 2] {
    [
        command("armorskinsadmin spatial place", place),
        command("armorskinsadmin spatial remove", remove),
    ]
}

fn place(world: &mut World, call: &Call) -> Outcome {
    let sender = call.sender()?.presence(world).cloned().unwrap_or_default();
    let spots = world.config::<Spots>();
    let mut ids = (1..).map(|number| format!("spot{number}"));
    let id = ids
        .find(|id| spots.0.iter().all(|spot| spot.id != *id))
        .unwrap_or_default();
    let base = base_world::name(world);
    SPOTS.edit::<Spots>(world, call, &id, |spot| {
        spot.create(base)?;
        spot.set("location", exact_place(sender.position))?;
        spot.set(
            "yaw",
            Value::text(sender.yaw.rem_euclid(360.0).round().to_string()),
        )
    })?;
    call.reply(world, notice("armorskin.spatial.placed"));
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    let feet = call
        .sender()?
        .presence(world)
        .map_or(DVec3::ZERO, |it| it.position);
    let spots = world.config::<Spots>();
    let distance = |spot: &Spot| spot.placement.position.distance(feet);
    let near = spots
        .0
        .iter()
        .filter(|spot| spot.placement.is_here(world) && distance(spot) <= NEARBY);
    let nearest = near.min_by(|one, other| distance(one).total_cmp(&distance(other)));
    let spot = nearest.ok_or_else(|| notice("armorskin.spatial.none-near"))?;
    SPOTS.edit::<Spots>(world, call, &spot.id, |spot| spot.delete())?;
    call.reply(world, notice("armorskin.spatial.removed"));
    Ok(())
}

/// A player who is in the fitting room sees none, since its box would be in their way.
pub(super) fn draw(world: &mut World, player: Player) {
    let Some(feet) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let is_inside = world.get::<Fitting>(player.entity()).is_some();
    let mut props = Vec::new();
    for (Spot { placement, .. }, index) in world.config::<Spots>().0.iter().zip(0..) {
        if !is_inside && placement.is_seen_from(world, feet) {
            let text = PropKind::Text(notice("armorskin.spatial.spot").bare(world));
            let area = PropKind::Button {
                width: 1.0,
                height: 1.0,
            };
            props.push(Prop::new(
                2 * index,
                placement.position + DVec3::Y * 0.9,
                Some(0.0),
                area,
            ));
            props.push(Prop {
                pose: Pose::scaled(0.8),
                ..Prop::new(
                    2 * index + 1,
                    placement.position + DVec3::Y * 1.2,
                    None,
                    text,
                )
            });
        }
    }
    standing_props::show(world, player, GROUP, props);
}

pub(super) fn click(world: &mut World, click: &PropEvent) {
    let spots = world.config::<Spots>();
    let spot = spots
        .0
        .get(click.id as usize / 2)
        .filter(|_| click.group == GROUP);
    let is_in_reach = |spot: &&Spot| {
        click
            .player
            .presence(world)
            .is_some_and(|it| it.reaches(spot.placement.position))
    };
    if let Some(spot) = spot.filter(is_in_reach)
        && let Err(refusal) = enter(world, click.player, spot)
    {
        refusal.refuse(world, click.player);
    }
}

fn enter(world: &mut World, player: Player, spot: &Spot) -> Outcome {
    access::check_wardrobe(world, player)?;
    state::teleport(
        world,
        player,
        spot.placement.position,
        Some((spot.yaw, 0.0)),
    );
    visit::open(world, player)?;
    draw(world, player);
    Ok(())
}
