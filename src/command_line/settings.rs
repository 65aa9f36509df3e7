//! `server.yml`, with the command line's flags laid over it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use bevy_ecs::world::World;
use jiff::tz::TimeZone;
use rungstone_core::config::{self, Field, Folder, Key, Kind, Loader, Problem, is_id, words};
use rungstone_core::text::Locale;
use rungstone_core::text::translations::LanguageSetting;
use rungstone_protocol::{Authentication, Limits, check_icon};
use rungstone_store::Database;

use super::address::{parse_address, parse_web_address};
use super::rcon::RconSettings;
use super::votifier::VotifierSettings;
use super::{secrets, web};
use crate::Rungstone;

const DEFAULT_PORT: u16 = 25565;
/// Room for logins and the server list, and for those who may join a full server.
const SPARE_CONNECTIONS: usize = 1024;

const KEYS: &[Key] = &[
    Key::new(
        "bind",
        Kind::Text,
        "The address and port that the server listens on.",
    )
    .guarded(),
    Key::new(
        "authentication",
        Kind::Choice(|| words(&AUTHENTICATION_MODES)),
        "With `online`, Mojang checks who each player is. With `offline` anyone may use any \
         name, and with `velocity` a Velocity proxy says who they are.",
    )
    .guarded(),
    Key::new(
        "velocity-secret",
        Kind::Text,
        "The text of Velocity's `forwarding.secret`. It is required with `authentication: \
         velocity`.",
    ),
    Key::new(
        "session-server",
        Kind::Text,
        "The service that checks logins in `online` mode.",
    )
    .guarded(),
    Key::new(
        "database",
        Kind::Text,
        "A SQLite file, relative to the server folder, which only one server can use at a time. \
         For a network, write a `postgres://` URL.",
    )
    .guarded(),
    Key::new(
        "server-id",
        Kind::Text,
        "This server's name in the database, made of letters, digits, `_` and `-`. Changed \
         blocks, containers, dropped items and positions are stored under it.",
    )
    .guarded(),
    Key::new(
        "max-players",
        Kind::Whole,
        "How many players may be online. A player with `rungstone.join.full` can join a full \
         server.",
    )
    .between(0.0, 100_000.0),
    Key::new(
        "logins-per-address",
        Kind::Whole,
        "How many connections from one address may be logging in or reading the server list at \
         once. 0 means no limit.",
    )
    .between(0.0, 100_000.0),
    Key::new(
        "players-per-address",
        Kind::Whole,
        "How many players may be connected from one address. 0 means no limit.",
    )
    .between(0.0, 100_000.0),
    Key::new(
        "compression-threshold",
        Kind::Whole,
        "Packets of this many bytes or more are compressed. -1 turns compression off.",
    )
    .between(-1.0, 1_000_000.0),
    Key::new(
        "view-distance",
        Kind::Whole,
        "The largest view distance that a client is given, in chunks.",
    )
    .between(2.0, 32.0),
    Key::new(
        "motd",
        Kind::LINES,
        "One or two lines of text for the server list.",
    ),
    Key::new(
        "language",
        Kind::Text,
        "The language that players read: `en`, `es`, the code of any file in \
         `modules/core/languages`, or `auto` for each client's own.",
    ),
    Key::new(
        "time-zone",
        Kind::Text,
        "The time zone for dates, such as `Europe/Madrid`. `system` is the machine's own.",
    ),
    Key::new(
        "votifier",
        Kind::Section(VotifierSettings::KEYS),
        "How votes arrive from server lists.",
    ),
    Key::new(
        "rcon",
        Kind::Section(RconSettings::KEYS),
        "The settings of RCON, the remote console.",
    ),
    Key::new(
        "web",
        Kind::Section(web::KEYS),
        "The settings of the dashboard.",
    ),
];

const AUTHENTICATION_MODES: [(&str, AuthenticationMode); 3] = [
    ("online", AuthenticationMode::Online),
    ("offline", AuthenticationMode::Offline),
    ("velocity", AuthenticationMode::Velocity),
];

#[derive(Clone, Copy)]
enum AuthenticationMode {
    Online,
    Offline,
    Velocity,
}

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
    /// Serve the dashboard at this address
    #[arg(long, value_name = "ADDR", value_parser = web::parse_bind)]
    web: Option<SocketAddr>,
}

pub(super) struct Settings {
    pub(super) network: rungstone_protocol::Settings,
    pub(super) database: String,
    pub(super) server_id: String,
    pub(super) max_players: usize,
    pub(super) motd: String,
    pub(super) icon: Option<Vec<u8>>,
    pub(super) view_distance: u8,
    pub(super) zone: TimeZone,
    pub(super) rcon: Option<RconSettings>,
    pub(super) votifier: Option<VotifierSettings>,
    pub(super) web: Option<rungstone_web::Settings>,
    pub(super) language: LanguageSetting,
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
        loader.read("server.yml", KEYS, |file| Self::from_file(file, dir, flags))
    }

    pub(super) fn plugins(&self, dir: &Path) -> Rungstone {
        let plugins = Rungstone::new(dir)
            .with_world()
            .language_setting(self.language);
        plugins.database(&self.database).server_id(&self.server_id)
    }

    fn from_file(file: &Field, dir: &Path, flags: Flags) -> Self {
        let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
        let bind = file
            .get("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT))
            .filter(|_| !flags.offline);
        let database = file
            .get("database")
            .parse(|url| Database::parse(url, dir).map(|_| url.to_owned()));
        let database = flags
            .database
            .or(secrets::from_environment("DATABASE"))
            .or(database);
        let authentication = read_authentication(file);
        let server_id = file.get("server-id").parse(parse_id);
        let max_players = file.get("max-players").or_default();
        let threshold = file.get("compression-threshold").optional::<i64>();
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
            database: database.unwrap_or_default(),
            server_id: flags.server_id.or(server_id).unwrap_or_default(),
            max_players,
            motd: file.get("motd").or_default::<Vec<String>>().join("\n"),
            icon: read_icon(dir, &file.get("motd")),
            view_distance: file.get("view-distance").or_default(),
            zone: zone.unwrap_or(TimeZone::UTC),
            rcon: RconSettings::read(&file.get("rcon")),
            votifier: VotifierSettings::read(&file.get("votifier")),
            web: web::read(&file.get("web"), flags.web),
            language: file
                .get("language")
                .parse(parse_language)
                .unwrap_or_default(),
        }
    }
}

fn read_authentication(file: &Field) -> Authentication {
    let session_server = file.get("session-server").parse(parse_web_address);
    let secret_field = file.get("velocity-secret");
    let secret = secrets::read(&secret_field, "VELOCITY_SECRET");
    let mode = file
        .get("authentication")
        .choice("authentication", &AUTHENTICATION_MODES);
    match mode {
        Some(AuthenticationMode::Online) | None => Authentication::Mojang {
            session_server: session_server.unwrap_or_default(),
            checks_address: false,
        },
        Some(AuthenticationMode::Offline) => Authentication::Offline,
        Some(AuthenticationMode::Velocity) => {
            if secret.trim().is_empty() {
                secret_field.error("is needed with `authentication: velocity`");
            }
            Authentication::Velocity {
                secret: secret.trim().into(),
            }
        }
    }
}

fn read_limits(file: &Field, max_players: usize) -> Limits {
    let limit = |key| file.get(key).optional().filter(|&most| most > 0);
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

fn parse_id(text: &str) -> Result<String, String> {
    if !is_id(text) {
        return Err("use letters, digits, `_` and `-`".to_owned());
    }
    Ok(text.to_lowercase())
}
