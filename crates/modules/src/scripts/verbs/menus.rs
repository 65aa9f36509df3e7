//! Menus, their widgets, and a hotspot's menu of verbs.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::goods::inventory;
use rungstone_core::menus::{self, Restyle};
use rungstone_core::model::minecraft::{ItemKind, nearest_pane};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};

use crate::scripts::arguments::{ITEM, RESET, parse_rgb, wants_reset};
use crate::scripts::config::{PartKind, shown_text};
use crate::scripts::input::{self, VERB_MENU};
use crate::scripts::room;

const MENU: Arg<String> = Arg::new("menu", |world, text| {
    args::id_among(text, menus::ids(world))
});
const WIDGET: Arg<WidgetPath> = Arg::new("menu.widget", parse_widget_path);
/// A background colour is shown as a pane of stained glass.
const BACKGROUND: Arg<Option<ItemKind>> =
    Arg::new("bg", |world, text| parse_rgb(world, text).map(nearest_pane));
const MATERIAL: Arg<ItemKind> = ITEM.named("material");
const GLINT: Arg<bool> = SWITCH.named("glint");

/// `menu.widget`, or a whole menu.
#[derive(Clone)]
struct WidgetPath {
    menu: String,
    widget: Option<String>,
}

pub(super) fn register(app: &mut App) {
    app.add_verbs([
        verb("OPENGUI:<menu>|reset=", "Opens a menu", open)
            .arg(MENU)
            .arg(RESET)
            .lasts(),
        verb(
            "CLOSEGUI:[menu]",
            "Closes any menu, or only that one",
            close,
        )
        .arg(MENU)
        .lasts(),
        verb(
            "MODIFYWIDGET:<menu.widget>|text=|material=|bg=|glint=|reset=",
            "Restyles a menu's item for this player; reset without a widget resets the menu",
            modify_widget,
        )
        .arg(WIDGET)
        .arg(BACKGROUND)
        .arg(MATERIAL)
        .args([GLINT, RESET])
        .cannot_draw(&["opacity", "border", "borderw", "bordercolor"])
        .check(check_widget)
        .changes(),
        verb(
            "OPENCOIN:[hotspot]",
            "Opens a hotspot's menu of verbs",
            open_verb_menu,
        )
        .check(check_hotspot),
        verb("CLOSECOIN", "Closes it", close_verb_menu).lasts(),
        verb(
            "USEVERB:[hotspot]|<verb>",
            "Does what choosing that verb does; with no hotspot, at the next click on one",
            use_verb,
        )
        .check(check_hotspot)
        .lasts(),
        verb(
            "INVENTORY_UP",
            "Turns the open list back a page",
            previous_page,
        ),
        verb("INVENTORY_DOWN", "Turns it on a page", next_page),
    ]);
}

fn parse_widget_path(world: &World, text: &str) -> Result<WidgetPath, Notice> {
    let (menu, widget) = match text.split_once('.') {
        Some((menu, widget)) => (menu, Some(widget.to_lowercase())),
        None => (text, None),
    };
    let menu = args::id_among(menu, menus::ids(world))?;
    if let Some(widget) = &widget {
        menus::check_widget(world, &menu, widget)?;
    }
    Ok(WidgetPath { menu, widget })
}

fn open(world: &mut World, cue: &Cue) -> Performed {
    let menu = cue.get(&MENU)?;
    if wants_reset(cue) {
        menus::reset_style(world, cue.player, &menu, None);
    }
    if !cue.is_skipping {
        menus::open(world, cue.player, &menu);
    }
    Ok(Flow::Next)
}

fn close(world: &mut World, cue: &Cue) -> Performed {
    close_if_open(world, cue.player, cue.optional(&MENU).as_deref());
    Ok(Flow::Next)
}

/// With no `menu`, it closes whichever is open.
fn close_if_open(world: &mut World, player: Player, menu: Option<&str>) {
    let Some(open) = menus::showing(world, player) else {
        return;
    };
    if menu.is_none_or(|menu| menu == open) {
        inventory::close(world, player);
    }
}

/// All that can be done to a whole menu is to reset it.
fn check_widget(_: &World, arguments: &Arguments) -> Result<(), Fault> {
    let is_whole_menu = arguments
        .optional(&WIDGET)
        .is_some_and(|path| path.widget.is_none());
    let restyles = ["text", "material", "bg", "glint"]
        .iter()
        .any(|key| arguments.has(key));
    if is_whole_menu && (restyles || !arguments.has("reset")) {
        return Err(notice("scripts.fault.widget").into());
    }
    Ok(())
}

fn modify_widget(world: &mut World, cue: &Cue) -> Performed {
    let WidgetPath { menu, widget } = cue.get(&WIDGET)?;
    if wants_reset(cue) {
        menus::reset_style(world, cue.player, &menu, widget.as_deref());
    }
    if let Some(widget) = widget {
        let pane = cue.optional(&BACKGROUND).flatten();
        let style = Restyle {
            name: cue.has("text").then(|| shown_text(world, cue)),
            material: cue.optional(&MATERIAL).or(pane),
            glows: cue.optional(&GLINT),
        };
        menus::restyle(world, cue.player, &menu, &widget, style);
    }
    Ok(Flow::Next)
}

fn check_hotspot(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Clickable, "hotspot")
}

fn open_verb_menu(world: &mut World, cue: &Cue) -> Performed {
    let hotspot = room::part_for_cue(world, cue, PartKind::Clickable, "hotspot")?;
    input::open_verb_menu(world, cue.player, hotspot);
    Ok(Flow::Next)
}

fn close_verb_menu(world: &mut World, cue: &Cue) -> Performed {
    close_if_open(world, cue.player, Some(VERB_MENU));
    Ok(Flow::Next)
}

fn use_verb(world: &mut World, cue: &Cue) -> Performed {
    if !cue.has("hotspot") && cue.tokens.get("hotspot").is_none() {
        input::choose_verb(world, cue.player, cue.text("verb"));
        return Ok(Flow::Next);
    }
    let hotspot = room::part_for_cue(world, cue, PartKind::Clickable, "hotspot")?;
    let verb = cue.text("verb").to_lowercase();
    input::use_verb(world, cue.player, &hotspot, &verb);
    Ok(Flow::Next)
}

fn previous_page(world: &mut World, cue: &Cue) -> Performed {
    menus::turn_page(world, cue.player, -1);
    Ok(Flow::Next)
}

fn next_page(world: &mut World, cue: &Cue) -> Performed {
    menus::turn_page(world, cue.player, 1);
    Ok(Flow::Next)
}
