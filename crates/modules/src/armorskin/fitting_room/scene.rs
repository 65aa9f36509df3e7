//! Draws the fitting room.

use rungstone_core::access::permissions;
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::Vec3;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::text::rgb_of;
use rungstone_core::view::props::{Pose, Prop, PropKind};
use rungstone_core::view::stage::Offset;

use super::checkout::Basket;
use super::control::Control;
use super::fitting::{Fitting, worn};
use super::layout::Layout;
use crate::armorskin::skins::Skin;
use crate::armorskin::wardrobe::Part;
use crate::armorskin::{ownership, shop};

// The ids of the props that are no control.
const TITLE: u32 = 100;
const PEDESTAL: u32 = 101;
const FIRST_MARKER: u32 = 110;

// Heights over the player's feet, in blocks.
const TITLE_HEIGHT: f64 = 2.45;
const PARTS_HEIGHT: f64 = 2.2;
const ARC_HEIGHT: f64 = 1.35;
const ARROWS_HEIGHT: f64 = 0.85;
const SAVE_HEIGHT: f64 = 0.62;
const TOOLS_HEIGHT: f64 = 0.36;
const PEDESTAL_HEIGHT: f32 = 0.12;

/// The angle from the double to the nearest skin, in degrees.
const FIRST_ANGLE: f64 = 17.0;
const SKIN_SIZE: f32 = 0.34;
const WORD_SPACING: f64 = 0.56;
const WORD_SCALE: f32 = 0.36;
/// A skin counts as looked at within this many degrees.
const GAZE_DEGREES: f64 = 5.0;
const TOUR_STEP_TICKS: u64 = 4 * TICKS_PER_SECOND;

struct Scene<'a> {
    world: &'a World,
    player: Player,
    fitting: &'a Fitting,
    layout: &'a Layout,
    props: Vec<Prop>,
}

pub(super) fn props(world: &World, player: Player, fitting: &Fitting) -> Vec<Prop> {
    let layout = &world.config::<Layout>();
    let mut scene = Scene {
        world,
        player,
        fitting,
        layout,
        props: Vec::new(),
    };
    scene.add_double();
    scene.add_arc();
    scene.add_parts();
    scene.add_title();
    scene.add_buttons();
    scene.props
}

