//! `/trash`: a chest whose contents are destroyed when it is closed.

use bevy_ecs::component::Component;
use rungstone_core::commands::Form;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::Named;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::text::language;

#[derive(Component)]
struct HasOpenedTrash;

pub(super) fn commands() -> [Form; 1] {
    [command("trash", open)]
}

fn container(world: &World, player: Player) -> String {
    format!("courtesy.trash.{}", player.uuid(world))
}

/// What a crash left in it is still there to be taken out.
fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    empty(world, player);
    let title = language::as_read_by(world, player, notice("courtesy.trash").bare(world));
    inventory::open_container(world, player, container(world, player), title);
    player.insert(world, HasOpenedTrash);
    Ok(())
}

pub(super) fn empty_once_closed(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if world.get::<HasOpenedTrash>(player.entity()).is_some()
        && inventory::viewed_container(world, player) != Some(&container(world, player))
    {
        empty(world, player);
    }
}

pub(super) fn empty(world: &mut World, player: Player) {
    if player.take::<HasOpenedTrash>(world).is_none() {
        return;
    }
    for stack in inventory::empty_container(world, &container(world, player)) {
        let change = -i64::from(stack.count());
        saving::audit(
            world,
            player,
            inventory::AUDITED_AS,
            stack.item.key(),
            change,
            "trash",
        );
    }
}
