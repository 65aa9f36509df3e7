//! A menu's file.

use std::collections::{BTreeMap, HashMap};

use bevy_ecs::world::World;

use super::keys::{MODULES_MENU, OWNERS_MENU};
use super::menu::{ListSource, Menus};
use super::on_click::OnClick;
use crate::config::{Config, Configs, Field, Loader, Severity};
use crate::goods::inventory::item;
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::rules::actions::Actions;
use crate::rules::gate::Gate;
use crate::state::player::Player;
use crate::text::condition::Condition;
use crate::text::{Lines, Styled, Template, Tokens, language, value_of};

const OWN_MENUS: &str = "modules/core/menus";

/// The layout of every menu, by id.
#[derive(Default)]
pub(super) struct Layouts(pub(super) BTreeMap<String, Layout>);

pub(super) struct Layout {
    pub(super) title: Template,
    pub(super) size: usize,
    /// Checked whenever it is opened or clicked.
    pub(super) gate: Gate,
    /// A later one covers an earlier.
    pub(super) items: Vec<Item>,
    /// One for each of the module's lists.
    pub(super) lists: Vec<List>,
}

pub(super) struct Item {
    pub(super) name: String,
    pub(super) slots: Vec<usize>,
    pub(super) button: Button,
}

pub(super) struct List {
    pub(super) slots: Vec<usize>,
    pub(super) templates: HashMap<&'static str, Button>,
}

/// How an item or a list entry looks, and what a click on it does.
pub(super) struct Button {
    material: Option<ItemKind>,
    amount: Option<u8>,
    name: Template,
    lore: Lines,
    glows: bool,
    when: Option<Condition>,
    pub(super) on_click: OnClick,
}

impl Config for Layouts {
    fn load(loader: &Loader) -> Self {
        let mut layouts = BTreeMap::new();
        let modules = &loader.world().resource::<Menus>().0;
        for name in loader.list(OWN_MENUS) {
            let layout = loader.read(&format!("{OWN_MENUS}/{name}.yml"), OWNERS_MENU, |file| {
                if modules
                    .get(name.to_lowercase().as_str())
                    .is_some_and(|menu| !menu.yields)
                {
                    file.error("a module has a menu of this name; rename the file");
                }
                let mut layout = Layout::read(file, &[]);
                layout.gate.permission = file.get("permission").optional();
                layout
            });
            layouts.insert(name.to_lowercase(), layout);
        }
        for menu in modules.values() {
            if menu.yields && layouts.contains_key(menu.id) {
                continue;
            }
            layouts.insert(
                menu.id.to_owned(),
                loader.read(menu.path, MODULES_MENU, |file| {
                    Layout::read(file, &menu.lists)
                }),
            );
        }
        Self(layouts)
    }
}

impl Layout {
    fn read(file: &Field, sources: &[ListSource]) -> Self {
        let size: usize = file.get("size").or_default();
        if !size.is_multiple_of(9) {
            file.get("size").error("must be 9, 18, 27, 36, 45 or 54");
        }
        let item = |(name, field): (&str, Field)| {
            field.get("material").needed();
            let slots = read_slots(&field, size);
            let button = Button::read(&field);
            Item {
                name: name.to_lowercase(),
                slots,
                button,
            }
        };
        let list = |source: &ListSource| {
            let field = file.get("lists").get(source.name);
            let template = |&state| {
                (
                    state,
                    Button::read(&field.get(&format!("{state}_template"))),
                )
            };
            List {
                slots: read_slots(&field, size),
                templates: source.states.iter().map(template).collect(),
            }
        };
        Self {
            title: file.get("title").or_default(),
            size,
            gate: Gate::empty_for(file),
            items: file.get("items").entries().into_iter().map(item).collect(),
            lists: sources.iter().map(list).collect(),
        }
    }
}

