//! What one player was given: groups and nodes, for good or for a time.

use std::time::Duration;

use bevy_ecs::world::World;

use super::groups::{self, DEFAULT};
use crate::model::spelling::canonical;
use crate::model::time::Timestamp;
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::state::events::{PermissionsEvent, PlayerSecondEvent};
use crate::state::holder::Holder;
use crate::state::player::Player;

pub const OPERATOR: &str = "permissions.op";
/// Under these, 1 grants and -1 denies.
pub const LASTING: &str = "permissions.lasting.";
/// Under these the number is when it ends, negated for a denial.
pub const TIMED: &str = "permissions.timed.";

/// Something that can be granted. A timed grant stands beside a lasting one, and wins over it.
#[derive(Clone, Copy)]
pub enum Grant<'a> {
    Group(&'a str),
    Node(&'a str),
}

impl Grant<'_> {
    fn key(self, under: &str) -> String {
        match self {
            Self::Group(group) => format!("{under}group.{group}"),
            Self::Node(node) => format!("{under}node.{}", canonical(node)),
        }
    }

    /// The player variables of the lasting and of the timed grant.
    pub fn variables(self) -> (String, String) {
        (self.key(LASTING), self.key(TIMED))
    }

    /// How long the timed grant lasts, if there is one.
    pub fn time_left(self, world: &World, player: Player) -> Option<Duration> {
        let ends = Timestamp(player.count(world, &self.key(TIMED)).saturating_abs());
        Some(clock::now(world).until(ends)).filter(|left| !left.is_zero())
    }

    /// Whether the player was granted this (`true`) or denied it (`false`). `None` is neither.
    pub fn value(self, world: &World, player: Player) -> Option<bool> {
        let under = if self.time_left(world, player).is_some() {
            TIMED
        } else {
            LASTING
        };
        player.number(world, &self.key(under)).map(i64::is_positive)
    }

    /// Grants or denies this for good.
    pub fn set(self, world: &mut World, player: Player, value: bool) {
        player.set(world, &self.key(LASTING), if value { 1 } else { -1 });
        emit(world, PermissionsEvent(player));
    }

    /// Grants or denies this for a time, and returns how long it now lasts. A renewal adds to the
    /// time left.
    pub fn extend(self, world: &mut World, player: Player, value: bool, by: Duration) -> Duration {
        let left = self
            .time_left(world, player)
            .filter(|_| self.value(world, player) == Some(value));
        let lasts = left.unwrap_or_default().saturating_add(by);
        let ends = clock::now(world).after(lasts).0;
        player.set(world, &self.key(TIMED), if value { ends } else { -ends });
        emit(world, PermissionsEvent(player));
        lasts
    }

    /// Takes away the lasting grant, and says whether there was one.
    pub fn unset(self, world: &mut World, player: Player) -> bool {
        let was_set = player.remove(world, &self.key(LASTING));
        emit(world, PermissionsEvent(player));
        was_set
    }

    /// Takes time off the timed grant, or all of it, and says whether there was one.
    pub fn shorten(self, world: &mut World, player: Player, by: Option<Duration>) -> bool {
        let Some(left) = self.time_left(world, player) else {
            return false;
        };
        let value = self.value(world, player) == Some(true);
        player.remove(world, &self.key(TIMED));
        let remaining = left.saturating_sub(by.unwrap_or(left));
        self.extend(world, player, value, remaining);
        true
    }
}

/// The groups or nodes, as `kind` says, that the player has a variable for. Some may have ended.
fn names(world: &World, player: Player, kind: &str) -> impl Iterator<Item = String> {
    let under = [LASTING, TIMED].map(|under| player.under(world, &format!("{under}{kind}.")));
    under
        .concat()
        .into_iter()
        .map(str::to_owned)
        .collect::<Vec<_>>()
        .into_iter()
}

/// The groups that the player is in directly, heaviest first.
pub fn groups(world: &World, player: Player) -> Vec<String> {
    let current = |group: &String| Grant::Group(group).value(world, player).is_some();
    let own = names(world, player, "group").filter(current);
    groups::by_weight(world, own.chain([DEFAULT.to_owned()]))
}

/// The nodes that the player has directly, in order.
pub fn nodes(world: &World, player: Player) -> Vec<String> {
    let current = |name: &String| node(world, player, name).is_some();
    let mut nodes: Vec<_> = names(world, player, "node").filter(current).collect();
    nodes.sort();
    nodes.dedup();
    nodes
}

pub(super) fn node(world: &World, player: Player, node: &str) -> Option<bool> {
    Grant::Node(node).value(world, player)
}

pub fn is_operator(world: &World, player: Player) -> bool {
    player.count(world, OPERATOR) != 0
}

pub fn set_operator(world: &mut World, player: Player, is_operator: bool) {
    player.set(world, OPERATOR, i64::from(is_operator));
    emit(world, PermissionsEvent(player));
}

/// A grant stops counting the moment it ends. This only tidies up and tells the listeners.
pub(super) fn expire(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if !clock::is_date_trusted(world) {
        return;
    }
    let names = player
        .under(world, TIMED)
        .into_iter()
        .map(|rest| format!("{TIMED}{rest}"));
    let has_ended =
        |name: &String| player.count(world, name).saturating_abs() <= clock::now(world).0;
    for name in names.filter(has_ended).collect::<Vec<_>>() {
        player.remove(world, &name);
        emit(world, PermissionsEvent(player));
    }
}
