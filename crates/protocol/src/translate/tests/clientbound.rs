use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use valence_nbt::{List, compound};
use valence_protocol::block::{PropName, PropValue};
use valence_protocol::packets::play::*;
use valence_protocol::{BlockState, ItemKind, ItemStack, Packet, Particle, Text, VarInt};

use super::samples::{self, raw};
use super::{bytes, client, frame, joined, translate, translators};
use crate::translate::{Cache, Translator, clientbound};
use crate::version::{NATIVE_PROTOCOL, VERSIONS};

const V26_1: i32 = 775;
const OWN_ID_ON_THE_WIRE: VarInt = VarInt(2_000_000_000);

fn reported(translator: &Translator) -> Vec<String> {
    translator.mappings().unwrap().omissions.reported()
}

#[test]
fn every_packet_that_the_server_can_send_is_translated_for_every_version() {
    for version in VERSIONS.iter() {
        let mut client = client(version.protocol);
        for (name, frame) in samples::all() {
            let is_sent = !translate(&mut client, &frame).is_empty();
            assert_eq!(reported(&client), [""; 0], "{name} for {}", version.name());
            assert_eq!(
                is_sent,
                name != SynchronizeTagsS2c::NAME,
                "{name} for {}",
                version.name()
            );
        }
    }
}

#[test]
fn the_list_has_every_packet_that_the_host_and_the_world_name_or_that_is_translated() {
    fn add_names(folder: &Path, names: &mut BTreeSet<String>) {
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                add_names(&path, names);
                continue;
            }
            let source = std::fs::read_to_string(path).unwrap();
            let words = source.split(|letter: char| !letter.is_alphanumeric());
            names.extend(
                words
                    .filter(|word| word.ends_with("S2c"))
                    .map(str::to_owned),
            );
        }
    }
    let mut named = BTreeSet::new();
    for source in ["../host/src", "../world/src"] {
        add_names(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(source),
            &mut named,
        );
    }
    let listed: BTreeSet<_> = samples::all()
        .into_iter()
        .map(|(name, _)| name.to_owned())
        .collect();
    assert!(named.contains(InventoryS2c::NAME));
    assert_eq!(named.difference(&listed).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(
        (0..128).filter_map(clientbound::translation).count(),
        listed.len()
    );
}

#[test]
fn every_block_item_entity_and_particle_has_a_counterpart() {
    for version in VERSIONS.iter() {
        let mut client = client(version.protocol);
        for state in 0..=BlockState::max_raw() {
            version.original_states.get(state.into()).unwrap();
        }
        for kind in ItemKind::ALL {
            let id = version.original_ids.item.get(kind.to_raw().into()).unwrap();
            assert_eq!(
                version.original_ids.item.original(id),
                Some(kind.to_raw().into())
            );
        }
        for kind in 0..124 {
            translate(&mut client, &frame(samples::spawn(kind)));
        }
        for id in 0..95 {
            let Ok(particle) = Particle::decode_with_id(id, &mut [0; 32].as_slice()) else {
                continue;
            };
            let place = ([0.0_f64; 3], [0.0_f32; 4], 1_i32);
            translate(
                &mut client,
                &raw::<ParticleS2c>((VarInt(id), false, place, particle)).1,
            );
        }
        assert_eq!(reported(&client), [""; 0], "{}", version.name());
    }
}

#[test]
fn what_cannot_be_translated_is_reported_once_and_its_neighbours_are_sent() {
    let mut client = client(V26_1);
    let fine = raw::<KeepAliveS2c>(1_u64).1;
    let unknown = raw::<DifficultyS2c>((0_u8, false)).1;
    let wrong = raw::<BlockUpdateS2c>((0_u64, VarInt(30_000))).1;
    let frames = [&fine[..], &unknown, &wrong, &unknown, &fine].concat();
    let expected = [translate(&mut client, &fine), translate(&mut client, &fine)].concat();
    assert_eq!(translate(&mut client, &frames), expected);
    assert_eq!(reported(&client).len(), 2);
}

#[test]
fn a_chunk_is_translated_once_for_each_version() {
    let cache = Arc::<Cache>::default();
    let translators = translators(cache.clone());
    let chunk = samples::chunk(BlockState::OAK_LOG);
    let sent =
        [775, 777, 775, 777].map(|protocol| translate(&mut joined(&translators, protocol), &chunk));
    assert_eq!(cache.len(), 2);
    assert_eq!((&sent[0], &sent[1]), (&sent[2], &sent[3]));
    assert_ne!(sent[0], sent[1]);
}

#[test]
fn a_client_of_1_20_1_is_sent_the_same_packets() {
    let mut client = client(NATIVE_PROTOCOL);
    for (name, frame) in samples::all() {
        assert_eq!(bytes(&translate(&mut client, &frame)[0]), frame, "{name}");
    }
}

