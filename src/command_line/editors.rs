//! Schemas, with which an editor completes and checks the files.

use std::path::Path;

use bevy_app::App;
use rungstone_core::config::{self, Folder, Loader};
use rungstone_core::manifest::Manifest;
use serde_json::{Map, json};

use super::settings::{Flags, Settings};
use crate::{Language, Rungstone};

const EDITOR_SETTINGS: &str = ".vscode/settings.json";

/// The schemas are replaced, since they go with this version. The editor's settings are the
/// owner's.
pub(super) fn write_schemas(dir: &Path) -> anyhow::Result<usize> {
    let (mut app, folder) = (App::new(), Folder::new(dir, []));
    // The shipped files alone, so that nothing that the owner has switched off is left out.
    Rungstone::new(dir.join("schemas"))
        .with_world()
        .language(Language::Auto)
        .load(&mut app);
    let server = |loader: &Loader| _ = Settings::load(loader, dir, Flags::default());
    let schemas = config::schemas(&app.world, &[&server, &|loader| _ = Manifest::read(loader)]);
    let mut files = Map::new();
    for (pattern, mut schema) in schemas {
        let name = pattern
            .trim_start_matches("modules/")
            .trim_end_matches(".yml")
            .trim_end_matches("/*");
        let path = format!("schemas/{}.json", name.replace('/', "."));
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        folder.replace(&path, &schema.to_string())?;
        files.insert(path, pattern.into());
    }
    if !dir.join(EDITOR_SETTINGS).try_exists()? {
        folder.replace(
            EDITOR_SETTINGS,
            &format!("{:#}\n", json!({"yaml.schemas": files})),
        )?;
    }
    Ok(files.len())
}
