//! The real server's folder. It has the shipped files, but for the limit on players, the world and
//! the panels. In the fields, its database starts with the plots, and the players standing on them.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use rungstone_core::state::player::offline_uuid;
use rungstone_store::Database;
use serde::Serialize;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, SqliteConnection, query, query_as,
};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::layout::{self, CORNER, FLOOR, Layout, SPREAD, Scene, scatter};
use crate::{hills, mine, online, upgrades};

const DATABASE: &str = "rungstone.db";
const PIECES: [&str; 4] = ["helmet", "chestplate", "leggings", "boots"];
/// Every animated skin that ships.
const SKINS: &str = "seaglass amethyst cinder crimson moonlit seasons lagoon hazard gilded \
    quicksilver rainfall firefly riptide magma aurora sakura sonar thunderhead galaxy venom bonbon \
    prism phoenix glacier rift";

/// Players who are not online, each with what the shipped panel ranks.
const STORED: [&str; 2] = [
    "WITH RECURSIVE n (i) AS (SELECT 1 WHERE $1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
     INSERT INTO player (uuid, name, lower_name, joined, seen)
     SELECT printf('%08x-0000-4000-8000-%012x', i * 2654435761 % 4294967296, i), 's' || i, 's' || i,
         i, i FROM n",
    "INSERT INTO variable (holder, name, number, created, updated)
     SELECT uuid, column1, joined * 48271 % 99991, joined, joined
     FROM player, (VALUES ('economy.dollars'), ('farming.harvested'), ('var.exp'))
     WHERE $1 > 0 ORDER BY uuid, column1",
];

/// What the database says has happened.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Counts {
    pub(crate) harvests: i64,
    pub(crate) crates: i64,
    pub(crate) commits: i64,
}

impl Counts {
    pub(crate) fn since(self, before: Self) -> Self {
        Self {
            harvests: self.harvests - before.harvests,
            crates: self.crates - before.crates,
            commits: self.commits - before.commits,
        }
    }
}

pub(crate) struct Folder {
    folder: TempDir,
    runtime: Runtime,
    /// The URL of a PostgreSQL database, if that is used.
    postgres: Option<String>,
}

impl Folder {
    pub(crate) fn prepare(
        layout: Layout,
        stored: u32,
        postgres: Option<String>,
    ) -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let this = Self {
            folder: tempfile::tempdir()?,
            runtime,
            postgres,
        };
        this.write_files(layout)?;
        drop(rungstone_store::open(
            &Database::parse(DATABASE, this.path())?,
            "main",
        )?);
        this.runtime.block_on(async {
            let options = this.options().pragma("journal_mode", "OFF");
            let mut connection = options.pragma("cache_size", "-500000").connect().await?;
            populate(&mut connection, layout, stored).await?;
            connection.close().await
        })?;
        if let Some(url) = &this.postgres {
            let words = ["rungstone", "transfer", url, "--dir"].map(OsString::from);
            rungstone::command_line::run(words.into_iter().chain([this.path().into()]), |_| ())?;
        }
        Ok(this)
    }

    /// For `rungstone run`, as the server that this player is on.
    pub(crate) fn flags(&self, layout: Layout, player: u32) -> Vec<OsString> {
        let mut flags = vec![format!("--server-id={}", layout.server_of(player))];
        flags.extend(self.postgres.iter().map(|url| format!("--database={url}")));
        flags.extend((!layout.is_full).then(|| "--offline".to_owned()));
        let flags = flags.into_iter().map(OsString::from);
        flags.chain(["--dir".into(), self.path().into()]).collect()
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new().filename(self.path().join(DATABASE))
    }

    fn write_files(&self, layout: Layout) -> anyhow::Result<()> {
        rungstone::Rungstone::new(self.path()).write_defaults()?;
        let mut settings = "max-players: 4000".to_owned();
        if layout.is_full {
            settings += &format!(
                "\nsession-server: http://{}",
                online::start_session_server()?
            );
        }
        fs::write(self.path().join("server.yml"), settings)?;
        let edit = |name: &str, change: &dyn Fn(String) -> String| {
            let path = self.path().join("modules").join(name);
            fs::write(&path, change(fs::read_to_string(&path)?))
        };
        match layout.scene {
            Scene::Fields => {}
            Scene::Mine => return Ok(edit("world/config.yml", &|_| mine::world_config())?),
            Scene::Map { chunks } => {
                hills::generate(&self.path().join("hills"), chunks)?;
                let (spawn, _) = hills::step(0, 1, 0);
                // The players walk through trees, and take each step up without jumping.
                let config = format!("base: hills\nspawn: 0,{},0\ncheck-movement: false", spawn.y);
                return Ok(edit("world/config.yml", &|_| config.clone())?);
            }
        }
        let far = CORNER + SPREAD;
        let regrow = layout.regrow();
        let area = format!("from: [{CORNER}, {FLOOR}, {CORNER}], to: [{far}, {FLOOR}, {far}]");
        let mut rules = format!("break: [WHEAT], regrow: {regrow}");
        if layout.has_upgrades {
            rules += upgrades::REGION_RULES;
            for (name, text) in upgrades::FILES {
                edit(name, &|_| text.to_owned())?;
            }
        }
        let region = format!("\nregions:\n  plots: {{{area}, {rules}}}\n");
        edit("world/config.yml", &|text| {
            text.replace("\nregions:\n", &region)
        })?;
        let copy = |(at, index): (valence::BlockPos, u32)| {
            format!(
                "  copy{index}: {{<<: *best, location: [{}, {}, {}]}}\n",
                at.x, at.y, at.z
            )
        };
        let copies: String = layout.panels().zip(0..).map(copy).collect();
        edit("leaderboards/panels.yml", &|text| {
            text.replace(" best:", " best: &best") + &copies
        })?;
        Ok(())
    }

    pub(crate) fn counts(&self) -> anyhow::Result<Counts> {
        let statement = "SELECT (SELECT CAST(coalesce(sum(number), 0) AS BIGINT) FROM variable
                WHERE name = 'farming.wheat_farming.harvested' AND number IS NOT NULL),
            (SELECT count(*) FROM audit WHERE kind = 'crate'),
            CAST(sum(sequence) AS BIGINT) FROM server";
        let (harvests, crates, commits) = self.runtime.block_on(async {
            match &self.postgres {
                Some(url) => {
                    query_as(statement)
                        .fetch_one(&mut PgConnection::connect(url).await?)
                        .await
                }
                None => {
                    query_as(statement)
                        .fetch_one(&mut self.options().read_only(true).connect().await?)
                        .await
                }
            }
        })?;
        Ok(Counts {
            harvests,
            crates,
            commits,
        })
    }
}

