//! `npcs.yml`

use rungstone_core::goods::head::is_base64;
use rungstone_core::menus::OnClick;
use rungstone_core::model::minecraft::{EntityKind, Named, is_mob};
use rungstone_core::prelude::*;
use rungstone_core::state::player::is_valid_name;
use rungstone_core::view::placement::Placement;
use rungstone_core::view::props::Skin;

pub(super) const FILE: &str = "modules/npcs/npcs.yml";
/// Mojang's textures and signatures are well under this.
const MAX_SKIN_BYTES: usize = 4096;
const MAX_SIGNATURE_BYTES: usize = 1024;

const KEYS: &[Key] = &[Key::new(
    "npcs",
    Kind::Entries("id", &Kind::Section(NPC)),
    "The NPCs, each under an id that you choose.",
)];

const NPC: &[Key] = &[
    Key::new("type", Kind::Text, "`PLAYER`, or a mob such as `VILLAGER`.").required(),
    Key::include(Placement::KEYS, "Where its feet are."),
    Key::new(
        "yaw",
        Kind::Number,
        "The way that it faces, in degrees. South is 0, and west is 90.",
    )
    .default("0")
    .between(-360.0, 360.0),
    Key::new(
        "name",
        Kind::LINES,
        "The text over its head. It may have colours, placeholders and several lines.",
    ),
    Key::new(
        "name-height",
        Kind::Number,
        "How many blocks above its feet the name is.",
    )
    .default("2.1")
    .between(0.0, 16.0),
    Key::new(
        "skin",
        Kind::Text,
        "For a `PLAYER`: the name of one of your players, or a skin's texture value.",
    )
    .otherwise("a default skin"),
    Key::new(
        "skin-signature",
        Kind::Text,
        "The signature that goes with a texture value.",
    ),
    Key::include(OnClick::KEYS, "What a click does, needs and costs."),
];

#[derive(Default)]
pub(super) struct Npcs(pub(super) Vec<Npc>);

pub(super) struct Npc {
    pub(super) id: String,
    pub(super) kind: EntityKind,
    pub(super) placement: Placement,
    pub(super) yaw: f32,
    pub(super) name: Lines,
    pub(super) name_height: f64,
    pub(super) skin: Option<SkinSource>,
    pub(super) on_click: OnClick,
}

pub(super) enum SkinSource {
    /// The name of a player, in lower case.
    Player(String),
    Written(Skin),
}

impl Config for Npcs {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let definitions = file.get("npcs").definitions().into_iter();
            Self(definitions.map(|(id, field)| read(id, &field)).collect())
        })
    }
}

/// Whether an NPC can be of this kind.
pub(super) fn is_figure(kind: EntityKind) -> bool {
    kind == EntityKind::PLAYER || is_mob(kind)
}

fn read(id: String, field: &Field) -> Npc {
    let kind = field.get("type").required().unwrap_or(EntityKind::PLAYER);
    if !is_figure(kind) {
        let cause = format!("`{}` is neither a mob nor `player`", kind.key());
        field.get("type").error(cause);
    }
    let skin = read_skin(field);
    if skin.is_some() && kind != EntityKind::PLAYER {
        field
            .get("skin")
            .warn("only an NPC of the type `player` has a skin");
    }
    Npc {
        id,
        kind,
        placement: Placement::read(field),
        yaw: field.get("yaw").or_default(),
        name: field.get("name").or_default(),
        name_height: field.get("name-height").or_default(),
        skin,
        on_click: OnClick::read(field),
    }
}

fn read_skin(npc: &Field) -> Option<SkinSource> {
    let signature = read_base64(&npc.get("skin-signature"), MAX_SIGNATURE_BYTES);
    let field = npc.get("skin");
    let written = field.text()?.trim();
    if is_valid_name(written) {
        return Some(SkinSource::Player(written.to_lowercase()));
    }
    let textures = read_base64(&field, MAX_SKIN_BYTES)?;
    if signature.is_none() {
        field.warn("players see this skin only if you add its `skin-signature`");
    }
    Some(SkinSource::Written(Skin {
        textures: textures.into(),
        signature: signature.map(Into::into),
    }))
}

fn read_base64(field: &Field, max_bytes: usize) -> Option<String> {
    field.parse(|text| match is_base64(text) && text.len() <= max_bytes {
        true => Ok(text.to_owned()),
        false => Err("is not part of a skin, which is one long run of letters and digits"),
    })
}

/// Those of the base world that is in use.
pub(super) fn ids(world: &World) -> Vec<String> {
    let npcs = world.config::<Npcs>();
    let here = npcs.0.iter().filter(|npc| npc.placement.is_here(world));
    here.map(|npc| npc.id.clone()).collect()
}
