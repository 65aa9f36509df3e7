//! Which skin each worn piece shows, its frames, and the effects that go with it.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{ReloadEvent, TickEvent};
use rungstone_core::state::events::{JoinEvent, PermissionsEvent};
use rungstone_core::state::player;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

use super::frames::{Armor, Frames, WornArmor};
use super::settings::Settings;
use super::skins::{Catalogue, Effects, Look, Skin};
use super::{items, ownership};

/// One for each piece, from the head down.
type Skins = [Option<Arc<Skin>>; 4];

/// The skins that a player shows.
#[derive(Component, Default)]
struct Wearing {
    skins: Skins,
    /// The revision of the inventory that `skins` was worked out from. `None` asks for that to be
    /// done again.
    revision: Option<u64>,
    /// The real piece under each skin.
    armor: [Option<Armor>; 4],
    /// The frame that each shows. It is `None` until the piece that is worn now has been drawn.
    drawn: [Option<(Look, Arc<ItemStack>)>; 4],
    /// Whether the costume is as `drawn` says.
    is_dressed: bool,
}

impl Wearing {
    fn needs_drawing(&self) -> bool {
        !self.is_dressed || self.skins.iter().any(Option::is_some)
    }
}

/// A skin's effects that apply because it is worn at all, or because it is worn whole.
struct ActiveEffects<'a> {
    skin: &'a Skin,
    effects: &'a Effects,
}

impl ActiveEffects<'_> {
    fn is_among(&self, others: &[ActiveEffects]) -> bool {
        others
            .iter()
            .any(|other| std::ptr::eq(other.effects, self.effects))
    }

    fn cause(&self) -> Cause {
        Cause::new("skin", self.skin.tokens())
    }
}

/// The skin that a worn piece shows: its own, or else the wardrobe's choice.
pub(super) fn shown_skin(world: &World, player: Player, piece: Piece) -> Option<Arc<Skin>> {
    let armor = inventory::slot(world, player, piece.slot())?;
    if Piece::of(armor.item) != Some(piece) {
        return None;
    }

    let settings = world.config::<Settings>();
    if settings.has_items
        && let Some(id) = items::applied_skin(armor)
        && let Some(skin) = world.config::<Catalogue>().get(id)
    {
        return skin.fits(piece).then(|| skin.clone());
    }

    let skin = chosen_skin(world, player, piece)?;
    if !settings.has_wardrobe || !skin.fits(piece) {
        return None;
    }
    if settings.hides_unowned && !ownership::owned_pieces(world, player, &skin).contains(&piece) {
        return None;
    }
    Some(skin)
}

/// What the player picked in the wardrobe. A skin that the file no longer has stays stored.
pub(super) fn chosen_skin(world: &World, player: Player, piece: Piece) -> Option<Arc<Skin>> {
    let id = player.text(world, &choice_variable(piece))?;
    world.config::<Catalogue>().get(id).cloned()
}

pub(super) fn choose(world: &mut World, player: Player, piece: Piece, skin: &Skin) {
    player.set(world, &choice_variable(piece), skin.id.as_str());
    refresh(world, player);
}

pub(super) fn clear_choice(world: &mut World, player: Player, piece: Piece) {
    player.remove(world, &choice_variable(piece));
    refresh(world, player);
}

fn choice_variable(piece: Piece) -> String {
    format!("armorskin.choice.{}", piece.name())
}

pub(super) fn refresh_on_permission_change(world: &mut World, event: &PermissionsEvent) {
    refresh(world, event.0);
}

/// Has the player's skins worked out again in this tick.
pub(super) fn refresh(world: &mut World, player: Player) {
    if let Some(mut wearing) = world.get_mut::<Wearing>(player.entity()) {
        wearing.revision = None;
    }
}

pub(super) fn start_on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    start_silently(world, player);
}

pub(super) fn restart_after_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        start_silently(world, player);
    }
}

/// Notes the skins as worn already, so that their equip effects do not play.
fn start_silently(world: &mut World, player: Player) {
    let wearing = Wearing {
        skins: Piece::ALL.map(|piece| shown_skin(world, player, piece)),
        ..Wearing::default()
    };
    player.insert(world, wearing);
}

pub(super) fn animate(world: &mut World, _: &TickEvent) {
    for (player, revision) in inventory::revised(world, |wearing: &Wearing| wearing.revision) {
        update_skins(world, player, revision);
    }

    let tick = clock::tick(world);
    let mut frames = Frames::of_tick(tick);
    for player in player::online_with(world, Wearing::needs_drawing) {
        draw_frame(world, player, tick, &mut frames);
    }
}

