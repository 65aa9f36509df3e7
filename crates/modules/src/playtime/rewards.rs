use std::time::Duration;

use rungstone_core::menus::Card;
use rungstone_core::model::duration;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::saving;
use rungstone_core::state::events::ClaimEvent;
use rungstone_core::view::outbox;

use super::{REWARDS_CLAIMED, played};

pub(super) const CLAIMED: &str = "playtime.claimed.";

#[derive(Default)]
pub(super) struct Rewards {
    /// Soonest first.
    pub(super) all: Vec<Reward>,
    pub(super) afk_after: Duration,
    notify_on_login: bool,
    notify_on_unlock: bool,
}

pub(super) struct Reward {
    pub(super) id: String,
    pub(super) card: Card,
    pub(super) time: Duration,
    actions: Actions,
    is_automatic: bool,
}

impl Config for Rewards {
    fn load(loader: &Loader) -> Self {
        let (mut rewards, all_automatic) = loader.read(
            "modules/playtime/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let settings = file.get("settings");
                let rewards = Self {
                    all: Vec::new(),
                    afk_after: settings.get("afk-after").or_default(),
                    notify_on_login: settings.get("notify-on-login").or_default(),
                    notify_on_unlock: settings.get("notify-on-unlock").or_default(),
                };
                (rewards, settings.get("global-auto-claim").or(false))
            },
        );
        let reward = |(id, field): (String, Field)| Reward {
            card: Card::read(&id, &field, ItemKind::Clock),
            time: field
                .get("required-playtime")
                .required()
                .unwrap_or_default(),
            actions: Actions::reward(&field, &["reward"]),
            is_automatic: field.get("auto-claim").or(false) || all_automatic,
            id,
        };
        rewards.all = loader.read(
            "modules/playtime/rewards.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                file.guarded("rewards")
                    .definitions()
                    .into_iter()
                    .map(reward)
                    .collect()
            },
        );
        rewards.all.sort_by_key(|reward| reward.time);
        rewards
    }
}

impl Rewards {
    pub(super) fn unclaimed(
        &self,
        world: &World,
        player: Player,
    ) -> impl Iterator<Item = &Reward> + use<'_> {
        self.all
            .iter()
            .filter(|it| !it.is_claimed(world, player))
            .collect::<Vec<_>>()
            .into_iter()
    }
}

impl Reward {
    fn key(&self) -> String {
        format!("{CLAIMED}{}", self.id)
    }

    pub(super) fn is_claimed(&self, world: &World, player: Player) -> bool {
        player.has(world, &self.key())
    }

    pub(super) fn claim(&self, world: &mut World, player: Player) -> Outcome {
        let tokens = Tokens::new().with("reward", &self.card.name);
        if self.is_claimed(world, player) {
            return Err(notice("playtime.already-claimed").with_all(&tokens));
        }
        let left = self.time.saturating_sub(played(world, player));
        if !left.is_zero() {
            return Err(notice("playtime.locked")
                .with_all(&tokens)
                .with("time", duration::show_left(left)));
        }
        self.actions.check(world)?;
        player.set(world, &self.key(), 1);
        player.add(world, REWARDS_CLAIMED, 1);
        outbox::confirm(world, player);
        notice("playtime.claimed")
            .with_all(&tokens)
            .send(world, player);
        self.actions.run(
            world,
            player,
            Cause::new(format!("playtime {}", self.id), tokens),
        );
        emit(
            world,
            ClaimEvent {
                player,
                module: "playtime",
                id: self.id.clone(),
            },
        );
        Ok(())
    }
}

pub(super) fn greet(world: &mut World, player: Player) {
    let (rewards, played) = (world.config::<Rewards>(), played(world, player));
    let waiting = rewards
        .unclaimed(world, player)
        .filter(|it| it.time <= played && !it.is_automatic)
        .count();
    if rewards.notify_on_login && waiting > 0 {
        notice("playtime.waiting")
            .with("count", waiting)
            .send(world, player);
    }
}

/// Claims what claims itself, and tells of what else has unlocked since the time was `before`.
pub(super) fn unlock(world: &mut World, player: Player, before: Duration) {
    let (rewards, played) = (world.config::<Rewards>(), played(world, player));
    for reward in rewards
        .all
        .iter()
        .take_while(|reward| reward.time <= played)
    {
        if reward.is_automatic && !saving::is_stalled(world) {
            _ = reward.claim(world, player);
        } else if rewards.notify_on_unlock
            && reward.time > before
            && !reward.is_claimed(world, player)
        {
            let unlocked = notice("playtime.unlocked").with("reward", &reward.card.name);
            unlocked.with("id", &reward.id).send(world, player);
        }
    }
}