/// `slot: 4`, `slots: "10-16,19-25"` or `slots: [10, 12-14]`.
fn read_slots(section: &Field, size: usize) -> Vec<usize> {
    let one = section.get("slot");
    let many = section.get("slots");
    if one.is_set() && many.is_written() && !many.shipped().is_set() {
        many.warn("is not used, because `slot` is set here or in the shipped file");
    }
    let field = if one.is_set() { &one } else { many.needed() };
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        match (first.trim().parse::<usize>(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last && last < 54 => Ok(first..=last),
            _ => Err(format!(
                "`{part}` is not a slot from 0 to 53, or a range like 10-16"
            )),
        }
    };
    let ranges =
        |item: &Field| item.parse(|text| text.split(',').map(range).collect::<Result<Vec<_>, _>>());
    let mut slots: Vec<_> = field
        .list()
        .iter()
        .filter_map(ranges)
        .flatten()
        .flatten()
        .collect();
    if slots.iter().any(|&slot| slot >= size) {
        field.warn(format!(
            "the menu ends at slot {}; what is past it is not shown",
            size - 1
        ));
        slots.retain(|&slot| slot < size);
    }
    slots
}

/// A gate on the way in does not stop `/menu`.
fn warn_of_open_menus(button: &Field, sides: [Actions; 2]) {
    button.check_later(move |world| {
        let layouts = world.config::<Layouts>();
        let own = own_ids(world);
        let is_open = |id: &&str| {
            own.iter().any(|own_id| own_id == id) && !layouts.0[*id].gate.has_permission()
        };
        let Some(id) = sides.iter().flat_map(Actions::opened_menus).find(is_open) else {
            return Ok(());
        };
        let cause = format!(
            "anyone can pass this gate by typing `/menu {id}`; give that menu a `permission`, or \
             its items their own gates"
        );
        Err((Severity::Warning, cause))
    });
}

impl Button {
    fn read(field: &Field) -> Self {
        let material = field.get("material");
        let name = material.text().filter(|name| name.trim() != "%icon%");
        let on_click = OnClick::read(field);
        if on_click.gate.asks_for_something() {
            warn_of_open_menus(field, on_click.sides());
        }
        Self {
            material: name.map(|name| material.name_or(name, ItemKind::Paper)),
            amount: field.get("amount").optional(),
            name: field.get("name").or_default(),
            lore: field.get("lore").or_default(),
            glows: field.get("glow").or_default(),
            when: field.get("when").optional(),
            on_click,
        }
    }

    pub(super) fn is_shown(&self, world: &World, player: Player, tokens: &Tokens) -> bool {
        self.when
            .as_ref()
            .is_none_or(|when| when.holds(world, Some(player), tokens))
    }

    /// All that its text depends on.
    pub(super) fn values(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
    ) -> Vec<Option<Styled>> {
        let holes = self.name.holes().chain(self.lore.holes());
        holes
            .map(|name| value_of(world, Some(player), tokens, name))
            .collect()
    }

    pub(super) fn draw(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
        icon: Option<&ItemStack>,
    ) -> Option<ItemStack> {
        let mut stack = self.material.map(item::one).or_else(|| icon.cloned())?;
        stack.set_count(self.amount.unwrap_or(stack.count()));
        let [name, lore] = [
            self.name.render(world, Some(player), tokens),
            self.lore.render(world, Some(player), tokens),
        ]
        .map(|text| language::as_read_by(world, player, text));
        item::label(&mut stack, &name, &lore);
        // A template that adds nothing shows an entry's item as it is, with its enchantments.
        if self.material.is_some() || self.glows || !name.is_empty() || !lore.is_empty() {
            item::hide_tooltip(&mut stack, self.glows);
        }
        item::mark_for_show(&mut stack);
        Some(stack).filter(|stack| stack.item != ItemKind::Air)
    }
}

/// The id of every menu.
pub fn ids(world: &World) -> Vec<String> {
    world.config::<Layouts>().0.keys().cloned().collect()
}

/// The menus in `modules/core/menus`. A module's own are opened by its commands.
pub(super) fn own_ids(world: &World) -> Vec<String> {
    let modules = &world.resource::<Menus>().0;
    ids(world)
        .into_iter()
        .filter(|id| !modules.contains_key(id.as_str()))
        .collect()
}
