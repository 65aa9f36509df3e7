//! The server's folder: writing its default files, and printing the problems in them.

use std::path::Path;

use include_dir::{Dir, include_dir};
use rungstone_core::config::Folder;

use super::output::say;
use super::settings::Settings;
use crate::plugins::files_in;
use crate::{Error, Problem, Rungstone};

/// What only a new folder gets, in the place of shipped files that define nothing. An upgrade then
/// brings no prize, price or kit into a running game.
static STARTER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");
const SIGNS_OF_USE: [&str; 2] = ["modules/core/messages.yml", "rungstone.db"];

pub(super) fn require_existing(dir: &Path) -> anyhow::Result<()> {
    let name = dir.display();
    anyhow::ensure!(
        dir.is_dir() || !Path::new("server.yml").exists(),
        "{name} is not a folder; you are inside a server's folder, so add `--dir .`"
    );
    anyhow::ensure!(
        dir.is_dir(),
        "{name} is not a folder; name the server's with --dir, or make one with `rungstone init`"
    );
    Ok(())
}

/// Whether no server has been set up in the folder.
pub(super) fn is_new(dir: &Path) -> bool {
    !SIGNS_OF_USE.iter().any(|name| dir.join(name).exists())
}

/// Writes the files that are missing, and counts them.
pub(super) fn write_defaults(dir: &Path) -> anyhow::Result<usize> {
    let examples = match is_new(dir) {
        true => Folder::new(dir, files_in(&STARTER_FILES)).write_missing()?,
        false => 0,
    };
    Ok(examples + Rungstone::new(dir).write_defaults()? + Settings::folder(dir).write_missing()?)
}

/// Prints each problem with its line of the file. Fails if one is an error, and otherwise counts
/// them.
pub(super) fn report(dir: &Path, problems: Vec<Problem>) -> Result<usize, Error> {
    for of_file in problems.chunk_by(|one, next| one.file == next.file) {
        let has_lines = of_file.iter().any(|problem| problem.line.is_some());
        let text = has_lines.then(|| quotable_text(dir, &of_file[0].file));
        let text = text.unwrap_or_default();
        let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
        for problem in of_file {
            if let Some(number) = problem.line
                && let Some(line) = lines.get(number - 1)
            {
                say(format!("{problem}\n{number:>6} | {line:.120}"));
            } else {
                say(problem);
            }
        }
    }
    if problems.iter().any(Problem::is_error) {
        return Err(Error::Files(problems));
    }
    Ok(problems.len())
}

fn quotable_text(dir: &Path, file: &str) -> String {
    // It holds passwords.
    if file == "server.yml" {
        return String::new();
    }
    std::fs::read_to_string(dir.join(file)).unwrap_or_default()
}
