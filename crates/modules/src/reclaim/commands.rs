//! `/reclaim` and `/reclaimadmin`.

use rungstone_core::commands::{Form, args};
use rungstone_core::prelude::*;

use super::config::{Kits, kit_ids};
use super::{claim, progress};

/// Reads and completes `<section>`.
const SECTION: Arg<String> = Arg::new("section", parse_kit).one_of(kit_ids);

/// `changes` marks a command that changes what is stored. Its replies wait for the commit, and it
/// reaches a `<player>` who is offline too.
pub(super) fn all() -> [Form; 3] {
    [
        command("reclaim", reclaim).changes(),
        command("reclaimadmin reset <player>", reset).changes(),
        command("reclaimadmin resetsection <player> <section>", reset)
            .arg(SECTION)
            .changes(),
    ]
}

fn parse_kit(world: &World, text: &str) -> Result<String, Notice> {
    args::id_among(text, kit_ids(world))
}

fn reclaim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let kits = world.config::<Kits>();
    let claim = claim::check(world, player, &kits)?;
    claim::give(world, player, claim)
}

/// Lets a player claim one kit again, or every kit if the command names none.
fn reset(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let mut kits = progress::claimed_kits(world, player);
    if let Some(chosen) = call.optional(&SECTION) {
        kits.retain(|id| *id == chosen);
    }

    for id in &kits {
        player.remove(world, &progress::last_claim_of(id));
    }
    let done = notice("reclaim.admin.reset").with("count", kits.len());
    call.reply(world, done);
    Ok(())
}
