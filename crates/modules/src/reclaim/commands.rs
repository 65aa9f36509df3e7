//! `/reclaim` and `/reclaimadmin`.

use rungstone_core::commands::{Form, args};
use rungstone_core::prelude::*;

use super::config::{Sections, section_ids};
use super::{claim, progress};

/// Reads and completes `<section>`.
const SECTION: Arg<String> = Arg::new("section", parse_section).one_of(section_ids);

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

fn parse_section(world: &World, text: &str) -> Result<String, Notice> {
    args::id_among(text, section_ids(world))
}

fn reclaim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let sections = world.config::<Sections>();
    let claim = claim::check(world, player, &sections)?;
    claim::give(world, player, claim)
}

/// Lets a player claim one section again, or every section if the command names none.
fn reset(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let mut sections = progress::claimed_sections(world, player);
    if let Some(chosen) = call.optional(&SECTION) {
        sections.retain(|id| *id == chosen);
    }

    for id in &sections {
        player.remove(world, &progress::last_claim_of(id));
    }
    let done = notice("reclaim.admin.reset").with("count", sections.len());
    call.reply(world, done);
    Ok(())
}
