//! Reads `config.yml` and `rewards.yml` in `modules/playtime`.

use std::time::Duration;

use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;

#[derive(Default)]
pub(super) struct Rewards {
    /// Soonest first.
    pub(super) all: Vec<Reward>,
    pub(super) afk_after: Duration,
    pub(super) notify_on_login: bool,
    pub(super) notify_on_unlock: bool,
}

pub(super) struct Reward {
    pub(super) id: String,
    pub(super) card: Card,
    /// How long a player must have played.
    pub(super) time: Duration,
    pub(super) actions: Actions,
    pub(super) is_automatic: bool,
}

impl Config for Rewards {
    fn load(loader: &Loader) -> Self {
        let (mut rewards, all_automatic) = loader.read(
            "modules/playtime/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let settings = file.get("settings");
                let rewards = Self {
                    all: Vec::new(),
                    afk_after: settings.get("afk-after").or_default(),
                    notify_on_login: settings.get("notify-on-login").or_default(),
                    notify_on_unlock: settings.get("notify-on-unlock").or_default(),
                };
                (rewards, settings.get("global-auto-claim").or(false))
            },
        );
        loader.read(
            "modules/playtime/rewards.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                for (id, field) in file.guarded("rewards").definitions() {
                    rewards.all.push(read_reward(id, &field, all_automatic));
                }
            },
        );
        rewards.all.sort_by_key(|reward| reward.time);
        rewards
    }
}

fn read_reward(id: String, field: &Field, all_automatic: bool) -> Reward {
    Reward {
        card: Card::read(&id, field, ItemKind::Clock),
        time: field
            .get("required-playtime")
            .required()
            .unwrap_or_default(),
        actions: Actions::reward(field, &["reward"]),
        is_automatic: field.get("auto-claim").or(false) || all_automatic,
        id,
    }
}
