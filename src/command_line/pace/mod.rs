//! `rungstone pace`: how the owner's game will play. A model player goes through the real modules,
//! with the owner's files, on a clock that runs as fast as the machine can.
//!
//! - `sandbox` is that server, and the record of what it pays.
//! - `scouting` measures what each field, mine and pen gives.
//! - `story` is what became of the player, and `player` plays it out.
//! - `findings` looks through the story for what would spoil a game.
//! - `tables` words it all, for `text` to print and `html` to draw with `charts`.

mod charts;
mod findings;
mod html;
mod player;
mod sandbox;
mod scouting;
mod story;
mod tables;
mod text;

use std::path::Path;

use anyhow::Context;
use tracing::subscriber::NoSubscriber;

use super::arguments::PaceFlags;
use super::folder;
use super::output::say;
use super::settings::{Flags, Settings};

pub(super) fn run(dir: &Path, flags: &PaceFlags) -> anyhow::Result<()> {
    folder::require_existing(dir)?;
    let (settings, _) = Settings::read(dir, Flags::default());
    folder::report(dir, settings.plugins(dir).check())?;

    // The model server's log would only confuse.
    let _silence = tracing::subscriber::set_default(NoSubscriber::new());
    let places = scouting::scout(dir)?;
    anyhow::ensure!(
        !places.is_empty(),
        "no region in modules/world/config.yml has `regrow`, `refill` or `mobs`, so there is nowhere to earn"
    );
    let story = player::play(dir, &places, flags)?;
    let report = tables::report(&story, flags);
    say(text::render(&report));
    if let Some(file) = &flags.html {
        std::fs::write(file, html::render(&report, &story))
            .with_context(|| format!("cannot write {}", file.display()))?;
        say(format!("\nThe charts are in {}.", file.display()));
    }
    Ok(())
}
