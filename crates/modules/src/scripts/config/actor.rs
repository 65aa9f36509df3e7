//! A room's `characters`, and those of its `hotspots` that are not doors.

use rungstone_core::commands::args;
use rungstone_core::config::is_id;
use rungstone_core::model::minecraft::{DVec3, EntityKind, ItemKind, Vec3, title};
use rungstone_core::prelude::*;
use rungstone_core::text::{translations, with_flags};

use super::appearance::Appearance;
use super::motion::MotionState;
use super::reference::{Reference, ReferenceChecker};
use crate::scripts::arguments::{FACING, POSITION, SPEED, clamped};
use crate::scripts::params::{EffectParams, colour_param};

/// The verbs of a hotspot that lists none, with their icons. Any other verb is shown as paper.
pub(in crate::scripts) const DEFAULT_VERBS: [(&str, ItemKind); 3] = [
    ("look", ItemKind::Spyglass),
    ("use", ItemKind::Lever),
    ("talk", ItemKind::WritableBook),
];

/// A prop's glow, shadow and light.
pub(crate) const PROP_FX_PARAMS: [Arg<f64>; 7] = [
    clamped::<0, 100>("glowsize"),
    colour_param("glowcolor"),
    Arg::new("shadow", |_, text| args::choice(text, &SHADOWS)),
    clamped::<0, 1>("shalpha"),
    clamped::<0, 16>("shlen"),
    clamped::<0, 15>("brightness"),
    clamped::<0, 1>("opacity"),
];
/// Keys that are accepted with a warning, since no client can show them.
pub(crate) const UNDRAWN_PROP_FX: &[&str] = &[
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
pub(super) const SHADOWS: [(&str, f64); 3] = [("off", 0.0), ("basic", 1.0), ("cast", 1.0)];
pub(super) const AXES: [(&str, Vec3); 3] = [("x", Vec3::X), ("y", Vec3::Y), ("z", Vec3::Z)];
/// A prop has no `speed` key.
const PROP_SPEED: f64 = 3.0;

/// A character or a prop, as its room's file has it.
pub(crate) struct Actor {
    pub(crate) position: DVec3,
    pub(crate) appearance: Appearance,
    /// It is shown over a character, and before what they say.
    pub(crate) name: Styled,
    pub(crate) walking_speed: f64,
    pub(crate) yaw: Option<f32>,
    pub(crate) size: f32,
    pub(crate) rotation_axis: Vec3,
    /// The id of the clip that it plays until a token says otherwise.
    pub(crate) clip: Option<String>,
    pub(crate) motion: Option<MotionState>,
    pub(crate) fx: EffectParams,
    /// If there are any, a click opens a menu of them.
    pub(crate) verbs: Vec<String>,
}

impl Actor {
    pub(super) fn read_prop(field: &Field, checker: ReferenceChecker) -> Option<Self> {
        let appearance = read_prop_appearance(field);
        Some(Self {
            size: field.get("size").or_default(),
            rotation_axis: field.get("axis").choice("axis", &AXES).unwrap_or_default(),
            motion: read_motion(&field.get("motion"), checker),
            fx: EffectParams::read(&field.get("fx"), &PROP_FX_PARAMS, UNDRAWN_PROP_FX),
            ..Self::read_common(field, appearance, checker)?
        })
    }

    pub(super) fn read_character(field: &Field, checker: ReferenceChecker) -> Option<Self> {
        let name = field.get("name").or_default();
        let walking_speed = SPEED.read(&field.get("speed")).unwrap_or_default();
        // A wrong type gets a stand-in, so that what names this character is not reported too.
        let kind = field.get("type").optional().unwrap_or(EntityKind::VILLAGER);
        let appearance = Appearance::Entity(kind);
        Some(Self {
            name,
            walking_speed,
            ..Self::read_common(field, appearance, checker)?
        })
    }

    fn read_common(
        field: &Field,
        appearance: Appearance,
        checker: ReferenceChecker,
    ) -> Option<Self> {
        let clip = field.get("clip").optional::<String>();
        if let Some(id) = &clip {
            let reference = Reference::Clip {
                id: id.clone(),
                played_by: appearance.clone(),
            };
            checker.check_later(&field.get("clip"), reference);
        }
        Some(Self {
            position: POSITION.read(field.get("at").needed())?,
            appearance,
            name: Styled::default(),
            walking_speed: PROP_SPEED,
            yaw: FACING.read(&field.get("facing")),
            size: 1.0,
            rotation_axis: Vec3::Y,
            clip,
            motion: None,
            fx: EffectParams::default(),
            verbs: field
                .get("verbs")
                .list()
                .iter()
                .filter_map(read_verb)
                .collect(),
        })
    }

    pub(crate) fn is_character(&self) -> bool {
        matches!(self.appearance, Appearance::Entity(_))
    }
}

fn read_prop_appearance(prop: &Field) -> Appearance {
    let choices = [
        read_text(&prop.get("text")).map(Appearance::Text),
        prop.get("item").optional().map(Appearance::Item),
        prop.get("block").optional().map(Appearance::Block),
    ];
    let mut written: Vec<_> = choices.into_iter().flatten().collect();
    if written.len() != 1 {
        prop.error("needs one of `door`, `item`, `block` and `text`");
    }
    written.pop().unwrap_or(Appearance::Item(ItemKind::Air))
}

fn read_text(field: &Field) -> Option<Template> {
    let text: String = field.optional()?;
    Some(Template::written_in(
        field,
        &with_flags(&text, field.world()),
    ))
}

fn read_motion(field: &Field, checker: ReferenceChecker) -> Option<MotionState> {
    let state: MotionState = field.optional()?;
    let reference = Reference::Motion(state.motion.clone());
    checker.check_later(&MotionState::name_field(field), reference);
    Some(state)
}

fn read_verb(field: &Field) -> Option<String> {
    let verb = field.parse(|text| {
        if is_id(text) {
            Ok(text.to_lowercase())
        } else {
            Err("is not one word")
        }
    })?;
    // The verb menu shows it under this name.
    translations::note_use(field.world(), &title(&verb));
    Some(verb)
}
