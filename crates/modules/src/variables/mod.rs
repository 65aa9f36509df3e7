//! The owner's own variables: their commands, placeholders and change events, and the level that
//! one of them shows on the experience bar.

mod commands;

use std::sync::Arc;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent, emit};
use rungstone_core::saving;
use rungstone_core::state::changes::{self, ChangeEvent};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent, QuitEvent, VariableEvent};
use rungstone_core::state::holder::Network;
use rungstone_core::stats::counters;
use rungstone_core::stats::variables::{Declarations, Declared, Edit, Part, Variable, stored_name};
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

pub(crate) struct VariablesPlugin;

impl Plugin for VariablesPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("variables")
            .add_progress("variables", &["var.", "var-temporary."])
            .add_commands(commands::all())
            .add_placeholders(placeholders())
            .on(|world, _: &StartEvent| {
                if saving::peers(world).is_empty() {
                    Network.remove_under(world, &stored_name("", true, false));
                }
                configure(world);
            })
            .on(|world, _: &ReloadEvent| configure(world))
            .on(|world, &JoinEvent(player)| {
                // After a crash there was no quit.
                forget_temporary(world, player);
                give_starts(world, Some(player));
                draw_bar(world, player);
            })
            .on(|world, &QuitEvent(player)| forget_temporary(world, player))
            .on(|world, &PlayerSecondEvent(player)| draw_bar(world, player))
            .on(announce);
    }
}

fn configure(world: &mut World) {
    let declarations = world.config::<Declarations>();
    changes::watch(
        world,
        "variables",
        declarations.0.values().map(|it| it.stored_as.clone()),
    );
    give_starts(world, None);
}

fn forget_temporary(world: &mut World, player: Player) {
    player.remove_under(world, &stored_name("", false, false));
}

/// Without a player, those of the global variables.
fn give_starts(world: &mut World, player: Option<Player>) {
    for variable in world
        .config::<Declarations>()
        .0
        .values()
        .filter_map(|it| Variable::with_parts(it).next())
    {
        if let (Some(start), None) = (variable.declared.start, variable.value(world, player)) {
            changes::unearned(world, |world| {
                variable.write(world, player, Edit::Give(start))
            });
        }
    }
}

/// One event for the variable, and one for each exposed part that was or is held.
fn announce(world: &mut World, change: &ChangeEvent) {
    let declarations = world.config::<Declarations>();
    let Some(declared) = declarations
        .0
        .values()
        .find(|it| it.stored_as == change.name)
    else {
        return;
    };
    for variable in Variable::with_parts(declared) {
        let [before, after] =
            [change.before, change.after].map(|stored| variable.value_for(stored));
        if before.or(after).is_some() {
            emit(
                world,
                VariableEvent {
                    player: change.player,
                    name: variable.name(),
                    before,
                    after,
                },
            );
        }
    }
    if let (Some(player), Some(curve), true) = (
        change.player,
        &declared.curve,
        declared.is_on_experience_bar,
    ) {
        let [before, after] = [change.before, change.after].map(|xp| curve.level(xp.unwrap_or(0)));
        if after > before {
            notice("variables.level-up")
                .with("level", after)
                .send(world, player);
        }
        draw_bar(world, player);
    }
}

fn draw_bar(world: &mut World, player: Player) {
    let shown = |declared: &Arc<Declared>| {
        let curve = declared
            .curve
            .as_ref()
            .filter(|_| declared.is_on_experience_bar)?;
        let xp = Variable::with_parts(declared)
            .next()?
            .value(world, Some(player))?;
        Some((
            curve.level(xp) as i32,
            curve.part(Part::ProgressPercentage, xp)? as f32 / 100.0,
        ))
    };
    let (level, progress) = world
        .config::<Declarations>()
        .0
        .values()
        .find_map(shown)
        .unwrap_or_default();
    outbox::send(world, player, Output::Experience { level, progress });
}

fn placeholders() -> [Placeholder; 3] {
    let of = |name: &str, description, show: fn(&Variable, Option<i64>) -> Option<Styled>| {
        Placeholder::of_anyone(
            format!("rungstone_{name}_<name>"),
            description,
            move |world, player, name| {
                let variable = Variable::find(world, name)
                    .filter(|it| it.declared.is_global || player.is_some())?;
                Some(show(&variable, variable.value(world, player)).unwrap_or_default())
            },
        )
        .with_ids(counters::names)
    };
    [
        of(
            "var",
            "A variable's bare value; empty if it is not held",
            |it, value| value.filter(|_| it.has_value()).map(Styled::from),
        ),
        of("has", "Whether it is held: true or false", |_, value| {
            Some(value.is_some().into())
        }),
        of("text", "The text for its value", |it, value| {
            it.text(value?)
        }),
    ]
}
