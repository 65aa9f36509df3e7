//! One player's statistics, ready to be shown.

use rungstone_core::prelude::*;
use uuid::Uuid;

use super::config::{Stat, Stats};

/// One player's values as they were when asked for, since that player may be offline.
#[derive(Clone)]
pub(super) struct Snapshot {
    uuid: Uuid,
    pub(super) player_name: String,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone)]
pub(super) struct Row {
    pub(super) id: String,
    pub(super) stat: Stat,
    value: i64,
}

impl Snapshot {
    pub(super) fn of(world: &World, player: Player) -> Self {
        let mut rows = Vec::new();
        for (id, stat) in &world.config::<Stats>().0 {
            rows.push(Row {
                id: id.clone(),
                stat: stat.clone(),
                value: stat.value(world, player),
            });
        }
        Self {
            uuid: player.uuid(world),
            player_name: player.name(world).to_owned(),
            rows,
        }
    }

    /// The `%value%` and `%position%` of each row.
    pub(super) fn tokens(&self, world: &World) -> Vec<Tokens> {
        let of_row = |row: &Row| {
            Tokens::new()
                .with("value", row.stat.show(world, row.value))
                .with("position", row.stat.position(world, self.uuid))
        };
        self.rows.iter().map(of_row).collect()
    }
}
