//! The part of `rungstone check` that reads the owner's map.

use bevy_app::App;
use indicatif::{ProgressBar, ProgressStyle};
use rungstone_world::{MapReport, check_map};

use crate::Rungstone;

const BAR: &str = "reading the map {wide_bar} {pos} of {len} chunks";

/// On a terminal it shows a progress bar meanwhile.
pub(super) fn check(plugins: &Rungstone) -> anyhow::Result<MapReport> {
    let mut app = App::new();
    plugins.load(&mut app);
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template(BAR)?);
    let report = check_map(&app.world, &|total| {
        bar.set_length(total);
        bar.inc(1);
    });
    bar.finish_and_clear();
    Ok(report)
}
