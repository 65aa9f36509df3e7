//! Titles, sounds, particles and fireworks. The last two are seen by everyone near.

use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{List, RgbColor, Tag};
use rungstone_core::text::Styled;
use rungstone_core::view::effect::{Effect, Firework, Particles, SoundEffect};
use valence::Layer;
use valence::prelude::*;
use valence::protocol::packets::play::{EntitiesDestroyS2c, EntityStatusS2c};
use valence::protocol::{VarInt, WritePacket};

use super::nearby::{self, NearbyPackets};
use super::props::spawn_with_item;
use super::{hud, particles};

pub(super) fn play(world: &mut World, entity: Entity, effect: &Effect<Styled>) {
    let Some(&Position(position)) = world.get(entity) else {
        return;
    };
    match *effect {
        Effect::Title {
            ref text,
            ref subtitle,
            fade_in,
            stay,
            fade_out,
        } => hud::with(world, entity, |_, client| {
            client.set_title_times(fade_in as i32, stay as i32, fade_out as i32);
            client.set_subtitle(subtitle.to_text());
            client.set_title(text.to_text());
        }),
        Effect::ActionBar { ref text, ticks } => {
            hud::with(world, entity, |hud, client| {
                hud.set_action_bar(client, text, ticks)
            });
        }
        Effect::BossBar {
            ref bar,
            ticks,
            drains,
        } => {
            hud::with(world, entity, |hud, client| {
                hud.set_effect_bar(client, bar, ticks, drains)
            });
        }
        Effect::Sound(SoundEffect {
            sound,
            volume,
            pitch,
            category,
        }) => {
            hud::with(world, entity, |_, client| {
                client.play_sound(sound, category, position, volume, pitch)
            });
        }
        Effect::Particles(Particles {
            kind,
            count,
            spread,
            speed,
        }) => {
            let particles = particles::Particles {
                particle: kind.particle(),
                is_seen_from_afar: false,
                position: position + DVec3::Y,
                spread,
                speed,
                count,
            };
            if world.contains_resource::<NearbyPackets>() {
                nearby::send(world, position, &particles, None);
            } else if let Some(mut layer) = layer_of(world, entity) {
                layer
                    .view_writer(ChunkPos::from_pos(position))
                    .write_packet(&particles);
            }
        }
        Effect::Firework(ref firework) => {
            let id = world.resource_mut::<EntityManager>().next_id().get();
            if let Some(mut layer) = layer_of(world, entity) {
                let viewers = layer.view_writer(ChunkPos::from_pos(position));
                burst(viewers, id, position + DVec3::Y * 2.5, firework);
            }
        }
    }
}

fn layer_of(world: &mut World, client: Entity) -> Option<Mut<'_, ChunkLayer>> {
    let layer = world.get::<VisibleChunkLayer>(client)?.0;
    world.get_mut(layer)
}

/// A rocket that exists only for as long as it takes to tell the client that it burst.
fn burst(mut viewers: impl WritePacket, id: i32, position: DVec3, firework: &Firework) {
    let packed = |all: &[RgbColor]| Tag::IntArray(all.iter().copied().map(item::packed).collect());
    let mut explosion = Compound::new();
    explosion.insert("Type", firework.shape);
    explosion.insert("Flicker", firework.flicker);
    explosion.insert("Trail", firework.trail);
    explosion.insert("Colors", packed(&firework.colours));
    explosion.insert("FadeColors", packed(&firework.fades));
    let mut rocket = item::one(ItemKind::FireworkRocket);
    item::edit_section(&mut rocket, "Fireworks", |fireworks| {
        fireworks.insert("Explosions", List::Compound(vec![explosion]));
    });
    spawn_with_item(
        &mut viewers,
        id,
        EntityKind::FIREWORK_ROCKET,
        position,
        &rocket,
    );
    let entity_status = EntityStatus::ExplodeFireworkClient as u8;
    viewers.write_packet(&EntityStatusS2c {
        entity_id: id,
        entity_status,
    });
    viewers.write_packet(&EntitiesDestroyS2c {
        entity_ids: vec![VarInt(id)].into(),
    });
}
