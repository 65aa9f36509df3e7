//! Each player's time played, from the world's statistics.

use std::path::Path;

use serde_json::Value;

use crate::command_line::import::files;
use crate::command_line::import::players::Players;
use crate::command_line::import::report::Report;

const FOLDERS: [&str; 2] = ["stats", "players/stats"];
/// The places of the ticks played since 1.17, since 1.13, and before.
const TICKS_PLAYED: [&str; 3] = [
    "/stats/minecraft:custom/minecraft:play_time",
    "/stats/minecraft:custom/minecraft:play_one_minute",
    "/stat.playOneMinute",
];
const MILLIS_A_TICK: i64 = 50;

pub(crate) fn import_stats(world: &Path, players: &mut Players, report: &mut Report) {
    let paths = FOLDERS.map(|folder| files::list(&world.join(folder), &[".json"]));
    let read = |path: &Path| {
        let stats: Value = files::json(path)?;
        let ticks = TICKS_PLAYED
            .iter()
            .find_map(|at| stats.pointer(at)?.as_i64());
        Ok(ticks.unwrap_or(0).max(0).saturating_mul(MILLIS_A_TICK))
    };
    let mut count = 0;
    files::each_player(
        &paths.concat(),
        "reading statistics",
        report,
        read,
        |uuid, millis, _| {
            if let Some(player) = players.receiving(uuid, "stats") {
                player
                    .additions
                    .push(("playtime.millis".to_owned(), millis));
                count += 1;
            }
        },
    );
    report.count(count, "player", "with their time played");
}
