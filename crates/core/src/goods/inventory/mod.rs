//! The server's own inventory. The client only asks; every result is worked out here.

mod click;
mod costume;
mod creative;
mod deliveries;
pub mod item;
mod stored;
mod window;

use std::ops::Range;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

pub use self::click::{Click, Spread};
pub use self::costume::{apparent, apparent_revisions, apparent_to_wearer, dress, set_hidden};
pub use self::creative::set_in_creative;
pub(crate) use self::deliveries::collect_deliveries;
pub use self::deliveries::{give, grant};
use self::item::{Piece, Slot, is_plain, pour, split};
pub use self::stored::StoredStack;
pub(crate) use self::window::{Content, MenuHandler, Window};
pub use self::window::{
    Frame, ShownItem, View, click, close, close_container, close_window, empty_container,
    open_container, resend, stale, take_view, viewed_container,
};
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::runtime::events::{emit, is_heard, listen};
use crate::saving;
use crate::saving::profiles::{ProfilePart, ProfileParts};
use crate::state::events::{DropEvent, QuitEvent};
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::state::presence::Presence;
use crate::state::progress;

/// Slots are numbered as in the player's own window, with the cursor after them.
const CRAFTING: Range<usize> = 1..5;
const ARMOR: Range<usize> = 5..9;
pub const MAIN: Range<usize> = 9..36;
pub const HOTBAR: Range<usize> = 36..45;
pub const OFF_HAND: usize = 45;
pub const CURSOR: usize = 46;
const SLOTS: usize = 47;

/// The kind of audit row for an item that a command or a reward gave or took.
pub const AUDITED_AS: &str = "item";

const STORED: &str = "inventory.slots";
const SELECTED: &str = "inventory.selected";

pub(crate) struct InventoryPlugin;

impl Plugin for InventoryPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<ItemUses>();
        progress::add(world, "inventory", &["inventory."]);
        world.resource_mut::<ProfileParts>().0.push(ProfilePart {
            load: |world, player| Vec::from_iter(load(world, player).err()),
            save: save_changed,
        });
        listen(world, window::on_join);
        listen(world, deliveries::on_join);
        listen(world, |world, &QuitEvent(player)| close(world, player));
    }
}

/// Tries the item on the cursor on the one in a slot. True if that was what the click meant.
pub type ItemUse = fn(&mut World, Player, usize) -> bool;

#[derive(Resource, Default)]
pub(crate) struct ItemUses(pub(crate) Vec<ItemUse>);

#[derive(Component)]
struct Inventory {
    slots: Vec<Slot>,
    is_unsaved: bool,
    /// Counts changes, so that whoever draws the player can tell when to look again.
    revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Main,
    Off,
}

pub(crate) fn load(world: &mut World, player: Player) -> Result<(), String> {
    let in_row = |name| move |cause| format!("{name} ({cause})");
    deliveries::waiting(world, player).map_err(in_row(deliveries::WAITING))?;
    let slots = stored::read_slots(player.text(world, STORED), SLOTS).map_err(in_row(STORED))?;
    player.insert(
        world,
        Inventory {
            slots,
            is_unsaved: false,
            revision: revision(world, player) + 1,
        },
    );
    resend(world, player);
    Ok(())
}

pub(crate) fn save(world: &mut World, player: Player) {
    let Some(mut inventory) = world.get_mut::<Inventory>(player.entity()) else {
        return;
    };
    if std::mem::take(&mut inventory.is_unsaved) {
        let text = stored::write_slots(&inventory.slots);
        player.set(world, STORED, text);
    }
}

fn save_changed(world: &mut World) {
    let mut all = world.query::<(&Player, &Inventory)>();
    let changed = all
        .iter(world)
        .filter(|(_, inventory)| inventory.is_unsaved);
    for player in changed.map(|(&player, _)| player).collect::<Vec<_>>() {
        save(world, player);
    }
}

pub fn slots(world: &World, player: Player) -> &[Slot] {
    world
        .get::<Inventory>(player.entity())
        .map_or(&[], |inventory| &inventory.slots)
}

pub fn slot(world: &World, player: Player, slot: usize) -> Option<&ItemStack> {
    slots(world, player).get(slot)?.as_ref()
}

fn revision(world: &World, player: Player) -> u64 {
    world
        .get::<Inventory>(player.entity())
        .map_or(0, |inventory| inventory.revision)
}

/// The online players whose inventory has another revision than the one that their `C` knows.
pub fn revised<C: Component>(
    world: &mut World,
    known: impl Fn(&C) -> Option<u64>,
) -> Vec<(Player, u64)> {
    let mut all = world.query_filtered::<(&Player, &Inventory, &C), With<Presence>>();
    let all = all
        .iter(world)
        .filter(|(_, now, own)| known(own) != Some(now.revision));
    all.map(|(&player, now, _)| (player, now.revision))
        .collect()
}

pub fn edit<T>(
    world: &mut World,
    player: Player,
    edit: impl FnOnce(&mut [Slot]) -> T,
) -> Option<T> {
    window::redraw(world, player);
    let mut inventory = world.get_mut::<Inventory>(player.entity())?;
    inventory.is_unsaved = true;
    inventory.revision += 1;
    Some(edit(&mut inventory.slots))
}

pub fn slot_of(world: &World, player: Player, hand: Hand) -> usize {
    match hand {
        Hand::Main => HOTBAR.start + player.count(world, SELECTED).clamp(0, 8) as usize,
        Hand::Off => OFF_HAND,
    }
}