impl Scene<'_> {
    fn add(&mut self, id: u32, place: Offset, body: PropKind, scale: f32) {
        let place = Offset {
            up: place.up + self.layout.lift,
            ..place
        };
        self.props.push(
            self.fitting
                .stage
                .prop(id, place, body, Pose::scaled(scale)),
        );
    }

    fn add_word(&mut self, control: Control, place: Offset, text: Notice, width: f32) {
        self.add(
            control.id(),
            place,
            PropKind::Button { width, height: 0.2 },
            1.0,
        );
        let label = Offset {
            up: place.up + 0.05,
            ..place
        };
        self.add(
            control.id() + 1,
            label,
            PropKind::Text(text.bare(self.world)),
            WORD_SCALE,
        );
    }

    /// Words side by side, round the middle.
    fn add_row(&mut self, ahead: f64, up: f64, words: Vec<(Control, Notice)>) {
        let middle = (words.len() as f64 - 1.0) / 2.0;
        for (index, (control, text)) in words.into_iter().enumerate() {
            let right = (index as f64 - middle) * WORD_SPACING;
            self.add_word(control, Offset { ahead, right, up }, text, 0.45);
        }
    }

    fn on_arc(&self, degrees: f64, up: f64) -> Offset {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Offset {
            ahead: self.layout.distance * cos,
            right: self.layout.distance * sin,
            up,
        }
    }

    /// In degrees to the right of the double.
    fn angle_of(&self, index: usize) -> f64 {
        let steps = index as f64 - self.layout.per_side as f64 + 0.5;
        steps.signum() * (FIRST_ANGLE + (steps.abs() - 0.5) * self.layout.spacing_degrees)
    }

    fn add_double(&mut self) {
        let Self {
            world,
            player,
            fitting,
            ..
        } = *self;
        let outfit = Piece::ALL.map(|piece| match fitting.tried_on(piece) {
            Some(skin) => Some(skin.looks(clock::tick(world))[piece as usize].to_leather(piece)),
            None => inventory::slot(world, player, piece.slot()).cloned(),
        });
        let place = |up: f32| Offset {
            ahead: self.layout.distance + 0.5,
            right: 0.0,
            up: up.into(),
        };
        let body = PropKind::Figure(Box::new(outfit));
        let mut double = fitting.stage.prop(
            Control::Body.id(),
            place(PEDESTAL_HEIGHT),
            body,
            Pose::scaled(1.0),
        );
        double.yaw = double
            .yaw
            .map(|yaw| yaw + 90.0 * f32::from(fitting.quarter_turns));
        let slab = Pose {
            scale: Vec3::new(1.0, PEDESTAL_HEIGHT, 1.0),
            offset: Vec3::new(-0.5, 0.0, -0.5),
            ..Pose::scaled(1.0)
        };
        let pedestal = fitting.stage.prop(
            PEDESTAL,
            place(0.0),
            PropKind::Block(self.layout.pedestal),
            slab,
        );
        self.props.extend([double, pedestal]);
    }

    /// Each skin is outlined in its tier's colour, and has a word under it if it is worn or locked.
    fn add_arc(&mut self) {
        let Self {
            world,
            player,
            fitting,
            layout,
            ..
        } = *self;
        let worn = worn(world, player);
        let owned_pieces = ownership::owned_pieces_lookup(world, player);
        for (index, skin) in fitting.on_page(layout).iter().enumerate() {
            let id = Control::Skin(index).id();
            let degrees = self.angle_of(index);
            let area = PropKind::Button {
                width: SKIN_SIZE * 0.85,
                height: SKIN_SIZE,
            };
            self.add(id, self.on_arc(degrees, ARC_HEIGHT), area, 1.0);

            let icon = PropKind::Item(skin.preview(fitting.part.piece(), clock::tick(world)));
            self.add(
                id + 1,
                self.on_arc(degrees, ARC_HEIGHT + f64::from(SKIN_SIZE) / 2.0),
                icon,
                SKIN_SIZE,
            );
            if let Some(icon) = self.props.last_mut() {
                icon.lighting.glow = Some(rgb_of(skin.tier.colour));
                icon.yaw = icon.yaw.map(|yaw| yaw + degrees as f32);
            }

            let marker = if worn.contains(&Some(skin.id.clone())) {
                notice("armorskin.spatial.worn")
            } else if owned_pieces(skin).is_empty() {
                notice("armorskin.spatial.locked")
            } else {
                continue;
            };
            let text = PropKind::Text(marker.bare(world));
            self.add(
                FIRST_MARKER + index as u32,
                self.on_arc(degrees, ARC_HEIGHT - 0.1),
                text,
                0.28,
            );
        }

        let pages = fitting.page_count(layout);
        for (control, degrees, arrow) in [
            (
                Control::PreviousPage,
                -30.0,
                notice("armorskin.spatial.previous"),
            ),
            (Control::NextPage, 30.0, notice("armorskin.spatial.next")),
        ] {
            if pages > 1 {
                let arrow = arrow.with("page", fitting.page + 1).with("pages", pages);
                self.add_word(control, self.on_arc(degrees, ARROWS_HEIGHT), arrow, 0.5);
            }
        }
    }

    fn add_parts(&mut self) {
        let word = |part: Part| {
            let style = match part == self.fitting.part {
                true => notice("armorskin.spatial.chosen-part"),
                false => notice("armorskin.spatial.part"),
            };
            (
                Control::Part(part),
                style.with("piece", part.display_name(self.world)),
            )
        };
        self.add_row(
            self.layout.distance,
            PARTS_HEIGHT,
            Part::all().map(word).collect(),
        );
    }

    /// A step of the tour, or else the skin that is looked at, or else the one that is tried on.
    fn add_title(&mut self) {
        let tried_on = self
            .fitting
            .part
            .pieces()
            .find_map(|piece| self.fitting.tried_on(piece));
        let skin = self.looked_at().or(tried_on.map(|skin| &**skin));
        let title = match (self.tour_step(), skin) {
            (Some(step), _) => step,
            (None, Some(skin)) => {
                let title = notice("armorskin.spatial.title").with_all(&skin.tokens());
                title.with("status", self.status_of(skin))
            }
            (None, None) => notice("armorskin.spatial.hint"),
        };
        let place = Offset {
            ahead: self.layout.distance,
            right: 0.0,
            up: TITLE_HEIGHT,
        };
        self.add(TITLE, place, PropKind::Text(title.bare(self.world)), 0.5);
    }

    fn looked_at(&self) -> Option<&Skin> {
        let viewer = self.player.presence(self.world)?;
        let is_looked_at = |&(index, _): &(usize, _)| {
            let up = ARC_HEIGHT + self.layout.lift + f64::from(SKIN_SIZE) / 2.0;
            let middle = self
                .fitting
                .stage
                .position(self.on_arc(self.angle_of(index), up));
            (middle - viewer.eyes())
                .angle_between(viewer.gaze())
                .to_degrees()
                < GAZE_DEGREES
        };
        let (_, skin) = self
            .fitting
            .on_page(self.layout)
            .iter()
            .enumerate()
            .find(is_looked_at)?;
        Some(skin)
    }

    fn status_of(&self, skin: &Skin) -> Styled {
        let Self { world, player, .. } = *self;
        let status = if worn(world, player).contains(&Some(skin.id.clone())) {
            notice("armorskin.spatial.worn")
        } else if ownership::owns(world, player, skin) {
            notice("armorskin.spatial.owned")
        } else if let Ok(price) = shop::price_for(world, player, skin) {
            notice("armorskin.spatial.price").with("price", price.show(world))
        } else {
            notice("armorskin.spatial.locked")
        };
        status.bare(world)
    }

    fn tour_step(&self) -> Option<Notice> {
        let steps = [
            notice("armorskin.spatial.tour.skins"),
            notice("armorskin.spatial.tour.parts"),
            notice("armorskin.spatial.tour.save"),
            notice("armorskin.spatial.tour.tools"),
        ];
        let age = clock::tick(self.world) - self.fitting.tour_from?;
        steps.into_iter().nth((age / TOUR_STEP_TICKS) as usize)
    }

    /// Each shows only while it would do something.
    fn add_buttons(&mut self) {
        let Self {
            world,
            player,
            fitting,
            ..
        } = *self;
        let ahead = self.layout.distance - 0.4;
        let is_changed = !fitting.changed(world, player).is_empty();
        if is_changed {
            let label = match Basket::of(world, player, fitting) {
                Ok(basket) if !basket.skins.is_empty() => {
                    let label = match fitting.asked_at {
                        Some(_) => notice("armorskin.spatial.confirm"),
                        None => notice("armorskin.spatial.buy"),
                    };
                    label.with("price", basket.show_price(world))
                }
                _ => notice("armorskin.spatial.save"),
            };
            self.add_word(
                Control::Save,
                Offset {
                    ahead,
                    right: 0.0,
                    up: SAVE_HEIGHT,
                },
                label,
                0.6,
            );
        }

        let is_dressed = fitting
            .part
            .pieces()
            .any(|piece| fitting.tried_on(piece).is_some());
        let wears_any = worn(world, player).iter().any(Option::is_some);
        let has_crate = permissions::has(world, player, "exyliaarmorskin.crate");
        let tools = [
            (
                is_dressed,
                Control::Clear,
                notice("armorskin.spatial.clear"),
            ),
            (
                is_changed,
                Control::Revert,
                notice("armorskin.spatial.revert"),
            ),
            (
                wears_any,
                Control::Unequip,
                notice("armorskin.spatial.unequip"),
            ),
            (has_crate, Control::Crate, notice("armorskin.spatial.crate")),
            (true, Control::Tour, notice("armorskin.spatial.help")),
            (true, Control::Leave, notice("armorskin.spatial.leave")),
        ];
        // Each keeps its place, so that a second click never lands on another.
        for (index, (is_shown, control, text)) in tools.into_iter().enumerate() {
            if is_shown {
                let right = (index as f64 - 2.5) * WORD_SPACING;
                self.add_word(
                    control,
                    Offset {
                        ahead,
                        right,
                        up: TOOLS_HEIGHT,
                    },
                    text,
                    0.45,
                );
            }
        }
    }
}
