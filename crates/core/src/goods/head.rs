//! Players' heads. A client looks up no skin for a head, so the item must carry it, and it is
//! stored with the profile for when its owner is away.

use bevy_ecs::world::World;
use uuid::Uuid;

use super::inventory::item;
use crate::model::minecraft::{Compound, ItemKind, ItemStack, List, Tag};
use crate::saving::TEXTURES;
use crate::state::holder::Holder;
use crate::state::player::Player;

/// Mojang's are well under this. A menu may show 54 heads in one packet.
const MAX_TEXTURES_BYTES: usize = 2048;

/// Stores a player's skin. `textures` is the property of that name that their login brought.
pub fn remember_skin(world: &mut World, player: Player, textures: &str) {
    if is_textures(textures) {
        player.set(world, TEXTURES, textures);
    }
}

pub(super) fn is_textures(text: &str) -> bool {
    is_base64(text) && text.len() <= MAX_TEXTURES_BYTES
}

/// Whether a text has only the letters that a skin's textures and signature are written in.
pub fn is_base64(text: &str) -> bool {
    text.bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
}

/// Makes a player's head. Without `textures`, as on a server that does not authenticate, it has the
/// default skin.
pub fn head(uuid: Uuid, name: &str, textures: Option<&str>) -> ItemStack {
    let mut head = item::one(ItemKind::PlayerHead);
    let Some(textures) = textures else {
        return head;
    };
    let mut texture = Compound::new();
    texture.insert("Value", textures);
    let mut properties = Compound::new();
    properties.insert("textures", List::Compound(vec![texture]));
    let id = [96, 64, 32, 0].map(|shift| (uuid.as_u128() >> shift) as i32);
    item::edit_section(&mut head, "SkullOwner", |owner| {
        owner.insert("Id", Tag::IntArray(id.into()));
        owner.insert("Name", name);
        owner.insert("Properties", properties);
    });
    head
}
