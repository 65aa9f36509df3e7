use valence_nbt::compound;
use valence_protocol::packet_id::*;
use valence_protocol::{Encode, ItemKind, ItemStack, VarInt};

use super::{bytes, client, translate};
use crate::translate::Translator;
use crate::version::{NATIVE_PROTOCOL, Serverbound, VERSIONS};
use crate::wire::Packet;

/// The ids and bodies that the game is handed.
fn send_id(client: &mut Translator, id: i32, body: impl Encode) -> Option<Vec<(i32, Vec<u8>)>> {
    let mut heard = Vec::new();
    let read = client.read_serverbound(
        Packet {
            id,
            body: bytes(body).into(),
        },
        |packet| {
            heard.push((packet.id, packet.body.to_vec()));
            Ok(())
        },
    );
    read.ok().map(|()| heard)
}

fn send(client: &mut Translator, kind: Serverbound, body: impl Encode) -> Vec<(i32, Vec<u8>)> {
    let version = client.mappings().unwrap().version;
    let id = (0..)
        .find(|&id| version.serverbound(id) == Some(kind))
        .unwrap();
    send_id(client, id, body).unwrap()
}

#[test]
fn a_malformed_packet_or_an_unknown_id_is_an_error() {
    let mut old = client(NATIVE_PROTOCOL);
    assert!(send_id(&mut old, HAND_SWING_C2S, VarInt(1)).is_some());
    assert_eq!(send_id(&mut old, HAND_SWING_C2S, VarInt(2)), None);
    assert_eq!(send_id(&mut old, HAND_SWING_C2S, [VarInt(1); 2]), None);
    for mut client in [old, client(775)] {
        assert_eq!(send_id(&mut client, 0x7f, ()), None);
        assert_eq!(send_id(&mut client, -1, ()), None);
    }
}

#[test]
fn only_a_change_of_the_sneak_key_is_passed_on() {
    let mut client = client(775);
    let heard =
        [0x01_u8, 0x21, 0x20, 0x00].map(|keys| send(&mut client, Serverbound::PlayerInput, keys));
    let command = |action: u8| vec![(CLIENT_COMMAND_C2S, vec![0, action, 0])];
    assert_eq!(heard, [vec![], command(0), vec![], command(1)]);
}

#[test]
fn a_creative_client_gives_back_the_stack_that_it_was_given() {
    let tag = compound! { "rungstone" => compound! { "key" => "crate" }, "HideFlags" => 1 };
    let key = Some(ItemStack::new(ItemKind::TripwireHook, 3, Some(tag.clone())));
    let mut nameless = bytes(tag);
    nameless.drain(1..3);
    for version in VERSIONS.iter() {
        let mut client = client(version.protocol);
        let item = version
            .original_ids
            .item
            .get(ItemKind::TripwireHook.to_raw().into())
            .unwrap();
        let components = ((VarInt(0), &nameless), (VarInt(2), vec![64_u8]));
        let stack = ([3, item, 2, 0].map(VarInt), components);
        let heard = send(
            &mut client,
            Serverbound::SetCreativeModeSlot,
            (36_i16, stack),
        );
        assert_eq!(
            heard,
            [(CREATIVE_INVENTORY_ACTION_C2S, bytes((36_i16, &key)))]
        );
        assert!(translate(&mut client, &[]).is_empty());
    }
}

#[test]
fn an_item_newer_than_1_20_1_is_refused_and_its_slot_is_sent_again() {
    let mut client = client(775);
    let items = &client.mappings().unwrap().version.original_ids.item;
    let newer = (1..).find(|&id| items.original(id).is_none()).unwrap();
    let slot = (36_i16, [1, newer, 0, 0].map(VarInt));
    let heard = send(&mut client, Serverbound::SetCreativeModeSlot, slot);
    assert_eq!(heard, [(CREATIVE_INVENTORY_ACTION_C2S, vec![0, 36, 0])]);
    assert_eq!(translate(&mut client, &[])[0][1..], [0, 1, 0, 36, 0]);
}

#[test]
fn dust_is_shown_for_as_long_as_a_client_of_26_3_punches_a_block() {
    let mut client = client(777);
    send(
        &mut client,
        Serverbound::PlayerAction,
        (VarInt(0), 0_u64, 1_u8, VarInt(1)),
    );
    let events = [true, true, true, true, false, true].map(|punches| {
        if punches {
            send(&mut client, Serverbound::Punch, ());
        }
        send(&mut client, Serverbound::ClientTickEnd, ());
        let replies = translate(&mut client, &[]);
        replies.first().map_or(0, |packet| {
            i32::from_be_bytes(packet[1..5].try_into().unwrap())
        })
    });
    assert_eq!(events, [2019, 2019, 2019, 2020, 0, 0]);
}
