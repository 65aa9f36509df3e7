//! `/back`: the place that a player last teleported from, or died at.

use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::state::events::DepartureEvent;

use super::journey::Journey;
use super::settings::Settings;
use super::spot::Spot;

const LAST_PLACE: &str = "travel.back";

pub(super) fn commands() -> [Form; 1] {
    [command("back", go_back)]
}

pub(super) fn remember(world: &mut World, &DepartureEvent(player): &DepartureEvent) {
    if world.config::<Settings>().has_back
        && let Some(spot) = Spot::of(world, player)
    {
        spot.store(world, player, LAST_PLACE);
    }
}

fn go_back(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    if !world.config::<Settings>().has_back {
        return Err(notice("travel.off"));
    }
    let spot =
        Spot::load(world, player, LAST_PLACE).ok_or_else(|| notice("travel.back.nowhere"))?;
    Journey::to_spot(world, player, &spot)?.make(world);
    call.reply(world, notice("travel.back.arrived"));
    Ok(())
}
