//! Whose skin a head shows: `SkullOwner` then, and a profile now.

use anyhow::Result;
use rungstone_model::minecraft::Fields;
use uuid::Uuid;
use valence_nbt::{Compound, List, compound};

use crate::wire::{Packets, bounded};

const MAX_NAME_LETTERS: usize = 16;
const MAX_TEXTURES_LETTERS: usize = 32_767;

pub(super) struct HeadOwner<'a> {
    name: Option<&'a str>,
    id: Option<[i32; 4]>,
    /// A head needs no signature for them.
    textures: Option<&'a str>,
}

impl<'a> HeadOwner<'a> {
    /// From an item's tag or a block entity.
    pub(super) fn of(tag: &'a Compound) -> Option<Self> {
        let owner = tag.compound("SkullOwner");
        let name = owner.map_or(tag.string("SkullOwner"), |owner| owner.string("Name"));
        let is_valid = |name: &&str| {
            (1..=MAX_NAME_LETTERS).contains(&name.len())
                && name.bytes().all(|letter| letter.is_ascii_graphic())
        };
        let textures = || {
            let textures = owner?
                .compound("Properties")?
                .compounds("textures")
                .first()?;
            bounded(textures.string("Value")?, MAX_TEXTURES_LETTERS).ok()
        };
        let owner = Self {
            name: name.filter(is_valid),
            id: owner.and_then(|owner| owner.ints("Id").try_into().ok()),
            textures: textures(),
        };
        (owner.name.is_some() || owner.id.is_some() || owner.textures.is_some()).then_some(owner)
    }

    /// As an item's component.
    pub(super) fn write(&self, to: &mut Packets) -> Result<()> {
        let uuid = |id: [i32; 4]| {
            Uuid::from_u128(
                id.into_iter()
                    .fold(0, |all, part| all << 32 | u128::from(part as u32)),
            )
        };
        let is_complete = false;
        to.write((is_complete, self.name, self.id.map(uuid)))?;
        let no_signature = None::<&str>;
        let textures = self
            .textures
            .map(|textures| ("textures", textures, no_signature));
        to.write(Vec::from_iter(textures))?;
        // It has no body, cape, elytra or model of its own.
        to.write([false; 4])
    }

    /// As a block entity has it.
    pub(super) fn to_nbt(&self) -> Compound {
        let mut profile = Compound::new();
        if let Some(name) = self.name {
            profile.insert("name", name);
        }
        if let Some(id) = self.id {
            profile.insert("id", id.to_vec());
        }
        if let Some(textures) = self.textures {
            let property = compound! { "name" => "textures", "value" => textures };
            profile.insert("properties", List::Compound(vec![property]));
        }
        profile
    }
}
