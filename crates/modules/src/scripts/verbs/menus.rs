//! Menus, their widgets, and the coin.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::goods::inventory;
use rungstone_core::menus::{self, Restyle};
use rungstone_core::model::minecraft::{ItemKind, Named, RgbColor};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Cue, Flow, Performed, verb};

use crate::scripts::arguments::{self, ITEM, RESET, resets};
use crate::scripts::room::{self, COIN, Part};

/// The game's dyes, each with its colour.
const DYES: [(&str, u32); 16] = [
    ("white", 0xf9fffe),
    ("light_gray", 0x9d9d97),
    ("gray", 0x474f52),
    ("black", 0x1d1d21),
    ("brown", 0x835432),
    ("red", 0xb02e26),
    ("orange", 0xf9801d),
    ("yellow", 0xfed83d),
    ("lime", 0x80c71f),
    ("green", 0x5e7c16),
    ("cyan", 0x169c9c),
    ("light_blue", 0x3ab3da),
    ("blue", 0x3c44aa),
    ("purple", 0x8932b8),
    ("magenta", 0xc74ebd),
    ("pink", 0xf38baa),
];

const MENU: Arg<String> = Arg::new("menu", |world, text| {
    args::id_among(text, menus::ids(world))
});
/// `menu.widget`, or a whole menu.
const WIDGET: Arg<(String, Option<String>)> = Arg::new("menu.widget", |world, text| {
    let (menu, widget) = text
        .split_once('.')
        .map_or((text, None), |it| (it.0, Some(it.1.to_lowercase())));
    let menu = args::id_among(menu, menus::ids(world))?;
    widget
        .iter()
        .try_for_each(|widget| menus::check_widget(world, &menu, widget))?;
    Ok((menu, widget))
});
const PANE: Arg<Option<ItemKind>> = Arg::new("bg", |world, text| {
    Ok(nearest_pane(arguments::colour(world, text)?))
});
const MATERIAL: Arg<ItemKind> = ITEM.named("material");
const GLINT: Arg<bool> = SWITCH.named("glint");

pub(super) fn add(app: &mut App) {
    app.add_menu(room::coin()).add_verbs([
        verb("OPENGUI:<menu>|reset=", "Opens a menu", open)
            .arg(MENU)
            .arg(RESET)
            .lasts(),
        verb(
            "CLOSEGUI:[menu]",
            "Closes any menu, or only that one",
            |world, cue| close(world, cue, cue.optional(&MENU).as_deref()),
        )
        .arg(MENU)
        .lasts(),
        verb(
            "MODIFYWIDGET:<menu.widget>|text=|material=|bg=|glint=|reset=",
            "Restyles a menu's item for this player; reset without a widget resets the menu",
            modify,
        )
        .arg(WIDGET)
        .arg(PANE)
        .arg(MATERIAL)
        .args([GLINT, RESET])
        .cannot_draw(&["opacity", "border", "borderw", "bordercolor"])
        .check(|_, it| match it.optional(&WIDGET) {
            Some((_, None))
                if !it.has("reset")
                    || ["text", "material", "bg", "glint"]
                        .iter()
                        .any(|key| it.has(key)) =>
            {
                Err(notice("scripts.fault.widget").into())
            }
            _ => Ok(()),
        })
        .changes(),
        verb(
            "OPENCOIN:[hotspot]",
            "Opens a hotspot's menu of verbs",
            |world, cue| {
                let spot = Part::Clickable.of(world, cue, "hotspot")?;
                room::open_coin(world, cue.player, spot);
                Ok(Flow::Next)
            },
        )
        .check(|world, it| Part::Clickable.check(world, it, "hotspot")),
        verb("CLOSECOIN", "Closes it", |world, cue| {
            close(world, cue, Some(COIN))
        })
        .lasts(),
        verb(
            "USEVERB:[hotspot]|<verb>",
            "Does what choosing that verb does",
            |world, cue| {
                let spot = Part::Clickable.of(world, cue, "hotspot")?;
                room::use_verb(world, cue.player, &spot, &cue.text("verb").to_lowercase());
                Ok(Flow::Next)
            },
        )
        .check(|world, it| Part::Clickable.check(world, it, "hotspot"))
        .lasts(),
        verb(
            "INVENTORY_UP",
            "Turns the open list back a page",
            |world, cue| turn(world, cue, -1),
        ),
        verb("INVENTORY_DOWN", "Turns it on a page", |world, cue| {
            turn(world, cue, 1)
        }),
    ]);
}

fn nearest_pane(colour: RgbColor) -> Option<ItemKind> {
    let distance = |(_, dye): &(&str, u32)| {
        let pairs = dye
            .to_be_bytes()
            .into_iter()
            .zip([0, colour.r, colour.g, colour.b]);
        pairs
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    let (dye, _) = DYES.into_iter().min_by_key(distance)?;
    ItemKind::find(&format!("{dye}_stained_glass_pane"))
}

fn open(world: &mut World, cue: &Cue) -> Performed {
    let menu = cue.get(&MENU)?;
    if resets(cue) {
        menus::reset_style(world, cue.player, &menu, None);
    }
    if !cue.is_skipping {
        menus::open(world, cue.player, &menu);
    }
    Ok(Flow::Next)
}

fn close(world: &mut World, cue: &Cue, only: Option<&str>) -> Performed {
    if menus::showing(world, cue.player).is_some_and(|open| only.is_none_or(|only| only == open)) {
        inventory::close(world, cue.player);
    }
    Ok(Flow::Next)
}

fn modify(world: &mut World, cue: &Cue) -> Performed {
    let (menu, widget) = cue.get(&WIDGET)?;
    if resets(cue) {
        menus::reset_style(world, cue.player, &menu, widget.as_deref());
    }
    if let Some(widget) = widget {
        let style = Restyle {
            name: cue.has("text").then(|| cue.styled(world, "text")),
            material: cue.optional(&MATERIAL).or(cue.optional(&PANE).flatten()),
            glows: cue.optional(&GLINT),
        };
        menus::restyle(world, cue.player, &menu, &widget, style);
    }
    Ok(Flow::Next)
}

fn turn(world: &mut World, cue: &Cue, by: isize) -> Performed {
    menus::turn_page(world, cue.player, by);
    Ok(Flow::Next)
}
