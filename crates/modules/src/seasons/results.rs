//! Who won the last season. It is stored as the network variable `seasons.winners.<id>`, holding a
//! name and a score for each winner, with spaces between them.

use rungstone_core::periods::ClosedEvent;
use rungstone_core::prelude::*;
use rungstone_core::state::events::NetworkVariableEvent;
use rungstone_core::state::holder::Network;
use rungstone_core::view::outbox;
use rungstone_core::view::output::To;

use super::config::{self, NAMES, PODIUM, Season};

const PREFIX: &str = "seasons.winners.";

pub(super) fn record(world: &mut World, ClosedEvent { board, winners }: &ClosedEvent) {
    if board.names.module == NAMES.module && !winners.is_empty() {
        let podium = winners.iter().take(PODIUM as usize);
        let words: Vec<_> = podium
            .map(|it| format!("{} {}", it.name, it.value))
            .collect();
        Network.set(world, &format!("{PREFIX}{}", board.id), words.join(" "));
        outbox::confirm(world, To::Everyone);
        announce(world, &board.id);
    }
}

pub(super) fn follow_other_servers(world: &mut World, change: &NetworkVariableEvent) {
    if let Some(id) = change.name.strip_prefix(PREFIX) {
        announce(world, id);
    }
}

fn announce(world: &mut World, id: &str) {
    if let Some(season) = config::find(world, id)
        && let Some(winners) = last_winners(world, &season)
    {
        let news = notice("seasons.ended").with("season", &season.card.name);
        news.with("winners", winners).send(world, To::Everyone);
    }
}

/// A line for each. `None` before the first season has ended.
pub(super) fn last_winners(world: &World, season: &Season) -> Option<Styled> {
    let stored = Network.text(world, &format!("{PREFIX}{}", season.board.id))?;
    let words: Vec<_> = stored.split(' ').collect();
    let line = |(&[name, score], position): (&[&str; 2], u32)| {
        season.line(world, position, name, score.parse().unwrap_or(0))
    };
    Some(Styled::join(
        words.as_chunks().0.iter().zip(1..).map(line),
        "\n",
    ))
}
