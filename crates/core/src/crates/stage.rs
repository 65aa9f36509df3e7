//! What the 3D opening is made of, and where each part stands.

use super::definition::{Crate, CrateMessages};
use super::prize::{Award, DrawnPrize, Prize};
use super::scenery::Scenery;
use super::spin::Spin;
use crate::model::minecraft::{Quat, Vec3};
use crate::prelude::*;
use crate::runtime::clock;
use crate::view::props::{Pose, Prop, PropKind};
use crate::view::stage::{Offset, Stage};

// The ids of the props. A button's label has the id after the button's.
const BOX: u32 = 0;
const LID: u32 = 1;
const PRIZE: u32 = 2;
const LABEL: u32 = 3;
const FIGURE: u32 = 4;
const POINTER: u32 = 5;
pub(super) const ANOTHER_BUTTON: u32 = 6;
pub(super) const DONE_BUTTON: u32 = 8;
const FIRST_ON_REEL: u32 = 16;

const OPEN_LID_DEGREES: f32 = -110.0;
/// The heights of the box and its lid, as shares of the crate's size.
const BOX_HEIGHT: f32 = 0.65;
const LID_HEIGHT: f32 = 0.2;
/// How many prizes show on each side of the pointer.
const PRIZES_PER_SIDE: i64 = 3;
/// This is within the three blocks at which a client can click an entity.
const BUTTON_DISTANCE: f64 = 2.0;
/// How far each of two buttons is from the middle.
const BUTTON_SPREAD: f64 = 0.55;

/// How far the crate itself has come in the animation.
#[derive(Clone, Copy)]
pub(super) struct BoxState {
    /// The crate starts at size 0, and the client lets it grow once this is set.
    pub(super) has_appeared: bool,
    pub(super) is_open: bool,
}

impl Stage {
    /// The box and its lid, which turns on its far edge.
    pub(super) fn box_props(self, scenery: &Scenery, state: BoxState) -> Vec<Prop> {
        let size = if state.has_appeared {
            scenery.size
        } else {
            0.0
        };
        let lid_degrees = if state.is_open { OPEN_LID_DEGREES } else { 0.0 };
        let pose = |height: f32, bottom: f32, degrees: f32| Pose {
            scale: Vec3::new(1.0, height, 1.0) * size,
            turn: Quat::from_rotation_x(degrees.to_radians()),
            offset: Vec3::new(-0.5, bottom, -0.5) * size,
            glide: scenery.grow_ticks,
        };
        let box_pose = pose(BOX_HEIGHT, 0.0, 0.0);
        let lid_pose = pose(LID_HEIGHT, BOX_HEIGHT, lid_degrees);

        let place = on_ground(scenery, 0.0);
        vec![
            self.prop(BOX, place, PropKind::Block(scenery.body), box_pose),
            self.prop(LID, place, PropKind::Block(scenery.lid), lid_pose),
        ]
    }

    /// The passing prizes and the pointer. Each prize keeps its id while it crosses, so the client
    /// slides it from place to place.
    pub(super) fn reel_props(
        self,
        scenery: &Scenery,
        spin: &Spin,
        reel: usize,
        winner: &Prize,
        frames_left: u32,
    ) -> Vec<Prop> {
        // Each heads for where the next frame will have it, so that it arrives as the reel stops.
        let middle = i64::from(frames_left) - 1;
        let glide = spin.frame_ticks(frames_left - 1);

        let passing = (-PRIZES_PER_SIDE..=PRIZES_PER_SIDE).map(|across| {
            let id = FIRST_ON_REEL + (middle + across + PRIZES_PER_SIDE) as u32;
            let prize = spin.prize_on_reel(reel, winner, middle + across);
            let icon = PropKind::Item(prize.reward.icon(0));
            self.prop(
                id,
                over_box(scenery, 0.0),
                icon,
                passing_pose(scenery, across, glide),
            )
        });
        let arrow = PropKind::Text("▼".into());
        let pointer = self.prop(POINTER, over_box(scenery, 0.5), arrow, Pose::scaled(1.0));
        passing.chain([pointer]).collect()
    }

