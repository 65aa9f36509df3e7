//! Where everyone is. In the fields, each player walks round a square plot of wheat of their own, and breaks its
//! crops in turn.

use valence::prelude::{BlockPos, DVec3};

/// The y of the crops.
pub(crate) const FLOOR: i32 = 65;
/// The lowest x and z of the fields, clear of the village.
pub(crate) const CORNER: i32 = 200;
pub(crate) const SPREAD: i32 = 1000;
const BLOCKS_PER_TICK: f64 = 0.2;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) players: u32,
    pub(crate) is_crowd: bool,
    pub(crate) has_upgrades: bool,
    /// On a map, with encryption, chat, crates and menus.
    pub(crate) is_full: bool,
    /// The players are dealt out among them.
    pub(crate) servers: u32,
    pub(crate) scene: Scene,
}

/// What the players do. Only the fields have a bare server to compare with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scene {
    Fields,
    /// They walk outward from the middle of a map that is so many chunks wide.
    Map {
        chunks: i32,
    },
    /// They stand wherever the server puts them.
    Mine,
}

pub(crate) fn name(player: u32) -> String {
    format!("p{player}")
}

/// Looks random, and is the same on every run.
pub(crate) fn scatter(player: u32, purpose: u32) -> u32 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    mix(mix(mix(player + 1) ^ purpose)) >> 8
}

impl Layout {
    /// Whether the players have played before, and so have keys, armor and skins.
    pub(crate) fn has_profiles(self) -> bool {
        self.scene == Scene::Fields || self.is_full
    }

    /// The id of the server that a player is on.
    pub(crate) fn server_of(self, player: u32) -> String {
        match player % self.servers {
            0 => "main".to_owned(),
            number => format!("server{number}"),
        }
    }

    fn plot_side(self) -> i32 {
        if self.is_crowd { 2 } else { 5 }
    }

    /// In a crowd it lets four crops keep up. With upgrades, each swing finds a ripe square.
    pub(crate) fn regrow(self) -> &'static str {
        match self {
            Self {
                has_upgrades: true, ..
            } => "1s",
            Self { is_crowd: true, .. } => "2s",
            _ => "20s",
        }
    }

    fn columns(self) -> i32 {
        f64::from(self.players).sqrt().ceil().max(1.0) as i32
    }

    fn width(self) -> i32 {
        if self.is_crowd {
            self.columns() * self.plot_side()
        } else {
            SPREAD
        }
    }

    /// Somewhere in the player's own cell of a grid.
    fn corner(self, player: u32) -> [i32; 2] {
        let columns = self.columns();
        let cell = self.width() / self.columns();
        let slack = (cell - self.plot_side() + 1) as u32;
        [(player as i32 % columns, 1), (player as i32 / columns, 2)]
            .map(|(index, axis)| CORNER + index * cell + (scatter(player, axis) % slack) as i32)
    }

    pub(crate) fn crops_each(self) -> u32 {
        self.plot_side().pow(2) as u32
    }

    pub(crate) fn crop(self, player: u32, turn: u32) -> BlockPos {
        let [x, z] = self.corner(player);
        let side = self.plot_side();
        let index = (turn % self.crops_each()) as i32;
        BlockPos::new(x + index % side, FLOOR, z + index / side)
    }

    /// The place and the yaw after so many ticks of walking.
    pub(crate) fn step(self, player: u32, tick: u32) -> (DVec3, f32) {
        let half = f64::from(self.plot_side()) / 2.0;
        let [x, z] = self.corner(player).map(|edge| f64::from(edge) + half);
        let radius = half * 0.8;
        let angle = f64::from(tick + scatter(player, 3) % 1000) * BLOCKS_PER_TICK / radius;
        let place = DVec3::new(
            x + radius * angle.cos(),
            FLOOR.into(),
            z + radius * angle.sin(),
        );
        (place, (angle.to_degrees() % 360.0) as f32)
    }

    /// One for each square of 100 blocks, or in the middle of a crowd.
    pub(crate) fn panels(self) -> impl Iterator<Item = BlockPos> {
        let count = (self.width() / 100).max(1);
        let middle = move |index: i32| CORNER + self.width() * (2 * index + 1) / (2 * count);
        (0..count * count).map(move |index| {
            BlockPos::new(middle(index % count), FLOOR + 1, middle(index / count))
        })
    }
}
