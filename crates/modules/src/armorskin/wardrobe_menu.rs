//! The wardrobe's screen: a grid of skins, and a row that picks the part to dress.

use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::{ItemKind, nearest_pane};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::text::messages::dash;
use rungstone_core::text::rgb_of;

use super::settings::Settings;
use super::skins::{Catalogue, Skin};
use super::wardrobe::{self, Part, focused_part};
use super::{ownership, shop, wearing};

const SKIN_STATES: &[&str] = &[
    "item",
    "selected",
    "unsupported",
    "no_permissions",
    "purchasable",
];

/// Whether a player can put a skin on the focused part. The grid is sorted in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Availability {
    Owned,
    NotOwned,
    DoesNotFit,
}

pub(super) fn menu() -> Menu {
    Menu::new(wardrobe::MENU, "modules/armorskin/menus/wardrobe.yml")
        .tokens(menu_tokens)
        .paged_list("skins", SKIN_STATES, skin_entries)
        .list("pieces", &["item", "selected"], part_entries)
}

fn menu_tokens(world: &World, viewer: &Viewer) -> Tokens {
    let part = focused_part(world, viewer.player);
    Tokens::new()
        .with("focus", part.id())
        .with("focus_name", part.display_name(world))
}

/// What the player can wear comes first.
fn skin_entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let player = viewer.player;
    let part = focused_part(world, player);
    let catalogue = world.config::<Catalogue>();
    let owned_pieces = ownership::owned_pieces_lookup(world, player);

    let mut skins: Vec<_> = catalogue
        .skins()
        .map(|skin| (skin, availability(skin, part, &owned_pieces(skin))))
        .collect();
    skins.sort_by_key(|&(_, availability)| availability);
    page.of(skins)
        .map(|(skin, availability)| skin_entry(world, player, part, skin, availability))
        .collect()
}

fn availability(skin: &Skin, part: Part, owned: &[Piece]) -> Availability {
    if dressed_pieces(skin, part).next().is_none() {
        Availability::DoesNotFit
    } else if dressed_pieces(skin, part).all(|piece| owned.contains(&piece)) {
        Availability::Owned
    } else {
        Availability::NotOwned
    }
}

fn skin_entry(
    world: &World,
    player: Player,
    part: Part,
    skin: &Skin,
    availability: Availability,
) -> Entry {
    let price = shop::price_for(world, player, skin).ok();
    let state = match availability {
        Availability::Owned if is_chosen(world, player, part, skin) => "selected",
        Availability::Owned => "item",
        Availability::NotOwned if price.is_some() => "purchasable",
        Availability::NotOwned => "no_permissions",
        Availability::DoesNotFit => "unsupported",
    };
    let price_text = match price {
        Some(price) => price.show(world),
        None => dash(world),
    };
    let tokens = skin
        .tokens()
        .with("pieces", fitting_pieces_text(world, skin))
        .with("price", price_text);
    let mut icon = skin.preview(part.piece(), clock::tick(world));
    if world.config::<GameRules>().marks_skin_tiers {
        let settings = world.config::<Settings>();
        if availability == Availability::NotOwned
            && let Some(pane) = nearest_pane(rgb_of(skin.tier.colour))
        {
            icon = item::one(pane);
        }
        let tiers = settings.crate_settings.tiers.iter();
        let number = tiers
            .filter(|tier| tier.priority <= skin.tier.priority)
            .count();
        icon.set_count(number.clamp(1, 64) as u8);
    }
    Entry::showing(&skin.id, state, icon, tokens)
}

fn is_chosen(world: &World, player: Player, part: Part, skin: &Skin) -> bool {
    dressed_pieces(skin, part).all(|piece| {
        wearing::chosen_skin(world, player, piece).is_some_and(|chosen| chosen.id == skin.id)
    })
}

/// The pieces that choosing `skin` for `part` would dress.
fn dressed_pieces(skin: &Skin, part: Part) -> impl Iterator<Item = Piece> {
    part.pieces().filter(|&piece| skin.fits(piece))
}

fn fitting_pieces_text(world: &World, skin: &Skin) -> Styled {
    if skin.pieces.len() == Piece::ALL.len() {
        return Part::FullSet.display_name(world);
    }
    let names = skin
        .pieces
        .iter()
        .map(|&piece| Part::Piece(piece).display_name(world));
    Styled::join(names, ", ")
}

fn part_entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    Part::all()
        .map(|part| part_entry(world, viewer.player, part))
        .collect()
}

fn part_entry(world: &World, player: Player, part: Part) -> Entry {
    let mut chosen: Vec<_> = part
        .pieces()
        .filter_map(|piece| wearing::chosen_skin(world, player, piece))
        .collect();
    chosen.dedup_by(|next, previous| next.id == previous.id);

    let names = Styled::join(chosen.iter().map(|skin| skin.name.clone()), ", ");
    let worn = if names.is_empty() { dash(world) } else { names };
    let tokens = Tokens::new()
        .with("name", part.display_name(world))
        .with("worn", worn);

    let icon = match (part, chosen.first()) {
        (Part::Piece(piece), Some(skin)) => skin.preview(Some(piece), clock::tick(world)),
        _ => item::one(plain_icon(part)),
    };
    let state = if part == focused_part(world, player) {
        "selected"
    } else {
        "item"
    };
    Entry::showing(part.id(), state, icon, tokens)
}

fn plain_icon(part: Part) -> ItemKind {
    match part {
        Part::FullSet => ItemKind::ArmorStand,
        Part::Piece(Piece::Helmet) => ItemKind::ChainmailHelmet,
        Part::Piece(Piece::Chestplate) => ItemKind::ChainmailChestplate,
        Part::Piece(Piece::Leggings) => ItemKind::ChainmailLeggings,
        Part::Piece(Piece::Boots) => ItemKind::ChainmailBoots,
    }
}
