//! The phase between login and play, in which a newer client is sent the registries and tags.

use anyhow::{Context, Result};
use valence_protocol::Text;

use super::profile::Refusal;
use crate::connection::Queues;
use crate::settings::Reasons;
use crate::translate::{self, Mappings};
use crate::version::Version;
use crate::wire::{Packet, Packets, Socket};

/// A data pack's namespace, id and version.
type Pack = [String; 3];

const MOST_HOTFIXES: u32 = 5;

pub(crate) enum Message {
    /// One that 1.20.1 sends in play, where the server expects it.
    ForTheGame(Packet),
    KnownPacks {
        has_game_pack: bool,
    },
    Finished,
    Unused,
}

pub(super) async fn run(
    socket: &mut Socket,
    mappings: &Mappings,
    queues: &Queues,
    reasons: &Reasons,
) -> Result<()> {
    let version = mappings.version;
    let ids = &version.ids.configuration_clientbound;
    socket.queue(
        ids.id("update_enabled_features")?,
        vec!["minecraft:vanilla"],
    )?;
    socket.queue(ids.id("select_known_packs")?, game_packs(version))?;
    let has_game_pack = loop {
        if let Message::KnownPacks { has_game_pack } = receive(socket, version, queues).await? {
            break has_game_pack;
        }
    };

    let frames = mappings.registry_frames(has_game_pack);
    let frames = frames.with_context(|| Refusal(reasons.unsupported_version.clone()))?;
    socket.outgoing.queue(|to| to.extend_from_slice(frames));
    socket.queue(ids.id("finish_configuration")?, ())?;
    while !matches!(receive(socket, version, queues).await?, Message::Finished) {}
    Ok(())
}

/// A client that has the game's own pack need not be sent what is in it. It has only its release's,
/// so those of hotfixes are offered too, which may come out later and keep the protocol.
fn game_packs(version: &Version) -> Vec<Pack> {
    let hotfixes = (1..=MOST_HOTFIXES).map(|number| format!("{}.{number}", version.name()));
    let releases = [version.name().to_owned()].into_iter().chain(hotfixes);
    releases
        .map(|release| ["minecraft".to_owned(), "core".to_owned(), release])
        .collect()
}

async fn receive(socket: &mut Socket, version: &Version, queues: &Queues) -> Result<Message> {
    loop {
        match parse(&socket.receive().await?, version)? {
            Message::ForTheGame(packet) => queues.deliver(packet)?,
            message => return Ok(message),
        }
    }
}

pub(crate) fn parse(packet: &Packet, version: &Version) -> Result<Message> {
    let name = version.ids.configuration_serverbound.name(packet.id);
    Ok(match name.context("the packet's id is unknown")? {
        "client_information" => Message::ForTheGame(translate::client_settings(&packet.body)?),
        "custom_payload" => Message::ForTheGame(translate::custom_payload(&packet.body)?),
        "select_known_packs" => {
            let known = packet.read::<Vec<Pack>>()?;
            let has_game_pack = game_packs(version).iter().any(|pack| known.contains(pack));
            Message::KnownPacks { has_game_pack }
        }
        "finish_configuration" => Message::Finished,
        _ => Message::Unused,
    })
}

pub(super) fn refuse(socket: &mut Socket, mappings: &Mappings, reason: &Text) -> Result<()> {
    let mut packets = Packets::default();
    packets.start(
        mappings
            .version
            .ids
            .configuration_clientbound
            .id("disconnect")?,
    )?;
    packets.nbt(&translate::text_to_nbt(
        &serde_json::to_string(reason)?,
        mappings.version,
    ))?;
    socket
        .outgoing
        .queue(|to| packets.write_frames(mappings.threshold, to))
}
