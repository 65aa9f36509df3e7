//! Staff commands: those that not everyone may run. Each use is recorded, and none reaches someone
//! who stands above its author.

use bevy_ecs::world::World;
use uuid::Uuid;

use super::allowed::{may_run, nodes_of};
use super::call::{Call, Outcome, Sender};
use super::form::{Form, Impact};
use super::registry::Forms;
use super::seniority::Seniority;
use crate::model::spelling::canonical;
use crate::runtime::manifest::{Manifest, PermissionDefault};
use crate::saving;
use crate::text::messages::notice;

/// The kind of audit row. The console's and RCON's are under the nil UUID.
pub(crate) const AUDITED_AS: &str = "command";
const MAX_AUDITED_LENGTH: usize = 500;

/// The nodes of a form that a player does not have by default.
fn staff_nodes(world: &World, form: &Form) -> Vec<String> {
    let declared = &world.resource::<Manifest>().permissions;
    let is_everyones = |node: &String| {
        let holders = declared.get(node).map(|entry| entry.default);
        matches!(
            holders,
            Some(PermissionDefault::Everyone | PermissionDefault::NonOperators)
        )
    };
    nodes_of(world, form)
        .map(canonical)
        .filter(|node| !is_everyones(node))
        .collect()
}

/// The name of the command of each staff form, with the nodes that open that form.
pub(crate) fn staff_forms(world: &World) -> Vec<(&'static str, Vec<String>)> {
    let forms = world.resource::<Forms>().0.values().flatten();
    let named = forms.map(|form| (form.name(), staff_nodes(world, form)));
    named.filter(|(_, nodes)| !nodes.is_empty()).collect()
}

/// Refuses a staff command whose target stands too high for its author.
pub(super) fn check_seniority(world: &World, form: &Form, call: &Call) -> Outcome {
    let Some((author, target)) = call.seniority.zip(call.target) else {
        return Ok(());
    };
    if call.sender == Sender::Player(target) || staff_nodes(world, form).is_empty() {
        return Ok(());
    }
    let seniority = Seniority::of(world, target);
    let is_colleague = may_run(world, Sender::Player(target))(form);
    let is_out_of_reach = match form.impact {
        Impact::None => false,
        Impact::Change => seniority > author && is_colleague,
        Impact::Compulsion => seniority > author,
        Impact::Punishment => seniority > author || (seniority == author && is_colleague),
    };
    if is_out_of_reach {
        Err(notice("core.command.outranked").about(target))
    } else {
        Ok(())
    }
}

/// A line in a file is left out, since what it moves is audited with the file's own reason.
pub(super) fn record(world: &mut World, form: &Form, sender: Sender, words: &[&str]) {
    if matches!(sender, Sender::Script(_)) || staff_nodes(world, form).is_empty() {
        return;
    }
    let typed = format!("/{}", words.join(" "));
    let line: String = typed.chars().take(MAX_AUDITED_LENGTH).collect();
    let author = sender.author(world);
    let uuid = sender
        .player()
        .map_or(Uuid::nil(), |player| player.uuid(world));
    // The log has the console's and RCON's lines already.
    if sender.player().is_some() {
        tracing::info!("{author} ran {line}");
    }
    saving::audit_uuid(world, uuid, AUDITED_AS, &line, 0, &author);
}
