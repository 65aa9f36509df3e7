//! Things that stand in the world for one player only. A module says what a group holds now, and
//! the host sends what differs from before.

use std::sync::Arc;

use bevy_ecs::prelude::{Resource, World};

use crate::model::minecraft::{
    BlockState, DVec3, EntityKind, ItemKind, ItemStack, Quat, RgbColor, Vec3,
};
use crate::model::text::Styled;
use crate::state::player::Player;

/// An entity that one player alone is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    /// Names it within its group.
    pub id: u32,
    pub position: DVec3,
    /// The way that it faces. `None` turns to its viewer.
    pub yaw: Option<f32>,
    pub body: PropKind,
    pub pose: Pose,
    pub lighting: Lighting,
}

/// What a prop looks like.
#[derive(Clone, Debug, PartialEq)]
pub enum PropKind {
    /// Its position is the middle of its lower edge.
    Text(Styled),
    Item(ItemStack),
    /// Its position is its lowest corner.
    Block(BlockState),
    /// The viewer's own body in this armor, from the head down.
    Figure(Box<[Option<ItemStack>; 4]>),
    /// A mob, or the viewer's double. `posture` is the protocol's number for a pose.
    Mob {
        kind: EntityKind,
        posture: i32,
        held: Option<ItemKind>,
    },
    /// Someone who looks like a player. Without a skin they have a default one.
    Person(Option<Skin>),
    /// The viewer sees from here for as long as it is there.
    Camera {
        pitch: f32,
    },
    /// An unseen box that raises a [`PropEvent`] when it is clicked.
    Button {
        width: f32,
        height: f32,
    },
}

/// A player's looks, as Mojang gives them. A client shows them only if they are signed.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    pub textures: Arc<str>,
    pub signature: Option<Arc<str>>,
}

/// How the host tells the skin that an online player logged in with.
#[derive(Resource)]
pub struct SkinLookup(pub fn(&World, Player) -> Option<Skin>);

/// Scaled, then turned, then moved, all in the prop's own axes: x to its viewer's right, z at them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub scale: Vec3,
    pub turn: Quat,
    pub offset: Vec3,
    /// How many ticks the client takes to get here from the pose before.
    pub glide: u32,
}

/// How text, an item or a block is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lighting {
    pub glow: Option<RgbColor>,
    /// Its radius in blocks, and its strength from 0 to 1.
    pub shadow: (f32, f32),
    /// From 0 to 15, in place of the light that falls on it.
    pub brightness: Option<u8>,
    /// From 0 to 1. Only text can be seen through.
    pub transparency: f32,
}

impl Pose {
    pub fn scaled(scale: f32) -> Self {
        Self {
            scale: Vec3::splat(scale),
            turn: Quat::IDENTITY,
            offset: Vec3::ZERO,
            glide: 0,
        }
    }
}

impl Prop {
    /// Text, an item or a block made with this can be seen in the dark.
    pub fn new(id: u32, position: DVec3, yaw: Option<f32>, body: PropKind) -> Self {
        Self {
            id,
            position,
            yaw,
            body,
            pose: Pose::scaled(1.0),
            lighting: Lighting {
                brightness: Some(15),
                ..Lighting::default()
            },
        }
    }
}

/// A player clicked a [`PropKind::Button`], a mob or a person. They may be out of reach.
pub struct PropEvent {
    pub player: Player,
    pub group: &'static str,
    pub id: u32,
    pub is_right: bool,
}
