//! Gathers what each player brings. What one source gave a player is never taken from it again.

use std::collections::{BTreeMap, HashMap};

use rungstone_core::state::player::is_valid_name;
use rungstone_store::Newcomer;
use uuid::Uuid;

#[derive(Default)]
pub(super) struct Players {
    /// The sources that earlier imports took each player from.
    earlier: HashMap<Uuid, Vec<String>>,
    new: BTreeMap<Uuid, Newcomer>,
    names: HashMap<Uuid, String>,
    /// Variables of this server, and of the whole network.
    pub(super) of_server: Vec<(String, i64)>,
    pub(super) of_network: Vec<(String, i64)>,
}

impl Players {
    pub(super) fn after(earlier: HashMap<Uuid, Vec<String>>) -> Self {
        Self {
            earlier,
            ..Self::default()
        }
    }

    /// The record to add to, unless this source has given the player their share already.
    pub(super) fn receiving(&mut self, uuid: Uuid, source: &str) -> Option<&mut Newcomer> {
        let earlier = self.earlier.get(&uuid).map_or(&[][..], Vec::as_slice);
        if earlier.iter().any(|known| known == source) {
            return None;
        }
        let player = self.new.entry(uuid).or_insert_with(|| Newcomer {
            uuid,
            sources: earlier.to_vec(),
            ..Newcomer::default()
        });
        if player.sources.iter().any(|known| known == source) {
            return None;
        }
        player.sources.push(source.to_owned());
        Some(player)
    }

    /// The first name that a player is given counts.
    pub(super) fn call(&mut self, uuid: Uuid, name: Option<&str>) {
        if let Some(name) = name.filter(|name| is_valid_name(name)) {
            self.names.entry(uuid).or_insert_with(|| name.to_owned());
        }
    }

    /// How many players earlier imports brought.
    pub(super) fn earlier_count(&self) -> usize {
        self.earlier.len()
    }

    /// In the order of their UUIDs, which is the quickest for the database.
    pub(super) fn take(&mut self) -> Vec<Newcomer> {
        let mut all: Vec<_> = std::mem::take(&mut self.new).into_values().collect();
        for player in &mut all {
            player.name = self.names.remove(&player.uuid);
        }
        all
    }
}
