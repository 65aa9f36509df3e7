//! Turns other plugins' files into ours, and lists what did not carry over. Nothing becomes cheaper
//! or more likely by it. Each module uses only those before it:
//!
//! 1. `report` is what the owner is told, and `files` reads the other server's files.
//! 2. `stage` is a copy of the server's files to work on, and `commit` puts it in their place.
//!    `new_folder` has the files that a new server starts from.
//! 3. `players` gathers what each player brings.
//! 4. `goods` translates items and permission nodes, and `commands` translates commands.
//! 5. `paper`, `essentials`, `luckperms`, `rankup3`, `crates` and `menus` each know one source.
//! 6. `server` imports all of those from one folder. Start reading there.

mod commands;
mod commit;
mod crates;
mod essentials;
mod files;
mod goods;
mod luckperms;
mod menus;
mod new_folder;
mod paper;
mod players;
mod rankup3;
mod report;
mod server;
mod stage;

use std::path::Path;

use self::commands::Judge;
use self::commit::Commit;
use self::goods::NodeNames;
use self::report::Report;
use self::stage::Stage;
use super::arguments::ImportSource;
use super::folder::write_defaults;
use super::output::say;

pub(super) fn run(source: ImportSource) -> anyhow::Result<()> {
    let report = match source {
        ImportSource::Server {
            folder,
            old_server,
            dry_run,
        } => server::import(&old_server, &folder.dir, dry_run)?,
        ImportSource::Rankup3 { folder, file } => import_files(&folder.dir, |stage, report| {
            rankup3::import(&file, stage, &Judge::of(stage), report)?;
            report.left("who has which rank. `rungstone import server` brings that");
            Ok(())
        })?,
        ImportSource::Luckperms { folder, groups } => {
            import_files(&folder.dir, |stage, report| {
                let data = luckperms::Data::read(&groups, report)?;
                luckperms::import_groups(&data, &NodeNames::default(), stage, report)?;
                report.left("users and tracks. `rungstone import server` brings users");
                Ok(())
            })?
        }
    };
    say(report);
    Ok(())
}

/// An import that leaves the database alone.
fn import_files(
    dir: &Path,
    convert: impl FnOnce(&Stage, &mut Report) -> anyhow::Result<()>,
) -> anyhow::Result<Report> {
    let stage = Stage::copy_of(dir)?;
    write_defaults(stage.dir())?;
    let mut report = Report::default();
    convert(&stage, &mut report)?;
    stage.check(&mut report)?;
    let mut commit = Commit::begin(dir)?;
    commit.add_files(&stage)?;
    commit.finish(&mut report, || Ok(()))?;
    Ok(report)
}
