//! Where a player sees their boosters: the menu, the boss bar and the placeholders.

use bevy_ecs::component::Component;
use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::model::duration;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::Network;
use rungstone_core::text::messages::dash;
use rungstone_core::view::effect::Bar;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;
use rust_decimal::Decimal;

use super::booster::{self, Booster, TYPES};
use super::config::Settings;
use super::{running_for, stacked};

pub(super) fn menu() -> Menu {
    Menu::new("boosters", "modules/boosters/menus/boosters.yml").list(
        "boosters",
        &["global", "running", "stored"],
        entries,
    )
}

fn stored(world: &World, player: Player) -> Vec<Booster> {
    booster::all(world, player)
        .into_iter()
        .filter(|booster| booster.ends.is_none())
        .collect()
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let groups = [
        ("global", booster::running(world, Network)),
        ("running", booster::running(world, viewer.player)),
        ("stored", stored(world, viewer.player)),
    ];
    let entry = |state, it: &Booster| {
        let icon = if it.what == Boosted::Money {
            ItemKind::GoldIngot
        } else {
            ItemKind::ExperienceBottle
        };
        Entry::new(
            format!("{state}-{}", it.number),
            state,
            icon,
            it.tokens(world).with("number", it.number),
        )
    };
    groups
        .iter()
        .flat_map(|(state, all)| all.iter().map(|it| entry(*state, it)))
        .collect()
}

#[derive(Component)]
struct ShowsBar;

/// The bar shows the booster that ends first.
pub(super) fn draw_bar(world: &mut World, player: Player) {
    let (settings, running) = (world.config::<Settings>(), running_for(world, player));
    let first = running.iter().min_by_key(|booster| booster.ends);
    let bar = first.zip(settings.bar.as_ref()).map(|(first, bar)| {
        let tokens = first
            .tokens(world)
            .with("total", best(world, &running, first.what));
        let progress = first.left(world).div_duration_f32(first.lasts).min(1.0);
        Bar {
            progress,
            ..bar.map(|text| text.render(world, Some(player), &tokens))
        }
    });
    let was_shown = world.get::<ShowsBar>(player.entity()).is_some();
    match (&bar, was_shown) {
        (None, false) => return,
        (None, true) => _ = player.take::<ShowsBar>(world),
        (Some(_), _) => player.insert(world, ShowsBar),
    }
    outbox::send(
        world,
        player,
        Output::Bar {
            id: "boosters",
            bar,
        },
    );
}

/// The multiplier on the source that is boosted most.
fn best(world: &World, boosters: &[Booster], what: Boosted) -> Decimal {
    let [farming, sell] =
        [Source::Farming, Source::Sell].map(|it| stacked(world, boosters, what, it));
    farming.max(sell).normalize()
}

pub(super) fn placeholders() -> Vec<Placeholder> {
    let pattern = |name: &str| format!("survivalcore_boosters_{name}");
    let mut all = vec![
        Placeholder::of_player(
            pattern("active"),
            "The player's own running boosters",
            |world, player, _| Some(booster::running(world, player).len()),
        ),
        Placeholder::of_player(
            pattern("stored"),
            "Boosters not yet started",
            |world, player, _| Some(stored(world, player).len()),
        ),
        Placeholder::of_server(
            pattern("global_left"),
            "Time until the last global booster ends",
            |world, _| {
                let left = booster::running(world, Network)
                    .iter()
                    .map(|it| it.left(world))
                    .max();
                Some(left.map_or_else(|| dash(world), |left| duration::show_left(left).into()))
            },
        ),
    ];
    for (name, what) in TYPES {
        all.push(Placeholder::of_player(
            pattern(name),
            "The player's multiplier",
            move |world, player, _| Some(best(world, &running_for(world, player), what)),
        ));
        all.push(Placeholder::of_server(
            pattern(&format!("global_{name}")),
            "Everyone's multiplier",
            move |world, _| Some(best(world, &booster::running(world, Network), what)),
        ));
    }
    all
}
