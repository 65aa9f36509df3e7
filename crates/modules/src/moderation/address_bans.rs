//! Bans of a network address. They hold on every server, and never against an operator.

use std::net::IpAddr;

use rungstone_core::access::grants;
use rungstone_core::commands::{self, Form, history};
use rungstone_core::prelude::*;
use rungstone_core::saving::login::Address;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::state::holder::Network;
use rungstone_core::state::player;

use super::bans::reason;

/// Followed by an address, it names a variable that holds the reason.
const BANNED: &str = "moderation.banned-address.";
/// The player variable that holds the address from which they last joined.
const LAST_ADDRESS: &str = "moderation.address";

pub(super) fn commands() -> [Form; 3] {
    [
        command("banip <name|address> [reason...]", ban).changes(),
        command("banip player <player> [reason...]", ban_player)
            .changes_sender()
            .punishes(),
        command("unbanip <address>", lift).changes(),
    ]
}

fn address_of(world: &World, player: Player) -> Option<IpAddr> {
    Some(world.get::<Address>(player.entity())?.0.to_canonical())
}

pub(super) fn remember(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if let Some(address) = address_of(world, player) {
        player.set(world, LAST_ADDRESS, address.to_string());
    }
}

pub(super) fn check(world: &World, player: Player) -> Outcome {
    let reason =
        address_of(world, player).and_then(|it| Network.text(world, &format!("{BANNED}{it}")));
    match reason.filter(|_| !grants::is_operator(world, player)) {
        Some(reason) => Err(notice("moderation.ban.screen").with("reason", reason)),
        None => Ok(()),
    }
}

fn ban(world: &mut World, call: &Call) -> Outcome {
    let target = call.text("name|address");
    if let Ok(address) = target.parse::<IpAddr>() {
        return ban_address(world, call, address.to_canonical());
    }
    if !player::is_valid_name(target) {
        return Err(notice("core.player.unknown").with("name", target));
    }
    let line = format!("banip player {target} {}", call.text("reason"));
    commands::run(world, call.sender, &line);
    Ok(())
}

fn ban_player(world: &mut World, call: &Call) -> Outcome {
    let stored = call.player()?.text(world, LAST_ADDRESS);
    let address = stored.and_then(|address| address.parse().ok());
    ban_address(
        world,
        call,
        address.ok_or_else(|| notice("moderation.address.unknown"))?,
    )?;
    history::record_punishment(world, call)
}

fn ban_address(world: &mut World, call: &Call, address: IpAddr) -> Outcome {
    let is_senior_there = |&&player: &&Player| {
        address_of(world, player) == Some(address) && call.is_outranked_by(world, player)
    };
    if let Some(&senior) = player::online(world).iter().find(is_senior_there) {
        return Err(notice("core.command.outranked").about(senior));
    }
    Network.set(world, &format!("{BANNED}{address}"), reason(world, call));
    for player in player::online(world).to_vec() {
        if let Err(screen) = check(world, player) {
            screen.kick(world, player);
        }
    }
    call.reply(
        world,
        notice("moderation.address.banned").with("address", address.to_string()),
    );
    Ok(())
}

fn lift(world: &mut World, call: &Call) -> Outcome {
    let typed = call.text("address");
    let address = typed.parse::<IpAddr>().map(|it| it.to_canonical());
    if !address.is_ok_and(|address| Network.remove(world, &format!("{BANNED}{address}"))) {
        let banned = Network.under(world, BANNED).join(", ");
        return Err(notice("moderation.address.absent").with("addresses", banned));
    }
    call.reply(
        world,
        notice("moderation.address.lifted").with("address", typed),
    );
    Ok(())
}
