//! Measures play by the monotonic clock, so that lag neither adds to it nor takes from it.

use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

use super::config::Rewards;
use super::progress::MILLIS_PLAYED;

/// An online player's stopwatch. `read_at` and `active_at` are readings of the server's uptime.
#[derive(Component, Default)]
struct Meter {
    read_at: Duration,
    active_at: Duration,
    /// Time that has been measured, but not yet stored.
    uncollected: Duration,
}

impl Meter {
    /// Counts up to `now`, or to where the player went idle. With an `afk_after` of zero, nobody
    /// goes idle.
    fn read(&mut self, now: Duration, afk_after: Duration) {
        let until = if afk_after.is_zero() {
            now
        } else {
            now.min(self.active_at + afk_after)
        };
        self.uncollected += until.saturating_sub(self.read_at);
        self.read_at = now;
    }
}

pub(super) fn start(world: &mut World, player: Player) {
    let now = clock::uptime(world);
    player.insert(
        world,
        Meter {
            read_at: now,
            active_at: now,
            uncollected: Duration::ZERO,
        },
    );
}

fn read(world: &mut World, player: Player) -> Option<&mut Meter> {
    let now = clock::uptime(world);
    let afk_after = world.config::<Rewards>().afk_after;
    let meter = world.get_mut::<Meter>(player.entity())?.into_inner();
    meter.read(now, afk_after);
    Some(meter)
}

pub(super) fn mark_active(world: &mut World, player: Player) {
    if let Some(meter) = read(world, player) {
        meter.active_at = meter.read_at;
    }
}

/// Adds what has been measured to the player's stored time.
pub(super) fn collect(world: &mut World, player: Player) {
    let Some(meter) = read(world, player) else {
        return;
    };
    let millis = duration::to_millis(meter.uncollected);
    meter.uncollected -= duration::from_millis(millis);
    player.add(world, MILLIS_PLAYED, millis);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minutes(count: u64) -> Duration {
        Duration::from_secs(count * 60)
    }

    #[test]
    fn the_count_pauses_while_idle_and_the_pause_is_never_made_up() {
        let mut meter = Meter::default();
        meter.read(minutes(60), minutes(5));
        meter.active_at = minutes(60);
        meter.read(minutes(62), minutes(5));
        assert_eq!(meter.uncollected, minutes(7));
    }

    #[test]
    fn zero_turns_idleness_off() {
        let mut meter = Meter::default();
        meter.read(minutes(60), Duration::ZERO);
        assert_eq!(meter.uncollected, minutes(60));
    }
}
