//! `/wardrobe`: choosing a skin for the whole set, or for one piece.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::menus::{self, Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::text::messages::dash;

use super::settings::Settings;
use super::skins::{Catalogue, SKIN, Skin, piece_names};
use super::{ownership, shop, wearing};

/// `None` is the full set.
type Part = Option<Piece>;

const FULL_SET: &str = "set";
const PART: Arg<Part> = Arg::new("piece", |_, text| {
    match text.eq_ignore_ascii_case(FULL_SET) {
        true => Ok(None),
        false => args::choice(text, &piece_names()).map(Some),
    }
})
.suggesting(|_| parts().map(|part| id_of(part).to_owned()).collect());

/// What the grid is dressing.
#[derive(Component)]
struct Focus(Part);

fn parts() -> impl Iterator<Item = Part> {
    [None].into_iter().chain(Piece::ALL.map(Some))
}

fn id_of(part: Part) -> &'static str {
    part.map_or(FULL_SET, Piece::name)
}

fn covers(part: Part, piece: &Piece) -> bool {
    part.is_none_or(|only| only == *piece)
}

fn focus(world: &World, player: Player) -> Part {
    world
        .get::<Focus>(player.entity())
        .and_then(|focus| focus.0)
}

pub(super) fn commands() -> [Form; 4] {
    [
        command("wardrobe", |world, call| open(world, call.sender()?)),
        command("wardrobe focus <piece>", set_focus),
        command("wardrobe wear <skin> [piece]", wear).changes(),
        command("wardrobe clear [piece]", clear).changes(),
    ]
    .map(|form| form.arg(SKIN).arg(PART))
}

pub(super) fn check_access(world: &World, player: Player) -> Outcome {
    if !world.config::<Settings>().has_wardrobe {
        return Err(notice("armorskin.wardrobe.disabled"));
    }
    ownership::check_feature(world, player, "wardrobe")
}

pub(super) fn open(world: &mut World, player: Player) -> Outcome {
    check_access(world, player).map(|()| menus::open(world, player, "wardrobe"))
}

fn set_focus(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    player.insert(world, Focus(call.get(&PART)?));
    if menus::showing(world, player) == Some("wardrobe") {
        Ok(())
    } else {
        open(world, player)
    }
}

fn wear(world: &mut World, call: &Call) -> Outcome {
    let (player, skin, part) = (
        call.sender()?,
        call.get(&SKIN)?,
        call.optional(&PART).flatten(),
    );
    check_access(world, player)?;
    if !skin.pieces.iter().any(|piece| covers(part, piece)) {
        return Err(notice("armorskin.does-not-fit").with_all(&skin.tokens()));
    }
    let pieces: Vec<_> = ownership::pieces(world, player, &skin)
        .into_iter()
        .filter(|it| covers(part, it))
        .collect();
    if pieces.is_empty() {
        return Err(notice("armorskin.wardrobe.not-owned").with_all(&skin.tokens()));
    }
    pieces
        .iter()
        .for_each(|&piece| wearing::choose(world, player, piece, Some(&skin)));
    call.reply(
        world,
        notice("armorskin.wardrobe.worn").with_all(&skin.tokens()),
    );
    if pieces
        .iter()
        .all(|piece| inventory::slot(world, player, piece.slot()).is_none())
    {
        call.reply(world, notice("armorskin.wardrobe.no-armor"));
    }
    Ok(())
}

pub(super) fn clear(world: &mut World, call: &Call) -> Outcome {
    let (player, part) = (call.player()?, call.optional(&PART).flatten());
    Piece::ALL
        .into_iter()
        .filter(|it| covers(part, it))
        .for_each(|it| wearing::choose(world, player, it, None));
    call.reply(
        world,
        notice("armorskin.wardrobe.cleared").with("piece", part_name(world, part)),
    );
    Ok(())
}

fn part_name(world: &World, part: Part) -> Styled {
    match part {
        None => notice("armorskin.piece.set"),
        Some(Piece::Helmet) => notice("armorskin.piece.helmet"),
        Some(Piece::Chestplate) => notice("armorskin.piece.chestplate"),
        Some(Piece::Leggings) => notice("armorskin.piece.leggings"),
        Some(Piece::Boots) => notice("armorskin.piece.boots"),
    }
    .bare(world)
}

