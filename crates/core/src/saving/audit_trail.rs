//! The audit trail: a row for each movement of value, saved in the same checkpoint as the movement.

use bevy_ecs::world::World;
use rungstone_store::contract::AuditRow;
use uuid::Uuid;

use super::queue::Saving;
use crate::runtime::clock;
use crate::state::player::Player;

/// Records a movement of money, keys, unlocks or items.
pub fn audit(world: &mut World, player: Player, kind: &str, subject: &str, change: i64, why: &str) {
    audit_uuid(world, player.uuid(world), kind, subject, change, why);
}

/// [`audit`], for a player whose profile need not be here.
pub fn audit_uuid(
    world: &mut World,
    player: Uuid,
    kind: &str,
    subject: &str,
    change: i64,
    why: &str,
) {
    let row = AuditRow {
        at: clock::now(world),
        player,
        kind: kind.to_owned(),
        subject: subject.to_owned(),
        change,
        reason: why.to_owned(),
    };
    world.resource_mut::<Saving>().draft.audit.push(row);
}
