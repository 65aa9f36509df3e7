//! Reads `config.yml` and `rewards.yml` in `modules/playtime`.

use std::time::Duration;

use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;

const CONFIG_FILE: &[Key] = &[Key::new(
    "settings",
    Kind::Section(SETTINGS),
    "How time is counted, and what players are told.",
)];

const SETTINGS: &[Key] = &[
    Key::new(
        "afk-after",
        Kind::Duration,
        "The count pauses after a player has been idle this long. With 0, it never pauses.",
    ),
    Key::new(
        "notify-on-login",
        Kind::Switch,
        "Tells a player who joins how many rewards they can claim.",
    ),
    Key::new(
        "notify-on-unlock",
        Kind::Switch,
        "Tells a player when a reward unlocks.",
    ),
    Key::new(
        "global-auto-claim",
        Kind::Switch,
        "Turns on `auto-claim` for every reward.",
    ),
];

const REWARDS_FILE: &[Key] = &[Key::new(
    "rewards",
    Kind::Entries("id", &Kind::Section(REWARD)),
    "The rewards, each under an id that you choose.",
)
.guarded()];

const REWARD: &[Key] = &[
    Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id"),
    Key::new(
        "icon",
        Kind::Text,
        "The item that stands for the reward in the menu.",
    )
    .otherwise("`CLOCK`"),
    Key::new(
        "description",
        Kind::LINES,
        "Lines of text about the reward, for the menu.",
    ),
    Key::new(
        "required-playtime",
        Kind::Duration,
        "How long a player must play to unlock the reward.",
    )
    .required(),
    Key::new(
        "auto-claim",
        Kind::Switch,
        "Gives the reward as soon as it unlocks.",
    )
    .default("false"),
    Key::include(Actions::REWARD_KEYS, "What the reward gives."),
];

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
        let (mut rewards, all_automatic) =
            loader.read("modules/playtime/config.yml", CONFIG_FILE, |file| {
                let settings = file.get("settings");
                let rewards = Self {
                    all: Vec::new(),
                    afk_after: settings.get("afk-after").or_default(),
                    notify_on_login: settings.get("notify-on-login").or_default(),
                    notify_on_unlock: settings.get("notify-on-unlock").or_default(),
                };
                (
                    rewards,
                    settings.get("global-auto-claim").or_default::<bool>(),
                )
            });
        loader.read("modules/playtime/rewards.yml", REWARDS_FILE, |file| {
            for (id, field) in file.get("rewards").definitions() {
                rewards.all.push(read_reward(id, &field, all_automatic));
            }
        });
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
        is_automatic: field.get("auto-claim").or_default::<bool>() || all_automatic,
        id,
    }
}
