//! LuckPerms' data in any of its forms, as lists of nodes.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use flate2::read::GzDecoder;
use rungstone_core::config::Node;
use serde::Deserialize;

use crate::command_line::import::files;
use crate::command_line::import::report::Report;

const MAX_EXPORT_BYTES: u64 = 1 << 30;
const STORED_AS: [&str; 2] = [".yml", ".json"];
const NAME_KEYS: [&str; 5] = ["permission", "group", "prefix", "suffix", "key"];

#[derive(Default, Deserialize)]
pub(crate) struct Data {
    pub(super) groups: BTreeMap<String, Holder>,
    /// By UUID.
    #[serde(default)]
    pub(super) users: BTreeMap<String, Holder>,
}

/// A group or a user.
#[derive(Default, Deserialize)]
pub(super) struct Holder {
    pub(super) username: Option<String>,
    #[serde(default)]
    pub(super) nodes: Vec<LpNode>,
}

/// Its key carries its data: the parent `vip` is `group.vip`, and a prefix is `prefix.10.[VIP]`.
#[derive(Deserialize)]
pub(super) struct LpNode {
    pub(super) key: String,
    value: Option<bool>,
    /// In seconds since 1970.
    expiry: Option<i64>,
    #[serde(default)]
    context: BTreeMap<String, serde_json::Value>,
}

impl LpNode {
    pub(super) fn is_denial(&self) -> bool {
        self.value == Some(false)
    }

    pub(super) fn ends_millis(&self) -> Option<i64> {
        let seconds = self.expiry.filter(|&seconds| seconds > 0)?;
        Some(seconds.saturating_mul(1000))
    }

    pub(super) fn is_for_one_place(&self) -> bool {
        self.context.values().any(|value| value != "global")
    }

    pub(super) fn is_pattern(&self) -> bool {
        let key = self.key.to_lowercase();
        let is_text = ["prefix.", "suffix.", "meta.", "displayname."].map(|it| key.starts_with(it));
        key.starts_with("r=") || (key.contains(['(', '{']) && !is_text.contains(&true))
    }
}

impl Data {
    /// `path` is an export, a storage folder such as `yaml-storage`, or the `groups` in that.
    pub(crate) fn read(path: &Path, report: &mut Report) -> anyhow::Result<Self> {
        if path.is_file() {
            return read_export(path).with_context(|| path.display().to_string());
        }
        let inner = path.join("groups");
        let groups = files::list(if inner.is_dir() { &inner } else { path }, &STORED_AS);
        ensure!(
            !groups.is_empty(),
            "{} has no files of groups, and is no export",
            path.display()
        );
        let mut data = Self::default();
        for path in groups {
            // Without one of the groups, a denial of its could be lost.
            let failed = |cause| anyhow::anyhow!("{}: {cause}", path.display());
            let file = Node::read_foreign(&path).map_err(failed)?;
            let name = file.get("name").text().map(str::to_owned);
            let name = name.unwrap_or_else(|| files::stem(&path));
            data.groups.insert(name, Holder::of(&file));
        }
        files::each_player(
            &files::list(&path.join("users"), &STORED_AS),
            "reading permissions",
            report,
            |path| Node::read_foreign(path).map(|file| Holder::of(&file)),
            |uuid, user, _| _ = data.users.insert(uuid.to_string(), user),
        );
        Ok(data)
    }

    /// The storage folder that the plugin uses, or else its newest export that can be read.
    pub(crate) fn find(plugin: &Path, report: &mut Report) -> Option<Self> {
        let config = files::yaml(&plugin.join("config.yml"), report);
        let method = config.get("storage-method").text().unwrap_or("yaml");
        let storage = plugin.join(format!("{}-storage", method.to_lowercase()));
        let mut sources = files::list(plugin, &[".json", ".json.gz"]);
        sources.sort_by_key(|path: &PathBuf| path.metadata().and_then(|it| it.modified()).ok());
        sources.extend(Some(storage).filter(|folder| folder.is_dir()));
        for source in sources.iter().rev() {
            match Self::read(source, report) {
                Ok(data) => {
                    report.came(format!("permissions from {}", source.display()));
                    return Some(data);
                }
                Err(cause) => report.left(format!("{cause:#}")),
            }
        }
        if plugin.is_dir() {
            report.left(
                "LuckPerms' groups and users, and so players' ranks. Run `/lp export` on the old \
                 server, and import again",
            );
        }
        None
    }
}

fn read_export(path: &Path) -> anyhow::Result<Data> {
    let file = File::open(path)?;
    let json: Box<dyn Read> = match path.extension().is_some_and(|ending| ending == "gz") {
        true => Box::new(GzDecoder::new(file)),
        false => Box::new(file),
    };
    serde_json::from_reader(BufReader::new(json.take(MAX_EXPORT_BYTES)))
        .context("it is not a whole export of at most 1 GiB")
}

impl Holder {
    fn of(file: &Node) -> Self {
        let mut nodes = Vec::new();
        for list in ["permissions", "parents", "prefixes", "suffixes", "meta"] {
            nodes.extend(file.get(list).items().iter().map(|it| stored(list, it)));
        }
        Self {
            username: file.get("name").text().map(str::to_owned),
            nodes,
        }
    }
}

/// Reads `name`, `name: value`, `name: {value: …}`, or `{permission: name, value: …}`.
fn stored(list: &str, item: &Node) -> LpNode {
    let (name, details) = match item.entries() {
        [] => (item.text(), item),
        [(name, details)] if !NAME_KEYS.contains(&name.as_str()) => (Some(name.as_str()), details),
        _ => (NAME_KEYS.iter().find_map(|key| item.get(key).text()), item),
    };
    let name = name.unwrap_or_default();
    let value = details.get("value").or(details).text().unwrap_or_default();
    let priority = details.get("priority").text().unwrap_or("0");
    let mut context = BTreeMap::new();
    for (key, place) in details.entries() {
        if ["server", "world", "context"].contains(&key.as_str()) && !place.is_empty() {
            context.insert(key.clone(), place.text().into());
        }
    }
    LpNode {
        key: match list {
            "parents" => format!("group.{name}"),
            "prefixes" => format!("prefix.{priority}.{name}"),
            "suffixes" => format!("suffix.{priority}.{name}"),
            "meta" if name == "weight" => format!("weight.{value}"),
            "meta" => format!("meta.{name}.{value}"),
            _ => name.to_owned(),
        },
        value: Some(!value.eq_ignore_ascii_case("false")),
        expiry: details.get("expiry").parsed(),
        context,
    }
}
