//! The operators, the whitelist, the bans, and the names that the server remembered.

use std::path::Path;

use rungstone_core::access::grants::OPERATOR;
use rungstone_core::model::time::Timestamp;
use rungstone_store::contract::{BAN_ENDS, BAN_REASON};
use serde::Deserialize;
use uuid::Uuid;

use super::settings::Properties;
use crate::command_line::import::files;
use crate::command_line::import::players::Players;
use crate::command_line::import::report::Report;

/// An operator here can do everything, as only one of this level could there.
const FULL_OPERATOR: u8 = 4;

#[derive(Deserialize)]
struct Listed {
    uuid: String,
    name: Option<String>,
    level: Option<u8>,
    reason: Option<String>,
    expires: Option<String>,
}

fn read(path: &Path, players: &mut Players, report: &mut Report) -> Vec<(Uuid, Listed)> {
    let all: Vec<Listed> = files::json(path).unwrap_or_else(|cause| {
        files::unreadable(path, cause, report);
        Vec::new()
    });
    let mut known = Vec::new();
    for listed in all {
        let Ok(uuid) = listed.uuid.parse() else {
            files::unreadable(path, format!("`{}` is no UUID", listed.uuid), report);
            continue;
        };
        players.call(uuid, listed.name.as_deref());
        known.push((uuid, listed));
    }
    known
}

pub(crate) fn import_lists(
    old_server: &Path,
    properties: &Properties,
    now: Timestamp,
    players: &mut Players,
    report: &mut Report,
) {
    let names = [
        "usercache.json",
        "ops.json",
        "whitelist.json",
        "banned-players.json",
    ];
    let [_, operators, whitelist, bans] =
        names.map(|name| read(&old_server.join(name), players, report));
    import_operators(operators, players, report);
    import_bans(bans, now, players, report);

    let mut count = 0;
    for (uuid, listed) in whitelist {
        if let Some(name) = listed.name
            && players.receiving(uuid, "whitelist").is_some()
        {
            let variable = format!("moderation.whitelisted.{}", name.to_lowercase());
            players.of_network.push((variable, 1));
            count += 1;
        }
    }
    report.count(count, "name", "on the whitelist");
    if properties.has_whitelist() {
        players
            .of_server
            .push(("moderation.whitelist".to_owned(), 1));
    }
}

fn import_operators(operators: Vec<(Uuid, Listed)>, players: &mut Players, report: &mut Report) {
    let mut count = 0;
    for (uuid, listed) in operators {
        if listed.level.is_some_and(|level| level < FULL_OPERATOR) {
            let name = listed.name.unwrap_or(listed.uuid);
            report.left(format!(
                "the operator {name}, whose level is below {FULL_OPERATOR}"
            ));
        } else if let Some(player) = players.receiving(uuid, "ops") {
            player.variables.push((OPERATOR.to_owned(), 1.into()));
            count += 1;
        }
    }
    report.count(count, "operator", "from ops.json");
}

fn import_bans(
    bans: Vec<(Uuid, Listed)>,
    now: Timestamp,
    players: &mut Players,
    report: &mut Report,
) {
    let mut count = 0;
    for (uuid, listed) in bans {
        // `forever`, and an end that cannot be read, is no end.
        let parse = |text| jiff::Timestamp::strptime("%Y-%m-%d %H:%M:%S %z", text).ok();
        let ends = listed.expires.and_then(parse).map(|it| it.as_millisecond());
        if ends.is_some_and(|ends| ends <= now.0) {
            continue;
        }
        if let Some(player) = players.receiving(uuid, "bans") {
            let reason = listed.reason.unwrap_or_default();
            player
                .variables
                .push((BAN_REASON.to_owned(), reason.into()));
            player
                .variables
                .extend(ends.map(|ends| (BAN_ENDS.to_owned(), ends.into())));
            count += 1;
        }
    }
    report.count(count, "ban", "from banned-players.json");
}
