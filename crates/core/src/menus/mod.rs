//! Screens that the owner lays out in YAML and a module fills with entries. Their items are only
//! pictures: a click runs actions, and moves nothing.
//!
//! - `entry` is one thing in a list, `card` makes one from a file, and `page` cuts a list up.
//! - `offer` is a card with a gate, such as a kit or a warp.
//! - `menu` is how a module declares a menu.
//! - `on_click` is what a button does, behind its gate.
//! - `keys` declares a menu's file, and `layout` reads it.
//! - `screen` is a menu that is open, and `widgets` are one player's changes to its look.
//! - `draw` makes its items, `refresh` has that done regularly, and `clicks` runs its buttons.
//! - `command` is `/menu`.

mod card;
mod clicks;
mod command;
mod draw;
mod entry;
mod keys;
mod layout;
mod menu;
mod offer;
mod on_click;
mod page;
mod refresh;
mod screen;
mod widgets;

use bevy_app::{App, Plugin};

pub use self::card::Card;
pub use self::entry::{Entry, Viewer};
pub use self::layout::ids;
pub use self::menu::Menu;
pub(crate) use self::menu::Menus;
pub use self::offer::Offer;
pub use self::on_click::OnClick;
pub use self::page::Page;
pub use self::screen::{open, open_about, redraw, showing, turn_page};
pub use self::widgets::{Restyle, check_widget, reset_style, restyle};
use crate::goods::inventory::MenuHandler;
use crate::rules::actions::MenuControls;
use crate::runtime::events::listen;
use crate::state::progress;
use crate::{commands, config};

pub(crate) struct MenusPlugin;

impl Plugin for MenusPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Menus>()
            .init_resource::<refresh::RedrawQueue>()
            .insert_resource(MenuHandler {
                click: clicks::click,
                draw: draw::draw,
            })
            .insert_resource(MenuControls {
                ids,
                check_entry: screen::check_entry,
                open,
                turn_page,
            });
        let world = &mut app.world;
        config::register::<layout::Layouts>(world);
        progress::add(world, "menus", &["menus."]);
        commands::add(world, command::commands());
        listen(world, refresh::queue_redraws);
        listen(world, refresh::redraw_some);
        listen(world, refresh::on_reload);
    }
}
