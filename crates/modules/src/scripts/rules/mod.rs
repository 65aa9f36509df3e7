//! A rule starts a chain when its trigger fires and its conditions hold.

mod condition;
mod listeners;
mod trigger;

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Chain};
use rungstone_core::runtime::clock;
use rungstone_core::saving;

use self::condition::Test;
pub(super) use self::condition::read_comparison;
pub(super) use self::listeners::{RulesPlugin, clicked, entered, stepped, stepped_into};
use self::trigger::{Key, Trigger};
use super::library::Library;
use super::room;

/// By what fires them, so that a rule costs nothing until then.
#[derive(Default)]
pub(super) struct Rules(HashMap<Key, Vec<Rule>>);

struct Rule {
    /// `<room>.<id>` for one of a room's.
    id: String,
    /// It fires only there.
    room: Option<String>,
    trigger: Trigger,
    conditions: Vec<Test>,
    is_once: bool,
    cooldown: Duration,
    chain: Chain,
}

impl Rules {
    pub(super) fn read(&mut self, section: &Field, room: Option<&str>) {
        for (id, field) in section.definitions() {
            let conditions = field.guarded("conditions").list();
            let conditions = conditions
                .iter()
                .filter_map(|it| Test::read(it, room))
                .collect();
            let (is_once, cooldown) = (
                field.guarded("once").or(false),
                field.guarded("cooldown").or_default(),
            );
            let chain = field.guarded("tokens").required().unwrap_or_default();
            let Some((key, trigger)) = Trigger::read(field.guarded("trigger").needed(), room)
            else {
                continue;
            };
            let id = room.map_or(id.clone(), |room| format!("{room}.{id}"));
            let room = room.map(str::to_owned);
            self.0.entry(key).or_default().push(Rule {
                id,
                room,
                trigger,
                conditions,
                is_once,
                cooldown,
                chain,
            });
        }
    }
}

fn is_awaited(world: &World, key: &Key) -> bool {
    world.config::<Library>().rules.0.contains_key(key)
}

/// In the order of the files, so that a rule sees what those before it did.
fn fire(world: &mut World, player: Player, key: &Key, values: impl FnOnce(&World) -> Tokens) {
    let library = world.config::<Library>();
    let Some(rules) = library.rules.0.get(key) else {
        return;
    };
    if key.can_be_repeated() && saving::is_stalled(world) {
        return;
    }
    let (values, here) = (
        values(world),
        room::of(world, player).map(|room| room.id.clone()),
    );
    for rule in rules
        .iter()
        .filter(|rule| rule.room.is_none() || rule.room == here)
    {
        let tokens = Tokens::new()
            .with("room", here.as_deref().unwrap_or_default())
            .and(&values);
        if rule.trigger.accepts(&tokens) && rule.is_due(world, player, &tokens) {
            rule.start(world, player, tokens);
        }
    }
}

impl Rule {
    fn record(&self) -> String {
        format!("scripts.rule.{}", self.id)
    }

    fn reason(&self) -> String {
        format!("rule {}", self.id)
    }

    fn is_due(&self, world: &World, player: Player, tokens: &Tokens) -> bool {
        let is_ready =
            |last| !self.is_once && Timestamp(last).after(self.cooldown) <= clock::now(world);
        player.number(world, &self.record()).is_none_or(is_ready)
            && !script::is_running(world, player, &self.reason())
            && self
                .conditions
                .iter()
                .all(|test| test.holds(world, player, tokens))
    }

    /// One that cannot run whole is not recorded, so that it is still owed when it is mended.
    fn start(&self, world: &mut World, player: Player, tokens: Tokens) {
        if let Err(refusal) = self.chain.check(world) {
            return Chain::report(world, player, &self.reason(), &refusal);
        }
        if self.is_once || !self.cooldown.is_zero() {
            player.set(world, &self.record(), clock::now(world).0);
        }
        self.chain.run(world, player, &self.reason(), tokens);
    }
}

/// A section's `type`. Which other keys belong there depends on it, so without one none is
/// reported.
fn read_type<T: Clone>(section: &Field, what: &str, types: &[(&str, T)]) -> Option<T> {
    let found = section.get("type").needed().choice(what, types);
    if found.is_none() {
        section
            .keys()
            .into_iter()
            .for_each(|key| _ = section.get(key));
    }
    found
}
