//! `/rungstone status`: tick times, players, the database and the other servers.

use std::time::Duration;

use bevy_ecs::world::World;

use crate::commands::{Call, Outcome};
use crate::runtime::manifest::Manifest;
use crate::runtime::profiler;
use crate::saving;
use crate::state::player;
use crate::text::messages::notice;

pub(super) fn status(world: &mut World, call: &Call) -> Outcome {
    let (mean, longest) = profiler::tick_times(world);
    let millis = |time: Duration| format!("{:.2}", time.as_secs_f64() * 1000.0);
    let manifest = world.resource::<Manifest>();
    let report = notice("core.status.report")
        .with("name", &manifest.name)
        .with("version", &manifest.version)
        .with("mean", millis(mean))
        .with("longest", millis(longest))
        .with("online", player::online(world).len())
        .with("held", player::held(world).len())
        .with("store", saving::status(world).bare(world));
    let mut lines = vec![report];
    let costs = profiler::costs(world)
        .into_iter()
        .map(|(name, cost)| format!("{name} {}", millis(cost)));
    let costs = costs.collect::<Vec<_>>().join(", ");
    lines.push(notice("core.status.costs").with("costs", costs));
    let peers = saving::peers(world).join(", ");
    if !peers.is_empty() {
        let id = saving::server_id(world).to_owned();
        lines.push(
            notice("core.status.network")
                .with("id", id)
                .with("servers", peers),
        );
    }
    // It says why everything else is held, so like a refusal it does not wait for the store.
    for line in lines {
        call.sender.refuse(world, line);
    }
    Ok(())
}
