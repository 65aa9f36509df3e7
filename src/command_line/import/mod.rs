//! Turns another plugin's files into ours, and lists what did not carry over.
//!
//! - `yaml` reads their files and quotes text for ours.
//! - `target` replaces one of the server's files.
//! - `luckperms` and `rankup3` are the importers. Each returns its losses: what it left behind.

mod luckperms;
mod rankup3;
mod target;
mod yaml;

use super::arguments::ImportSource;
use super::output::say;

pub(super) fn run(source: ImportSource) -> anyhow::Result<()> {
    let losses = match source {
        ImportSource::Rankup3 { folder, file } => rankup3::import(&file, &folder.dir)?,
        ImportSource::Luckperms { folder, groups } => luckperms::import(&groups, &folder.dir)?,
    };
    if !losses.is_empty() {
        say("not carried over:");
    }
    for loss in losses {
        say(format!("  {loss}"));
    }
    Ok(())
}