    /// The prize, its label, and perhaps a figure that wears it.
    pub(super) fn prize_props(
        self,
        world: &World,
        the_crate: &Crate,
        drawn: &DrawnPrize,
        ticks_since_stop: u32,
    ) -> Vec<Prop> {
        let scenery = &the_crate.scenery;
        let reward = &drawn.prize.reward;
        let tick = clock::tick(world);

        // It starts as large as it was on the reel, and the client lets it grow.
        let scale = if ticks_since_stop < 2 {
            scenery.reel_scale
        } else {
            scenery.prize_scale
        };
        let pose = Pose {
            glide: scenery.grow_ticks,
            ..Pose::scaled(scale)
        };
        let icon = PropKind::Item(reward.icon(tick));

        let label = match drawn.award {
            Award::Won => &the_crate.messages.won_label,
            Award::Duplicate { .. } => &the_crate.messages.duplicate_label,
        };
        let label = PropKind::Text(label.clone().with_all(&drawn.tokens()).bare(world));
        let over_prize = over_box(scenery, scenery.prize_scale / 2.0 + 0.1);

        let mut props = Vec::with_capacity(3);
        props.push(self.prop(PRIZE, over_box(scenery, 0.0), icon, pose));
        props.push(self.prop(LABEL, over_prize, label, Pose::scaled(1.0)));
        if scenery.has_figure
            && let Some(outfit) = reward.outfit(tick)
        {
            let beside_box = on_ground(scenery, -f64::from(scenery.size / 2.0 + 1.1));
            let figure = PropKind::Figure(Box::new(outfit));
            props.push(self.prop(FIGURE, beside_box, figure, Pose::scaled(1.0)));
        }
        props
    }

    /// "Done", and "open another" for a player who can pay for that.
    pub(super) fn button_props(
        self,
        world: &World,
        messages: &CrateMessages,
        can_pay: bool,
    ) -> Vec<Prop> {
        let done = messages.done_button.bare(world);
        if !can_pay {
            return self.button(DONE_BUTTON, 0.0, done).into();
        }
        let another = messages.another_button.bare(world);
        let left = self.button(ANOTHER_BUTTON, -BUTTON_SPREAD, another);
        let right = self.button(DONE_BUTTON, BUTTON_SPREAD, done);
        left.into_iter().chain(right).collect()
    }

    /// An area that can be clicked, and its label.
    fn button(self, id: u32, right: f64, label: Styled) -> [Prop; 2] {
        let at_height = |up| Offset {
            ahead: BUTTON_DISTANCE,
            right,
            up,
        };
        let area = PropKind::Button {
            width: 0.7,
            height: 0.35,
        };
        [
            self.prop(id, at_height(0.7), area, Pose::scaled(1.0)),
            self.prop(
                id + 1,
                at_height(0.8),
                PropKind::Text(label),
                Pose::scaled(0.5),
            ),
        ]
    }
}

/// A prize shrinks as it gets further `across` from the pointer.
fn passing_pose(scenery: &Scenery, across: i64, glide: u32) -> Pose {
    let nearness = 1.0 - across.abs() as f32 / PRIZES_PER_SIDE as f32;
    Pose {
        offset: Vec3::X * across as f32 * scenery.reel_spacing,
        glide,
        ..Pose::scaled(scenery.reel_scale * nearness.sqrt())
    }
}

fn on_ground(scenery: &Scenery, right: f64) -> Offset {
    Offset {
        ahead: scenery.distance,
        right,
        up: 0.0,
    }
}

/// The place where the reel runs, or `rise` above it.
fn over_box(scenery: &Scenery, rise: f32) -> Offset {
    Offset {
        ahead: scenery.distance,
        right: 0.0,
        up: f64::from(scenery.size + 0.6 + rise),
    }
}
