//! Who owns each chunk, and whom they trust. A chunk belongs to one server and one base world, so
//! that server keeps the deeds. Only each owner's count of chunks is shared with the others.

use rungstone_core::model::minecraft::{BlockPos, ChunkPos};
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::base_world;
use rungstone_core::state::events::WipeEvent;
use rungstone_core::state::holder::{Network, ThisServer};
use uuid::Uuid;

const COUNTS: &str = "land.count.";

/// What the names of the deeds in this base world start with. Each holds its owner's UUID.
fn deeds(world: &World) -> String {
    format!("land.deed.{}/", base_world::name(world).unwrap_or_default())
}

fn deed(world: &World, ChunkPos { x, z }: ChunkPos) -> String {
    format!("{}{x},{z}", deeds(world))
}

/// Followed by a server, a slash and a base world, it names the count of an owner's chunks there.
fn counts(owner: Uuid) -> String {
    format!("{COUNTS}{owner}.")
}

fn count_variable(world: &World, owner: Uuid) -> String {
    let base = base_world::name(world).unwrap_or_default();
    format!("{}{}/{base}", counts(owner), saving::server_id(world))
}

fn name_variable(owner: Uuid) -> String {
    format!("land.name.{owner}")
}

/// Followed by a UUID, it names a variable that holds the trusted player's name.
fn trusted_by(owner: Uuid) -> String {
    format!("land.trust.{owner}.")
}

pub(super) fn owner_at(world: &World, at: BlockPos) -> Option<Uuid> {
    owner_of(world, ChunkPos::from_block_pos(at))
}

pub(super) fn owner_of(world: &World, chunk: ChunkPos) -> Option<Uuid> {
    ThisServer.text(world, &deed(world, chunk))?.parse().ok()
}

/// As it was when they last claimed a chunk.
pub(super) fn name_of(world: &World, owner: Uuid) -> &str {
    ThisServer
        .text(world, &name_variable(owner))
        .unwrap_or_default()
}

/// On all servers together. Those in a base world that this server has left behind do not count.
pub(super) fn count(world: &World, owner: Uuid) -> i64 {
    let prefix = counts(owner);
    let here = format!("{}/", saving::server_id(world));
    let elsewhere = Network
        .under(world, &prefix)
        .into_iter()
        .filter(|it| !it.starts_with(&here));
    let variables = elsewhere
        .map(|place| format!("{prefix}{place}"))
        .chain([count_variable(world, owner)]);
    variables.map(|name| Network.count(world, &name)).sum()
}

/// A wipe of this module's progress frees all the land of this server.
pub(super) fn wipe(world: &mut World, wipe: &WipeEvent) {
    if wipe.prefix == "land." {
        ThisServer.remove_under(world, &wipe.prefix);
        let here = format!(".{}/", saving::server_id(world));
        let own = Network
            .under(world, COUNTS)
            .into_iter()
            .filter(|it| it.contains(&here));
        for name in own
            .map(|rest| format!("{COUNTS}{rest}"))
            .collect::<Vec<_>>()
        {
            Network.remove(world, &name);
        }
    }
}

/// Those on this server.
pub(super) fn chunks_of(world: &World, owner: Uuid) -> Vec<ChunkPos> {
    let parse = |written: &str| {
        let (x, z) = written.split_once(',')?;
        Some(ChunkPos::new(x.parse().ok()?, z.parse().ok()?))
    };
    let all = ThisServer
        .under(world, &deeds(world))
        .into_iter()
        .filter_map(parse);
    all.filter(|&chunk| owner_of(world, chunk) == Some(owner))
        .collect()
}

pub(super) fn grant(world: &mut World, player: Player, chunk: ChunkPos) {
    let owner = player.uuid(world);
    ThisServer.set(world, &deed(world, chunk), owner.to_string());
    ThisServer.set(world, &name_variable(owner), player.name(world).to_owned());
    Network.add(world, &count_variable(world, owner), 1);
}

pub(super) fn revoke(world: &mut World, owner: Uuid, chunk: ChunkPos) {
    ThisServer.remove(world, &deed(world, chunk));
    Network.add(world, &count_variable(world, owner), -1);
}

pub(super) fn set_trust(world: &mut World, owner: Uuid, friend: Player, is_trusted: bool) {
    let variable = format!("{}{}", trusted_by(owner), friend.uuid(world));
    if is_trusted {
        ThisServer.set(world, &variable, friend.name(world).to_owned());
    } else {
        ThisServer.remove(world, &variable);
    }
}

pub(super) fn trusted_names(world: &World, owner: Uuid) -> Vec<&str> {
    let prefix = trusted_by(owner);
    let name = |uuid| ThisServer.text(world, &format!("{prefix}{uuid}"));
    ThisServer
        .under(world, &prefix)
        .into_iter()
        .filter_map(name)
        .collect()
}

pub(super) fn check_trust(world: &World, player: Player, owner: Uuid) -> Outcome {
    let uuid = player.uuid(world);
    let is_trusted = || ThisServer.has(world, &format!("{}{uuid}", trusted_by(owner)));
    if uuid == owner || is_trusted() {
        return Ok(());
    }
    Err(notice("land.not-yours").with("owner", name_of(world, owner)))
}
