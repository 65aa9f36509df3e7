//! The list of seasons, and the places of one.

use std::sync::Arc;

use rungstone_core::goods::head::head;
use rungstone_core::menus::{Entry, Menu, Page, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::text::messages::dash;

use super::config::{PODIUM, Season, Seasons};
use super::results::last_winners;

pub(super) const LIST: &str = "seasons.list";
/// Its subject is the season.
pub(super) const BOARD: &str = "seasons.board";

pub(super) fn list() -> Menu {
    Menu::new(LIST, "modules/seasons/menus/seasons.yml").paged_list("seasons", &["item"], seasons)
}

pub(super) fn board() -> Menu {
    let viewed = |world: &World, viewer: &Viewer| {
        let season = viewer.subject::<Arc<Season>>();
        season
            .map(|season| tokens(world, viewer.player, season))
            .unwrap_or_default()
    };
    Menu::new(BOARD, "modules/seasons/menus/season_board.yml")
        .tokens(viewed)
        .paged_list("places", &["taken", "free"], places)
}

pub(super) fn tokens(world: &World, player: Player, season: &Season) -> Tokens {
    let leaders = (1..=PODIUM).map_while(|position| {
        let leader = season.leader(world, position as usize - 1)?;
        Some(season.line(world, position, &leader.name, leader.value))
    });
    let leaders = Some(Styled::join(leaders, "\n")).filter(|lines| !lines.is_empty());
    let or_nobody =
        |lines: Option<Styled>| lines.unwrap_or_else(|| notice("seasons.nobody").bare(world));
    Tokens::new()
        .with("season", &season.card.name)
        .with("leaders", or_nobody(leaders))
        .with("last_winners", or_nobody(last_winners(world, season)))
        .with(
            "own_position",
            season
                .position(world, player)
                .map_or_else(|| dash(world), Styled::from),
        )
        .with("own_score", season.score(world, player))
        .with("time", season.time_left(world))
}

fn seasons(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let seasons = world.config::<Seasons>();
    let entry = |season: &Arc<Season>| {
        season.card.entry(
            world,
            viewer,
            &season.board.id,
            "item",
            tokens(world, viewer.player, season),
        )
    };
    page.of(&seasons.all).map(entry).collect()
}

fn places(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let Some(season) = viewer.subject::<Arc<Season>>() else {
        return Vec::new();
    };
    let positions = 1..=world.config::<Seasons>().shown_places;
    page.of(positions)
        .map(|position| place(world, viewer.player, season, position))
        .collect()
}

fn place(world: &World, viewer: Player, season: &Season, position: u32) -> Entry {
    let prize = season
        .prize(position)
        .map(|prize| prize.actions.describe(world, Some(viewer)));
    let tokens = Tokens::new()
        .with("position", position)
        .with("prize", prize.unwrap_or_else(|| dash(world)));
    let Some(leader) = season.leader(world, position as usize - 1) else {
        return Entry::new(
            position.to_string(),
            "free",
            ItemKind::SkeletonSkull,
            tokens,
        );
    };
    let tokens = tokens
        .with("name", &leader.name)
        .with("score", season.show(world, leader.value));
    let head = head(leader.uuid, &leader.name, leader.textures.as_deref());
    Entry::showing(position.to_string(), "taken", head, tokens)
}
