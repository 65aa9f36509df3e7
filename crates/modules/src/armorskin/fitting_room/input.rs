//! Clicks in the fitting room.

use rungstone_core::commands::{self, Sender};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::view::props::PropEvent;

use super::checkout::{self, Basket};
use super::control::Control;
use super::fitting::{self, Fitting, Outfit};
use super::layout::Layout;
use super::visit;

/// A held button clicks every four ticks, and that must not confirm a purchase.
const CONFIRM_AFTER_TICKS: u64 = 10;

pub(super) fn click(world: &mut World, click: &PropEvent) {
    let player = click.player;
    let control = Control::with_id(click.id).filter(|_| click.group == visit::GROUP);
    let Some((control, mut fitting)) = control.zip(world.get::<Fitting>(player.entity()).cloned())
    else {
        return;
    };
    if let Err(refusal) = press(world, player, &mut fitting, control) {
        refusal.refuse(world, player);
    }
    player.insert(world, fitting);
    match control {
        Control::Leave => visit::close(world, player),
        Control::Crate => {
            visit::close(world, player);
            commands::run(world, Sender::Player(player), "wardrobe crate");
        }
        _ => visit::redraw(world, player),
    }
}

fn press(world: &mut World, player: Player, fitting: &mut Fitting, control: Control) -> Outcome {
    let layout = world.config::<Layout>();
    let now = clock::tick(world);
    let asked_at = fitting.asked_at.take();
    fitting.tour_from = None;
    match control {
        Control::Skin(index) => {
            if let Some(skin) = fitting.on_page(&layout).get(index).cloned() {
                fitting.try_on(&skin)?;
            }
        }
        Control::Part(part) => fitting.part = part,
        Control::PreviousPage => fitting.turn_page(&layout, -1),
        Control::NextPage => fitting.turn_page(&layout, 1),
        Control::Body => fitting.quarter_turns = (fitting.quarter_turns + 1) % 4,
        Control::Save => {
            let basket = Basket::of(world, player, fitting)?;
            basket.check(world, player)?;
            if basket.skins.is_empty() || asked_at.is_some_and(|at| now >= at + CONFIRM_AFTER_TICKS)
            {
                checkout::save(world, player, fitting)?;
            } else {
                fitting.asked_at = Some(now);
            }
        }
        Control::Clear => {
            for piece in fitting.part.pieces() {
                fitting.draft[piece as usize] = None;
            }
        }
        Control::Revert => fitting.draft = fitting::worn(world, player),
        Control::Unequip => {
            fitting.draft = Outfit::default();
            checkout::save(world, player, fitting)?;
        }
        Control::Tour => fitting.tour_from = Some(now),
        Control::Crate | Control::Leave => {}
    }
    Ok(())
}
