//! Which skin each worn piece shows, its frames, and the effects that go with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{ReloadEvent, TickEvent};
use rungstone_core::state::events::{JoinEvent, PermissionsEvent};
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

use super::settings::Settings;
use super::skins::{Catalogue, Effects, Look, Skin};
use super::{items, ownership};

pub(super) struct WearingPlugin;

impl Plugin for WearingPlugin {
    fn build(&self, app: &mut App) {
        app.on(|world, &JoinEvent(player)| start_silently(world, player))
            .on(|world, _: &ReloadEvent| {
                player::online(world)
                    .to_vec()
                    .into_iter()
                    .for_each(|it| start_silently(world, it))
            })
            .on(|world, &PermissionsEvent(player)| refresh(world, player))
            .on(animate);
    }
}

/// From the head down.
type Skins = [Option<Arc<Skin>>; 4];
type Looks = [Option<Look>; 4];

#[derive(Component, Default)]
struct Wearing {
    skins: Skins,
    /// Of the inventory that `skins` was worked out from. `None` asks for that to be done again.
    revision: Option<u64>,
    /// `None` until they have been drawn over the pieces that are worn now.
    looks: Option<Looks>,
}

fn choice_key(piece: Piece) -> String {
    format!("armorskin.choice.{}", piece.name())
}

/// What the player picked in the wardrobe. A skin that the file no longer has stays stored.
pub(super) fn choice(world: &World, player: Player, piece: Piece) -> Option<Arc<Skin>> {
    world
        .config::<Catalogue>()
        .0
        .get(player.text(world, &choice_key(piece))?)
        .cloned()
}

pub(super) fn choose(world: &mut World, player: Player, piece: Piece, skin: Option<&Skin>) {
    match skin {
        Some(skin) => player.set(world, &choice_key(piece), skin.id.as_str()),
        None => _ = player.remove(world, &choice_key(piece)),
    }
    refresh(world, player);
}

/// The skin that a worn piece shows: its own, or else the wardrobe's choice.
pub(super) fn shown(world: &World, player: Player, piece: Piece) -> Option<Arc<Skin>> {
    let worn = inventory::slot(world, player, piece.slot())
        .filter(|it| Piece::of(it.item) == Some(piece))?;
    let settings = world.config::<Settings>();
    let own = items::skin_on(worn).filter(|_| settings.has_items);
    let own = own.and_then(|id| world.config::<Catalogue>().0.get(id).cloned());
    let is_allowed = |skin: &Arc<Skin>| {
        settings.has_wardrobe
            && (!settings.hides_unowned || ownership::pieces(world, player, skin).contains(&piece))
    };
    own.or_else(|| choice(world, player, piece).filter(is_allowed))
        .filter(|skin| skin.pieces.contains(&piece))
}

/// Has the player's skins worked out again in this tick.
pub(super) fn refresh(world: &mut World, player: Player) {
    if let Some(mut wearing) = world.get_mut::<Wearing>(player.entity()) {
        wearing.revision = None;
    }
}

fn start_silently(world: &mut World, player: Player) {
    let skins = Piece::ALL.map(|piece| shown(world, player, piece));
    player.insert(
        world,
        Wearing {
            skins,
            ..Wearing::default()
        },
    );
}

fn animate(world: &mut World, _: &TickEvent) {
    let tick = clock::tick(world);
    let mut frames = BTreeMap::new();
    for (player, revision) in inventory::revised(world, |wearing: &Wearing| wearing.revision) {
        follow_inventory(world, player, revision);
    }
    let is_busy = |it: &Wearing| it.looks.is_none() || it.skins.iter().any(Option::is_some);
    for player in player::online_with(world, is_busy) {
        let Some(mut wearing) = world.get_mut::<Wearing>(player.entity()) else {
            continue;
        };
        let looks = Piece::ALL.map(|piece| {
            let skin = wearing.skins[piece as usize].as_ref()?;
            Some(
                frames
                    .entry(Arc::as_ptr(skin))
                    .or_insert_with(|| skin.looks(tick))[piece as usize],
            )
        });
        let before = wearing.looks.replace(looks);
        let ambient = in_force(&wearing.skins)
            .into_iter()
            .filter_map(|(_, effects)| effects.ambient.as_ref());
        let due: Vec<_> = ambient
            .filter(|(every, _)| tick.is_multiple_of(*every))
            .flat_map(|(_, it)| it.clone())
            .collect();
        due.into_iter()
            .for_each(|effect| outbox::send(world, player, Output::Effect(effect)));
        if before != Some(looks) {
            draw(world, player, before, looks);
        }
    }
}

fn draw(world: &mut World, player: Player, before: Option<Looks>, looks: Looks) {
    let Some(before) = before else {
        let piece = |it: Piece| {
            Some(looks[it as usize]?.over(it, inventory::slot(world, player, it.slot())?))
        };
        let pieces = Piece::ALL.map(piece);
        return inventory::dress(world, player, |shown| *shown = pieces);
    };
    inventory::dress(world, player, |shown| {
        for ((stack, look), before) in shown.iter_mut().zip(looks).zip(before) {
            if let (Some(stack), Some(look)) = (stack, look) {
                look.repaint(stack, before);
            }
        }
    });
}

/// The effects of each skin that is worn at all, and of each that is worn whole.
fn in_force(skins: &Skins) -> Vec<(&Skin, &Effects)> {
    let mut all = Vec::new();
    for (index, skin) in skins
        .iter()
        .enumerate()
        .filter_map(|(index, skin)| Some((index, skin.as_ref()?)))
    {
        let is_on = |at: usize| {
            skins[at]
                .as_ref()
                .is_some_and(|other| Arc::ptr_eq(other, skin))
        };
        if !(0..index).any(is_on) {
            all.push((&**skin, &skin.worn));
            all.extend(
                skin.pieces
                    .iter()
                    .all(|&piece| is_on(piece as usize))
                    .then_some((&**skin, &skin.set)),
            );
        }
    }
    all
}

fn follow_inventory(world: &mut World, player: Player, revision: u64) {
    let skins = Piece::ALL.map(|piece| shown(world, player, piece));
    let Some(mut wearing) = world.get_mut::<Wearing>(player.entity()) else {
        return;
    };
    let now = Wearing {
        skins: skins.clone(),
        revision: Some(revision),
        looks: None,
    };
    let before = std::mem::replace(&mut *wearing, now).skins;
    let (before, now) = (in_force(&before), in_force(&skins));
    let lacks = |all: &[(&Skin, &Effects)], one: &Effects| {
        !all.iter().any(|(_, other)| std::ptr::eq(*other, one))
    };
    let ended = before
        .iter()
        .filter(|(_, it)| lacks(&now, it))
        .map(|(skin, it)| (skin, &it.on_end));
    let started = now
        .iter()
        .filter(|(_, it)| lacks(&before, it))
        .map(|(skin, it)| (skin, &it.on_start));
    for (skin, actions) in ended.chain(started) {
        actions.run(world, player, Cause::new("skin", skin.tokens()));
    }
}
