//! Opens the fitting room, keeps it drawn, and closes it.

use rungstone_core::goods::inventory::{self, HOTBAR, Hand};
use rungstone_core::prelude::*;
use rungstone_core::rules::script;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{ReloadEvent, TickEvent};
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::stage::Stage;

use super::fitting::{self, Fitting};
use super::layout::Layout;
use super::scene;
use crate::armorskin::access;
use crate::armorskin::settings::Settings;
use crate::armorskin::wardrobe::{self, Part};

pub(super) const GROUP: &str = "fitting-room";
/// Set once a player has been given the guided tour.
const TOURED: &str = "armorskin.toured";
const REDRAW_TICKS: u64 = 2;

/// Opens the fitting room or the menu, as `menu.style` says.
pub(in crate::armorskin) fn open_preferred(world: &mut World, player: Player) -> Outcome {
    match world.config::<Settings>().prefers_fitting_room {
        true => open(world, player),
        false => wardrobe::open(world, player),
    }
}

pub(super) fn open(world: &mut World, player: Player) -> Outcome {
    access::check_wardrobe(world, player)?;
    close(world, player);
    let Some(viewer) = player
        .presence(world)
        .filter(|_| !script::is_in_cutscene(world, player))
    else {
        return wardrobe::open(world, player);
    };
    let fitting = Fitting {
        stage: Stage::in_front_of(viewer),
        draft: fitting::worn(world, player),
        part: Part::FullSet,
        skins: fitting::skins_for(world, player),
        page: 0,
        quarter_turns: 0,
        asked_at: None,
        tour_from: (!player.has(world, TOURED)).then(|| clock::tick(world)),
        wheel: inventory::slot_of(world, player, Hand::Main),
        was_hidden: viewer.is_hidden,
    };
    player.set(world, TOURED, 1);
    player.insert(world, fitting);
    inventory::close(world, player);

    let layout = world.config::<Layout>();
    if layout.hides_others {
        inventory::set_hidden(world, player, true);
        outbox::send(world, player, Output::Isolate(true));
    }
    outbox::send_override(world, player, ClientOverride::Freeze(GROUP, layout.freezes));
    redraw(world, player);
    Ok(())
}

/// What was not saved is dropped.
pub(super) fn close(world: &mut World, player: Player) {
    let Some(fitting) = player.take::<Fitting>(world) else {
        return;
    };
    if !fitting.changed(world, player).is_empty() {
        notice("armorskin.spatial.dropped").send(world, player);
    }
    inventory::set_hidden(world, player, fitting.was_hidden);
    outbox::show_props(world, player, GROUP, Vec::new());
    outbox::send(world, player, Output::Isolate(false));
    outbox::send_override(world, player, ClientOverride::Freeze(GROUP, false));
}

/// A price may have changed since a player was shown it.
pub(super) fn close_all_after_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online_with(world, |_: &Fitting| true) {
        close(world, player);
    }
}

pub(super) fn redraw_all(world: &mut World, _: &TickEvent) {
    if clock::tick(world).is_multiple_of(REDRAW_TICKS) {
        for player in player::online_with(world, |_: &Fitting| true) {
            follow_wheel(world, player);
            redraw(world, player);
        }
    }
}

fn follow_wheel(world: &mut World, player: Player) {
    let layout = world.config::<Layout>();
    let slot = inventory::slot_of(world, player, Hand::Main);
    if let Some(mut fitting) = world.get_mut::<Fitting>(player.entity())
        && fitting.wheel != slot
    {
        let places = HOTBAR.len();
        let is_forwards = (slot + places - fitting.wheel) % places <= places / 2;
        fitting.wheel = slot;
        fitting.turn_page(&layout, if is_forwards { 1 } else { -1 });
    }
}

pub(super) fn redraw(world: &mut World, player: Player) {
    let Some(fitting) = world.get::<Fitting>(player.entity()) else {
        return;
    };
    if !player
        .presence(world)
        .is_some_and(|viewer| fitting.stage.is_watched_by(viewer))
    {
        return close(world, player);
    }
    let props = scene::props(world, player, fitting);
    outbox::show_props(world, player, GROUP, props);
}
