//! `server.yml`, with the command line's flags laid over it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use bevy_ecs::world::World;
use jiff::tz::TimeZone;
use rungstone_core::config::{self, Field, Folder, Loader, Problem, is_id};
use rungstone_core::text::Locale;
use rungstone_core::text::translations::LanguageSetting;
use rungstone_protocol::{Authentication, Limits, check_icon};
use rungstone_store::Database;

use super::address::parse_address;
use super::rcon::RconSettings;
use crate::Rungstone;

const DEFAULT_PORT: u16 = 25565;
/// Room for logins and the server list, and for those who may join a full server.
const SPARE_CONNECTIONS: usize = 1024;

#[derive(clap::Args, Default)]
pub(super) struct Flags {
    /// The address to listen on
    #[arg(long, value_name = "ADDR", value_parser = |text: &str| parse_address(text, DEFAULT_PORT))]
    bind: Option<SocketAddr>,
    /// Skip authentication, and listen on 127.0.0.1:25565 unless --bind is given
    #[arg(long)]
    offline: bool,
    /// The database, as sqlite:FILE or postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// This server's name in the database
    #[arg(long, value_name = "ID", value_parser = parse_id)]
    server_id: Option<String>,
}

pub(super) struct Settings {
    pub(super) network: rungstone_protocol::Settings,
    pub(super) database: String,
    server_id: String,
    pub(super) max_players: usize,
    pub(super) motd: String,
    pub(super) icon: Option<Vec<u8>>,
    pub(super) view_distance: u8,
    pub(super) zone: TimeZone,
    pub(super) rcon: Option<RconSettings>,
    language: LanguageSetting,
}

impl Settings {
    pub(super) const SHIPPED: &str = include_str!("../../server.yml");

    /// A view of the server's folder that knows only `server.yml`.
    pub(super) fn folder(dir: &Path) -> Folder {
        Folder::new(dir, [("server.yml".to_owned(), Self::SHIPPED)])
    }

    pub(super) fn read(dir: &Path, flags: Flags) -> (Self, Vec<Problem>) {
        let mut world = World::new();
        world.insert_resource(Self::folder(dir));
        config::read_once(&world, |loader| Self::load(loader, dir, flags))
    }

    pub(super) fn load(loader: &Loader, dir: &Path, flags: Flags) -> Self {
        loader.read("server.yml", rungstone_core::config::UNDECLARED, |file| {
            Self::from_file(file, dir, flags)
        })
    }

    pub(super) fn plugins(&self, dir: &Path) -> Rungstone {
        let plugins = Rungstone {
            language: self.language,
            ..Rungstone::new(dir).with_world()
        };
        plugins.database(&self.database).server_id(&self.server_id)
    }

    fn from_file(file: &Field, dir: &Path, flags: Flags) -> Self {
        let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
        let bind = file
            .guarded("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT))
            .filter(|_| !flags.offline);
        let database = file
            .guarded("database")
            .parse(|url| Database::parse(url, dir).map(|_| url.to_owned()));
        let authentication = read_authentication(file);
        let server_id = file.guarded("server-id").parse(parse_id);
        let max_players = file.get("max-players").within(0..=100_000).unwrap_or(0);
        let threshold = file.get("compression-threshold").within(-1..=1_000_000_i64);
        let zone = file.get("time-zone").parse(parse_time_zone);
        Self {
            network: rungstone_protocol::Settings {
                address: flags.bind.or(bind).unwrap_or(loopback),
                authentication: if flags.offline {
                    Authentication::Offline
                } else {
                    authentication
                },
                compression_threshold: threshold.and_then(|bytes| bytes.try_into().ok()),
                limits: read_limits(file, max_players),
            },
            database: flags.database.or(database).unwrap_or_default(),
            server_id: flags.server_id.or(server_id).unwrap_or_default(),
            max_players,
            motd: file.get("motd").or_default::<Vec<String>>().join("\n"),
            icon: read_icon(dir, &file.get("motd")),
            view_distance: file.get("view-distance").within(2..=32).unwrap_or(2),
            zone: zone.unwrap_or(TimeZone::UTC),
            rcon: RconSettings::read(&file.get("rcon")),
            language: file
                .get("language")
                .parse(parse_language)
                .unwrap_or_default(),
        }
    }
}

fn read_authentication(file: &Field) -> Authentication {
    let session_server = file.guarded("session-server").parse(parse_web_address);
    let online = Authentication::Mojang {
        session_server: session_server.unwrap_or_default(),
        checks_address: false,
    };
    let secret = file.get("velocity-secret").or_default::<String>();
    let velocity = Authentication::Velocity {
        secret: secret.trim().into(),
    };
    let modes = [
        ("online", online.clone()),
        ("offline", Authentication::Offline),
        ("velocity", velocity),
    ];
    let mode = file
        .guarded("authentication")
        .choice("authentication", &modes)
        .unwrap_or(online);
    if matches!(mode, Authentication::Velocity { .. }) && secret.trim().is_empty() {
        file.get("velocity-secret")
            .error("is needed with `authentication: velocity`");
    }
    mode
}

fn read_limits(file: &Field, max_players: usize) -> Limits {
    let limit = |key| file.get(key).within(0..=100_000).filter(|&most| most > 0);
    Limits {
        connections: max_players + SPARE_CONNECTIONS,
        logins_per_address: limit("logins-per-address"),
        players_per_address: limit("players-per-address"),
    }
}

/// A warning is put beside `motd`, where the file speaks of the icon.
fn read_icon(dir: &Path, motd: &Field) -> Option<Vec<u8>> {
    let icon = std::fs::read(dir.join("server-icon.png")).ok()?;
    if let Err(cause) = check_icon(&icon) {
        motd.warn(format!("server-icon.png is not shown, because {cause}"));
        return None;
    }
    Some(icon)
}

fn parse_language(text: &str) -> Result<LanguageSetting, String> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(LanguageSetting::Auto);
    }
    match Locale::parse(text) {
        Some(locale) => Ok(LanguageSetting::Fixed(locale)),
        None => Err(format!(
            "`{text}` is neither `auto` nor a language's code, like en, es or pt_br"
        )),
    }
}

fn parse_time_zone(name: &str) -> Result<TimeZone, String> {
    match name.to_lowercase().as_str() {
        "system" | "" => Ok(TimeZone::system()),
        _ => TimeZone::get(name).map_err(|_| format!("`{name}` is not a zone like Europe/Madrid")),
    }
}

fn parse_web_address(text: &str) -> Result<String, String> {
    let host = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let is_plain = host.is_some_and(|host| !host.is_empty() && !host.contains(['?', '#', ' ']));
    if !is_plain {
        return Err(format!(
            "`{text}` is not an address like https://sessionserver.mojang.com"
        ));
    }
    Ok(text.trim_end_matches('/').to_owned())
}

fn parse_id(text: &str) -> Result<String, String> {
    if !is_id(text) {
        return Err("use letters, digits, `_` and `-`".to_owned());
    }
    Ok(text.to_lowercase())
}
