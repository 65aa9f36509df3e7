//! Text that stays on a player's screen, such as the sidebar. It is worded and sent again only
//! when something that it is made from has changed.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::language;
use super::template::value_of;
use crate::model::text::{Locale, Styled, Tokens};
use crate::state::player::Player;

/// What the text of the config `C` was last made from.
#[derive(Component)]
struct Sources<C: Send + Sync + 'static> {
    config: Arc<C>,
    locale: Option<Locale>,
    values: Vec<Option<Styled>>,
}

/// Whether the config, the player's language or the value of one of `holes` is other than when
/// this was last asked.
pub fn is_due<'a, C: Send + Sync + 'static>(
    world: &mut World,
    player: Player,
    config: &Arc<C>,
    holes: impl Iterator<Item = &'a str>,
) -> bool {
    let value = |name| value_of(world, Some(player), &Tokens::new(), name);
    let values: Vec<_> = holes.map(value).collect();
    let locale = language::of_reader(world, player);
    if let Some(last) = world.get::<Sources<C>>(player.entity())
        && Arc::ptr_eq(&last.config, config)
        && last.locale == locale
        && last.values == values
    {
        return false;
    }
    let sources = Sources {
        config: config.clone(),
        locale,
        values,
    };
    player.insert(world, sources);
    true
}

/// Makes the text due, whatever it was made from.
pub fn forget<C: Send + Sync + 'static>(world: &mut World, player: Player) {
    player.take::<Sources<C>>(world);
}
