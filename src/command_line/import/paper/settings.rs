//! `server.properties`, as `server.yml`.

use std::collections::HashMap;
use std::path::Path;

use java_properties::PropertiesIter;
use rungstone_core::config::Node;

use crate::command_line::import::files;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

/// Keys that mean the same here, with our names and the numbers that we allow.
const NUMBERS: [(&str, &str, i64, i64); 3] = [
    ("max-players", "max-players", 0, 100_000),
    ("view-distance", "view-distance", 2, 32),
    (
        "network-compression-threshold",
        "compression-threshold",
        -1,
        1_000_000,
    ),
];

#[derive(Default)]
pub(crate) struct Properties(HashMap<String, String>);

impl Properties {
    pub(crate) fn read(old_server: &Path, report: &mut Report) -> Self {
        let path = old_server.join("server.properties");
        let parse = |text: Option<String>| {
            let text = text.unwrap_or_default();
            let mut all = HashMap::new();
            PropertiesIter::new_with_encoding(text.as_bytes(), encoding_rs::UTF_8)
                .read_into(|key, value| _ = all.insert(key, value))
                .map_err(|cause| cause.to_string())?;
            Ok(Self(all))
        };
        files::text(&path).and_then(parse).unwrap_or_else(|cause| {
            files::unreadable(&path, cause, report);
            Self::default()
        })
    }

    fn get(&self, key: &str) -> Option<&str> {
        let value = self.0.get(key)?.trim();
        Some(value).filter(|value| !value.is_empty())
    }

    pub(crate) fn world_name(&self) -> &str {
        self.get("level-name").unwrap_or("world")
    }

    pub(super) fn has_whitelist(&self) -> bool {
        self.get("white-list") == Some("true")
    }

    pub(crate) fn import(
        &self,
        old_server: &Path,
        stage: &Stage,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let mut values: Vec<(&str, Node)> = Vec::new();
        for (theirs, ours, least, most) in NUMBERS {
            let number = self.get(theirs).and_then(|it| it.parse::<i64>().ok());
            values.extend(number.map(|number| (ours, number.clamp(least, most).into())));
        }
        if let Some(motd) = self.get("motd") {
            let motd = motd.replace('§', "&");
            values.push(("motd", Vec::from_iter(motd.lines().take(2)).into()));
        }
        if let Some(port) = self.get("server-port") {
            let bind = match self.get("server-ip").unwrap_or("0.0.0.0") {
                host if host.contains(':') => format!("[{host}]:{port}"),
                host => format!("{host}:{port}"),
            };
            match bind.parse::<std::net::SocketAddr>() {
                Ok(_) => values.push(("bind", bind.into())),
                Err(_) => report.left(format!("the address {bind}. Set `bind` in server.yml")),
            }
        }
        if self.get("online-mode") == Some("false") {
            // Behind a proxy or a login plugin, `offline` would let anyone in under any name.
            report.left(format!(
                "`online-mode=false` of {}. Players keep what they had only if you set \
                 `authentication` in server.yml: `velocity` behind a proxy, or else `offline`, \
                 with which anyone may use any name",
                old_server.display()
            ));
        }
        report.count(values.len(), "setting", "in server.yml");
        let keyed = values.into_iter().map(|(key, value)| (vec![key], value));
        stage.edit("server.yml", keyed)
    }
}
