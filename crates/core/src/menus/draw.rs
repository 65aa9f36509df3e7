//! Turns an open menu into a title and items. An item that has not changed is not made again.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::layout::Layouts;
use super::screen::{ButtonId, DrawnItem, screen, update};
use super::widgets;
use crate::config::Configs;
use crate::goods::inventory::ShownItem;
use crate::state::player::Player;
use crate::text::{Styled, language};

/// The title and the items of the player's menu, if one is open.
pub(crate) fn draw(world: &mut World, player: Player) -> Option<(Styled, Vec<ShownItem>)> {
    let screen = screen(world, player)?;
    let layouts = world.config::<Layouts>();
    let layout = layouts.0.get(&screen.id)?;
    let contents = screen.contents(world, layout);
    let mut drawn = vec![None; layout.size];
    let mut put = |slots: &[usize], button_id: ButtonId| {
        let Some((button, tokens, entry)) = contents.find(world, player, layout, &button_id) else {
            return;
        };
        let state = entry.map_or("", |entry| entry.state);
        let icon = entry.map(|entry| &entry.icon);
        let values = button.values(world, player, &tokens);
        let looks_the_same = |item: &DrawnItem, values: &[_]| {
            (item.state, item.values.as_slice(), item.icon.as_ref()) == (state, values, icon)
        };
        let mut before = slots
            .iter()
            .filter_map(|&slot| screen.drawn.get(slot)?.as_ref());
        let kept = before
            .find(|item| item.button_id == button_id)
            .filter(|item| looks_the_same(item, &values));
        let one = kept.cloned().unwrap_or_else(|| {
            // A list's entries move from slot to slot, as on a crate's reels.
            let mut all_before = screen.drawn.iter().flatten();
            let moved = all_before.find(|item| {
                item.button_id.is_in_list_of(&button_id) && looks_the_same(item, &values)
            });
            let item = match moved {
                Some(moved) => moved.item.clone(),
                None => button.draw(world, player, &tokens, icon).map(Arc::new),
            };
            Arc::new(DrawnItem {
                button_id,
                state,
                icon: icon.cloned(),
                values,
                item,
            })
        });
        for &slot in slots {
            drawn[slot] = Some(one.clone());
        }
    };

    for (index, item) in layout.items.iter().enumerate() {
        put(&item.slots, ButtonId::Item(index));
    }
    for (list, (entries, place)) in contents.lists.iter().zip(&layout.lists).enumerate() {
        for (index, entry) in entries.iter().enumerate() {
            if let Some(&slot) = place.slots.get(entry.place.unwrap_or(index)) {
                put(
                    &[slot],
                    ButtonId::Entry {
                        list,
                        id: entry.id.clone(),
                    },
                );
            }
        }
    }

    let title = layout.title.render(world, Some(player), &contents.tokens);
    let is_restyled = widgets::is_restyled(world, player, &screen.id);
    let picture = |drawn: &DrawnItem| {
        let mut picture = drawn.item.clone();
        if is_restyled {
            widgets::apply(
                world,
                player,
                &screen.id,
                drawn.button_id.name(layout),
                &mut picture,
            );
        }
        picture
    };
    let items = drawn.iter().map(|item| picture(item.as_ref()?)).collect();
    update(world, player, |screen| {
        screen.page = contents.page;
        screen.drawn = drawn;
    });
    Some((language::as_read_by(world, player, title), items))
}
