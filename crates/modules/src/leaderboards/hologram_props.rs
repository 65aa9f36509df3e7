//! Where the text, the heads and the invisible buttons of a panel are.

use std::ops::Range;

use rungstone_core::goods::head::head;
use rungstone_core::model::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::view::props::{Pose, Prop, PropKind};

use super::config::{Panel, Placement};

const SCALE: f32 = 0.7;
/// The size of a pixel of the text.
const BLOCKS_PER_PIXEL: f64 = 0.025 * SCALE as f64;
const LINE_PIXELS: f64 = 10.0;
const ARROW_PIXELS: f64 = 24.0;
const CHOICE_PIXELS: f64 = 96.0;
const HEAD_PIXELS: f64 = 8.0;
/// A head fills half of its item's box.
const HEAD_SCALE: f32 = 2.0 * (HEAD_PIXELS * BLOCKS_PER_PIXEL) as f32;
/// From further away nobody can tell heads apart, or click a name.
const DETAIL_DISTANCE: f64 = 8.0;

/// A prop's id is its panel's index times this, plus its [`Part::id`].
pub(super) const PROPS_PER_PANEL: u32 = 64;

/// One prop of a panel. Rows and variables are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Text,
    Previous,
    Next,
    Selector,
    Variable(u32),
    Name(u32),
    Head(u32),
}

impl Part {
    fn id(self) -> u32 {
        match self {
            Self::Text => 0,
            Self::Previous => 1,
            Self::Next => 2,
            Self::Selector => 3,
            Self::Variable(index) => 4 + index,
            Self::Name(row) => 20 + row,
            Self::Head(row) => 40 + row,
        }
    }

    /// The button that has this id within its panel.
    pub(super) fn button(id: u32) -> Option<Self> {
        let buttons = [Self::Previous, Self::Next, Self::Selector].into_iter();
        let mut buttons = buttons
            .chain((0..16).map(Self::Variable))
            .chain((0..20).map(Self::Name));
        buttons.find(|part| part.id() == id)
    }
}

/// A panel's text, and what is on which of its lines. Lines are counted from the bottom, where the
/// pager is line 0.
#[derive(Default, PartialEq)]
pub(super) struct Face {
    pub(super) text: Styled,
    /// The selector, or the variables that it lists. Each has a line above the pager, the first lowest.
    pub(super) choices: Vec<Part>,
    pub(super) rows: Vec<RankedPlayer>,
    pub(super) first_row_line: usize,
    pub(super) names: Range<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Anchor {
    /// The middle of the text's lower edge.
    position: DVec3,
    yaw: f32,
    is_close: bool,
}

impl Face {
    pub(super) fn props(&self, panel_index: u32, anchor: Anchor) -> Vec<Prop> {
        let Some(pager) = self.text.lines().pop().filter(|_| !self.text.is_empty()) else {
            return Vec::new();
        };
        let prop = |part: Part, position, body| Prop {
            pose: Pose::scaled(SCALE),
            ..Prop::new(
                panel_index * PROPS_PER_PANEL + part.id(),
                position,
                Some(anchor.yaw),
                body,
            )
        };
        // A button is as deep as it is wide, so it is set back until its front is level with the text.
        let button = |part, middle: f64, line: usize, pixels: f64| {
            let width = pixels * BLOCKS_PER_PIXEL;
            let height = (LINE_PIXELS * BLOCKS_PER_PIXEL) as f32;
            let position = anchor.at_pixel(middle, line as f64 * LINE_PIXELS)
                - anchor.front() * (width / 2.0 - 0.05);
            prop(
                part,
                position,
                PropKind::Button {
                    width: width as f32,
                    height,
                },
            )
        };

        let arrow_x = pager.width() as f64 / 2.0 - 3.0;
        let mut props = vec![
            prop(
                Part::Text,
                anchor.position,
                PropKind::Text(self.text.clone()),
            ),
            button(Part::Previous, -arrow_x, 0, ARROW_PIXELS),
            button(Part::Next, arrow_x, 0, ARROW_PIXELS),
        ];
        for (&choice, line) in self.choices.iter().zip(1..) {
            props.push(button(choice, 0.0, line, CHOICE_PIXELS));
        }
        let Range { start, end } = self.names;
        for (index, row) in self.rows.iter().enumerate().filter(|_| anchor.is_close) {
            let line = self.first_row_line.saturating_sub(index);
            props.push(button(
                Part::Name(index as u32),
                start.midpoint(end),
                line,
                end - start,
            ));
            // A head hangs from the middle of its item's box.
            let top = anchor.at_pixel(
                start - HEAD_PIXELS * 0.75,
                line as f64 * LINE_PIXELS + HEAD_PIXELS + 1.0,
            );
            let item = PropKind::Item(head(row.uuid, &row.name, row.textures.as_deref()));
            props.push(Prop {
                pose: Pose::scaled(HEAD_SCALE),
                ..prop(Part::Head(index as u32), top, item)
            });
        }
        props
    }
}

impl Anchor {
    /// A text display has only one face, so it is turned to whichever side the viewer is on.
    pub(super) fn facing(viewer: DVec3, panel: &Panel, placement: Placement) -> Self {
        let yaw = f32::from(placement.facing) * 90.0;
        let position = centre(placement.location.block)
            + right_of(yaw) * panel.offset_side
            + DVec3::Y * (panel.offset_up - 0.5);
        let is_viewer_behind = (viewer - position).dot(right_of(yaw + 90.0)) < 0.0;
        Self {
            position,
            yaw: if is_viewer_behind { yaw + 180.0 } else { yaw },
            is_close: viewer.distance(position) < DETAIL_DISTANCE,
        }
    }

    fn front(self) -> DVec3 {
        right_of(self.yaw + 90.0)
    }

    /// The point that is so many pixels to the right of the anchor, and above it.
    fn at_pixel(self, right: f64, up: f64) -> DVec3 {
        self.position + (right_of(self.yaw) * right + DVec3::Y * up) * BLOCKS_PER_PIXEL
    }
}

/// The direction to the right of whoever faces a prop that has this yaw.
fn right_of(yaw: f32) -> DVec3 {
    let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
    DVec3::new(cos, 0.0, sin)
}
