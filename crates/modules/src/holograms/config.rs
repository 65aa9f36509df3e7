//! `holograms.yml`

use rungstone_core::prelude::*;
use rungstone_core::view::placement::Placement;

pub(super) const FILE: &str = "modules/holograms/holograms.yml";
const MAX_LINES: usize = 50;

const KEYS: &[Key] = &[Key::new(
    "holograms",
    Kind::Entries("id", &Kind::Section(HOLOGRAM)),
    "The holograms, each under an id that you choose.",
)];

const HOLOGRAM: &[Key] = &[
    Key::include(Placement::KEYS, "Where the middle of its lower edge is."),
    Key::new(
        "lines",
        Kind::LINES,
        "Up to 50 lines, from the top down. They may have colours and placeholders.",
    )
    .required(),
    Key::new("scale", Kind::Number, "The size of the letters.")
        .default("1")
        .between(0.1, 20.0),
];

#[derive(Default)]
pub(super) struct Holograms(pub(super) Vec<Hologram>);

pub(super) struct Hologram {
    pub(super) id: String,
    pub(super) placement: Placement,
    pub(super) lines: Lines,
    pub(super) scale: f32,
}

impl Config for Holograms {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let definitions = file.get("holograms").definitions().into_iter();
            Self(definitions.map(|(id, field)| read(id, &field)).collect())
        })
    }
}

fn read(id: String, field: &Field) -> Hologram {
    let lines = field.get("lines");
    if lines.list().len() > MAX_LINES {
        lines.error(format!("a hologram has at most {MAX_LINES} lines"));
    }
    Hologram {
        id,
        placement: Placement::read(field),
        lines: lines.required().unwrap_or_default(),
        scale: field.get("scale").or_default(),
    }
}

/// Those of the base world that is in use.
pub(super) fn ids(world: &World) -> Vec<String> {
    let holograms = world.config::<Holograms>();
    let here = holograms.0.iter().filter(|it| it.placement.is_here(world));
    here.map(|hologram| hologram.id.clone()).collect()
}
