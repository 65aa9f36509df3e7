//! A character, or a hotspot that is drawn, as its room's file has it.

use rungstone_core::commands::args;
use rungstone_core::config::is_id;
use rungstone_core::model::minecraft::{BlockKind, DVec3, EntityKind, ItemKind, Vec3};
use rungstone_core::prelude::*;
use rungstone_core::text::with_flags;

use super::{Frame, Playing};
use crate::scripts::arguments::{FACING, PLACE, SPEED, ranged};
use crate::scripts::knobs::{Knobs, colour_knob};
use crate::scripts::library::{self, CLIPS};

pub(in crate::scripts) const FX: [Arg<f64>; 7] = [
    ranged::<0, 100>("glowsize"),
    colour_knob("glowcolor"),
    Arg::new("shadow", |_, it| {
        args::choice(it, &[("off", 0.0), ("basic", 1.0), ("cast", 1.0)])
    }),
    ranged::<0, 1>("shalpha"),
    ranged::<0, 16>("shlen"),
    ranged::<0, 15>("brightness"),
    ranged::<0, 1>("opacity"),
];
pub(in crate::scripts) const FX_UNDRAWN: &[&str] = &[
    "blur",
    "strokew",
    "strokecolor",
    "shdx",
    "shdy",
    "shblur",
    "shcolor",
    "shangle",
    "shsoft",
];
const WALKING_SPEED: f64 = 3.0;

pub(in crate::scripts) struct Actor {
    pub(in crate::scripts) at: DVec3,
    pub(in crate::scripts) look: Look,
    /// Shown over a character, and before what they say.
    pub(in crate::scripts) name: Styled,
    pub(in crate::scripts) speed: f64,
    pub(super) facing: Option<f32>,
    pub(super) size: f32,
    /// What it rotates about.
    pub(super) axis: Vec3,
    pub(in crate::scripts) clip: Option<String>,
    pub(in crate::scripts) motion: Option<Playing>,
    pub(super) fx: Knobs,
    /// With any, a click opens the coin.
    pub(super) verbs: Vec<String>,
}

#[derive(Clone)]
pub(in crate::scripts) enum Look {
    Text(Template),
    Item(ItemKind),
    Block(BlockKind),
    Being(EntityKind),
}

impl Actor {
    pub(super) fn hotspot(field: &Field) -> Option<Self> {
        let text = field.get("text").optional::<String>();
        let looks = [
            text.map(|it| {
                Look::Text(Template::written_in(
                    &field.get("text"),
                    &with_flags(&it, field.world()),
                ))
            }),
            field.get("item").optional().map(Look::Item),
            field.get("block").optional().map(Look::Block),
        ];
        let mut looks: Vec<_> = looks.into_iter().flatten().collect();
        if looks.len() != 1 {
            field.error("needs one of `door`, `item`, `block` and `text`");
        }
        let look = looks.pop().unwrap_or(Look::Item(ItemKind::Air));
        let axes = [("x", Vec3::X), ("y", Vec3::Y), ("z", Vec3::Z)];
        Some(Self {
            size: field.get("size").within(0.0..=32.0).unwrap_or(1.0),
            axis: field.get("axis").choice("axis", &axes).unwrap_or(Vec3::Y),
            motion: field.get("motion").optional(),
            fx: Knobs::read(&field.get("fx"), &FX, FX_UNDRAWN),
            ..Self::read(field, look)?
        })
    }

    pub(super) fn character(field: &Field) -> Option<Self> {
        Some(Self {
            name: field.get("name").or_default(),
            speed: SPEED.read(&field.get("speed")).unwrap_or(WALKING_SPEED),
            ..Self::read(
                field,
                Look::Being(field.get("type").or(EntityKind::VILLAGER)),
            )?
        })
    }

    fn read(field: &Field, look: Look) -> Option<Self> {
        let clip = field.get("clip").optional::<String>();
        if let Some((id, look)) = clip.clone().zip(Some(look.clone())) {
            library::check_later(&field.get("clip"), move |world| {
                look.check_frames(&CLIPS.find(world, &[], &id)?.frames)
            });
        }
        let verb = |field: &Field| {
            field.parse(|it| {
                if is_id(it) {
                    Ok(it.to_lowercase())
                } else {
                    Err("is not one word")
                }
            })
        };
        Some(Self {
            at: PLACE.read(field.get("at").needed())?,
            look,
            name: Styled::default(),
            speed: WALKING_SPEED,
            facing: FACING.read(&field.get("facing")),
            size: 1.0,
            axis: Vec3::Y,
            clip,
            motion: None,
            fx: Knobs::default(),
            verbs: field.get("verbs").list().iter().filter_map(verb).collect(),
        })
    }

    pub(in crate::scripts) fn is_character(&self) -> bool {
        matches!(self.look, Look::Being(_))
    }
}

impl Look {
    /// A character can strike a pose or hold something. A prop can only become something.
    pub(in crate::scripts) fn check_frames(&self, frames: &[Frame]) -> Outcome {
        let has_pose = frames.iter().any(|frame| matches!(frame, Frame::Pose(_)));
        if has_pose && !matches!(self, Self::Being(_)) {
            Err(notice("scripts.fault.pose"))
        } else {
            Ok(())
        }
    }
}
