//! `/vote` with its menu, `/voteadmin`, and the placeholders.

use rungstone_core::commands::{Form, args};
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

use super::config::{Site, Votes};
use super::{party, payment};

const MENU: &str = "votes.sites";
const SITE: Arg<String> =
    Arg::new("site", |world, text| args::id_among(text, site_ids(world))).one_of(site_ids);

pub(super) fn all() -> [Form; 2] {
    [
        command("vote [site]", show_links).arg(SITE),
        command("voteadmin fake <player> [site]", fake).changes(),
    ]
}

fn site_ids(world: &World) -> Vec<String> {
    let votes = world.config::<Votes>();
    votes.sites.iter().map(|site| site.id.clone()).collect()
}

/// A menu cannot open a link, so the links go to the chat as well.
fn show_links(world: &mut World, call: &Call) -> Outcome {
    let votes = world.config::<Votes>();
    if votes.sites.is_empty() {
        return Err(notice("votes.none"));
    }
    let chosen = call.optional(&SITE);
    for site in votes
        .sites
        .iter()
        .filter(|site| chosen.as_ref().is_none_or(|id| *id == site.id))
    {
        let link = notice("votes.link")
            .with("name", &site.name)
            .with("url", &site.url);
        call.reply(world, link);
    }
    if let Some(player) = call.sender.player().filter(|_| chosen.is_none()) {
        menus::open(world, player, MENU);
    }
    Ok(())
}

fn fake(world: &mut World, call: &Call) -> Outcome {
    let site = Some(call.text("site")).filter(|site| !site.is_empty());
    payment::pay(
        world,
        call.player()?,
        site.unwrap_or("test"),
        clock::now(world),
    )?;
    call.reply(world, notice("votes.faked"));
    Ok(())
}

pub(super) fn menu() -> Menu {
    Menu::new(MENU, "modules/votes/menus/sites.yml").list("sites", &["item"], entries)
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let votes = world.config::<Votes>();
    let details = votes.reward.describe(world, Some(viewer.player));
    let entry = |site: &Site| {
        let tokens = Tokens::new()
            .with("name", &site.name)
            .with("details", &details);
        Entry::new(&site.id, "item", site.icon, tokens)
    };
    votes.sites.iter().map(entry).collect()
}

pub(super) fn placeholders() -> [Placeholder; 4] {
    [
        Placeholder::of_player(
            "rungstone_votes_total",
            "How often the player has voted",
            |world, player, _| Some(player.count(world, payment::TOTAL)),
        ),
        Placeholder::of_player(
            "rungstone_votes_streak",
            "On how many days in a row",
            |world, player, _| Some(payment::streak(world, player)),
        ),
        Placeholder::of_server(
            "rungstone_votes_party",
            "Votes towards the next party",
            |world, _| Some(party::progress(world)),
        ),
        Placeholder::of_server(
            "rungstone_votes_party_target",
            "Votes that a party takes, or 0",
            |world, _| {
                Some(
                    world
                        .config::<Votes>()
                        .party
                        .as_ref()
                        .map_or(0, |party| party.target),
                )
            },
        ),
    ]
}
