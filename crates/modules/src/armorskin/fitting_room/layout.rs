//! `spatial/wardrobe.yml`

use rungstone_core::model::minecraft::{BlockKind, BlockState};
use rungstone_core::prelude::*;

const FILE: &[Key] = &[
    Key::new("anchor", Kind::Section(ANCHOR), "Where the room stands."),
    Key::new("carousel", Kind::Section(CAROUSEL), "The arc of skins."),
    Key::new("preview", Kind::Section(PREVIEW), "The player's double."),
    Key::new(
        "hide-others",
        Kind::Switch,
        "The player sees nobody and nobody sees them. They then cannot walk either.",
    ),
    Key::new("freeze", Kind::Switch, "Holds the player still."),
];

const ANCHOR: &[Key] = &[
    Key::new("distance", Kind::Number, "How many blocks ahead of the player it is. A client can click no further than 3 blocks, so \
         more than 2.6 counts as 2.6.").at_least(1.5),
    Key::new("lift", Kind::Number, "How many blocks its skins and buttons are raised.").between(-0.5, 0.5),
];

const CAROUSEL: &[Key] = &[
    Key::new(
        "per-side",
        Kind::Whole,
        "How many skins are on each side of the double.",
    )
    .between(1.0, 8.0),
    Key::new(
        "spacing",
        Kind::Number,
        "The angle between two skins, in degrees.",
    )
    .between(8.0, 20.0),
];

const PREVIEW: &[Key] = &[Key::new(
    "pedestal",
    Kind::Text,
    "The block that the double stands on.",
)];

const FURTHEST: f64 = 2.6;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) distance: f64,
    pub(super) lift: f64,
    pub(super) per_side: usize,
    pub(super) spacing_degrees: f64,
    pub(super) pedestal: BlockState,
    pub(super) hides_others: bool,
    pub(super) freezes: bool,
}

impl Config for Layout {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/armorskin/spatial/wardrobe.yml", FILE, |file| {
            let anchor = file.get("anchor");
            let carousel = file.get("carousel");
            let pedestal: Option<BlockKind> = file.get("preview").get("pedestal").required();
            Self {
                distance: anchor.get("distance").or_default::<f64>().min(FURTHEST),
                lift: anchor.get("lift").or_default(),
                per_side: carousel.get("per-side").or_default::<u32>() as usize,
                spacing_degrees: carousel.get("spacing").or_default(),
                pedestal: pedestal.map(BlockKind::to_state).unwrap_or_default(),
                hides_others: file.get("hide-others").or_default(),
                freezes: file.get("freeze").or_default(),
            }
        })
    }
}
