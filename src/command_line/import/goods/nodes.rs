//! Other plugins' permission nodes as ours. None allows more here than it did there.

/// A node after `essentials.`, and the commands here that it opens. Where ours also works on other
/// players, only the node that did so too is listed.
const ESSENTIALS_COMMANDS: [(&str, &str); 36] = [
    ("back", "back"),
    ("delhome", "delhome"),
    ("home", "home homes"),
    ("ignore", "ignore"),
    ("kit", "kit"),
    ("list", "list"),
    ("msg", "tell"),
    ("seen", "seen"),
    ("sethome", "sethome"),
    ("spawn", "spawn"),
    ("tpa", "tpa"),
    ("tpaccept", "tpaccept"),
    ("tpdeny", "tpdeny"),
    ("warp", "warp"),
    ("worth", "worth"),
    ("disposal", "trash"),
    ("ban", "ban"),
    ("banip", "banip"),
    ("broadcast", "broadcast"),
    ("clearinventory.others", "clear"),
    ("delwarp", "delwarp"),
    ("fly", "fly"),
    ("gamemode.others", "gamemode"),
    ("give", "give"),
    ("invsee", "invsee"),
    ("kick", "kick"),
    ("kill", "kill"),
    ("mute", "mute unmute"),
    ("setspawn", "setspawn"),
    ("setwarp", "setwarp"),
    ("tempban", "tempban"),
    ("time.set", "time"),
    ("tp.others", "tp"),
    ("unban", "pardon"),
    ("unbanip", "unbanip"),
    ("vanish", "vanish"),
];

const ESSENTIALS_OTHERS: [(&str, &str); 9] = [
    ("balance", "survivalcore.economy.balance"),
    ("balancetop", "survivalcore.economy.baltop"),
    ("pay", "survivalcore.economy.pay"),
    ("sell", "survivalcore.economy.sell"),
    ("eco", "survivalcore.economy.admin"),
    ("joinfullserver", "rungstone.join.full"),
    ("kits.*", "rungstone.kit.*"),
    ("warps.*", "rungstone.warp.*"),
    ("sethome.multiple.unlimited", "rungstone.homes.100"),
];

pub(crate) struct NodeNames {
    /// EssentialsX's `sethome-multiple`: each tier, with how many homes it allows.
    pub(crate) home_tiers: Vec<(String, u32)>,
}

impl Default for NodeNames {
    fn default() -> Self {
        Self {
            home_tiers: vec![("default".to_owned(), 3)],
        }
    }
}

impl NodeNames {
    /// Each node after `essentials.` with one of ours that it stands for.
    pub(crate) fn of_essentials(&self) -> Vec<(String, String)> {
        let mut pairs = Vec::new();
        for (node, commands) in ESSENTIALS_COMMANDS {
            for command in commands.split(' ') {
                pairs.push((node.to_owned(), format!("rungstone.command.{command}")));
            }
        }
        pairs.extend(ESSENTIALS_OTHERS.map(|(node, ours)| (node.into(), ours.into())));
        for (tier, homes) in &self.home_tiers {
            let ours = format!("rungstone.homes.{}", homes.min(&100));
            pairs.push(match tier.as_str() {
                "default" => ("sethome.multiple".to_owned(), ours),
                _ => (format!("sethome.multiple.{tier}"), ours),
            });
        }
        pairs
    }

    /// A node that has no equivalent stays as it is, since an imported menu may ask for it.
    pub(crate) fn translate(&self, node: &str) -> Vec<String> {
        let node = node.trim().to_lowercase();
        let vanilla = ["minecraft.command.", "bukkit.command."];
        let ours = match vanilla.iter().find_map(|start| node.strip_prefix(start)) {
            Some("msg") => vec!["rungstone.command.tell".to_owned()],
            Some("teleport") => vec!["rungstone.command.tp".to_owned()],
            // Here that would also be /lp and the like.
            Some("*") => Vec::new(),
            Some(command) => vec![format!("rungstone.command.{command}")],
            None => match node.strip_prefix("essentials.") {
                Some(rest) => self.translate_essentials(rest),
                None if node == "rankup.rankup" => vec!["survivalcore.rankup".to_owned()],
                None => Vec::new(),
            },
        };
        if ours.is_empty() { vec![node] } else { ours }
    }

    fn translate_essentials(&self, node: &str) -> Vec<String> {
        for (theirs, ours) in [("kits.", "kit"), ("warps.", "warp")] {
            if let Some(id) = node.strip_prefix(theirs) {
                return vec![format!("rungstone.{ours}.{id}")];
            }
        }
        let covers = |known: &str| match node.strip_suffix('*') {
            Some(start) => known.starts_with(start),
            None => known == node,
        };
        let pairs = self.of_essentials().into_iter();
        let covered = pairs.filter(|(known, _)| covers(known));
        covered.map(|(_, ours)| ours).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_for_oneself_opens_no_command_that_works_on_others() {
        let names = NodeNames::default();
        for own in ["essentials.clearinventory", "essentials.gamemode"] {
            assert_eq!(names.translate(own), [own]);
        }
        assert_eq!(
            names.translate("essentials.gamemode.*"),
            ["rungstone.command.gamemode"]
        );
        let all = names.translate("essentials.*");
        assert!(all.contains(&"rungstone.kit.*".to_owned()));
        assert!(!all.contains(&"rungstone.command.op".to_owned()));
    }
}
