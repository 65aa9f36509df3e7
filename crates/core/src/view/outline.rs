//! The edges of a box, drawn in particles for one player.

use bevy_ecs::world::World;

use super::outbox;
use super::overrides::ClientOverride;
use crate::model::minecraft::Area;
use crate::model::minecraft::{BlockPos, DVec3, Particle, Vec3};
use crate::state::player::Player;

/// Only so much of each edge is drawn, on either side of the point that is nearest to the player.
const DRAWN_BLOCKS: f64 = 16.0;

/// The particles last about a second.
pub fn draw(world: &mut World, player: Player, area: Area) {
    let Some(viewer) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    for position in points(area, viewer) {
        let particle = ClientOverride::Particles {
            particle: Particle::HappyVillager,
            position,
            spread: Vec3::ZERO,
            speed: 0.0,
            count: 1,
        };
        outbox::send_override(world, player, particle);
    }
}

/// A point for each block along the twelve edges of a box.
fn points(Area { low, high }: Area, viewer: DVec3) -> Vec<DVec3> {
    let corner_of = |BlockPos { x, y, z }| DVec3::new(x.into(), y.into(), z.into());
    let ends = [corner_of(low), corner_of(high) + 1.0];
    let nearest = viewer.round().clamp(ends[0], ends[1]);
    let mut points = Vec::new();
    for axis in 0..3 {
        let from = (nearest[axis] - DRAWN_BLOCKS).max(ends[0][axis]) as i32;
        let to = (nearest[axis] + DRAWN_BLOCKS).min(ends[1][axis]) as i32;
        for edge in 0..4 {
            let mut point = ends[edge / 2];
            point[(axis + 1) % 3] = ends[edge % 2][(axis + 1) % 3];
            for along in from..=to {
                point[axis] = along.into();
                points.push(point);
            }
        }
    }
    points
}