#[test]
fn a_section_counts_its_water_and_its_waterlogged_blocks() {
    let wet_stairs = BlockState::OAK_STAIRS.set(PropName::Waterlogged, PropValue::True);
    let blocks = [
        BlockState::WATER,
        BlockState::KELP,
        wet_stairs,
        BlockState::OAK_STAIRS,
    ];
    let counts = blocks.map(|block| {
        let packet = translate(&mut client(V26_1), &samples::chunk(block)).remove(0);
        // After the id, the position, no heightmaps, the length and the count of blocks.
        i16::from_be_bytes([packet[13], packet[14]])
    });
    assert_eq!(counts, [4096, 4096, 4096, 0]);
}

#[test]
fn entity_data_moves_to_the_index_that_its_entity_has_now() {
    let slime = valence::prelude::EntityKind::SLIME.get();
    let size = raw::<EntityTrackerUpdateS2c>((VarInt(7), 16_u8, VarInt(1), VarInt(2), 0xff_u8)).1;
    for (protocol, index) in [(775, 16), (776, 18)] {
        let mut client = client(protocol);
        translate(&mut client, &frame(samples::spawn(slime)));
        assert_eq!(
            translate(&mut client, &size)[0][1..],
            [7, index, 1, 2, 0xff]
        );
    }
}

#[test]
fn a_field_that_is_gone_is_reported_and_the_others_are_sent() {
    let effect_colour = (10_u8, VarInt(1), VarInt(5));
    let main_arm = (18_u8, VarInt(0), 1_u8);
    let data = raw::<EntityTrackerUpdateS2c>((VarInt(0), effect_colour, main_arm, 0xff_u8)).1;
    let mut client = client(V26_1);
    let expected = bytes((OWN_ID_ON_THE_WIRE, 15_u8, VarInt(42), VarInt(1), 0xff_u8));
    assert_eq!(translate(&mut client, &data)[0][1..], expected);
    assert_eq!(reported(&client), ["field 10 of a player"]);
}

#[test]
fn mining_efficiency_follows_the_held_item() {
    let enchantment = compound! { "id" => "minecraft:efficiency", "lvl" => 5_i16 };
    let tag = compound! { "Enchantments" => List::Compound(vec![enchantment]) };
    let pickaxe = Some(ItemStack::new(ItemKind::IronPickaxe, 1, Some(tag)));
    let mut client = client(V26_1);
    let mut attribute_after = |(_, frame): (&str, Vec<u8>)| {
        translate(&mut client, &frame)
            .get(1)
            .map(|packet| packet[2..].to_vec())
    };
    let bonus = |value: f64| Some(bytes((OWN_ID_ON_THE_WIRE, vec![(VarInt(20), value, 0_u8)])));
    let set_slot = |window: i8, slot: i16, stack: &Option<ItemStack>| {
        raw::<ScreenHandlerSlotUpdateS2c>((window, VarInt(1), slot, stack))
    };
    assert_eq!(attribute_after(set_slot(0, 37, &pickaxe)), None);
    assert_eq!(
        attribute_after(raw::<UpdateSelectedSlotS2c>(1_u8)),
        bonus(26.0)
    );
    let empty_chest = (1_u8, VarInt(1), vec![None::<ItemStack>; 27 + 36], false);
    assert_eq!(
        attribute_after(raw::<InventoryS2c>(empty_chest)),
        bonus(0.0)
    );
    assert_eq!(attribute_after(set_slot(1, 27 + 28, &pickaxe)), bonus(26.0));
}

#[test]
fn a_creative_player_reaches_further_until_their_mode_changes() {
    let mut client = client(V26_1);
    let reaches = [1.0_f32, 1.0, 0.0].map(|mode| {
        let packets = translate(&mut client, &raw::<GameStateChangeS2c>((3_u8, mode)).1);
        let value = |packet: &Vec<u8>| f64::from_be_bytes(packet[9..17].try_into().unwrap());
        packets[1..].iter().map(value).collect::<Vec<_>>()
    });
    assert_eq!(reaches, [vec![5.0, 5.0], vec![], vec![4.5, 3.0]]);
}

#[test]
fn nausea_sets_in_slowly_and_poison_at_once() {
    let flags = [9, 19].map(|effect| {
        let effect = (VarInt(0), VarInt(effect), 0_u8, VarInt(-1), 0_u8, false);
        translate(&mut client(V26_1), &raw::<EntityStatusEffectS2c>(effect).1)[0].pop()
    });
    assert_eq!(flags, [Some(8), Some(0)]);
}

#[test]
fn text_too_long_for_nbt_is_reported() {
    let mut client = client(V26_1);
    let message = raw::<GameMessageS2c>((Text::text("a".repeat(70_000)), false)).1;
    assert!(translate(&mut client, &message).is_empty());
    assert_eq!(reported(&client).len(), 1);
}
