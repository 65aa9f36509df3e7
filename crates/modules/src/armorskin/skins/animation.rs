//! A motion with its speed, its colours and its trim materials.

use rungstone_core::config::unknown;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::RgbColor;
use rungstone_core::prelude::*;

use super::fields::{read_frames, read_name, read_ticks, read_trim_materials};
use super::keys::ANIMATION;
use super::look::{Look, Trim};
use super::motion::{self, Motion};

const WHITE: RgbColor = RgbColor::new(255, 255, 255);

/// How a skin's look changes with time.
#[derive(Clone)]
pub(super) struct Animation {
    ticks_per_frame: u64,
    colours: Vec<RgbColor>,
    motion: Motion,
    /// The trim takes each of these in turn. With none it keeps its own material.
    trim_materials: Vec<&'static str>,
    /// How many frames each trim material stays.
    trim_hold: u64,
    /// How many frames each piece's trim is ahead of the piece above it.
    trim_spread: u64,
}

impl Read for Animation {
    fn read(field: &Field) -> Option<Self> {
        let type_field = field.get("type");
        let type_name = read_name(&type_field).unwrap_or_default();
        let animation = Self::of_type(&type_name, field);
        if animation.is_none() {
            type_field.warn(unknown("animation type", &type_name, motion::TYPES));
        }
        animation
    }
}

impl Animation {
    /// For a type that is named where a preset could be.
    pub(super) fn with_defaults(type_name: &str, named_at: &Field) -> Option<Self> {
        Self::of_type(type_name, &named_at.unset_section(ANIMATION))
    }

    /// Gives `None` for a type that is not among [`motion::TYPES`].
    fn of_type(type_name: &str, section: &Field) -> Option<Self> {
        let options = section.get("options");
        let ticks_per_frame = read_ticks(&section.get("interval"));
        let colours = section.get("colors").or_default();
        let motion = Motion::read(type_name, &options)?;
        let materials = options.get("materials").list();
        Some(Self {
            ticks_per_frame,
            colours,
            motion,
            trim_materials: materials.iter().flat_map(read_trim_materials).collect(),
            trim_hold: read_frames(&options.get("trim-hold")),
            trim_spread: read_frames(&options.get("trim-spread")),
        })
    }

    /// How a piece of a skin whose own look is `base` looks at this tick.
    pub(super) fn look(&self, base: Look, tick: u64, piece: Piece) -> Look {
        let frame = tick / self.ticks_per_frame;
        Look {
            colour: self.colour(base.colour, frame, piece),
            trim: base.trim.map(|trim| self.trim(trim, frame, piece)),
        }
    }

    /// With fewer than two colours, the skin's own moves towards the one given, or towards white.
    fn colour(&self, own: RgbColor, frame: u64, piece: Piece) -> RgbColor {
        let colours = match self.colours[..] {
            [] => &[own, WHITE],
            [only] => &[own, only],
            _ => &self.colours[..],
        };
        self.motion.colour(colours, frame, piece)
    }

    fn trim(&self, own: Trim, frame: u64, piece: Piece) -> Trim {
        if self.trim_materials.is_empty() {
            return own;
        }
        let turn = (frame + piece as u64 * self.trim_spread) / self.trim_hold;
        let material = self.trim_materials[turn as usize % self.trim_materials.len()];
        Trim { material, ..own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trim_cycles_its_material_at_the_frame_rate() {
        let animation = Animation {
            ticks_per_frame: 2,
            colours: vec![],
            motion: Motion::Pulse { length: 1 },
            trim_materials: vec!["gold", "iron"],
            trim_hold: 10,
            trim_spread: 5,
        };
        let base = Look {
            colour: WHITE,
            trim: Some(Trim {
                pattern: "eye",
                material: "lapis",
            }),
        };
        let materials = |tick| {
            [Piece::Helmet, Piece::Leggings]
                .map(|piece| animation.look(base, tick, piece).trim.unwrap().material)
        };
        assert_eq!(
            [19, 20].map(materials),
            [["gold", "iron"], ["iron", "gold"]]
        );
    }
}
