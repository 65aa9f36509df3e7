//! What the 3D opening is made of, and where each part stands. `spatial/crate.yml` sets its looks.

use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::{BlockKind, BlockState, DVec3, Quat, Vec3};
use rungstone_core::prelude::*;
use rungstone_core::state::presence::Presence;
use rungstone_core::view::props::{Pose, Prop, PropKind};

use super::show::{Prize, Show};
use crate::armorskin::skins::ticks;

const BOX: u32 = 0;
const LID: u32 = 1;
const PRIZE: u32 = 2;
const LABEL: u32 = 3;
const FIGURE: u32 = 4;
const POINTER: u32 = 5;
/// A button's label has the id after its own.
pub(super) const ANOTHER: u32 = 6;
pub(super) const DONE: u32 = 8;
const FIRST_ON_REEL: u32 = 16;

const LID_DEGREES: f32 = -110.0;
/// How many skins show on each side of the pointer.
const REEL_WINGS: i64 = 3;
/// Within the three blocks at which a client can click an entity.
const BUTTON_DISTANCE: f64 = 2.0;
const TELEPORTED_BEYOND: f64 = 4.0;

#[derive(Default)]
pub(super) struct Scenery {
    distance: f64,
    body: BlockState,
    lid: BlockState,
    size: f32,
    reel_scale: f32,
    reel_spacing: f32,
    prize_scale: f32,
    has_figure: bool,
    pub(super) grow_ticks: u32,
    /// From the reel's stop to the next spin.
    pub(super) reveal_ticks: u32,
    pub(super) wait_ticks: u32,
}

impl Config for Scenery {
    fn load(loader: &Loader) -> Self {
        loader.read(
            "modules/armorskin/spatial/crate.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let [chest, reel, prize] = ["crate", "reel", "prize"].map(|key| file.get(key));
                let block = |key| {
                    chest
                        .get(key)
                        .name_or(&chest.get(key).or_default::<String>(), BlockKind::OakPlanks)
                };
                let size = |field: Field| field.within(0.1..=4.0).unwrap_or(1.0);
                let grow_ticks = ticks(&prize.get("grow-seconds"), 0.0) as u32;
                Self {
                    distance: file.get("distance").within(2.0..=8.0).unwrap_or(3.0),
                    body: block("body").to_state(),
                    lid: block("lid").to_state(),
                    size: size(chest.get("size")),
                    reel_scale: size(reel.get("scale")),
                    reel_spacing: size(reel.get("spacing")),
                    prize_scale: size(prize.get("scale")),
                    has_figure: prize.get("show-body").or_default(),
                    grow_ticks,
                    reveal_ticks: grow_ticks + ticks(&prize.get("hold-seconds"), 0.0) as u32,
                    wait_ticks: ticks(&file.get("close-after-seconds"), 0.0) as u32,
                }
            },
        )
    }
}

/// Where the player stood, and the way that they looked.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    feet: DVec3,
    yaw: f32,
}

impl Stage {
    pub(super) fn before(viewer: &Presence) -> Self {
        Self {
            feet: viewer.position,
            yaw: viewer.yaw,
        }
    }

    pub(super) fn is_watched_by(self, viewer: &Presence) -> bool {
        viewer.position.distance(self.feet) < TELEPORTED_BEYOND
    }

    /// A prop that faces the viewer from so far ahead of them, to their right and up.
    fn prop(self, id: u32, [ahead, right, up]: [f64; 3], body: PropKind, pose: Pose) -> Prop {
        let (sin, cos) = f64::from(self.yaw).to_radians().sin_cos();
        let position =
            self.feet + DVec3::new(-sin * ahead - cos * right, up, cos * ahead - sin * right);
        Prop {
            pose,
            ..Prop::new(id, position, Some(self.yaw + 180.0), body)
        }
    }

    /// It grows from nothing once it `has_appeared`. The lid turns on its far edge.
    pub(super) fn crate_box(
        self,
        scenery: &Scenery,
        has_appeared: bool,
        is_open: bool,
    ) -> Vec<Prop> {
        let (size, place) = (
            if has_appeared { scenery.size } else { 0.0 },
            [scenery.distance, 0.0, 0.0],
        );
        let part = |height: f32, from: f32, degrees: f32| Pose {
            scale: Vec3::new(1.0, height, 1.0) * size,
            turn: Quat::from_rotation_x(degrees.to_radians()),
            offset: Vec3::new(-0.5, from, -0.5) * size,
            glide: scenery.grow_ticks,
        };
        vec![
            self.prop(
                BOX,
                place,
                PropKind::Block(scenery.body),
                part(0.65, 0.0, 0.0),
            ),
            self.prop(
                LID,
                place,
                PropKind::Block(scenery.lid),
                part(0.2, 0.65, if is_open { LID_DEGREES } else { 0.0 }),
            ),
        ]
    }

