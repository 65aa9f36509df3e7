//! What one player has in the end, and what their records say that they did.

use std::collections::BTreeSet;

use bevy_ecs::world::World;
use rungstone_core::commands::{self, Sender};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::saving::{Answer, AuditRow, Question};
use rungstone_core::state::player;
use rungstone_core::view::outbox::Outbox;
use rungstone_core::view::output::Output;
use rungstone_store::SteppedStore;

const DAY_MILLIS: i64 = 86_400_000;

pub(super) struct Standing {
    pub(super) name: &'static str,
    pub(super) cents: i64,
    pub(super) gems: i64,
    pub(super) keys: i64,
    pub(super) opened: i64,
    pub(super) harvested: i64,
    pub(super) kits: i64,
    pub(super) gifts: i64,
    pub(super) ranks: i64,
    pub(super) skins: i64,
    /// How often they got what is behind the gate of the menu or the NPC.
    pub(super) passed: i64,
    /// Experience, with which a rank is paid for.
    pub(super) skill: i64,
    pub(super) items: Vec<ItemStack>,
    /// Of money and of crates, newest first.
    pub(super) audit: Vec<AuditRow>,
}

/// The values of placeholders. A decimal point is left out, so dollars come as cents.
pub(super) fn numbers(world: &mut World, name: &str, placeholders: &str) -> Vec<i64> {
    world.resource_mut::<Outbox>().take();
    commands::run(
        world,
        Sender::Console,
        &format!("papi parse {name} {placeholders}"),
    );
    let Some((_, Output::Chat(text))) = world.resource_mut::<Outbox>().take().pop() else {
        panic!("{name} could not join");
    };
    let text = text
        .plain()
        .replace('.', "")
        .replace("true", "1")
        .replace("false", "0");
    text.split(' ')
        .map(|word| word.parse().unwrap_or_else(|_| panic!("{text}")))
        .collect()
}

pub(super) fn history(
    store: &mut SteppedStore,
    name: &str,
    kinds: &[&'static str],
) -> Vec<AuditRow> {
    let player = player::offline_uuid(name);
    let kinds = kinds.to_vec();
    let answer = store.answer(Question::History {
        player,
        kinds,
        limit: 9999,
    });
    let Ok(Answer::History(rows)) = answer else {
        panic!("{answer:?}")
    };
    rows
}

impl Standing {
    pub(super) fn read(world: &mut World, store: &mut SteppedStore, name: &'static str) -> Self {
        // A variable is empty until it is first added to.
        let placeholders = "%survivalcore_economy_raw% %survivalcore_economy_raw_gems% \
            %exyliaarmorskin_keys% %survivalcore_stats_counter_crates.opened% \
            %survivalcore_farming_count_cane% %survivalcore_stats_counter_reclaim.claimed% \
            %survivalcore_playtime_rewards_claimed% %survivalcore_rankup_rank_order% \
            %exyliaarmorskin_unlocked% 0%rungstone_var_passed% 0%rungstone_var_skill%";
        let [
            cents,
            gems,
            keys,
            opened,
            harvested,
            kits,
            gifts,
            ranks,
            skins,
            passed,
            skill,
        ] = numbers(world, name, placeholders).try_into().unwrap();
        let uuid = player::offline_uuid(name);
        let player = player::by_uuid(world, uuid).unwrap();
        let items = inventory::slots(world, player)
            .iter()
            .flatten()
            .cloned()
            .collect();
        let audit = history(store, name, &["money", "crate"]);
        Self {
            name,
            cents,
            gems,
            keys,
            opened,
            harvested,
            kits,
            gifts,
            ranks,
            skins,
            passed,
            skill,
            items,
            audit,
        }
    }

    pub(super) fn rows(&self, reason: &'static str) -> impl Iterator<Item = &AuditRow> {
        self.audit
            .iter()
            .filter(move |row| row.reason.starts_with(reason))
    }

    pub(super) fn audited(&self, reason: &'static str) -> i64 {
        self.rows(reason).count() as i64
    }

    /// In cents, apart from what was sold and what other players paid.
    pub(super) fn earned(&self) -> i64 {
        let farmed = self.harvested / 2 * 10 + i64::from(self.harvested >= 3) * 100;
        let claimed = self.kits * 20 + self.gifts * 1000 + self.audited("leaderboard rich") * 5000;
        let spent = self.ranks * 50 + self.skins * 70 + self.passed * 15;
        (farmed + claimed - spent) * 100 + self.audited("leaderboard lucky")
    }

    /// The days on which they earned any dollars by playing.
    pub(super) fn days_with_earnings(&self) -> Vec<i64> {
        let is_earned = |row: &&AuditRow| {
            let is_given = ["leaderboard", "paid by"]
                .iter()
                .any(|reason| row.reason.starts_with(reason));
            row.subject == "dollars" && row.change > 0 && !is_given
        };
        days_of(self.audit.iter().filter(is_earned))
    }
}

pub(super) fn days_of<'a>(rows: impl Iterator<Item = &'a AuditRow>) -> Vec<i64> {
    let days: BTreeSet<_> = rows.map(|row| row.at.0 / DAY_MILLIS).collect();
    days.into_iter().collect()
}
