//! Schemas, with which an editor completes and checks the files.

use std::path::Path;

use rungstone_core::config::{self, Folder};
use serde_json::{Map, json};

use super::declared_keys;

const EDITOR_SETTINGS: &str = ".vscode/settings.json";

/// The schemas are replaced, since they go with this version. The editor's settings are the
/// owner's.
pub(super) fn write_schemas(dir: &Path) -> anyhow::Result<usize> {
    let folder = Folder::new(dir, []);
    // That folder has no YAML, so nothing that the owner has switched off is left out.
    let (report, shipped) = declared_keys::load(&dir.join("schemas"));
    let mut files = Map::new();
    for (pattern, schema) in config::schemas(&report, &shipped) {
        let name = pattern
            .trim_start_matches("modules/")
            .trim_end_matches(".yml")
            .trim_end_matches("/*");
        let path = format!("schemas/{}.json", name.replace('/', "."));
        folder.replace(&path, &schema.to_string())?;
        files.insert(path, pattern.into());
    }
    if !dir.join(EDITOR_SETTINGS).try_exists()? {
        let settings = json!({"yaml.schemas": files});
        folder.replace(EDITOR_SETTINGS, &format!("{settings:#}\n"))?;
    }
    Ok(files.len())
}
