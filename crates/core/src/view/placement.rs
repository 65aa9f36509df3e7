//! Where a hologram or an NPC stands, as the owner's file says.

use bevy_ecs::world::World;

use crate::config::{Field, Key, Kind, Shared};
use crate::model::minecraft::DVec3;
use crate::state::base_world;

static PLACEMENT: Shared = Shared::new(
    "placement",
    "holograms.md",
    Kind::Section(&[
        Key::new(
            "location",
            Kind::Position,
            "Where it is, as `x,y,z`. The numbers may have decimals.",
        )
        .required(),
        Key::new("base", Kind::Text, "It exists only in this base world.")
            .otherwise("every base world"),
        Key::new(
            "view-distance",
            Kind::Number,
            "Players see it from this many blocks away.",
        )
        .default("48")
        .between(1.0, 128.0),
    ]),
);

pub struct Placement {
    pub position: DVec3,
    base: Option<String>,
    view_distance: f64,
}

impl Placement {
    /// The keys that [`Self::read`] reads, for [`Key::include`].
    pub const KEYS: &Shared = &PLACEMENT;

    pub fn read(field: &Field) -> Self {
        Self {
            position: field.get("location").required().unwrap_or_default(),
            base: field.get("base").optional(),
            view_distance: field.get("view-distance").or_default(),
        }
    }

    /// Whether it is in the base world that the server runs on.
    pub fn is_here(&self, world: &World) -> bool {
        let base = self.base.as_ref();
        base.is_none_or(|base| base_world::is_called(world, base))
    }

    pub fn is_seen_from(&self, world: &World, viewer: DVec3) -> bool {
        viewer.distance(self.position) <= self.view_distance && self.is_here(world)
    }
}
