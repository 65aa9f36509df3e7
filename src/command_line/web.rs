//! The `web` section of `server.yml`, and the tick's side of the dashboard.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use bevy_app::App;
use bevy_ecs::prelude::*;
use rungstone_core::Extend;
use rungstone_core::admin::overview::{Catalogue, Overview};
use rungstone_core::admin::web::DashboardDoor;
use rungstone_core::config::{Field, Key, Kind};
use rungstone_core::runtime::events::ReloadEvent;
use rungstone_store::Database;
use rungstone_web::{Dashboard, Settings};

use super::address::{parse_address, parse_web_address};
use super::secrets;

const DEFAULT_PORT: u16 = 8080;
const PUBLISH_EVERY: Duration = Duration::from_secs(1);

pub(super) const KEYS: &[Key] = &[
    Key::new("enabled", Kind::Switch, "Turns the dashboard on.").default("false"),
    Key::new(
        "bind",
        Kind::Text,
        "The address and port that the dashboard listens on.",
    )
    .guarded(),
    Key::new(
        "url",
        Kind::Text,
        "The address that browsers use, if it is not `bind`. The links of `/rungstone web` start \
         with it.",
    ),
    Key::new(
        "metrics-token",
        Kind::Text,
        "What other machines must send to read `/metrics` and `/health`. While it is empty, they \
         cannot read them.",
    ),
];

pub(super) fn parse_bind(text: &str) -> Result<SocketAddr, String> {
    parse_address(text, DEFAULT_PORT)
}

/// Gives `None` while the dashboard is off. `--web` turns it on.
pub(super) fn read(section: &Field, flag: Option<SocketAddr>) -> Option<Settings> {
    let is_enabled: bool = section.get("enabled").or_default();
    let bind = section.get("bind").parse(parse_bind);
    let url = section.get("url").parse(|text| match text {
        "" => Ok(None),
        _ => parse_web_address(text).map(Some),
    });
    let token = secrets::read(&section.get("metrics-token"), "METRICS_TOKEN");
    Some(Settings {
        address: flag.or(bind.filter(|_| is_enabled))?,
        url: url.flatten(),
        metrics_token: Some(token).filter(|token| !token.is_empty()),
    })
}

#[derive(Resource)]
struct Publisher {
    dashboard: Dashboard,
    /// It is taken again after a reload.
    catalogue: Option<Arc<Catalogue>>,
    due: Instant,
}

pub(super) fn attach(app: &mut App, settings: Settings, database: Database) -> anyhow::Result<()> {
    let address = settings.address;
    let dashboard = Dashboard::start(settings, database)
        .with_context(|| format!("the dashboard cannot listen on {address}"))?;
    let url = dashboard.url();
    tracing::info!("the dashboard is at {url}; `rungstone web` gives a link that logs you in");
    app.insert_resource(DashboardDoor(Arc::new(dashboard.clone())))
        .insert_resource(Publisher {
            dashboard,
            catalogue: None,
            due: Instant::now(),
        });
    app.on(|world: &mut World, _: &ReloadEvent| {
        world.resource_mut::<Publisher>().catalogue = None;
    });
    Ok(())
}

/// Does nothing while the dashboard is off.
pub(super) fn after_tick(world: &mut World, took: Duration) {
    let Some(mut publisher) = world.remove_resource::<Publisher>() else {
        return;
    };
    publisher.dashboard.record_tick(took);
    if publisher.catalogue.is_none() || Instant::now() >= publisher.due {
        publisher.due = Instant::now() + PUBLISH_EVERY;
        let take = || Arc::new(Catalogue::take(world));
        let catalogue = publisher.catalogue.get_or_insert_with(take).clone();
        publisher
            .dashboard
            .publish(Overview::take(world, catalogue));
    }
    world.insert_resource(publisher);
}
