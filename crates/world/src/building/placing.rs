//! Right clicks on blocks: opening, tilling, bone meal, planting and building.

use rungstone_core::goods::inventory::{self, Hand, item};
use rungstone_core::model::minecraft::{age, ripe_age, with_age};
use rungstone_core::runtime::random::Random;
use rungstone_core::saving;
use rungstone_core::state::player::{self, Player};
use rungstone_core::text::messages::Notice;
use rungstone_host::events::UseBlockEvent;
use valence::prelude::*;

use super::{containers, signs};
use crate::blocks::{
    SIDES, above, below, centre, has_own_use, is_tool, joined, oriented, other_half, supports,
};
use crate::hitbox::{HALF_WIDTH, PLAYER_HEIGHT};
use crate::players;
use crate::protection::{self, ChangeCause};
use crate::selection::{self, Corner};
use crate::terrain::{self, Change};

/// A refusal that the client would have made itself has no message.
type Outcome = Result<(), Option<Notice>>;

pub(crate) fn use_block(world: &mut World, event: &UseBlockEvent) {
    let &UseBlockEvent {
        player,
        position,
        face,
        ..
    } = event;
    if let Err(refusal) = try_use(world, event) {
        // The client has already drawn what it expected, and taken it from the hand.
        rungstone_host::correct_block(world, player, position);
        rungstone_host::correct_block(world, player, position.get_in_direction(face));
        inventory::resend(world, player);
        if let Some(refusal) = refusal {
            players::hint(world, player, refusal);
        }
    }
}

fn try_use(world: &mut World, event: &UseBlockEvent) -> Outcome {
    let &UseBlockEvent {
        player,
        hand,
        position,
        face,
        ..
    } = event;
    if !players::can_interact(world, player) || !players::reaches(world, player, centre(position)) {
        return Err(None);
    }
    if selection::holds_wand(world, player, hand) {
        selection::click(world, player, Corner::Second, position);
        return Err(None);
    }
    let block = terrain::block_for(world, player, position).ok_or(None)?;
    let held = inventory::held(world, player, hand).cloned();
    let is_sneaking = sneaks_with_item(world, player);

    if containers::is_container(block) && !is_sneaking {
        return Ok(containers::open(world, player, position, block)?);
    }
    if opens_by_hand(block) && !is_sneaking {
        toggle_door(world, position, block);
        return Ok(());
    }
    let takes_the_click = |held: &ItemStack| has_own_use(block, face, held.item);
    if signs::may_write(world, player, position)
        && held.as_ref().is_none_or(takes_the_click)
        && !is_sneaking
    {
        signs::open_editor(world, player, position, block);
        return Ok(());
    }
    let Some(held) = held else { return Ok(()) };
    if !players::can_build(world, player) || (has_own_use(block, face, held.item) && !is_sneaking) {
        return Err(None);
    }
    saving::refuse_if_stalled(world)?;
    if is_tool(Some(&held), "hoe") {
        return till(world, player, position, block);
    }
    match BlockKind::from_item_kind(held.item) {
        _ if item::is_marked(&held) => return Err(None),
        _ if held.item == ItemKind::BoneMeal => fertilise(world, player, position, block)?,
        Some(kind) => build(world, event, block, kind)?,
        None => return Ok(()),
    }
    if !players::is_creative(world, player) {
        inventory::take_held(world, player, hand, 1);
    }
    Ok(())
}

/// Whether it is a door, a trapdoor or a gate that is not of iron.
fn opens_by_hand(block: BlockState) -> bool {
    let name = block.to_kind().to_str();
    (name.ends_with("door") || name.ends_with("_gate")) && !name.starts_with("iron")
}

/// Sneaking passes over a block's own use, unless both hands are empty.
fn sneaks_with_item(world: &World, player: Player) -> bool {
    let holds = |hand| inventory::held(world, player, hand).is_some();
    player
        .presence(world)
        .is_some_and(|presence| presence.is_sneaking)
        && (holds(Hand::Main) || holds(Hand::Off))
}

fn check_region(world: &World, player: Player, position: BlockPos, kind: BlockKind) -> Outcome {
    Ok(protection::check_change(
        world,
        position,
        ChangeCause::Builder(player, kind),
    )?)
}

fn toggle_door(world: &mut World, position: BlockPos, door: BlockState) {
    let was_shut = door.get(PropName::Open) == Some(PropValue::False);
    let door = door.set(PropName::Open, PropValue::from_bool(was_shut));
    for (half, at) in [(door, position)]
        .into_iter()
        .chain(other_half(door, position))
    {
        if terrain::block(world, at).map(BlockState::to_kind) == Some(door.to_kind()) {
            terrain::restate(world, at, half);
        }
    }
}

