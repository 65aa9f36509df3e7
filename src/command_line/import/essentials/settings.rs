//! EssentialsX's `config.yml`.

use std::path::{Path, PathBuf};

use rungstone_core::config::Node;

use crate::command_line::import::commands::Judge;
use crate::command_line::import::files;
use crate::command_line::import::goods::NodeNames;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

pub(crate) struct Essentials {
    pub(super) folder: PathBuf,
    pub(super) config: Node,
}

impl Essentials {
    pub(crate) fn find(plugins: &Path, report: &mut Report) -> Option<Self> {
        let folder = Some(plugins.join("Essentials")).filter(|folder| folder.is_dir())?;
        let config = files::yaml(&folder.join("config.yml"), report);
        Some(Self { folder, config })
    }

    pub(crate) fn node_names(&self) -> NodeNames {
        let tiers = self.config.get("sethome-multiple").entries().iter();
        let tier = |(name, homes): &(String, Node)| Some((name.to_lowercase(), homes.parsed()?));
        let home_tiers: Vec<_> = tiers.filter_map(tier).collect();
        match home_tiers.is_empty() {
            true => NodeNames::default(),
            false => NodeNames { home_tiers },
        }
    }

    /// What `command-costs` charges for one of these names, such as `kit-tools` or `kit`.
    pub(super) fn cost(&self, names: [&str; 2]) -> Option<String> {
        let costs = self.config.get("command-costs");
        let cost = names.into_iter().find_map(|name| costs.get(name).text())?;
        let exact = files::amount(cost);
        // A cost that cannot be read is kept as it is, and then locks what it is for.
        Some(exact.map_or(cost.to_owned(), |it| files::rounded_up(it, 2).to_string()))
    }

    /// What a player has whose file names no balance.
    pub(super) fn starting_balance(&self) -> &str {
        self.config.get("starting-balance").text().unwrap_or("0")
    }

    /// The currency's symbol, and what a new player is given. The kits must have been imported.
    pub(crate) fn import_start(
        &self,
        stage: &Stage,
        judge: &Judge,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let symbol = self.config.get("currency-symbol");
        if let Some(currency) = judge
            .currency()
            .filter(|_| symbol.text().is_some_and(|it| !it.is_empty()))
        {
            let key = vec!["currencies", &currency.id, "symbol"];
            stage.edit("modules/economy/config.yml", [(key, symbol.clone())])?;
        }

        let mut welcome = Vec::new();
        let money = files::amount(self.starting_balance()).unwrap_or_default();
        let money = files::rounded_down(money, judge.decimals());
        if !money.is_zero() {
            welcome.push((vec!["first-join", "money"], money.to_string().into()));
        }
        for kit in self
            .config
            .at("newbies.kit")
            .lines()
            .iter()
            .filter(|it| !it.is_empty())
        {
            match judge.command(&format!("kit {} %player%", files::id_of(kit)), &[]) {
                Ok(command) => welcome.push((vec!["first-join", "commands"], vec![command].into())),
                Err(_) => report.left(format!("the kit {kit} for new players")),
            }
        }
        stage.edit("modules/welcome/config.yml", welcome)
    }

    /// With `has_groups`, the imported groups alone say who may use EssentialsX's commands.
    pub(crate) fn import(
        &self,
        has_groups: bool,
        stage: &Stage,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let disabled = self.config.get("disabled-commands").lines();
        let is_on = |command: &str| !disabled.iter().any(|it| it.eq_ignore_ascii_case(command));
        let travel = [
            ("homes", i64::from(is_on("sethome")).into()),
            ("tpa", is_on("tpa").into()),
            ("back", is_on("back").into()),
        ];
        let travel = travel.map(|(key, value): (_, Node)| (vec![key], value));
        stage.edit("modules/travel/config.yml", travel)?;

        for key in ["teleport-delay", "teleport-cooldown"] {
            if self
                .config
                .get(key)
                .parsed::<f64>()
                .is_some_and(|it| it > 0.0)
            {
                report.left(format!("`{key}` of EssentialsX"));
            }
        }

        let mut paid = Vec::new();
        for (name, _) in self.config.get("command-costs").entries() {
            if !name.starts_with("kit") && !name.starts_with("warp") {
                report.locked(
                    format!("/{name}"),
                    "only kits and warps can have a cost here",
                );
                paid.push(name.to_lowercase());
            }
        }
        let declared = stage.read("plugin.yml");
        let is_open = |node: &str| {
            declared
                .get("permissions")
                .get(node)
                .get("default")
                .is_true()
        };
        let mut nodes = self.node_names().of_essentials();
        nodes.retain(|(theirs, ours)| is_open(ours) && (has_groups || paid.contains(theirs)));
        let closed = nodes
            .iter()
            .map(|(_, ours)| (vec!["permissions", ours, "default"], "op".into()));
        stage.edit("plugin.yml", closed)
    }
}
