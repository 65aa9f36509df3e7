//! What an actor looks like.

use rungstone_core::model::minecraft::{BlockKind, EntityKind, ItemKind};
use rungstone_core::prelude::*;

use super::clip::{Clip, Frame};

/// A prop is text, an item or a block. A character is an entity.
#[derive(Clone)]
pub(crate) enum Appearance {
    Text(Template),
    Item(ItemKind),
    Block(BlockKind),
    Entity(EntityKind),
}

impl Appearance {
    /// Refuses a clip with a pose in it, unless this is a character.
    pub(crate) fn check_can_play(&self, clip: &Clip) -> Outcome {
        let has_pose = clip
            .frames
            .iter()
            .any(|frame| matches!(frame, Frame::Pose(_)));
        if has_pose && !matches!(self, Self::Entity(_)) {
            return Err(notice("scripts.fault.pose"));
        }
        Ok(())
    }
}