/// Works the player's skins out again, and plays the effects of those that came off or went on.
fn update_skins(world: &mut World, player: Player, revision: u64) {
    let skins = Piece::ALL.map(|piece| shown_skin(world, player, piece));
    let armor = Piece::ALL.map(|piece| {
        skins[piece as usize].as_ref()?;
        shared_armor(world, player, piece)
    });
    let Some(mut wearing) = world.get_mut::<Wearing>(player.entity()) else {
        return;
    };
    let old_skins = std::mem::replace(&mut wearing.skins, skins.clone());
    wearing.revision = Some(revision);
    let address = |armor: &Option<Armor>| armor.as_ref().map(Arc::as_ptr);
    if wearing.armor.each_ref().map(address) != armor.each_ref().map(address) {
        wearing.armor = armor;
        wearing.drawn = Default::default();
        wearing.is_dressed = false;
    }

    let before = active_effects(&old_skins);
    let now = active_effects(&skins);
    for ended in before.iter().filter(|active| !active.is_among(&now)) {
        ended.effects.on_end.run(world, player, ended.cause());
    }
    for started in now.iter().filter(|active| !active.is_among(&before)) {
        started.effects.on_start.run(world, player, started.cause());
    }
}

fn shared_armor(world: &mut World, player: Player, piece: Piece) -> Option<Armor> {
    let stack = inventory::slot(world, player, piece.slot())?;
    let known = world.get::<Wearing>(player.entity())?.armor[piece as usize].as_ref();
    if let Some(known) = known.filter(|known| known.as_ref() == stack) {
        return Some(known.clone());
    }
    let stack = stack.clone();
    Some(world.resource_mut::<WornArmor>().share(stack))
}

fn draw_frame(world: &mut World, player: Player, tick: u64, frames: &mut Frames) {
    let Some(wearing) = world.get_mut::<Wearing>(player.entity()) else {
        return;
    };
    let wearing = wearing.into_inner();
    let mut has_changed = !std::mem::replace(&mut wearing.is_dressed, true);
    for (index, piece) in Piece::ALL.into_iter().enumerate() {
        let (Some(skin), Some(armor)) = (&wearing.skins[index], &wearing.armor[index]) else {
            continue;
        };
        let look = frames.look(skin, piece);
        let drawn = &mut wearing.drawn[index];
        if drawn.as_ref().is_none_or(|(shown, _)| *shown != look) {
            *drawn = Some((look, frames.leather(skin, piece, armor, drawn.take())));
            has_changed = true;
        }
    }
    let leather = |drawn: &Option<(Look, Arc<ItemStack>)>| Some(drawn.as_ref()?.1.clone());
    let costume = has_changed.then(|| wearing.drawn.each_ref().map(leather));

    for effect in ambient_effects_due(&wearing.skins, tick) {
        outbox::send(world, player, Output::Effect(effect));
    }
    if let Some(costume) = costume {
        inventory::dress(world, player, costume);
    }
}

fn ambient_effects_due(skins: &Skins, tick: u64) -> Vec<Effect<Styled>> {
    active_effects(skins)
        .into_iter()
        .filter_map(|active| active.effects.ambient.as_ref())
        .filter(|ambient| tick.is_multiple_of(ambient.interval_ticks))
        .flat_map(|ambient| ambient.effects.iter().cloned())
        .collect()
}

/// The effects of each skin that is worn at all, and of each that is worn whole.
fn active_effects(skins: &Skins) -> Vec<ActiveEffects<'_>> {
    let mut active = Vec::new();
    for (index, skin) in skins.iter().enumerate() {
        let Some(skin) = skin else {
            continue;
        };
        let is_worn_at = |at: usize| {
            skins[at]
                .as_ref()
                .is_some_and(|worn| Arc::ptr_eq(worn, skin))
        };
        let is_listed_already = (0..index).any(is_worn_at);
        if is_listed_already {
            continue;
        }

        let effects = &skin.worn_effects;
        active.push(ActiveEffects { skin, effects });
        if skin.pieces.iter().all(|&piece| is_worn_at(piece as usize)) {
            let effects = &skin.set_effects;
            active.push(ActiveEffects { skin, effects });
        }
    }
    active
}
