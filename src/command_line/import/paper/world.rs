//! The old server's main world, which becomes the base world.

use std::path::{Path, PathBuf};

use crate::command_line::import::commit::Commit;
use crate::command_line::import::files;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::{Stage, copy_file};

/// Where the game has kept the overworld's chunks. Players' files, which hold no map, stay behind.
const REGION_FOLDERS: [&str; 2] = ["region", "dimensions/minecraft/overworld/region"];

pub(crate) struct Map {
    /// As the old server's plugins call it.
    pub(crate) name: String,
    /// Its folder here.
    pub(crate) base: String,
    pub(crate) folder: PathBuf,
    regions: Vec<PathBuf>,
}

impl Map {
    pub(crate) fn find(old_server: &Path, name: &str) -> Self {
        let folder = old_server.join(name);
        let regions =
            REGION_FOLDERS.map(|inner| files::list(&folder.join(inner), &[".mca", ".mcc"]));
        Self {
            name: name.to_owned(),
            base: format!("imported-{}", files::id_of(name)),
            folder,
            regions: regions.concat(),
        }
    }

    pub(crate) fn exists(&self) -> bool {
        !self.regions.is_empty()
    }

    /// Whether a place in a world of this name is on this map.
    pub(crate) fn is_called(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| name.trim().eq_ignore_ascii_case(&self.name))
    }

    pub(crate) fn import(&self, stage: &Stage, report: &mut Report) -> anyhow::Result<()> {
        let Self { name, base, .. } = self;
        if !self.exists() {
            report.left(format!(
                "a map, since no region files are in a folder `{name}`. Homes, warps and crate blocks \
                 work once that world is the `base`, in a folder called `{base}`"
            ));
            return Ok(());
        }
        report.came(format!("the world `{name}`, as `{base}`"));
        report.left("other worlds, and the inventories, chests, experience and mobs of this one");
        stage.edit("modules/world/config.yml", [(vec!["base"], base.into())])
    }

    /// A copy that an earlier import made stays, since players' changes lie over it.
    pub(crate) fn copy(&self, dir: &Path, commit: &mut Commit) -> anyhow::Result<()> {
        if !self.exists() || dir.join(&self.base).exists() {
            return Ok(());
        }
        let copy = commit.place_for(self.base.as_ref());
        let level = Some(self.folder.join("level.dat")).filter(|path| path.exists());
        let bar = files::progress_bar("copying the world", self.regions.len());
        for path in bar.wrap_iter(self.regions.iter()).chain(&level) {
            commit.go_on()?;
            copy_file(path, &copy.join(path.strip_prefix(&self.folder)?))?;
        }
        Ok(())
    }
}
