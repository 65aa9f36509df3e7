use rungstone_core::commands::args;
use rungstone_core::prelude::*;

use super::crates::{KEYS, PITY};
use super::settings::Settings;
use super::skins::{Catalogue, Skin, piece_names};
use super::{ownership, wearing};

pub(super) fn all() -> [Placeholder; 6] {
    [
        of("keys", "Keys on the account", |world, player, _| {
            Some(player.count(world, KEYS).into())
        }),
        of(
            "pity",
            "Openings since the pity tier or better",
            |world, player, _| Some(player.count(world, PITY).into()),
        ),
        of(
            "unlocked",
            "How many skins are unlocked",
            |world, player, _| Some(unlocked(world, player, |_| true)),
        ),
        of(
            "unlocked_<id>",
            "Whether one is: true or false",
            |world, player, id| {
                Some(
                    ownership::is_unlocked(world, player, world.config::<Catalogue>().0.get(id)?)
                        .into(),
                )
            },
        )
        .with_ids(|world| world.config::<Catalogue>().0.keys().cloned().collect()),
        of(
            "tier_count_<tier>",
            "How many skins of a tier are unlocked",
            |world, player, tier| {
                world
                    .config::<Settings>()
                    .crates
                    .tier(tier)
                    .map(|_| unlocked(world, player, |it| it.tier.id == tier))
            },
        )
        .with_ids(|world| {
            world
                .config::<Settings>()
                .crates
                .tier_ids()
                .map(str::to_owned)
                .collect()
        }),
        of(
            "worn_<piece>",
            "The id of the skin that a piece shows, or none",
            |world, player, piece| {
                let skin = wearing::shown(world, player, args::choice(piece, &piece_names()).ok()?);
                Some(skin.as_ref().map_or("none", |skin| &skin.id).into())
            },
        )
        .with_ids(|_| args::words(&piece_names().map(|(name, _)| name))),
    ]
}

fn of(
    name: &str,
    description: &'static str,
    answer: fn(&World, Player, &str) -> Option<Styled>,
) -> Placeholder {
    Placeholder::of_player(format!("exyliaarmorskin_{name}"), description, answer)
}

fn unlocked(world: &World, player: Player, counts: impl Fn(&Skin) -> bool) -> Styled {
    let catalogue = world.config::<Catalogue>();
    catalogue
        .0
        .values()
        .filter(|skin| counts(skin) && ownership::is_unlocked(world, player, skin))
        .count()
        .into()
}