async fn populate(
    database: &mut SqliteConnection,
    layout: Layout,
    stored: u32,
) -> sqlx::Result<()> {
    let mut tx = database.begin().await?;
    // An index is quicker to build again than to add a million rows to.
    let indexes =
        query_as("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL");
    let indexes: Vec<(String, String)> = indexes.fetch_all(&mut *tx).await?;
    for (name, _) in &indexes {
        query(AssertSqlSafe(format!("DROP INDEX {name}")))
            .execute(&mut *tx)
            .await?;
    }
    for statement in STORED {
        query(statement).bind(stored).execute(&mut *tx).await?;
    }
    for player in (0..layout.players).filter(|_| layout.has_profiles()) {
        add_player(&mut tx, layout, player).await?;
    }
    for (_, create) in indexes {
        query(AssertSqlSafe(create)).execute(&mut *tx).await?;
    }
    tx.commit().await
}

async fn add_player(tx: &mut SqliteConnection, layout: Layout, player: u32) -> sqlx::Result<()> {
    let name = layout::name(player);
    let uuid = offline_uuid(&name).to_string();
    let row = query("INSERT INTO player VALUES ($1, $2, $2, 1, 1, NULL)");
    row.bind(&uuid).bind(name).execute(&mut *tx).await?;
    for (name, value) in variables(layout, player) {
        let number = value.as_ref().ok().copied();
        let text = value.err();
        let row = query("INSERT INTO variable VALUES ($1, $2, $3, $4, 1, 1)");
        row.bind(&uuid)
            .bind(name)
            .bind(number)
            .bind(text)
            .execute(&mut *tx)
            .await?;
    }
    for crop in (0..layout.crops_each()).map(|turn| layout.crop(player, turn)) {
        let rows = query(
            "INSERT INTO block VALUES ($4, 'starter', $1, $2, $3, 'wheat[age=7]'),
                 ($4, 'starter', $1, $2 - 1, $3, 'farmland[moisture=7]')",
        );
        rows.bind(crop.x)
            .bind(crop.y)
            .bind(crop.z)
            .bind(layout.server_of(player))
            .execute(&mut *tx)
            .await?;
    }
    Ok(())
}

/// A returning player in the first-join kit's armor. Each value is a number, or else a text.
fn variables(layout: Layout, player: u32) -> Vec<(String, Result<i64, String>)> {
    let worn = |(piece, slot)| format!(r#"[{slot},{{"item":"chainmail_{piece}","count":1}}]"#);
    let worn: Vec<_> = PIECES.iter().zip(5..).map(worn).collect();
    let (place, _) = layout.step(player, 0);
    let mut all = vec![
        ("welcome.done".to_owned(), Ok(1)),
        ("armorskin.keys".to_owned(), Ok(1000)),
        // So that they are not all paid in the same second.
        (
            "farming.wheat_farming.count".to_owned(),
            Ok((scatter(player, 5) % 10).into()),
        ),
        (
            "inventory.slots".to_owned(),
            Err(format!("[{}]", worn.join(","))),
        ),
        (
            format!("world.starter.place.{}", layout.server_of(player)),
            Err(format!("{} {FLOOR} {} 0 0", place.x, place.z)),
        ),
    ];
    if layout.has_upgrades {
        all.extend(upgrades::top_levels().map(|(name, level)| (name, Ok(level))));
    }
    if let Some(skin) = SKINS.split(' ').cycle().nth(player as usize / 4)
        && player.is_multiple_of(4)
    {
        all.push((format!("armorskin.unlock.{skin}"), Ok(1)));
        all.extend(PIECES.map(|piece| (format!("armorskin.choice.{piece}"), Err(skin.to_owned()))));
    }
    all
}
