//! What the dashboard is told of a running server. It is plain data, which another thread can read.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::prelude::*;
use uuid::Uuid;

use crate::commands::Sender;
use crate::config::{Configs, Problem};
use crate::crates::{self, Crate};
use crate::goods::money::{Currencies, Currency};
use crate::model::time::Timestamp;
use crate::rules::gate::{RankLookup, RankRef};
use crate::runtime::{clock, profiler};
use crate::saving::{self, StoreState};
use crate::state::player;

/// The server at one moment.
#[derive(Clone, Default)]
pub struct Overview {
    pub server_id: String,
    pub now: Timestamp,
    pub online: Vec<(Uuid, String)>,
    /// The other servers on the database.
    pub peers: Vec<String>,
    pub ticks_per_second: f64,
    pub mean_tick: Duration,
    pub longest_tick: Duration,
    /// Each part of the mean tick, longest first.
    pub costs: Vec<(&'static str, Duration)>,
    pub store: StoreState,
    pub catalogue: Arc<Catalogue>,
}

/// What the files define. It changes only when they are loaded.
#[derive(Default)]
pub struct Catalogue {
    /// The default currency is first.
    pub currencies: Vec<Arc<Currency>>,
    /// The id and the name of each rank, lowest first.
    pub ranks: Vec<(String, String)>,
    pub crates: Vec<StatedCrate>,
    pub warnings: Vec<String>,
    /// What the audit trail calls the console.
    pub console_name: String,
}

pub struct StatedCrate {
    pub name: String,
    /// The player variable that counts virtual keys.
    pub keys_variable: String,
    /// The kind of the audit rows for its draws.
    pub audit_kind: String,
    /// What the subject of each of those rows starts with.
    pub audit_prefix: String,
    /// Whether pity or a limit changes the odds of some openings.
    pub has_changing_odds: bool,
    pub prizes: Vec<StatedPrize>,
}

pub struct StatedPrize {
    pub name: String,
    /// The subject of the audit rows for its draws.
    pub audit_subject: String,
    /// In percent.
    pub chance: f64,
}

/// The warnings about the files that are in use.
#[derive(Resource, Default)]
pub struct FileWarnings(pub Vec<Problem>);

impl Overview {
    pub fn take(world: &World, catalogue: Arc<Catalogue>) -> Self {
        let (mean_tick, longest_tick) = profiler::tick_times(world);
        let online = player::online(world).iter();
        Self {
            server_id: saving::server_id(world).to_owned(),
            now: clock::now(world),
            online: online
                .map(|player| (player.uuid(world), player.name(world).to_owned()))
                .collect(),
            peers: saving::peers(world).into_iter().map(Into::into).collect(),
            ticks_per_second: profiler::ticks_per_second(world),
            mean_tick,
            longest_tick,
            costs: profiler::costs(world),
            store: saving::store_state(world),
            catalogue,
        }
    }
}

impl Catalogue {
    pub fn take(world: &World) -> Self {
        let declared = world.config::<Currencies>();
        let mut currencies: Vec<_> = declared.all().cloned().collect();
        currencies.sort_by_key(|currency| Some(currency) != declared.get(""));
        let warnings = &world.resource::<FileWarnings>().0;
        let all_crates = crates::all(world).into_iter();
        Self {
            currencies,
            ranks: ranks(world).unwrap_or_default(),
            crates: all_crates.map(|it| stated(world, &it)).collect(),
            warnings: warnings.iter().map(Problem::to_string).collect(),
            console_name: Sender::Console.name(world),
        }
    }
}

fn ranks(world: &World) -> Option<Vec<(String, String)>> {
    let lookup = world.get_resource::<RankLookup>()?;
    let named = |id: String| {
        let (_, name) = (lookup.find)(world, &RankRef::Id(id.clone()))?;
        Some((id, name.plain()))
    };
    (lookup.ids)(world).into_iter().map(named).collect()
}

fn stated(world: &World, the_crate: &Crate) -> StatedCrate {
    let stored = &the_crate.stored;
    let mut prizes = Vec::new();
    for (prize, chance) in the_crate.usual_chances() {
        prizes.push(StatedPrize {
            name: prize.name.plain(),
            audit_subject: format!("{}{}", stored.audit_prefix, prize.id),
            chance,
        });
    }
    StatedCrate {
        name: the_crate.name(world).plain(),
        keys_variable: stored.keys.clone(),
        audit_kind: stored.draw_audit.clone(),
        audit_prefix: stored.audit_prefix.clone(),
        has_changing_odds: the_crate.has_changing_odds(),
        prizes,
    }
}
