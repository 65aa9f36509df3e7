//! Kits that a player collects with `/reclaim`, once or on a cooldown.

mod config;

use rungstone_core::commands::args;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Refusal, Terms, Wait};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ClaimEvent;
use rungstone_core::text::messages::{dash, time_left};

use self::config::{Section, Sections};

const CLAIMED: &str = "reclaim.claimed";

pub(crate) struct ReclaimPlugin;

impl Plugin for ReclaimPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("reclaim")
            .add_progress("reclaim", &["reclaim."])
            .add_config::<Sections>()
            .add_commands([
                command("reclaim", claim).changes(),
                command("reclaimadmin reset <player>", reset).changes(),
                command("reclaimadmin resetsection <player> <section>", reset)
                    .arg(SECTION)
                    .changes(),
            ])
            .add_placeholders(placeholders())
            .add_counters(counters);
    }
}

const SECTION: Arg<String> =
    Arg::new("section", |world, text| args::id_among(text, ids(world))).one_of(ids);

fn ids(world: &World) -> Vec<String> {
    world
        .config::<Sections>()
        .0
        .iter()
        .map(|section| section.id.clone())
        .collect()
}

fn counters(world: &World) -> Vec<String> {
    ids(world)
        .iter()
        .map(|id| key(id, "claimed"))
        .chain([CLAIMED.to_owned()])
        .collect()
}

fn key(section: &str, name: &str) -> String {
    format!("reclaim.{section}.{name}")
}

/// Only the best section counts: a VIP on cooldown does not fall back to the default kit.
fn standing<'a>(
    world: &World,
    player: Player,
    sections: &'a Sections,
) -> Option<(&'a Section, Wait)> {
    let section = sections.best_for(world, player)?;
    Some((
        section,
        section.gate.wait(world, player, &key(&section.id, "last")),
    ))
}

fn claimable<'a>(
    world: &World,
    player: Player,
    sections: &'a Sections,
) -> Result<(&'a Section, Bill), Notice> {
    let section = sections
        .best_for(world, player)
        .ok_or_else(|| notice("reclaim.no-section"))?;
    let terms = Terms {
        record: &key(&section.id, "last"),
        ..Terms::default()
    };
    let bill = section
        .gate
        .check(world, player, terms)
        .map_err(|refusal| match refusal {
            Refusal::CoolingDown(left) => {
                notice("reclaim.cooling-down").with("time", duration::show_left(left))
            }
            Refusal::Used => notice("reclaim.already-claimed"),
            other => other.into(),
        })?;
    section.reward.check(world)?;
    Ok((section, bill))
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    let (player, sections) = (call.sender()?, world.config::<Sections>());
    let (section, bill) = claimable(world, player, &sections)?;
    let reason = format!("reclaim {}", section.id);
    bill.charge(world, player, &reason)?;
    player.add(world, &key(&section.id, "claimed"), 1);
    player.add(world, CLAIMED, 1);
    let tokens = Tokens::new().with("section", &section.name);
    notice("reclaim.claimed")
        .with_all(&tokens)
        .send(world, player);
    section
        .reward
        .run(world, player, Cause::new(reason, tokens));
    emit(
        world,
        ClaimEvent {
            player,
            module: "reclaim",
            id: section.id.clone(),
        },
    );
    Ok(())
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let (player, only) = (call.player()?, call.optional(&SECTION));
    let recorded = player
        .under(world, "reclaim.")
        .into_iter()
        .filter_map(|it| it.strip_suffix(".last"));
    let chosen = recorded.filter(|id| only.as_deref().is_none_or(|only| only == *id));
    let records: Vec<_> = chosen.map(|id| key(id, "last")).collect();
    records
        .iter()
        .for_each(|record| _ = player.remove(world, record));
    call.reply(
        world,
        notice("reclaim.admin.reset").with("count", records.len()),
    );
    Ok(())
}

fn placeholders() -> [Placeholder; 3] {
    [
        Placeholder::of_player(
            "survivalcore_reclaim_available",
            "Whether /reclaim would succeed",
            |world, player, _| Some(claimable(world, player, &world.config()).is_ok()),
        ),
        Placeholder::of_player(
            "survivalcore_reclaim_cooldown",
            "Time until the next claim, or Now",
            |world, player, _| {
                Some(match standing(world, player, &world.config()) {
                    Some((_, Wait::Over)) => time_left(world, std::time::Duration::ZERO),
                    Some((_, Wait::For(left))) => time_left(world, left),
                    _ => dash(world),
                })
            },
        ),
        Placeholder::of_server(
            "survivalcore_reclaim_sections",
            "How many sections there are",
            |world, _| Some(world.config::<Sections>().0.len()),
        ),
    ]
}
