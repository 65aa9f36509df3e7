//! Other plugins' crates. Without one of its prizes the others would be more likely, so a crate that
//! loses a prize or a limit arrives switched off.
//!
//! - `draft` is one of our crates while it is being made.
//! - `crazy` reads CrazyCrates, and `excellent` reads ExcellentCrates.

mod crazy;
mod draft;
mod excellent;

use std::path::Path;

use rungstone_core::config::Node;

pub(super) use self::excellent::crates_by_key;
use super::commands::Judge;
use super::files;
use super::paper::Map;
use super::report::Report;
use super::stage::Stage;

pub(super) fn import(
    plugins: &Path,
    map: &Map,
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<()> {
    let mut drafts = excellent::read_all(&plugins.join("ExcellentCrates"), map, judge, report);
    drafts.extend(crazy::read_all(
        &plugins.join("CrazyCrates"),
        map,
        judge,
        report,
    ));
    let mut crates = Node::section();
    for draft in drafts {
        let id = files::id_of(&draft.name);
        if !crates.get(&id).is_empty() {
            report.left(format!("a second crate called {id}"));
        } else if let Some(the_crate) = draft.finish(report) {
            crates.set(&id, the_crate);
        }
    }
    if !crates.is_empty() {
        report.left("the messages, broadcasts, holograms and animations of crates");
        report.left("players' crate keys, and what they have won of limited prizes");
    }
    report.count(
        crates.entries().len(),
        "crate",
        "in modules/crates/crates.yml",
    );
    stage.add("modules/crates/crates.yml", "crates", &crates)
}
