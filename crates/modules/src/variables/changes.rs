//! Turns a change of a stored value into events about the owner's variables.

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::changes::ChangeEvent;
use rungstone_core::state::events::VariableEvent;
use rungstone_core::stats::variables::{Declarations, Variable};

use super::experience_bar;

/// Raises one event for the variable, and one for each exposed part that was or is held.
pub(super) fn announce(world: &mut World, change: &ChangeEvent) {
    let declarations = world.config::<Declarations>();
    let mut all = declarations.0.values();
    let Some(declared) = all.find(|declared| declared.stored_as == change.name) else {
        return;
    };

    for variable in Variable::with_parts(declared) {
        let before = variable.value_for(change.before);
        let after = variable.value_for(change.after);
        if before.is_some() || after.is_some() {
            let event = VariableEvent {
                player: change.player,
                name: variable.name(),
                before,
                after,
            };
            emit(world, event);
        }
    }
    experience_bar::follow(world, declared, change);
}
