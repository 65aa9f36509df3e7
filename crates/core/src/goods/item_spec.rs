//! An item as a file writes it, for rewards, kits, shops, prizes and keys.

use bevy_ecs::world::World;
use uuid::Uuid;

use super::head::{head, is_textures};
use super::inventory;
use super::inventory::item::{self, Piece};
use crate::config::{Field, Key, Kind, Read, Shared};
use crate::model::minecraft::{
    Compound, Enchantment, ItemKind, ItemStack, List, Named, RgbColor, Tag, from_snbt_str, title,
};
use crate::saving::{self, PlayerRef, TEXTURES};
use crate::state::holder::Holder;
use crate::state::player::{self, Player};
use crate::text::messages::notice;
use crate::text::{Lines, Styled, Template, Tokens, language};

/// The bit of `HideFlags` for the lines of enchantments.
const HIDE_ENCHANTMENTS: i32 = 1;

static ITEM: Shared = Shared::new("item", "rewards.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new("material", Kind::Text, "What the item is, such as `BREAD`.").guarded(),
    Key::new("amount", Kind::Whole, "How many there are.")
        .default("1")
        .between(1.0, 6400.0),
    Key::new("name", Kind::Text, "The item's name.").otherwise("its material's"),
    Key::new("lore", Kind::LINES, "The lines under its name."),
    Key::new(
        "enchantments",
        Kind::Entries("enchantment", &Kind::Whole),
        "The level of each enchantment, from 1 to 255.",
    ),
    Key::new("unbreakable", Kind::Switch, "Keeps it from wearing out.").default("false"),
    Key::new(
        "custom-model-data",
        Kind::Whole,
        "The number by which a resource pack chooses its model.",
    ),
    Key::new(
        "head",
        Kind::Text,
        "For a `PLAYER_HEAD`: a texture value, or the name of a player who is online, such as \
         `%player%`.",
    ),
    Key::new("color", Kind::Text, "The dye of leather armor."),
    Key::new("glow", Kind::Switch, "Makes it shimmer.").default("false"),
    Key::new(
        "equip",
        Kind::Switch,
        "Puts armor on the player, if they wear nothing there.",
    )
    .default("false"),
    Key::new(
        "data",
        Kind::Text,
        "Any other item data of 1.20.1, written as in `/give`.",
    ),
];

#[derive(Clone, Debug)]
pub struct ItemSpec {
    /// One item, with all the data that is the same for every player.
    base: ItemStack,
    pub amount: i64,
    name: Template,
    lore: Lines,
    enchantments: Vec<(Enchantment, i16)>,
    head: Option<Template>,
    is_equipped: bool,
}

impl ItemSpec {
    /// The keys that are read, for [`Key::include`].
    pub const KEYS: &Shared = &ITEM;
    /// For declaring a key that holds one.
    pub const KIND: Kind = Kind::Shared(&ITEM);

    pub fn material(&self) -> ItemKind {
        self.base.item
    }

    /// Makes one of the item, with its texts filled in for the player who is to have it.
    pub fn make(&self, world: &World, player: Option<Player>, tokens: &Tokens) -> ItemStack {
        let mut stack = self.base.clone();
        let words = [
            self.name.render(world, player, tokens),
            self.lore.render(world, player, tokens),
        ];
        let [name, lore] = words.map(|text| match player {
            Some(player) => language::as_read_by(world, player, text),
            None => text,
        });
        item::label(&mut stack, &name, &lore);
        if let Some(owner) = &self.head
            && let Some(skin) = head_of(world, &owner.render(world, player, tokens).plain()).nbt
        {
            stack.nbt.get_or_insert_default().extend(skin);
        }
        stack
    }

    /// The item as a menu shows it, in a stack of its amount.
    pub fn icon(&self, world: &World, player: Option<Player>) -> ItemStack {
        let most = i64::from(self.material().max_stack());
        let stack = self.make(world, player, &Tokens::new());
        stack.with_count(self.amount.min(most) as u8)
    }

    /// Gives it, with an audit row. What does not fit waits for the player.
    pub fn give(&self, world: &mut World, player: Player, tokens: &Tokens, why: &str) {
        let stack = self.make(world, Some(player), tokens);
        let worn = i64::from(self.is_equipped && put_on(world, player, &stack));
        if worn > 0 {
            saving::audit(
                world,
                player,
                inventory::AUDITED_AS,
                stack.item.key(),
                worn,
                why,
            );
        }
        if self.amount > worn {
            inventory::grant(world, player, &stack, self.amount - worn, why);
        }
    }

    /// Its own name, or else its material's.
    pub fn name(&self, world: &World, player: Option<Player>) -> Styled {
        match self.name.is_empty() {
            true => title(self.material().key()).into(),
            false => self.name.render(world, player, &Tokens::new()),
        }
    }

