//! One player's changes to how a menu's items look. A widget is an item's name in the file, or the
//! id of an entry in a list.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::layout::Layouts;
use super::screen::redraw;
use crate::commands::{Outcome, args};
use crate::config::Configs;
use crate::goods::inventory::{ShownItem, item};
use crate::model::minecraft::{ItemKind, Named};
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::{Styled, language};

const PREFIX: &str = "scripts.widget";

/// A new look for a widget. What is `None` stays as it was.
pub struct Restyle {
    pub name: Option<Styled>,
    pub material: Option<ItemKind>,
    pub glows: Option<bool>,
}

/// Refuses a widget that the menu does not have. A list's entries are not known until it is drawn,
/// so a menu with one may have any widget.
pub fn check_widget(world: &World, menu: &str, widget: &str) -> Outcome {
    let layouts = world.config::<Layouts>();
    match layouts.0.get(menu) {
        Some(layout) if layout.lists.is_empty() => args::id_among(
            widget,
            layout.items.iter().map(|item| item.name.clone()).collect(),
        )
        .map(drop),
        _ => Ok(()),
    }
}

/// Changes how a widget looks for this player, and saves the change.
pub fn restyle(world: &mut World, player: Player, menu: &str, widget: &str, style: Restyle) {
    let values = [
        (
            "name",
            style
                .name
                .map(|name| language::as_read_by(world, player, name).to_item_json()),
        ),
        ("material", style.material.map(|kind| kind.key().to_owned())),
        ("glow", style.glows.map(|glows| glows.to_string())),
    ];
    for (key, value) in values
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
    {
        player.set(world, &format!("{PREFIX}.{menu}.{widget}.{key}"), value);
    }
    redraw(world, player);
}

/// Undoes the player's changes to a widget, or without one to the whole menu.
pub fn reset_style(world: &mut World, player: Player, menu: &str, widget: Option<&str>) {
    let widget = widget
        .map(|widget| format!("{widget}."))
        .unwrap_or_default();
    player.remove_under(world, &format!("{PREFIX}.{menu}.{widget}"));
    redraw(world, player);
}

pub(super) fn is_restyled(world: &World, player: Player, menu: &str) -> bool {
    !player.under(world, &format!("{PREFIX}.{menu}.")).is_empty()
}

pub(super) fn apply(
    world: &World,
    player: Player,
    menu: &str,
    widget: &str,
    picture: &mut ShownItem,
) {
    let stored = |key: &str| player.text(world, &format!("{PREFIX}.{menu}.{widget}.{key}"));
    let Some(stack) = picture.as_mut().map(Arc::make_mut) else {
        return;
    };
    stack.item = stored("material")
        .and_then(ItemKind::from_str)
        .unwrap_or(stack.item);
    if let Some(name) = stored("name") {
        item::edit_section(stack, "display", |display| {
            display.insert("Name", name);
        });
    }
    if let Some(glows) = stored("glow") {
        stack.nbt.get_or_insert_default().remove("Enchantments");
        item::hide_tooltip(stack, glows == "true");
    }
}
