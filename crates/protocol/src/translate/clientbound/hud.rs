//! Boss bars and the tab list, of which only the text has changed.

use anyhow::Result;
use valence_protocol::Property;
use valence_protocol::packets::play::player_list_s2c::{ChatData, PlayerListActions};

use crate::translate::rewriter::{Rewriter, UUID_BYTES};
use crate::version::Clientbound::*;

/// The actions on a boss bar that begin with its title.
const ADD_BAR: i32 = 0;
const RENAME_BAR: i32 = 3;

pub(super) fn boss_bar(packet: &mut Rewriter) -> Result<()> {
    packet.start(BossEvent)?;
    packet.copy_bytes(UUID_BYTES)?;
    if let ADD_BAR | RENAME_BAR = packet.var_int()? {
        packet.text()?;
    }
    packet.copy_rest()
}

pub(super) fn tab_list_header(packet: &mut Rewriter) -> Result<()> {
    packet.start(TabList)?;
    packet.text()?;
    packet.text()
}

pub(super) fn tab_list(packet: &mut Rewriter) -> Result<()> {
    packet.start(PlayerInfoUpdate)?;
    let actions = PlayerListActions::from(packet.copy::<u8>()?);
    packet.list(|packet| {
        packet.copy_bytes(UUID_BYTES)?;
        if actions.add_player() {
            packet.copy::<(&str, Vec<Property>)>()?;
        }
        if actions.initialize_chat() {
            packet.copy::<Option<ChatData>>()?;
        }
        if actions.update_game_mode() {
            packet.var_int()?;
        }
        if actions.update_listed() {
            packet.copy::<bool>()?;
        }
        if actions.update_latency() {
            packet.var_int()?;
        }
        if actions.update_display_name() {
            packet.optional(Rewriter::text)?;
        }
        Ok(())
    })
}