    /// A line with its amount and name, and one for each enchantment.
    pub(crate) fn describe(&self, world: &World, player: Option<Player>) -> Vec<Styled> {
        let first = notice("core.contents.item")
            .with("count", self.amount)
            .with("item", self.name(world, player));
        let enchantment = |&(enchantment, level): &(Enchantment, i16)| {
            notice("core.contents.enchantment")
                .with("enchantment", title(enchantment.key()))
                .with("level", i64::from(level))
        };
        let lines = [first]
            .into_iter()
            .chain(self.enchantments.iter().map(enchantment));
        lines.map(|line| line.bare(world)).collect()
    }
}

impl Read for ItemSpec {
    fn read(field: &Field) -> Option<Self> {
        let material = field.get("material").required();
        if material == Some(ItemKind::Air) {
            field.get("material").error("an item cannot be made of air");
        }
        let mut base = ItemStack::new(
            material.unwrap_or(ItemKind::Paper),
            1,
            read_data(&field.get("data")),
        );
        let enchantments = read_enchantments(&field.get("enchantments"));
        enchant(&mut base, &enchantments, field.get("glow").or_default());
        if field.get("unbreakable").or_default() {
            base.nbt.get_or_insert_default().insert("Unbreakable", 1_i8);
        }
        if let Some(model) = field.get("custom-model-data").optional::<i32>() {
            base.nbt
                .get_or_insert_default()
                .insert("CustomModelData", model);
        }
        if let Some(colour) = field.get("color").optional::<RgbColor>() {
            warn_unless(base.item.key().starts_with("leather_"), &field.get("color"));
            item::edit_section(&mut base, "display", |display| {
                display.insert("color", item::packed(colour));
            });
        }
        item::remove_marks(&mut base);

        let head = field.get("head").text().map(Template::plain);
        warn_unless(
            head.is_none() || base.item == ItemKind::PlayerHead,
            &field.get("head"),
        );
        let is_equipped: bool = field.get("equip").or_default();
        warn_unless(
            !is_equipped || Piece::place_of(base.item).is_some(),
            &field.get("equip"),
        );
        let spec = Self {
            amount: field.get("amount").or_default(),
            name: field.get("name").or_default(),
            lore: field.get("lore").or_default(),
            base,
            enchantments,
            head,
            is_equipped,
        };
        material.map(|_| spec)
    }
}

fn warn_unless(applies: bool, field: &Field) {
    if !applies {
        field.warn("does nothing for an item of this material");
    }
}

fn read_data(field: &Field) -> Option<Compound> {
    field.parse(|text| match from_snbt_str(text) {
        Ok(Tag::Compound(data)) => Ok(data),
        _ => Err("is not item data; write it in quotes, like \"{Damage:5}\""),
    })
}

fn read_enchantments(field: &Field) -> Vec<(Enchantment, i16)> {
    let read = |(name, level): (&str, Field)| {
        let enchantment = Enchantment::from_name(name).map_err(|cause| level.error(cause));
        enchantment
            .ok()
            .zip(level.needed().within(1..=255_i32).map(|level| level as i16))
    };
    field.entries().into_iter().filter_map(read).collect()
}

/// An item shimmers if it has any entry in its list of enchantments, even an empty one.
fn enchant(stack: &mut ItemStack, enchantments: &[(Enchantment, i16)], glows: bool) {
    let entry = |&(enchantment, level): &(Enchantment, i16)| {
        let mut entry = Compound::new();
        entry.insert("id", format!("minecraft:{}", enchantment.key()));
        entry.insert("lvl", level);
        entry
    };
    let key = match stack.item {
        ItemKind::EnchantedBook => "StoredEnchantments",
        _ => "Enchantments",
    };
    if !enchantments.is_empty() {
        let entries = List::Compound(enchantments.iter().map(entry).collect());
        stack.nbt.get_or_insert_default().insert(key, entries);
    } else if glows {
        let data = stack.nbt.get_or_insert_default();
        data.insert("Enchantments", List::Compound(vec![Compound::new()]));
        data.insert("HideFlags", HIDE_ENCHANTMENTS);
    }
}

/// `owner` is a player's name or a texture value.
fn head_of(world: &World, owner: &str) -> ItemStack {
    if !player::is_valid_name(owner) {
        let id = player::offline_uuid(owner);
        return head(id, "Head", Some(owner).filter(|it| is_textures(it)));
    }
    let player = player::find_online(world, &PlayerRef::from(owner));
    let id = player.map_or(Uuid::nil(), |player| player.uuid(world));
    head(
        id,
        owner,
        player.and_then(|player| player.text(world, TEXTURES)),
    )
}

/// False if it cannot be worn, or the player wears something there.
fn put_on(world: &mut World, player: Player, stack: &ItemStack) -> bool {
    let place = Piece::place_of(stack.item).map(Piece::slot);
    let free = place.filter(|&slot| inventory::slot(world, player, slot).is_none());
    free.and_then(|slot| inventory::edit(world, player, |slots| slots[slot] = Some(stack.clone())))
        .is_some()
}