pub fn held(world: &World, player: Player, hand: Hand) -> Option<&ItemStack> {
    slot(world, player, slot_of(world, player, hand))
}

/// Takes up to `count` items out of a hand.
pub fn take_held(world: &mut World, player: Player, hand: Hand, count: u8) -> Slot {
    let slot = slot_of(world, player, hand);
    edit(world, player, |slots| split(&mut slots[slot], count))?
}

/// `place` is from 0 to 8.
pub fn select(world: &mut World, player: Player, place: i64) {
    if let Some(mut inventory) = world.get_mut::<Inventory>(player.entity())
        && (0..9).contains(&place)
    {
        inventory.revision += 1;
        player.set(world, SELECTED, place);
    }
}

pub fn swap_hands(world: &mut World, player: Player) {
    let main = slot_of(world, player, Hand::Main);
    edit(world, player, |slots| slots.swap(main, OFF_HAND));
}

/// Puts on the armor in a hand, in exchange for what is worn there.
pub fn wear_held(world: &mut World, player: Player, hand: Hand) {
    let slot = slot_of(world, player, hand);
    let armor = held(world, player, hand).filter(|stack| stack.item.max_stack() == 1);
    if let Some(piece) = armor.and_then(|stack| Piece::place_of(stack.item)) {
        edit(world, player, |slots| slots.swap(slot, piece.slot()));
    }
    // Nothing is thrown or eaten here, but the client has acted as if it were.
    resend(world, player);
}

pub fn drop_held(world: &mut World, player: Player, is_whole: bool) {
    let thrown = take_held(
        world,
        player,
        Hand::Main,
        if is_whole { u8::MAX } else { 1 },
    );
    throw(world, player, thrown);
    resend(world, player);
}

fn throw(world: &mut World, player: Player, thrown: Slot) {
    match thrown {
        Some(stack) if is_heard::<DropEvent>(world) => emit(world, DropEvent { player, stack }),
        Some(stack) => give(world, player, &stack, stack.count().into()),
        None => {}
    }
}

/// Takes in as much of `stack` as fits, and says how many that was.
pub fn pick_up(world: &mut World, player: Player, stack: &ItemStack) -> u8 {
    let has_room = |slot: &Slot| {
        slot.as_ref()
            .is_none_or(|it| item::can_stack(it, stack) && it.count() < it.item.max_stack())
    };
    if !slots(world, player)
        .get(MAIN.start..HOTBAR.end)
        .is_some_and(|all| all.iter().any(has_room))
    {
        return 0;
    }
    let count = i64::from(stack.count());
    let bare_hands =
        |world: &World| [Hand::Main, Hand::Off].map(|it| held(world, player, it).is_none());
    let before = (bare_hands(world), revision(world, player));
    let left = edit(world, player, |slots| stow(slots, stack, count)).unwrap_or(count);
    // Unless it went into an empty hand, the player looks as they did.
    if before.0 == bare_hands(world)
        && let Some(mut inventory) = world.get_mut::<Inventory>(player.entity())
    {
        inventory.revision = before.1;
    }
    (count - left) as u8
}

/// Tops up stacks, then fills empty slots from the hotbar on. Returns how many did not fit.
fn stow(slots: &mut [Slot], item: &ItemStack, mut count: i64) -> i64 {
    let begun = HOTBAR
        .chain([OFF_HAND])
        .chain(MAIN)
        .filter(|&slot| slots[slot].is_some());
    for slot in begun
        .collect::<Vec<_>>()
        .into_iter()
        .chain(HOTBAR)
        .chain(MAIN)
    {
        if count <= 0 {
            break;
        }
        if slots[slot]
            .as_ref()
            .is_none_or(|there| there.item == item.item)
        {
            let mut part = Some(item.clone().with_count(count.min(64) as u8));
            count -= i64::from(pour(&mut part, &mut slots[slot], u8::MAX, u8::MAX));
        }
    }
    count
}

/// The slots that the player carries things in, as against wears.
pub fn carried() -> impl Iterator<Item = usize> {
    MAIN.chain(HOTBAR).chain([OFF_HAND])
}

/// How many of a material the player carries. Only plain items count.
pub fn count(world: &World, player: Player, kind: ItemKind) -> i64 {
    let stacks = carried().filter_map(|at| slot(world, player, at));
    stacks
        .filter(|it| it.item == kind && is_plain(it))
        .map(|it| i64::from(it.count()))
        .sum()
}

/// Takes what [`count`] counts.
pub fn take(world: &mut World, player: Player, kind: ItemKind, count: i64, why: &str) {
    let is_wanted = |stack: &ItemStack| stack.item == kind && is_plain(stack);
    let taken = remove(world, player, carried(), count, is_wanted);
    saving::audit(world, player, AUDITED_AS, kind.to_str(), -taken, why);
}

/// Removes up to `most` matching items from the slots `among`, and says how many that was.
pub fn remove(
    world: &mut World,
    player: Player,
    among: impl Iterator<Item = usize>,
    most: i64,
    matches: impl Fn(&ItemStack) -> bool,
) -> i64 {
    let remove = |slots: &mut [Slot]| {
        among.fold(0, |removed, at| {
            let wanted = if slots[at].as_ref().is_some_and(&matches) {
                most - removed
            } else {
                0
            };
            let taken = split(&mut slots[at], wanted.try_into().unwrap_or(u8::MAX));
            removed + taken.map_or(0, |stack| i64::from(stack.count()))
        })
    };
    edit(world, player, remove).unwrap_or(0)
}
