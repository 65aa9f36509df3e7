//! What everyone sees: chat lines, joins, quits and the tab list.

use rungstone_core::access::visibility;
use rungstone_core::prelude::*;
use rungstone_core::state::events::{ChatEvent, JoinEvent, QuitEvent};
use rungstone_core::state::player;
use rungstone_core::text::redrawing;
use rungstone_core::view::outbox;
use rungstone_core::view::output::{Output, To};

use super::config::Formats;

pub(super) fn show_chat(world: &mut World, event: &ChatEvent) {
    let formats = world.config::<Formats>();
    let tokens = Tokens::new().with("message", formats.filter.apply(&event.text));
    let line = formats.chat.render(world, Some(event.player), &tokens);
    let mut listeners = player::online(world).to_vec();
    let ignorers = visibility::ignorers(world, &listeners, event.player);
    if ignorers.is_empty() {
        return outbox::send(world, To::Everyone, Output::Chat(line));
    }
    listeners.retain(|listener| !ignorers.contains(listener));
    for to in listeners.into_iter().map(To::from).chain([To::Console]) {
        outbox::send(world, to, Output::Chat(line.clone()));
    }
}

pub(super) fn announce_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    announce(world, player, notice("chat.joined"));
}

pub(super) fn announce_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    announce(world, player, notice("chat.left"));
}

fn announce(world: &mut World, player: Player, news: Notice) {
    if !visibility::is_vanished(world, player) {
        news.about(player).send(world, To::Everyone);
    }
}

pub(super) fn draw_tab_list(world: &mut World, player: Player) {
    redrawing::forget::<Formats>(world, player);
    refresh_tab_list(world, player);
}

pub(super) fn refresh_tab_list(world: &mut World, player: Player) {
    let formats = world.config::<Formats>();
    let parts = [&formats.tab_header, &formats.tab_footer, &formats.tab_name];
    let holes = parts.into_iter().flat_map(Lines::holes);
    if !redrawing::is_due(world, player, &formats, holes) {
        return;
    }
    let render = |lines: &Lines| lines.render(world, Some(player), &Tokens::new());
    let tab_list = Output::TabList {
        header: render(&formats.tab_header),
        footer: render(&formats.tab_footer),
        name: render(&formats.tab_name),
    };
    outbox::send(world, player, tab_list);
}
