//! The placeholders that start with `exyliaarmorskin_`.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;

use super::settings::Settings;
use super::skin_crate::{KEYS_VARIABLE, PITY_VARIABLE};
use super::skins::{Catalogue, Skin, piece_names};
use super::{ownership, wearing};

pub(super) fn all() -> [Placeholder; 7] {
    [
        placeholder("keys", "Keys on the account", keys),
        placeholder("pity", "Openings since the pity tier or better", pity),
        placeholder("unlocked", "How many skins are unlocked", unlocked_count),
        placeholder(
            "unlocked_<id>",
            "Whether one is: true or false",
            is_unlocked,
        )
        .with_ids(|world| world.config::<Catalogue>().ids().cloned().collect()),
        placeholder(
            "tier_count_<tier>",
            "How many skins of a tier are unlocked",
            tier_count,
        )
        .with_ids(tier_ids),
        Placeholder::of_server(
            "exyliaarmorskin_tier_total_<tier>",
            "How many skins a tier has",
            tier_total,
        )
        .with_ids(tier_ids),
        placeholder(
            "worn_<piece>",
            "The id of the skin that a piece shows, or none",
            worn,
        )
        .with_ids(|_| args::words(&piece_names().map(|(name, _)| name))),
    ]
}

fn placeholder(
    name: &str,
    description: &'static str,
    answer: fn(&World, Player, &str) -> Option<Styled>,
) -> Placeholder {
    Placeholder::of_player(format!("exyliaarmorskin_{name}"), description, answer)
}

fn keys(world: &World, player: Player, _: &str) -> Option<Styled> {
    Some(player.count(world, KEYS_VARIABLE).into())
}

fn pity(world: &World, player: Player, _: &str) -> Option<Styled> {
    Some(player.count(world, PITY_VARIABLE).into())
}

fn unlocked_count(world: &World, player: Player, _: &str) -> Option<Styled> {
    Some(count_unlocked(world, player, |_| true).into())
}

fn is_unlocked(world: &World, player: Player, skin_id: &str) -> Option<Styled> {
    let catalogue = world.config::<Catalogue>();
    let skin = catalogue.get(skin_id)?;
    Some(ownership::is_unlocked(world, player, skin).into())
}

fn tier_total(world: &World, tier_id: &str) -> Option<usize> {
    world.config::<Settings>().crate_settings.tier(tier_id)?;
    let catalogue = world.config::<Catalogue>();
    Some(
        catalogue
            .skins()
            .filter(|skin| skin.tier.id == tier_id)
            .count(),
    )
}

fn tier_count(world: &World, player: Player, tier_id: &str) -> Option<Styled> {
    let settings = world.config::<Settings>();
    let tier = settings.crate_settings.tier(tier_id)?;
    Some(count_unlocked(world, player, |skin| skin.tier.id == tier.id).into())
}

fn tier_ids(world: &World) -> Vec<String> {
    let settings = world.config::<Settings>();
    settings
        .crate_settings
        .tier_ids()
        .map(str::to_owned)
        .collect()
}

fn worn(world: &World, player: Player, piece_name: &str) -> Option<Styled> {
    let piece = args::choice(piece_name, &piece_names()).ok()?;
    match wearing::shown_skin(world, player, piece) {
        Some(skin) => Some(skin.id.as_str().into()),
        None => Some("none".into()),
    }
}

fn count_unlocked(world: &World, player: Player, is_counted: impl Fn(&Skin) -> bool) -> usize {
    world
        .config::<Catalogue>()
        .skins()
        .filter(|skin| is_counted(skin) && ownership::is_unlocked(world, player, skin))
        .count()
}
