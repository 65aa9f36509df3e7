//! LuckPerms' users: their groups and nodes, for good or until a time.

use std::collections::BTreeMap;

use rungstone_core::access::grants::Grant;
use rungstone_core::model::time::Timestamp;
use rungstone_store::Newcomer;

use super::data::{Data, Holder};
use super::groups::refuse_denied_pattern;
use crate::command_line::import::files::id_of;
use crate::command_line::import::goods::NodeNames;
use crate::command_line::import::players::Players;
use crate::command_line::import::report::{Report, counted};

/// `place` is told the groups that each player has for good, to give them their rank.
pub(crate) fn import_users(
    data: Data,
    names: &NodeNames,
    now: Timestamp,
    players: &mut Players,
    report: &mut Report,
    mut place: impl FnMut(&mut Newcomer, &[String]),
) -> anyhow::Result<()> {
    let mut count = 0;
    let mut lost = 0;
    for (uuid, user) in data.users {
        let Ok(uuid) = uuid.parse() else {
            report.left(format!("the LuckPerms user `{uuid}`, which is no UUID"));
            continue;
        };
        players.call(uuid, user.username.as_deref());
        let Some(player) = players.receiving(uuid, "luckperms") else {
            continue;
        };
        let grants = Grants::of(&user, names, now)?;
        place(player, &grants.lasting_groups);
        let variables = grants.variables.into_iter();
        player
            .variables
            .extend(variables.map(|(name, value)| (name, value.into())));
        count += 1;
        lost += grants.lost;
    }
    report.count(count, "player", "with their groups and nodes");
    if lost > 0 {
        report.left(format!(
            "{} of single players: prefixes, meta, patterns, and grants for one world or server",
            counted(lost, "node")
        ));
    }
    Ok(())
}

#[derive(Default)]
struct Grants {
    variables: BTreeMap<String, i64>,
    lasting_groups: Vec<String>,
    lost: usize,
}

impl Grants {
    fn of(user: &Holder, names: &NodeNames, now: Timestamp) -> anyhow::Result<Self> {
        let mut grants = Self::default();
        for node in &user.nodes {
            let ends = node.ends_millis();
            let is_denial = node.is_denial();
            if ends.is_some_and(|ends| ends <= now.0) {
                continue;
            }
            if node.is_pattern() {
                refuse_denied_pattern(user.username.as_deref().unwrap_or("a player"), node)?;
            }
            let is_kept = !node.is_pattern() && (is_denial || !node.is_for_one_place());
            match node.key.split_once('.').unwrap_or_default() {
                ("group", "default") => {}
                ("group", name) if is_kept && !is_denial => {
                    let id = id_of(name);
                    grants.add(Grant::Group(&id), ends, false);
                    grants.lasting_groups.extend(ends.is_none().then_some(id));
                }
                ("group" | "prefix" | "suffix" | "meta" | "weight", _) => grants.lost += 1,
                _ if is_kept => {
                    for ours in names.translate(&node.key) {
                        grants.add(Grant::Node(&ours), ends, is_denial);
                    }
                }
                _ => grants.lost += 1,
            }
        }
        Ok(grants)
    }

    /// A denial is stored as a negative number, and wins over a grant of the same node.
    fn add(&mut self, grant: Grant, ends: Option<i64>, is_denial: bool) {
        let (lasting, timed) = grant.variables();
        let (name, size) = ends.map_or((lasting, 1), |ends| (timed, ends));
        let value = if is_denial { -size } else { size };
        let known = self.variables.entry(name).or_insert(value);
        *known = match *known < 0 || is_denial {
            true => value.min(*known),
            false => value.max(*known),
        };
    }
}
