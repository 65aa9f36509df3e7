//! `/wardrobe`: choosing a skin for the whole set, or for one piece.

use bevy_ecs::component::Component;
use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::menus;
use rungstone_core::prelude::*;

use super::skins::{SKIN, piece_names};
use super::{access, ownership, wearing};

pub(super) const MENU: &str = "wardrobe";

const PART: Arg<Part> = Arg::new("piece", |_, text| Part::parse(text))
    .suggesting(|_| Part::all().map(|part| part.id().to_owned()).collect());

/// What a wardrobe command dresses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    FullSet,
    Piece(Piece),
}

impl Part {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Self::FullSet]
            .into_iter()
            .chain(Piece::ALL.map(Self::Piece))
    }

    fn parse(text: &str) -> Result<Self, Notice> {
        if text.eq_ignore_ascii_case(Self::FullSet.id()) {
            return Ok(Self::FullSet);
        }
        args::choice(text, &piece_names()).map(Self::Piece)
    }

    /// The word for it in commands.
    pub(super) fn id(self) -> &'static str {
        self.piece().map_or("set", Piece::name)
    }

    pub(super) fn piece(self) -> Option<Piece> {
        match self {
            Self::FullSet => None,
            Self::Piece(piece) => Some(piece),
        }
    }

    pub(super) fn covers(self, piece: Piece) -> bool {
        self == Self::FullSet || self == Self::Piece(piece)
    }

    /// The pieces that it covers, from the head down.
    pub(super) fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL
            .into_iter()
            .filter(move |&piece| self.covers(piece))
    }

    pub(super) fn display_name(self, world: &World) -> Styled {
        let name = match self {
            Self::FullSet => notice("armorskin.piece.set"),
            Self::Piece(Piece::Helmet) => notice("armorskin.piece.helmet"),
            Self::Piece(Piece::Chestplate) => notice("armorskin.piece.chestplate"),
            Self::Piece(Piece::Leggings) => notice("armorskin.piece.leggings"),
            Self::Piece(Piece::Boots) => notice("armorskin.piece.boots"),
        };
        name.bare(world)
    }
}

/// The part that a click in the menu's grid of skins dresses.
#[derive(Component)]
struct Focus(Part);

pub(super) fn commands() -> [Form; 4] {
    [
        command("wardrobe classic", |world, call| {
            open(world, call.sender()?)
        }),
        command("wardrobe focus <piece>", set_focus),
        command("wardrobe wear <skin> [piece]", wear).changes(),
        command("wardrobe clear [piece]", clear).changes(),
    ]
    .map(|form| form.arg(SKIN).arg(PART))
}

fn set_focus(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    player.insert(world, Focus(call.get(&PART)?));
    if menus::showing(world, player) != Some(MENU) {
        open(world, player)?;
    }
    Ok(())
}

fn wear(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let skin = call.get(&SKIN)?;
    let part = call.optional(&PART).unwrap_or(Part::FullSet);
    access::check_wardrobe(world, player)?;
    if !part.pieces().any(|piece| skin.fits(piece)) {
        return Err(notice("armorskin.does-not-fit").with_all(&skin.tokens()));
    }
    let mut pieces = ownership::owned_pieces(world, player, &skin);
    pieces.retain(|&piece| part.covers(piece));
    if pieces.is_empty() {
        return Err(notice("armorskin.wardrobe.not-owned").with_all(&skin.tokens()));
    }

    for &piece in &pieces {
        wearing::choose(world, player, piece, &skin);
    }
    let reply = notice("armorskin.wardrobe.worn").with_all(&skin.tokens());
    call.reply(world, reply);

    let has_armor = pieces
        .iter()
        .any(|piece| inventory::slot(world, player, piece.slot()).is_some());
    if !has_armor {
        call.reply(world, notice("armorskin.wardrobe.no-armor"));
    }
    Ok(())
}

pub(super) fn clear(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let part = call.optional(&PART).unwrap_or(Part::FullSet);
    for piece in part.pieces() {
        wearing::clear_choice(world, player, piece);
    }
    let reply = notice("armorskin.wardrobe.cleared").with("piece", part.display_name(world));
    call.reply(world, reply);
    Ok(())
}

pub(super) fn open(world: &mut World, player: Player) -> Outcome {
    access::check_wardrobe(world, player)?;
    menus::open(world, player, MENU);
    Ok(())
}

pub(super) fn focused_part(world: &World, player: Player) -> Part {
    world
        .get::<Focus>(player.entity())
        .map_or(Part::FullSet, |focus| focus.0)
}
