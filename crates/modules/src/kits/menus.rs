//! The list of kits, and the preview of one.

use rungstone_core::menus::{Entry, Menu, Offer, Page, Viewer};
use rungstone_core::prelude::*;

use super::claim;
use super::config::{Kit, Kits};

pub(super) const LIST: &str = "kits.list";
/// Its subject is the id of the kit.
pub(super) const PREVIEW: &str = "kits.preview";

pub(super) fn list() -> Menu {
    Menu::new(LIST, "modules/kits/menus/list.yml").paged_list("kits", Offer::STATES, kits)
}

pub(super) fn preview() -> Menu {
    Menu::new(PREVIEW, "modules/kits/menus/preview.yml")
        .tokens(kit_name)
        .list("contents", &["item"], contents)
        .list("kit", Offer::STATES, claim_button)
}

fn entry(world: &World, viewer: &Viewer, kit: &Kit) -> Entry {
    let contents = kit.reward.describe(world, Some(viewer.player));
    let verdict = claim::check(world, viewer.player, kit).map(drop);
    kit.offer.entry(world, viewer, contents, verdict)
}

fn kits(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let kits = world.config::<Kits>();
    page.of(&kits.0)
        .map(|kit| entry(world, viewer, kit))
        .collect()
}

fn with_viewed<T: Default>(world: &World, viewer: &Viewer, read: impl FnOnce(&Kit) -> T) -> T {
    let kits = world.config::<Kits>();
    let viewed = viewer.subject::<String>().and_then(|id| kits.get(id));
    viewed.map(read).unwrap_or_default()
}

fn kit_name(world: &World, viewer: &Viewer) -> Tokens {
    Tokens::new().with(
        "kit",
        with_viewed(world, viewer, |kit| kit.offer.card.name.clone()),
    )
}

fn contents(world: &World, viewer: &Viewer) -> Vec<Entry> {
    with_viewed(world, viewer, |kit| {
        let icons = kit
            .reward
            .items()
            .map(|item| item.icon(world, Some(viewer.player)));
        let entry = |(icon, index): (_, u32)| {
            Entry::showing(index.to_string(), "item", icon, Tokens::new())
        };
        icons.zip(0..).map(entry).collect()
    })
}

fn claim_button(world: &World, viewer: &Viewer) -> Vec<Entry> {
    with_viewed(world, viewer, |kit| vec![entry(world, viewer, kit)])
}
