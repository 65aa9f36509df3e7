//! Printing a ranking in chat.

use bevy_ecs::world::World;

use super::call::Sender;
use crate::saving::Board;
use crate::stats::rankings::{refresh_then, rows};
use crate::text::Styled;
use crate::text::messages::notice;

const PRINTED_ROWS: u32 = 10;

/// Prints one page, with each value as `show` words it.
pub fn print(
    world: &mut World,
    sender: Sender,
    title: Styled,
    board: Board,
    page: i64,
    show: impl Fn(&World, i64) -> String + Send + Sync + 'static,
) {
    let skip = (page - 1) as u32 * PRINTED_ROWS;
    let probed = board.clone();
    refresh_then(
        world,
        |world| {
            rows(world, probed, skip, PRINTED_ROWS);
        },
        move |world| {
            let Some(rows) = rows(world, board, skip, PRINTED_ROWS).map(<[_]>::to_vec) else {
                return sender.refuse(world, notice("core.store.busy"));
            };
            sender.reply(
                world,
                notice("core.ranking.header")
                    .with("title", title)
                    .with("page", page),
            );
            if rows.is_empty() {
                sender.reply(world, notice("core.ranking.empty"));
            }
            for (position, row) in (skip + 1..).zip(rows) {
                let line = notice("core.ranking.row")
                    .with("position", position)
                    .with("name", row.name);
                sender.reply(world, line.with("value", show(world, row.value)));
            }
        },
    );
}
