//! The commands for claiming land and sharing it.

use rungstone_core::access::{ground, permissions};
use rungstone_core::commands::Form;
use rungstone_core::model::minecraft::{Area, ChunkPos};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Terms;
use rungstone_core::saving;

use super::settings::{Settings, limit};
use super::{borders, deeds};

/// How many chunks a player has ever claimed.
pub(super) const CLAIMED: &str = "land.claimed";
const LAST_CLAIM: &str = "land.last";
/// Its holders remove anyone's claim, and list anyone's.
const ADMIN: &str = "rungstone.land.admin";
const AUDITED_AS: &str = "land";

pub(super) fn all() -> [Form; 6] {
    [
        command("claim", claim).changes(),
        command("unclaim", unclaim).changes(),
        command("claims", list),
        command("claims <player>", list).permission(ADMIN),
        command("trust <player>", |world, call| set_trust(world, call, true)).changes_sender(),
        command("untrust <player>", |world, call| {
            set_trust(world, call, false)
        })
        .changes_sender(),
    ]
}

pub(super) fn placeholders() -> [Placeholder; 2] {
    [
        Placeholder::of_player(
            "rungstone_claims",
            "How many chunks the player owns",
            |world, player, _| Some(deeds::count(world, player.uuid(world))),
        ),
        Placeholder::of_player(
            "rungstone_claims_limit",
            "How many chunks they may own",
            |world, player, _| Some(limit(world, player)),
        ),
    ]
}

fn chunk_under(world: &World, player: Player) -> ChunkPos {
    ChunkPos::from_pos(
        player
            .presence(world)
            .map(|it| it.position)
            .unwrap_or_default(),
    )
}

/// The x and z of a chunk's middle.
fn middle(ChunkPos { x, z }: ChunkPos) -> String {
    format!("{}, {}", x * 16 + 8, z * 16 + 8)
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let chunk = chunk_under(world, player);
    let limit = limit(world, player);
    let count = deeds::count(world, player.uuid(world));
    if limit == 0 {
        return Err(notice("land.off"));
    }
    if let Some(owner) = deeds::owner_of(world, chunk) {
        borders::show(world, player);
        return Err(notice("land.taken").with("owner", deeds::name_of(world, owner)));
    }
    if ground::has_region(world, Area::of_chunk(chunk, i32::MIN, i32::MAX)) {
        return Err(notice("land.in-region"));
    }
    if count >= limit {
        return Err(notice("land.too-many").with("limit", limit));
    }
    let settings = world.config::<Settings>();
    let bill = settings
        .gate
        .check(world, player, Terms::with_cooldown(LAST_CLAIM))?;

    let receipt = notice("land.claimed").with("price", bill.show_money(world));
    bill.charge(world, player, "claim")?;
    deeds::grant(world, player, chunk);
    player.add(world, CLAIMED, 1);
    saving::audit(world, player, AUDITED_AS, &middle(chunk), 1, "claim");
    call.reply(world, receipt.with("count", count + 1).with("limit", limit));
    borders::show(world, player);
    Ok(())
}

fn unclaim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let chunk = chunk_under(world, player);
    let owner = deeds::owner_of(world, chunk).ok_or_else(|| notice("land.not-claimed"))?;
    let name = deeds::name_of(world, owner).to_owned();
    if owner != player.uuid(world) && !permissions::has(world, player, ADMIN) {
        return Err(notice("land.taken").with("owner", name));
    }
    deeds::revoke(world, owner, chunk);
    saving::audit_uuid(world, owner, AUDITED_AS, &middle(chunk), -1, &call.reason);
    call.reply(world, notice("land.unclaimed").with("owner", name));
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let owner = player.uuid(world);
    let header = notice("land.list.header")
        .with("count", deeds::count(world, owner))
        .with("limit", limit(world, player));
    call.reply(world, header);
    let places: Vec<_> = deeds::chunks_of(world, owner)
        .into_iter()
        .map(middle)
        .collect();
    if !places.is_empty() {
        call.reply(
            world,
            notice("land.list.places").with("places", places.join("; ")),
        );
    }
    let names = deeds::trusted_names(world, owner).join(", ");
    if !names.is_empty() {
        call.reply(world, notice("land.list.trusted").with("names", names));
    }
    if let Some(viewer) = call.sender.player() {
        borders::show(world, viewer);
    }
    Ok(())
}

fn set_trust(world: &mut World, call: &Call, is_trusted: bool) -> Outcome {
    let owner = call.sender()?.uuid(world);
    let friend = call.player()?;
    if friend.uuid(world) == owner {
        return Err(notice("land.trust.self"));
    }
    deeds::set_trust(world, owner, friend, is_trusted);
    let reply = match is_trusted {
        true => notice("land.trust.given"),
        false => notice("land.trust.taken"),
    };
    call.reply(world, reply);
    Ok(())
}
