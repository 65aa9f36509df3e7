//! Deleting progress: one player's, or for a new season, everyone's.

use bevy_ecs::world::World;

use super::backups;
use crate::commands::{Arg, Call, Form, Outcome, args, command};
use crate::config::Configs;
use crate::crates::{self, keys};
use crate::goods::inventory;
use crate::goods::money::{self, Currencies};
use crate::runtime::events::emit;
use crate::saving::{self, Answer};
use crate::state::events::{PermissionsEvent, ResetEvent};
use crate::state::holder::Holder;
use crate::state::player::{self, Player};
use crate::state::progress::Progress;
use crate::text::messages::notice;
use crate::view::outbox;
use crate::view::output::To;

fn modules(world: &World) -> Vec<String> {
    world
        .resource::<Progress>()
        .0
        .keys()
        .map(|&module| module.to_owned())
        .collect()
}

const MODULE: Arg<String> =
    Arg::new("module", |world, text| args::id_among(text, modules(world))).one_of(modules);

/// A module, by its own name or by that of the plugin whose place it takes.
const PLUGIN: Arg<String> = Arg::new("plugin", |world, text| {
    let name = text.to_lowercase();
    args::id_among(name.strip_prefix("exylia").unwrap_or(&name), modules(world))
})
.suggesting(modules);

pub(super) fn commands() -> [Form; 6] {
    [
        command("rungstone resetplayer <player> confirm", reset_player)
            .changes()
            .punishes(),
        command(
            "rungstone resetplayer <player> <module> confirm",
            reset_player,
        )
        .arg(MODULE)
        .changes()
        .punishes(),
        command("rungstone wipe <module> confirm", wipe).arg(MODULE),
        command("exylialib resetplayer <player> <plugin>", reset_player)
            .arg(PLUGIN)
            .changes()
            .punishes(),
        command("exylialib wipe <plugin>", ask_to_confirm).arg(PLUGIN),
        command("exylialib wipe <plugin> confirm", wipe).arg(PLUGIN),
    ]
}

/// The prefixes of the variables that hold a module's progress, or every module's.
fn prefixes(world: &World, module: Option<&str>) -> Vec<&'static str> {
    let all = world.resource::<Progress>().0.iter();
    let chosen = all.filter(|(name, _)| module.is_none_or(|module| module == **name));
    chosen
        .flat_map(|(_, prefixes)| prefixes.iter().copied())
        .collect()
}

fn reset(world: &mut World, player: Player, prefixes: &[&str]) {
    // The inventory lives outside its variable, so it goes in before and comes back out after.
    inventory::save(world, player);
    for prefix in prefixes {
        player.remove_under(world, prefix);
    }
    _ = inventory::load(world, player);
    emit(world, ResetEvent(player));
    emit(world, PermissionsEvent(player));
}

/// Takes the money and virtual keys that a reset is about to delete, so that the audit trail has it.
fn confiscate(world: &mut World, player: Player, prefixes: &[&str], why: &str) {
    let is_reset = |variable: &str| prefixes.iter().any(|prefix| variable.starts_with(prefix));
    for currency in world.config::<Currencies>().all() {
        if is_reset(&currency.variable) {
            money::set_balance(world, player, &currency.of(0), why);
        }
    }
    for the_crate in crates::all(world) {
        if is_reset(&the_crate.stored.keys) {
            keys::add(world, player, &the_crate, i64::MIN, why);
        }
    }
}

fn reset_player(world: &mut World, call: &Call) -> Outcome {
    let module = call.optional(&MODULE).or(call.optional(&PLUGIN));
    let player = call.player()?;
    let prefixes = prefixes(world, module.as_deref());
    confiscate(world, player, &prefixes, &call.reason);
    reset(world, player, &prefixes);
    let done = match module {
        Some(module) => notice("core.reset.module").with("module", module),
        None => notice("core.reset.all"),
    };
    call.reply(world, done);
    Ok(())
}

fn ask_to_confirm(_: &mut World, call: &Call) -> Outcome {
    Err(notice("core.reset.confirm").with("module", call.get(&PLUGIN)?))
}

fn wipe(world: &mut World, call: &Call) -> Outcome {
    let module = call.get(&MODULE).or(call.get(&PLUGIN))?;
    let sender = call.sender;
    saving::refuse_unless_alone(world)?;
    let backup = backups::query(world, "before-wipe", usize::MAX);
    saving::ask(world, backup, move |world, answer| {
        let Ok(Answer::Backup(path)) = answer else {
            let cause = answer.err().unwrap_or_default();
            return sender.refuse(world, notice("core.reset.no-backup").with("cause", cause));
        };
        if let Err(refusal) = saving::refuse_unless_alone(world) {
            return sender.refuse(world, refusal);
        }
        let prefixes = prefixes(world, Some(&module));
        for prefix in &prefixes {
            saving::wipe(world, prefix);
        }
        for player in player::held(world) {
            reset(world, player, &prefixes);
        }
        outbox::confirm(world, To::Console);
        sender.reply(
            world,
            notice("core.reset.wiped")
                .with("module", module)
                .with("backup", path),
        );
    })
}