fn till(world: &mut World, player: Player, position: BlockPos, block: BlockState) -> Outcome {
    let is_soil = matches!(
        block.to_kind(),
        BlockKind::GrassBlock | BlockKind::Dirt | BlockKind::DirtPath
    );
    if is_soil && terrain::block(world, above(position)).is_some_and(BlockState::is_air) {
        check_region(world, player, position, BlockKind::Farmland)?;
        let farmland = BlockState::FARMLAND.set(PropName::Moisture, PropValue::_7);
        terrain::restate(world, position, farmland);
    }
    Ok(())
}

/// Uses bone meal on a crop, which anyone who may harvest it may do.
fn fertilise(world: &mut World, player: Player, position: BlockPos, crop: BlockState) -> Outcome {
    let ripe = ripe_age(crop.to_kind())
        .filter(|&ripe| age(crop) < ripe)
        .ok_or(None)?;
    protection::check_change(
        world,
        position,
        ChangeCause::Breaker(player, crop.to_kind()),
    )?;
    if terrain::ripen_own(world, player, position) {
        return Ok(());
    }
    let stages = if ripe == 7 {
        world.resource_mut::<Random>().between(2, 5) as u16
    } else {
        1
    };
    let grown = with_age(crop, ripe.min(age(crop) + stages));
    terrain::set(world, position, Change::natural(grown));
    rungstone_host::show_bone_meal(world, terrain::layer(world), position);
    Ok(())
}

fn build(
    world: &mut World,
    event: &UseBlockEvent,
    clicked: BlockState,
    kind: BlockKind,
) -> Outcome {
    let &UseBlockEvent {
        player,
        position,
        face,
        spot,
        ..
    } = event;
    let open_face = match clicked.get(PropName::Type) {
        Some(PropValue::Bottom) => Some(Direction::Up),
        Some(PropValue::Top) => Some(Direction::Down),
        _ => None,
    };
    // Only a slab that was placed is doubled, or its mark would not hold for the whole.
    if clicked.to_kind() == kind && open_face == Some(face) && terrain::is_placed(world, position) {
        check_region(world, player, position, kind)?;
        let doubled = clicked.set(PropName::Type, PropValue::Double);
        terrain::restate(world, position, doubled);
        return Ok(());
    }
    let target = if clicked.is_replaceable() {
        position
    } else {
        position.get_in_direction(face)
    };
    let yaw = player.presence(world).map_or(0.0, |presence| presence.yaw);
    let state = oriented(kind, face, spot.y, yaw);
    let parts: Vec<_> = [(state, target)]
        .into_iter()
        .chain(other_half(state, target))
        .collect();
    for &(part, at) in &parts {
        check_region(world, player, at, kind)?;
        let has_room = terrain::block(world, at).is_some_and(BlockState::is_replaceable);
        let stands = supports(terrain::block(world, below(at)).unwrap_or_default(), part);
        if !has_room || !stands || is_in_someone(world, at, part) {
            return Err(None);
        }
    }
    for (part, at) in parts {
        replace(world, at, Change::placed(part));
    }
    if containers::is_container(state) {
        containers::claim(world, player, target);
    }
    if signs::is_sign(state) {
        signs::open_editor(world, player, target, state);
    }
    Ok(())
}

fn is_in_someone(world: &World, position: BlockPos, block: BlockState) -> bool {
    let corner = centre(position) - 0.5;
    let mut everyone = player::online(world)
        .iter()
        .filter_map(|player| player.presence(world));
    everyone.any(|someone| {
        let low = someone.position - DVec3::new(HALF_WIDTH, 0.0, HALF_WIDTH) - corner;
        let high = low + DVec3::new(2.0 * HALF_WIDTH, PLAYER_HEIGHT, 2.0 * HALF_WIDTH);
        // The margin lets a player place against the block that they stand beside.
        block.collision_shapes().any(|shape| {
            (shape.min() + 0.01).cmplt(high).all() && (shape.max() - 0.01).cmpgt(low).all()
        })
    })
}

/// Puts one block in the place of another. A container spills, and fences join up again.
pub(crate) fn replace(world: &mut World, position: BlockPos, change: Change) {
    containers::spill(world, position);
    terrain::set(world, position, change);
    let beside = SIDES.map(|side| position.get_in_direction(side));
    for at in beside.into_iter().chain([position]) {
        let Some(block) = terrain::block(world, at) else {
            continue;
        };
        let neighbour = |side| terrain::block(world, at.get_in_direction(side)).unwrap_or_default();
        let state = joined(block, neighbour);
        if state != block && protection::may_change(world, at, ChangeCause::Neighbour(position)) {
            terrain::restate(world, at, state);
        }
    }
}
