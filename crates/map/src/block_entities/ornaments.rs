//! Heads' skins, banners' patterns, spawners' mobs and pots' sherds.

use rungstone_model::minecraft::{
    Compound, EntityKind, Fields, ItemKind, List, Named, Tag, banner_patterns, dye_name, dye_number,
};
use uuid::Uuid;

use crate::blocks::bare;

const MAX_TEXTURES_BYTES: usize = 4096;
const MAX_NAME_BYTES: usize = 16;
/// A client draws no more.
const MAX_PATTERNS: usize = 16;
/// The first data version, in the snapshots of 1.13, that numbers a banner's dyes from white.
const DYES_FROM_WHITE: i32 = 1451;

pub(super) fn head(saved: &Compound) -> Compound {
    let keys = ["profile", "SkullOwner", "Owner"];
    let Some(profile) = keys.into_iter().find_map(|key| saved.compound(key)) else {
        return Compound::new();
    };
    let mut owner = Compound::new();
    owner.insert("Id", owner_id(profile));
    let name = profile.string("name").or(profile.string("Name"));
    if let Some(name) = name.filter(|name| (1..=MAX_NAME_BYTES).contains(&name.len())) {
        owner.insert("Name", name);
    }
    if let Some(textures) = textures(profile).filter(|value| value.len() <= MAX_TEXTURES_BYTES) {
        let textures = List::Compound(vec![holding("Value", textures)]);
        owner.insert("Properties", holding("textures", textures));
    }
    holding("SkullOwner", owner)
}

/// A client needs one, though it does not look at it for a head with textures.
fn owner_id(profile: &Compound) -> Vec<i32> {
    let mut as_numbers = [profile.ints("id"), profile.ints("Id")].into_iter();
    if let Some(id) = as_numbers.find(|id| id.len() == 4) {
        return id.to_vec();
    }
    let written = profile.string("Id").and_then(|id| Uuid::parse_str(id).ok());
    let id = written.unwrap_or_default().as_u128();
    [96, 64, 32, 0].map(|shift| (id >> shift) as i32).into()
}

fn textures(profile: &Compound) -> Option<&str> {
    if let Some(properties) = profile.compound("Properties") {
        return properties.compounds("textures").first()?.string("Value");
    }
    let mut properties = profile.compounds("properties").iter();
    let textures = properties.find(|property| property.string("name") == Some("textures"))?;
    textures.string("value")
}

pub(super) fn banner(saved: &Compound, version: i32) -> Compound {
    let coded = saved.compounds("Patterns").iter().filter_map(|layer| {
        let code = layer.string("Pattern")?;
        let (code, _) = banner_patterns().find(|&(known, _)| known == code)?;
        let dye = layer.int("Color").filter(|&dye| dye_name(dye).is_some())?;
        let is_backwards = version < DYES_FROM_WHITE;
        Some((code, if is_backwards { 15 - dye } else { dye }))
    });
    let named = saved.compounds("patterns").iter().filter_map(|layer| {
        let name = bare(layer.string("pattern")?);
        let (code, _) = banner_patterns().find(|&(_, known)| known == name)?;
        Some((code, dye_number(layer.string("color")?)?))
    });
    let layers = coded.chain(named).take(MAX_PATTERNS).map(|(code, dye)| {
        let mut layer = holding("Pattern", code);
        layer.insert("Color", dye);
        layer
    });
    holding("Patterns", List::Compound(layers.collect()))
}

pub(super) fn spawner(saved: &Compound) -> Compound {
    let spawn = saved.compound("SpawnData");
    let entity = spawn.map(|spawn| spawn.compound("entity").unwrap_or(spawn));
    let name = entity.and_then(|entity| entity.string("id"));
    let Some(kind) = name.or(saved.string("EntityId")).and_then(EntityKind::find) else {
        return Compound::new();
    };
    let entity = holding("id", format!("minecraft:{}", kind.key()));
    holding("SpawnData", holding("entity", entity))
}

pub(super) fn pot(saved: &Compound) -> Compound {
    let sherd = |name: &String| {
        let item = ItemKind::from_str(bare(name)).unwrap_or(ItemKind::Brick);
        format!("minecraft:{}", item.to_str())
    };
    let sherds = saved.strings("sherds").iter().take(4).map(sherd);
    holding("sherds", List::String(sherds.collect()))
}

fn holding(key: &str, value: impl Into<Tag>) -> Compound {
    Compound::from_iter([(key.to_owned(), value.into())])
}
