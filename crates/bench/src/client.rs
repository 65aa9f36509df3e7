//! One player: walks 20 steps a second, breaks a crop a second, and each minute opens a crate and a
//! menu. The bare server is sent all of it too, and ignores what it has no code for.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::bail;
use valence::prelude::Direction;
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::*;
use valence::protocol::{Decode, Packet, VarInt};

use crate::layout::{self, Layout, scatter};
use crate::wire::Wire;

const MENUS: [&str; 6] = ["rankup", "wardrobe", "playtime", "farming", "stats", "menu"];
const MINUTE: u32 = 1200;
/// Ticks into a player's own minute. Each window stays open for five seconds.
const OPEN_CRATE: u32 = 0;
const OPEN_MENU: u32 = 600;
const CLOSE: [u32; 2] = [100, 700];

/// What the clients have received.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) bytes: usize,
    pub(crate) equipment_updates: u64,
    pub(crate) sidebar_updates: u64,
    pub(crate) menus: u64,
    /// From asking for a crate to its reels, which open only once the draw is on disk.
    pub(crate) confirmations: Vec<Duration>,
}

pub(crate) struct Client {
    player: u32,
    layout: Layout,
    wire: Wire,
    is_placed: bool,
    window: Option<i8>,
    awaits_crate_since: Option<Instant>,
}

impl Client {
    pub(crate) fn join(address: SocketAddr, layout: Layout, player: u32) -> anyhow::Result<Self> {
        let wire = Wire::log_in(address, &layout::name(player))?;
        Ok(Self { player, layout, wire, is_placed: false, window: None, awaits_crate_since: None })
    }

    pub(crate) fn is_placed(&self) -> bool {
        self.is_placed
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.awaits_crate_since.is_some_and(|since| since.elapsed() < Duration::from_secs(1))
    }

    pub(crate) fn listen(&mut self, scratch: &mut [u8], tally: &mut Tally) -> anyhow::Result<()> {
        let (mut keep_alive, mut teleports) = (None, Vec::new());
        let bytes = self.wire.receive(scratch, |id, mut body| {
            match id {
                KeepAliveS2c::ID => keep_alive = Some(KeepAliveS2c::decode(&mut body)?.id),
                PlayerPositionLookS2c::ID => {
                    teleports.push(PlayerPositionLookS2c::decode(&mut body)?.teleport_id)
                }
                OpenScreenS2c::ID => {
                    self.window = Some(VarInt::decode(&mut body)?.0 as i8);
                    match self.awaits_crate_since.take() {
                        Some(since) => tally.confirmations.push(since.elapsed()),
                        None => tally.menus += 1,
                    }
                }
                EntityEquipmentUpdateS2c::ID => tally.equipment_updates += 1,
                TeamS2c::ID => tally.sidebar_updates += 1,
                DisconnectS2c::ID => bail!("kicked: {}", DisconnectS2c::decode(&mut body)?.reason),
                _ => {}
            }
            Ok(())
        });
        tally.bytes += bytes?;
        keep_alive.into_iter().try_for_each(|id| self.wire.send(&KeepAliveC2s { id }))?;
        self.is_placed |= !teleports.is_empty();
        let mut teleports = teleports.into_iter();
        teleports.try_for_each(|teleport_id| self.wire.send(&TeleportConfirmC2s { teleport_id }))
    }

    pub(crate) fn act(&mut self, tick: u32) -> anyhow::Result<()> {
        if self.is_placed {
            let (position, yaw) = self.layout.step(self.player, tick);
            self.wire.send(&FullC2s { position, yaw, pitch: 30.0, on_ground: true })?;
            let own = tick + scatter(self.player, 4) % MINUTE;
            if own.is_multiple_of(20) {
                self.dig(own / 20)?;
            }
            self.use_windows(own)?;
        }
        self.wire.flush()
    }

    fn dig(&mut self, turn: u32) -> anyhow::Result<()> {
        self.wire.send(&PlayerActionC2s {
            action: PlayerAction::StartDestroyBlock,
            position: self.layout.crop(self.player, turn),
            direction: Direction::Up,
            sequence: VarInt(turn as i32),
        })
    }

    fn use_windows(&mut self, own: u32) -> anyhow::Result<()> {
        match own % MINUTE {
            OPEN_CRATE => {
                self.awaits_crate_since = Some(Instant::now());
                self.command("wardrobe crate 1")
            }
            OPEN_MENU => self.command(MENUS[(self.player + own / MINUTE) as usize % MENUS.len()]),
            now => match self.window.take_if(|_| CLOSE.contains(&now)) {
                Some(window_id) => self.wire.send(&CloseHandledScreenC2s { window_id }),
                None => Ok(()),
            },
        }
    }

    fn command(&mut self, command: &str) -> anyhow::Result<()> {
        self.wire.send(&CommandExecutionC2s {
            command,
            timestamp: 0,
            salt: 0,
            argument_signatures: Vec::new(),
            message_count: VarInt(0),
            acknowledgement: [0; 3],
        })
    }
}
