//! Chunks that players claim. The world asks here before a block outside its regions changes.
//!
//! - `settings` reads `config.yml`.
//! - `deeds` stores who owns each chunk, and whom they trust.
//! - `borders` shows where a claim begins.
//! - `commands` has `/claim`, `/unclaim`, `/claims`, `/trust` and `/untrust`.

mod borders;
mod commands;
mod deeds;
mod settings;

use rungstone_core::access::ground::LandRules;
use rungstone_core::prelude::*;

pub(crate) struct LandPlugin;

impl Plugin for LandPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("land")
            .add_progress("land", &["land."])
            .add_config::<settings::Settings>()
            .add_commands(commands::all())
            .add_placeholders(commands::placeholders())
            .add_counters(|_| vec![commands::CLAIMED.to_owned()])
            .insert_resource(LandRules {
                owner_at: deeds::owner_at,
                check_trust: deeds::check_trust,
            })
            .on(deeds::wipe)
            .on(borders::greet_on_entry)
            .on(borders::keep_showing);
    }
}
