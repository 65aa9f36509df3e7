//! `votes.yml`

use rungstone_core::model::minecraft::{ItemKind, title};
use rungstone_core::prelude::*;

const TOKENS: &[&str] = &["service", "streak", "total"];

const FILE: &[Key] = &[
    Key::new(
        "sites",
        Kind::Entries("id", &Kind::Section(SITE)),
        "The pages that `/vote` lists. A vote from any other site is paid too.",
    ),
    Key::new("vote", Actions::REWARD, "What every vote pays."),
    Key::new(
        "streaks",
        Kind::Entries("number of days", &Actions::REWARD),
        "What is paid when a player has voted on exactly so many days in a row.",
    ),
    Key::new(
        "party",
        Kind::Section(PARTY),
        "A reward for everyone who is online.",
    ),
];

const SITE: &[Key] = &[
    Key::new("name", Kind::Text, "What players call the site.").otherwise("made from the id"),
    Key::new(
        "url",
        Kind::Text,
        "The address of your server's page there.",
    )
    .required(),
    Key::new(
        "icon",
        Kind::Text,
        "The material that the menu shows for it.",
    )
    .default("PAPER"),
];

const PARTY: &[Key] = &[
    Key::new(
        "target",
        Kind::Whole,
        "How many votes it takes, from all players together.",
    )
    .default("50")
    .at_least(0.0),
    Key::include(Actions::REWARD_KEYS, "What each player gets."),
];

#[derive(Default)]
pub(super) struct Votes {
    pub(super) sites: Vec<Site>,
    pub(super) reward: Actions,
    /// Each with its number of days.
    pub(super) streaks: Vec<(i64, Actions)>,
    pub(super) party: Option<Party>,
}

pub(super) struct Site {
    pub(super) id: String,
    pub(super) name: Styled,
    pub(super) url: String,
    pub(super) icon: ItemKind,
}

pub(super) struct Party {
    pub(super) target: i64,
    pub(super) reward: Actions,
}

impl Config for Votes {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/votes/votes.yml", FILE, |file| {
            let sites = file.get("sites").isolated_definitions().into_iter();
            let streaks = file.get("streaks").entries().into_iter();
            Self {
                sites: sites
                    .filter_map(|(id, site, _)| read_site(id, &site))
                    .collect(),
                reward: Actions::isolated_reward(&file.get("vote"), TOKENS),
                streaks: streaks.filter_map(read_streak).collect(),
                party: read_party(&file.get("party")),
            }
        })
    }
}

fn read_site(id: String, field: &Field) -> Option<Site> {
    let name = field.get("name").or(title(&id).into());
    let icon = field.get("icon").optional().unwrap_or(ItemKind::Paper);
    let url = field
        .get("url")
        .needed()
        .parse(|url| match url.split_once("://") {
            Some(("http" | "https", rest)) if !rest.contains(char::is_whitespace) => {
                Ok(url.to_owned())
            }
            _ => Err("is not a web address; write it like https://example.org/vote"),
        })?;
    Some(Site {
        id,
        name,
        url,
        icon,
    })
}

fn read_streak((days, field): (&str, Field)) -> Option<(i64, Actions)> {
    let reward = Actions::isolated_reward(&field, TOKENS);
    let days = days.parse().ok().filter(|&days| days > 0);
    if days.is_none() {
        field.error("a streak is named by its number of days, such as `7`");
    }
    Some((days?, reward))
}

fn read_party(field: &Field) -> Option<Party> {
    let party = Party {
        reward: Actions::isolated_reward(field, &[]),
        target: field.get("target").or_default(),
    };
    Some(party).filter(|party| party.target > 0 && !party.reward.is_empty())
}
