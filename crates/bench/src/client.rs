//! One player. In the fields they walk 20 steps a second, break a crop a second, and each minute open a crate and a
//! menu. The bare server is sent all of it too, and ignores what it has no code for.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::bail;
use valence::prelude::{DVec3, Direction};
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::*;
use valence::protocol::{Decode, VarInt};

use crate::hills;
use crate::layout::{self, Layout, Scene, scatter};
use crate::version::Version;
use crate::wire::Wire;

const MENUS: [&str; 6] = ["rankup", "wardrobe", "playtime", "farming", "stats", "menu"];
const MINUTE: u32 = 1200;
/// Ticks into a player's own minute. Each window stays open for five seconds.
const OPEN_CRATE: u32 = 0;
const CHAT: u32 = 300;
const OPEN_MENU: u32 = 600;
const CLOSE: [u32; 2] = [100, 700];

/// What the clients have received.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) bytes: usize,
    pub(crate) equipment_updates: u64,
    pub(crate) sidebar_updates: u64,
    pub(crate) menus: u64,
    pub(crate) chat_lines: u64,
    pub(crate) teleports: u64,
    /// How often a player was in the mine just before a refill, and how often still after it.
    pub(crate) caught_in_mine: u64,
    pub(crate) left_in_rock: u64,
    /// From asking for a crate to its reels, which open only once the draw is on disk.
    pub(crate) confirmations: Vec<Duration>,
}

pub(crate) struct Client {
    player: u32,
    layout: Layout,
    version: Version,
    wire: Wire,
    /// Where the server last put them.
    placed_at: Option<DVec3>,
    ticks_walked: u32,
    window: Option<i8>,
    awaits_crate_since: Option<Instant>,
}

impl Client {
    pub(crate) fn join(
        address: SocketAddr,
        version: Version,
        layout: Layout,
        player: u32,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            player,
            layout,
            version,
            wire: Wire::log_in(address, version, &layout::name(player))?,
            placed_at: None,
            ticks_walked: 0,
            window: None,
            awaits_crate_since: None,
        })
    }

    pub(crate) fn is_placed(&self) -> bool {
        self.placed_at.is_some()
    }

    pub(crate) fn placed_at(&self) -> Option<DVec3> {
        self.placed_at
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.awaits_crate_since
            .is_some_and(|since| since.elapsed() < Duration::from_secs(1))
    }

    pub(crate) fn listen(&mut self, scratch: &mut [u8], tally: &mut Tally) -> anyhow::Result<()> {
        let ids = self.version.ids();
        let mut keep_alive = None;
        let mut teleports = Vec::new();
        tally.bytes += self.wire.receive(scratch, |id, mut body| {
            if id == ids.keep_alive {
                keep_alive = Some(u64::decode(&mut body)?);
            } else if id == ids.teleport {
                teleports.push(match self.version {
                    Version::Native => {
                        let teleport = PlayerPositionLookS2c::decode(&mut body)?;
                        (teleport.teleport_id, teleport.position)
                    }
                    _ => Decode::decode(&mut body)?,
                });
            } else if id == ids.open_screen {
                self.window = Some(VarInt::decode(&mut body)?.0 as i8);
                match self.awaits_crate_since.take() {
                    Some(since) => tally.confirmations.push(since.elapsed()),
                    None => tally.menus += 1,
                }
            } else if id == ids.disconnect {
                bail!("kicked: {}", body.escape_ascii());
            }
            tally.equipment_updates += u64::from(id == ids.equipment);
            tally.chat_lines += u64::from(id == ids.system_chat);
            tally.sidebar_updates += u64::from(id == ids.team);
            Ok(())
        })?;
        if let Some(challenge) = keep_alive {
            self.wire.send(ids.answer_keep_alive, challenge)?;
        }
        for (teleport_id, position) in teleports {
            tally.teleports += 1;
            self.placed_at = Some(position);
            match self.version {
                Version::Newest => self
                    .wire
                    .send(ids.accept_teleport, (teleport_id, position, [0_f32; 2]))?,
                _ => self.wire.send(ids.accept_teleport, teleport_id)?,
            }
        }
        Ok(())
    }

    pub(crate) fn act(&mut self, tick: u32) -> anyhow::Result<()> {
        if let Some(placed_at) = self.placed_at {
            self.ticks_walked += 1;
            let (position, yaw) = match self.layout.scene {
                Scene::Fields => self.layout.step(self.player, tick),
                Scene::Map { .. } => {
                    hills::step(self.player, self.layout.players, self.ticks_walked)
                }
                Scene::Mine => (placed_at, 0.0),
            };
            let ids = self.version.ids();
            self.wire.send(
                ids.step,
                FullC2s {
                    position,
                    yaw,
                    pitch: 30.0,
                    on_ground: true,
                },
            )?;
            let own = tick + scatter(self.player, 4) % MINUTE;
            if self.layout.scene == Scene::Fields && own.is_multiple_of(20) {
                self.dig(own / 20)?;
            }
            if self.layout.has_profiles() {
                self.use_windows(own)?;
            }
            if self.layout.is_full && own % MINUTE == CHAT {
                self.chat()?;
            }
            if let Some(end_tick) = ids.end_tick {
                self.wire.send(end_tick, ())?;
            }
        }
        self.wire.flush()
    }

    /// In the form of 26.1 and later, unsigned.
    fn chat(&mut self) -> anyhow::Result<()> {
        let no_signature = (0_u64, 0_u64, false);
        let nothing_seen = (VarInt(0), [0_u8; 4]);
        let line = "Has anyone found the way to the mine?";
        self.wire
            .send(self.version.ids().chat, (line, no_signature, nothing_seen))
    }

    fn dig(&mut self, turn: u32) -> anyhow::Result<()> {
        let dig = PlayerActionC2s {
            action: PlayerAction::StartDestroyBlock,
            position: self.layout.crop(self.player, turn),
            direction: Direction::Up,
            sequence: VarInt(turn as i32),
        };
        self.wire.send(self.version.ids().dig, dig)
    }

    fn use_windows(&mut self, own: u32) -> anyhow::Result<()> {
        match own % MINUTE {
            OPEN_CRATE => {
                self.awaits_crate_since = Some(Instant::now());
                self.command("wardrobe crate 1")
            }
            OPEN_MENU => self.command(MENUS[(self.player + own / MINUTE) as usize % MENUS.len()]),
            now => match self.window.take_if(|_| CLOSE.contains(&now)) {
                Some(window_id) => self.wire.send(self.version.ids().close_screen, window_id),
                None => Ok(()),
            },
        }
    }

    fn command(&mut self, command: &str) -> anyhow::Result<()> {
        let id = self.version.ids().command;
        if self.version != Version::Native {
            return self.wire.send(id, command);
        }
        let unsigned = CommandExecutionC2s {
            command,
            timestamp: 0,
            salt: 0,
            argument_signatures: Vec::new(),
            message_count: VarInt(0),
            acknowledgement: [0; 3],
        };
        self.wire.send(id, unsigned)
    }
}