pub(super) fn menu() -> Menu {
    Menu::new("wardrobe", "modules/armorskin/menus/wardrobe.yml")
        .tokens(|world, viewer| {
            let part = focus(world, viewer.player);
            Tokens::new()
                .with("focus", id_of(part))
                .with("focus_name", part_name(world, part))
        })
        .paged_list(
            "skins",
            &[
                "item",
                "selected",
                "unsupported",
                "no_permissions",
                "purchasable",
            ],
            skins,
        )
        .list("pieces", &["item", "selected"], pieces)
}

/// What the player can wear comes first.
fn skins(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let (player, part) = (viewer.player, focus(world, viewer.player));
    let (catalogue, owned_of) = (world.config::<Catalogue>(), ownership::judge(world, player));
    let wanted = |skin: &Skin| -> Vec<_> {
        skin.pieces
            .iter()
            .copied()
            .filter(|piece| covers(part, piece))
            .collect()
    };
    let fit = |skin: &Skin| {
        let (owned, wanted) = (owned_of(skin), wanted(skin));
        match wanted.iter().all(|piece| owned.contains(piece)) {
            _ if wanted.is_empty() => Fit::Unsupported,
            true => Fit::Owned,
            false => Fit::Lacking,
        }
    };
    let mut all: Vec<_> = catalogue.0.values().map(|skin| (fit(skin), skin)).collect();
    all.sort_by_key(|(fit, _)| *fit);

    let entry = |(fit, skin): (Fit, &Arc<Skin>)| {
        let offer = shop::offer(world, player, skin);
        let is_chosen =
            |piece| wearing::choice(world, player, piece).is_some_and(|it| it.id == skin.id);
        let state = match fit {
            Fit::Unsupported => "unsupported",
            Fit::Owned if wanted(skin).into_iter().all(is_chosen) => "selected",
            Fit::Owned => "item",
            Fit::Lacking if offer.is_ok() => "purchasable",
            Fit::Lacking => "no_permissions",
        };
        let fits = skin
            .pieces
            .iter()
            .map(|&piece| part_name(world, Some(piece)));
        let fits = if skin.pieces.len() == 4 {
            part_name(world, None)
        } else {
            Styled::join(fits, ", ")
        };
        let price = offer.map_or_else(|_| dash(world), |price| price.show(world));
        let tokens = skin.tokens().with("pieces", fits).with("price", price);
        Entry::showing(
            &skin.id,
            state,
            skin.preview(part, clock::tick(world)),
            tokens,
        )
    };
    page.of(all).map(entry).collect()
}

/// How a skin suits the part that is being dressed, in the order of the grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Owned,
    Lacking,
    Unsupported,
}

fn pieces(world: &World, viewer: &Viewer) -> Vec<Entry> {
    use ItemKind::*;
    let bare = [
        ArmorStand,
        ChainmailHelmet,
        ChainmailChestplate,
        ChainmailLeggings,
        ChainmailBoots,
    ];
    let entry = |(part, bare): (Part, ItemKind)| {
        let chosen = Piece::ALL.iter().filter(|it| covers(part, it));
        let mut chosen: Vec<_> = chosen
            .filter_map(|&it| wearing::choice(world, viewer.player, it))
            .collect();
        chosen.dedup_by(|a, b| a.id == b.id);
        let names = Some(Styled::join(chosen.iter().map(|it| it.name.clone()), ", "))
            .filter(|it| !it.is_empty());
        let icon = part
            .and(chosen.first())
            .map(|skin| skin.preview(part, clock::tick(world)));
        let tokens = Tokens::new()
            .with("name", part_name(world, part))
            .with("worn", names.unwrap_or_else(|| dash(world)));
        let state = if part == focus(world, viewer.player) {
            "selected"
        } else {
            "item"
        };
        Entry::showing(
            id_of(part),
            state,
            icon.unwrap_or(inventory::item::one(bare)),
            tokens,
        )
    };
    parts().zip(bare).map(entry).collect()
}
