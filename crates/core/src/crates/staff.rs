//! The bodies of the staff commands for keys and blocks. A module spells its own commands, reads
//! their arguments, and calls these.

use std::sync::Arc;

use super::blocks::{self, format_place};
use super::definition::Crate;
use super::keys;
use crate::goods::total_cost::TotalCost;
use crate::model::minecraft::BlockPos;
use crate::prelude::*;
use crate::state::bound_blocks;

/// Gives the target virtual keys, and tells them.
pub fn give_keys(world: &mut World, call: &Call, the_crate: &Crate, amount: i64) -> Outcome {
    let player = call.player()?;
    let balance = keys::balance(world, player, the_crate);
    if balance.checked_add(amount).is_none() {
        return Err(notice("core.money.too-much").until_fixed());
    }
    let received = the_crate.messages.keys_received.clone();
    received.with("count", amount).send(world, player);
    change_keys(world, call, the_crate, amount)
}

/// Takes as many of the target's virtual keys as they have, up to `amount`.
pub fn take_keys(world: &mut World, call: &Call, the_crate: &Crate, amount: i64) -> Outcome {
    change_keys(world, call, the_crate, -amount)
}

/// Refuses if [`take_keys`] would not get all of `amount`, for a menu button that uses it as a
/// price.
pub fn can_take_keys(
    world: &World,
    call: &Call,
    demand: &mut TotalCost,
    the_crate: &Crate,
    amount: i64,
) -> Outcome {
    let wanted = demand.add(&the_crate.stored.keys, amount);
    let lacking = wanted - keys::balance(world, call.player()?, the_crate);
    if lacking > 0 {
        return Err(the_crate.messages.no_keys.clone().with("lacking", lacking));
    }
    Ok(())
}

/// Sets how many virtual keys the target has.
pub fn set_keys(world: &mut World, call: &Call, the_crate: &Crate, amount: i64) -> Outcome {
    let balance = keys::balance(world, call.player()?, the_crate);
    change_keys(world, call, the_crate, amount - balance)
}

fn change_keys(world: &mut World, call: &Call, the_crate: &Crate, change: i64) -> Outcome {
    keys::add(world, call.player()?, the_crate, change, &call.reason);
    check_keys(world, call, the_crate)
}

/// Replies with how many virtual keys the target has.
pub fn check_keys(world: &mut World, call: &Call, the_crate: &Crate) -> Outcome {
    let balance = keys::balance(world, call.player()?, the_crate);
    let reply = the_crate.messages.key_balance.clone();
    call.reply(world, reply.with("keys", balance));
    Ok(())
}

/// Binds the block that the sender is looking at.
pub fn add_block(world: &mut World, call: &Call, the_crate: &Arc<Crate>) -> Outcome {
    let position = looked_at(world, call, the_crate)?;
    if blocks::crate_at(world, position).is_some() {
        return Err(the_crate.messages.block_already_bound.clone());
    }
    blocks::add(world, the_crate, position)?;
    let reply = the_crate.messages.block_added.clone();
    call.reply(world, reply.with("place", format_place(position)));
    Ok(())
}

/// Unbinds the block that the sender is looking at.
pub fn remove_block(world: &mut World, call: &Call, the_crate: &Crate) -> Outcome {
    let position = looked_at(world, call, the_crate)?;
    if !blocks::positions(world, the_crate).contains(&position) {
        return Err(the_crate.messages.block_not_bound.clone());
    }
    blocks::remove(world, the_crate, position)?;
    let reply = the_crate.messages.block_removed.clone();
    call.reply(world, reply.with("place", format_place(position)));
    Ok(())
}

/// Unbinds every block of the crate.
pub fn clear_blocks(world: &mut World, call: &Call, the_crate: &Crate) -> Outcome {
    blocks::clear(world, the_crate)?;
    list_blocks(world, call, the_crate)
}

/// The crate whose block the sender is looking at.
pub fn crate_in_sight(world: &World, player: Player) -> Option<Arc<Crate>> {
    blocks::crate_at(world, bound_blocks::looked_at(world, player)?)
}

/// Replies with the crate's blocks.
pub fn list_blocks(world: &mut World, call: &Call, the_crate: &Crate) -> Outcome {
    let positions = blocks::positions(world, the_crate);
    let places: Vec<_> = positions.into_iter().map(format_place).collect();
    let reply = the_crate.messages.block_list.clone();
    let reply = reply
        .with("count", places.len())
        .with("places", places.join("; "));
    call.reply(world, reply);
    Ok(())
}

fn looked_at(world: &World, call: &Call, the_crate: &Crate) -> Result<BlockPos, Notice> {
    bound_blocks::looked_at(world, call.sender()?)
        .ok_or_else(|| the_crate.messages.no_block_in_sight.clone())
}
