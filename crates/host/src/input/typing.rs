//! Chat lines, commands, requests for completions, and the client's language.

use rungstone_core::commands::chat_box;
use rungstone_core::state::player::Player;
use rungstone_core::text::messages::notice;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::{
    ChatMessageC2s, ClientSettingsC2s, CommandExecutionC2s, RequestCommandCompletionsC2s,
};

use crate::clients::client_of;
use crate::output;

/// What the client's own chat box allows.
const MAX_LINE_LETTERS: usize = 256;

/// Chat lines, commands and completions: this many at once, then one a tick.
const LINE_BURST: i64 = 100;

/// Limits how fast a client may send lines. Each line costs one tick.
#[derive(Component, Default)]
pub(crate) struct TypingLimit {
    /// The tick by which the lines so far are paid for.
    paid_until: i64,
}

pub(super) fn read_typing(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    if let Some(ChatMessageC2s { message, .. }) = packet.decode() {
        let text = accept_line(world, player, message)?;
        chat_box::chat(world, player, text);
    } else if let Some(CommandExecutionC2s { command, .. }) = packet.decode() {
        let line = accept_line(world, player, command)?;
        chat_box::command(world, player, line);
    } else if let Some(ClientSettingsC2s { locale, .. }) = packet.decode() {
        output::locale::set(world, player, locale);
    } else {
        let RequestCommandCompletionsC2s {
            transaction_id,
            text,
        } = packet.decode()?;
        accept_line(world, player, text)?;
        output::commands::suggest(world, player, transaction_id, text);
    }
    Some(())
}

/// The line without its outer spaces, unless it is empty, invalid or part of a flood.
fn accept_line<'a>(world: &mut World, player: Player, line: &'a str) -> Option<&'a str> {
    let now = world.resource::<Server>().current_tick();
    let mut limit = world.get_mut::<TypingLimit>(client_of(world, player)?)?;
    limit.paid_until = limit.paid_until.max(now) + 1;
    if limit.paid_until - now > LINE_BURST {
        notice("core.connection.flood").kick(world, player);
        return None;
    }
    if line.chars().count() > MAX_LINE_LETTERS || line.contains(char::is_control) {
        notice("core.connection.bad-line")
            .with("limit", MAX_LINE_LETTERS)
            .send(world, player);
        return None;
    }

    let line = line.trim();
    (!line.is_empty()).then_some(line)
}
