//! One of our items, put together from another plugin's.

use rungstone_core::config::Node;
use rungstone_core::model::minecraft::{
    Compound, Enchantment, ItemKind, Named, Tag, to_snbt_string,
};

use super::materials::material;
use crate::command_line::import::report::Report;

const MOST_OF_ONE_ITEM: i64 = 6400;
/// EssentialsX's own names. Bukkit's and the game's need no entry.
const ENCHANTMENTS: [(&str, &str); 12] = [
    ("sharp", "sharpness"),
    ("alldamage", "sharpness"),
    ("eff", "efficiency"),
    ("dura", "unbreaking"),
    ("prot", "protection"),
    ("protect", "protection"),
    ("fireprot", "fire_protection"),
    ("blastprot", "blast_protection"),
    ("projprot", "projectile_protection"),
    ("featherfall", "feather_falling"),
    ("kb", "knockback"),
    ("infinite", "infinity"),
];

fn enchantment(written: &str) -> Option<Enchantment> {
    let squeezed = |name: &str| name.to_lowercase().replace('_', "");
    let name = squeezed(written.trim().trim_start_matches("minecraft:"));
    let keys = Enchantment::all().map(|it| (it.key(), it.key()));
    let mut names = keys
        .chain(Enchantment::BUKKIT.iter().copied())
        .chain(ENCHANTMENTS);
    Enchantment::find(names.find(|(known, _)| squeezed(known) == name)?.1)
}

pub(crate) struct Item {
    pub(crate) kind: ItemKind,
    pub(crate) amount: i64,
    /// Our keys, such as `name`.
    pub(crate) keys: Node,
    /// Item data for which we have no key.
    pub(crate) data: Compound,
    /// The details that it had, and now lacks.
    pub(crate) lost: Vec<String>,
    enchantments: Node,
}

impl Item {
    pub(crate) fn new(name: &str) -> Result<Self, String> {
        let kind = material(name).filter(|&kind| kind != ItemKind::Air);
        Ok(Self {
            kind: kind.ok_or_else(|| format!("no item here is called `{name}`"))?,
            amount: 1,
            keys: Node::section(),
            data: Compound::new(),
            lost: Vec::new(),
            enchantments: Node::section(),
        })
    }

    /// Takes one detail of a line such as `sharpness:2`. One that means nothing here is lost.
    pub(crate) fn add_detail(&mut self, name: &str, value: &str) {
        let is_on = !value.eq_ignore_ascii_case("false");
        let level = value.parse::<u8>().ok().filter(|&level| level > 0);
        // A potion's `power` is its strength, and not the bow's enchantment.
        let level = level.filter(|_| !self.kind.key().ends_with("potion"));
        match (name.to_lowercase().as_str(), enchantment(name).zip(level)) {
            (_, Some((enchantment, level))) => {
                self.enchantments.set(enchantment.key(), i64::from(level));
            }
            ("unbreakable" | "unbreakable-item", _) => self.keys.set("unbreakable", is_on),
            ("glowing", _) => self.keys.set("glow", is_on),
            ("custom-model-data" | "model", _) if value.parse::<i32>().is_ok() => {
                self.keys.set("custom-model-data", value);
            }
            ("itemflags" | "hide-tool-tip", _) => {}
            _ => self.lost.push(format!("{name}:{value}")),
        }
    }

    /// The item as ours. The report is told of what it lost, or why there is none.
    pub(crate) fn noted(
        item: Result<Self, String>,
        owner: &str,
        report: &mut Report,
    ) -> Option<Node> {
        let item = item.map_err(|cause| report.left_of(owner, cause)).ok()?;
        if !item.lost.is_empty() {
            let lost = item.lost.join(", ");
            report.left_of(
                owner,
                format!("details of its {}: {lost:.120}", item.kind.key()),
            );
        }
        Some(item.into_node())
    }

    pub(crate) fn into_node(self) -> Node {
        let amount = self.amount.clamp(1, MOST_OF_ONE_ITEM);
        let data = Some(self.data).filter(|data| !data.is_empty());
        let mut node = Node::section()
            .with("material", self.kind.key().to_uppercase())
            .with("amount", Some(amount).filter(|&amount| amount > 1));
        for (key, value) in self.keys.entries() {
            node.set(key, value);
        }
        node.with("enchantments", self.enchantments)
            .with("data", data.map(|it| to_snbt_string(&Tag::Compound(it))))
    }
}