    fn eye_level(scenery: &Scenery, rise: f32) -> [f64; 3] {
        [scenery.distance, 0.0, f64::from(scenery.size + 0.6 + rise)]
    }

    /// Each skin keeps its id while it crosses, so the client slides it from place to place.
    pub(super) fn reel(
        self,
        scenery: &Scenery,
        show: &Show,
        reel: usize,
        frames_left: u32,
    ) -> Vec<Prop> {
        // It heads for where the next frame will have it, so that it arrives as the reel stops.
        let (middle, glide) = (
            i64::from(frames_left) - 1,
            show.frame_ticks(frames_left - 1),
        );
        let skin = |across: i64| {
            let shrink = 1.0 - across.abs() as f32 / REEL_WINGS as f32;
            let offset = Vec3::X * across as f32 * scenery.reel_spacing;
            let pose = Pose {
                offset,
                glide,
                ..Pose::scaled(scenery.reel_scale * shrink.sqrt())
            };
            let id = FIRST_ON_REEL + (middle + across + REEL_WINGS) as u32;
            self.prop(
                id,
                Self::eye_level(scenery, 0.0),
                PropKind::Item(show.on_reel(reel, middle + across).preview(None, 0)),
                pose,
            )
        };
        let pointer = self.prop(
            POINTER,
            Self::eye_level(scenery, 0.5),
            PropKind::Text("▼".into()),
            Pose::scaled(1.0),
        );
        (-REEL_WINGS..=REEL_WINGS)
            .map(skin)
            .chain([pointer])
            .collect()
    }

    pub(super) fn prize(
        self,
        world: &World,
        scenery: &Scenery,
        prize: &Prize,
        age: u32,
        tick: u64,
    ) -> Vec<Prop> {
        let scale = if age < 2 {
            scenery.reel_scale
        } else {
            scenery.prize_scale
        };
        let pose = Pose {
            glide: scenery.grow_ticks,
            ..Pose::scaled(scale)
        };
        let label = if prize.refund.is_some() {
            notice("armorskin.spatial.duplicate")
        } else {
            notice("armorskin.spatial.new")
        };
        let label = PropKind::Text(label.with_all(&prize.tokens()).bare(world));
        let (skin, looks) = (&prize.skin, prize.skin.looks(tick));
        let armor = Piece::ALL.map(|piece| {
            skin.pieces
                .contains(&piece)
                .then(|| looks[piece as usize].on(piece))
        });
        let beside = [scenery.distance, -f64::from(scenery.size / 2.0 + 1.1), 0.0];
        let figure = scenery.has_figure.then(|| {
            self.prop(
                FIGURE,
                beside,
                PropKind::Figure(Box::new(armor)),
                Pose::scaled(1.0),
            )
        });
        let parts = [
            self.prop(
                PRIZE,
                Self::eye_level(scenery, 0.0),
                PropKind::Item(skin.preview(None, tick)),
                pose,
            ),
            self.prop(
                LABEL,
                Self::eye_level(scenery, scenery.prize_scale / 2.0 + 0.1),
                label,
                Pose::scaled(1.0),
            ),
        ];
        parts.into_iter().chain(figure).collect()
    }

    pub(super) fn buttons(self, world: &World, can_pay: bool) -> Vec<Prop> {
        let another = can_pay.then(|| (ANOTHER, -0.55, notice("armorskin.spatial.another")));
        let done = (
            DONE,
            if can_pay { 0.55 } else { 0.0 },
            notice("armorskin.spatial.done"),
        );
        let button = |(id, right, label): (u32, f64, Notice)| {
            let (area, label) = (
                PropKind::Button {
                    width: 0.7,
                    height: 0.35,
                },
                PropKind::Text(label.bare(world)),
            );
            [
                self.prop(id, [BUTTON_DISTANCE, right, 0.7], area, Pose::scaled(1.0)),
                self.prop(
                    id + 1,
                    [BUTTON_DISTANCE, right, 0.8],
                    label,
                    Pose::scaled(0.5),
                ),
            ]
        };
        another.into_iter().chain([done]).flat_map(button).collect()
    }
}
