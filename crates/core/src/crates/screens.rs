//! The two menus before an opening: how many to open, and the odds.

use std::sync::Arc;

use super::definition::Crate;
use super::odds::Odds;
use super::prize::Prize;
use super::{keys, opening, playback, reels, registry};
use crate::menus::{self, Entry, Menu, Page, Viewer};
use crate::model::minecraft::ItemKind;
use crate::prelude::*;
use crate::runtime::clock;

/// Asks the player how many to open.
pub fn show_amounts(world: &mut World, player: Player, the_crate: &Arc<Crate>) -> Outcome {
    opening::check_access(world, player, the_crate)?;
    playback::end(world, player);
    menus::open_about(world, player, the_crate.menus.amounts, the_crate.clone());
    Ok(())
}

/// Shows the player each prize's chance in their next opening.
pub fn show_odds(world: &mut World, player: Player, the_crate: &Arc<Crate>) -> Outcome {
    opening::check_access(world, player, the_crate)?;
    menus::open_about(world, player, the_crate.menus.odds, the_crate.clone());
    Ok(())
}

/// The menu of [`show_amounts`]. Its file has the list `amounts`, of seven slots.
pub fn amounts_menu(id: &'static str, path: &'static str) -> Menu {
    Menu::new(id, path)
        .tokens(crate_tokens)
        .list("amounts", &["item", "short"], amount_entries)
}

/// The menu of [`show_odds`]. Its file has a list named `prize_list`, and the list `pity`. The
/// `states` of a prize are `item` and, if a prize can be owned, `unlocked`.
pub fn odds_menu(
    id: &'static str,
    path: &'static str,
    prize_list: &'static str,
    states: &'static [&'static str],
) -> Menu {
    Menu::new(id, path)
        .tokens(crate_tokens)
        .paged_list(prize_list, states, chance_entries)
        .list("pity", &["item"], pity_entries)
}

fn crate_tokens(world: &World, viewer: &Viewer) -> Tokens {
    let tokens = |the_crate: Arc<Crate>| reels::crate_tokens(world, viewer.player, &the_crate);
    viewed_crate(world, viewer).map(tokens).unwrap_or_default()
}

fn amount_entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(the_crate) = viewed_crate(world, viewer) else {
        return Vec::new();
    };
    let most = opening::most_at_once(world, viewer.player, &the_crate);
    let available = keys::available(world, viewer.player, &the_crate);
    let material = the_crate.settings.key_item.material;

    let mut entries = Vec::with_capacity(most as usize);
    for count in 1..=most {
        let lacking = count - available;
        let state = if lacking > 0 { "short" } else { "item" };
        let tokens = Tokens::new().with("count", count).with("lacking", lacking);
        let mut entry = Entry::new(count.to_string(), state, material, tokens);
        entry.icon.set_count(count as u8);
        entry.place = Some(reels::column(count as usize - 1, most as usize));
        entries.push(entry);
    }
    entries
}

fn chance_entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let Some(the_crate) = viewed_crate(world, viewer) else {
        return Vec::new();
    };
    let odds = the_crate.odds_for(world, viewer.player);
    page.of(odds.chances())
        .map(|(prize, chance)| chance_entry(world, viewer.player, &odds, prize, chance))
        .collect()
}

fn chance_entry(
    world: &World,
    player: Player,
    odds: &Odds<Arc<Prize>>,
    prize: &Prize,
    chance: f64,
) -> Entry {
    let state = if prize.reward.is_owned(world, player) {
        "unlocked"
    } else {
        "item"
    };
    let tier_chance = odds.tier_chance(|other| other.tier.id == prize.tier.id);
    let tokens = prize
        .tokens()
        .with("details", prize.reward.details(world, player))
        .with("chance", format_percent(chance))
        .with("tier_chance", format_percent(tier_chance));
    let icon = prize.reward.icon(clock::tick(world));
    Entry::showing(&prize.id, state, icon, tokens)
}

/// Two decimals. A chance too small for those keeps two digits, so that it never reads as none.
fn format_percent(chance: f64) -> String {
    let decimals = match chance {
        0.0 | 0.01.. => 2,
        _ => 1 + (-chance.log10()).ceil() as usize,
    };
    format!("{chance:.decimals$}")
}

/// One entry if the crate has pity that it can meet, and otherwise none.
fn pity_entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    pity_entry(world, viewer).into_iter().collect()
}

fn pity_entry(world: &World, viewer: &Viewer) -> Option<Entry> {
    let the_crate = viewed_crate(world, viewer)?;
    let settings = &the_crate.settings;
    let pity = settings
        .pity
        .filter(|&pity| the_crate.can_meet_for(world, viewer.player, pity))?;
    let tier = settings
        .tiers
        .iter()
        .find(|tier| tier.priority == pity.priority)?;
    let misses = viewer.player.count(world, &the_crate.stored.pity);
    let tokens = Tokens::new()
        .with("tier", &tier.name)
        .with("left", (pity.after - misses).max(1));
    Some(Entry::new("pity", "item", ItemKind::TotemOfUndying, tokens))
}

/// The crate that the menu was opened for. A button or a script can also open a menu by its id
/// alone, and it then shows the first crate that uses it.
fn viewed_crate(world: &World, viewer: &Viewer) -> Option<Arc<Crate>> {
    if let Some(the_crate) = viewer.subject::<Arc<Crate>>() {
        return Some(the_crate.clone());
    }
    let menu = menus::showing(world, viewer.player)?;
    registry::all(world)
        .into_iter()
        .find(|the_crate| menu == the_crate.menus.amounts || menu == the_crate.menus.odds)
}

#[cfg(test)]
mod tests {
    use super::format_percent;

    #[test]
    fn a_chance_has_two_decimals_unless_it_would_read_as_none() {
        let chances = [60.0 / 14.0, 25.0, 0.01, 0.004_16, 0.0];
        assert_eq!(
            chances.map(format_percent),
            ["4.29", "25.00", "0.01", "0.0042", "0.00"]
        );
    }
}
