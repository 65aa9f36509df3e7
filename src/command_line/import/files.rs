//! Reading the other server's files. One that cannot be read is named in the report.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rungstone_core::config::{Folder, Node};
use rungstone_core::model::number;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::report::Report;

const FILES_AT_ONCE: usize = 2000;
const MAX_ID_BYTES: usize = 64;

pub(super) fn unreadable(path: &Path, cause: impl Display, report: &mut Report) {
    report.left(format!("{}: {cause}", path.display()));
}

/// Null if the file is not there, or cannot be read.
pub(super) fn yaml(path: &Path, report: &mut Report) -> Node {
    if !path.exists() {
        return Node::Null;
    }
    Node::read_foreign(path).unwrap_or_else(|cause| {
        unreadable(path, cause, report);
        Node::Null
    })
}

/// `None` if the file is not there.
pub(super) fn text(path: &Path) -> Result<Option<String>, String> {
    let text = Folder::default().read(&path.to_string_lossy())?;
    Ok(text.map(|text| text.trim_start_matches('\u{feff}').to_owned()))
}

/// The default if the file is not there.
pub(super) fn json<T: DeserializeOwned + Default>(path: &Path) -> Result<T, String> {
    let parse = |text: String| serde_json::from_str(&text).map_err(|cause| cause.to_string());
    text(path)?.map_or(Ok(T::default()), parse)
}

/// The files of a folder whose names have one of these endings, in the order of their names.
pub(super) fn list(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && endings.iter().any(|ending| name.ends_with(ending))
    };
    let mut paths: Vec<_> = entries.map(|it| it.path()).filter(is_wanted).collect();
    paths.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    paths
}

/// The entry of `folder` that has this name in any case, as Windows would find it.
pub(super) fn child(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    let is_it = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    match exact.exists() {
        true => exact,
        false => list(folder, &[""]).into_iter().find(is_it).unwrap_or(exact),
    }
}

pub(super) fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// It is drawn only on a terminal.
pub(super) fn progress_bar(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len}");
    ProgressBar::new(total as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Reads files that are each named after a player's UUID, on every core, and hands them to `take`.
pub(super) fn each_player<T: Send>(
    paths: &[PathBuf],
    doing: &'static str,
    report: &mut Report,
    read: impl Fn(&Path) -> Result<T, String> + Sync,
    mut take: impl FnMut(Uuid, T, &mut Report),
) {
    let bar = progress_bar(doing, paths.len());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let read_one = |path: &PathBuf| {
        let uuid = stem(path).parse().map_err(|_| "its name is no UUID")?;
        Ok::<_, String>((uuid, read(path)?))
    };
    for batch in paths.chunks(FILES_AT_ONCE) {
        let results: Vec<_> = std::thread::scope(|scope| {
            let shares = batch.chunks(batch.len().div_ceil(threads));
            let start =
                |share| scope.spawn(move || Vec::from_iter(<[_]>::iter(share).map(read_one)));
            let workers: Vec<_> = shares.map(start).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        for (path, result) in batch.iter().zip(results) {
            match result {
                Ok((uuid, player)) => take(uuid, player, report),
                Err(cause) => unreadable(path, cause, report),
            }
        }
        bar.inc(batch.len() as u64);
    }
}

/// Makes one of our ids from a name.
pub(super) fn id_of(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-+".contains(letter);
    let mut id = name
        .trim()
        .to_lowercase()
        .replace(|letter| !is_allowed(letter), "_");
    id.truncate(id.floor_char_boundary(MAX_ID_BYTES));
    id
}

/// Reads a number such as `1.5k` or `1e6`.
pub(super) fn amount(text: &str) -> Result<Decimal, String> {
    number::unsigned(text).or_else(|error| {
        let scientific = Decimal::from_scientific(text.trim()).ok();
        let scientific = scientific.filter(Decimal::is_sign_positive);
        scientific.ok_or_else(|| error.about(text))
    })
}

/// For what a player pays.
pub(super) fn rounded_up(amount: Decimal, decimals: u32) -> Decimal {
    let rounded = amount.round_dp_with_strategy(decimals, RoundingStrategy::AwayFromZero);
    rounded.normalize()
}

/// For what a player is paid.
pub(super) fn rounded_down(amount: Decimal, decimals: u32) -> Decimal {
    amount.trunc_with_scale(decimals).normalize()
}
