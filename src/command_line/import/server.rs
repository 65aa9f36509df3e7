//! `rungstone import server`: everything that we know in another server's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use rungstone_core::goods::money::Currency;
use rungstone_core::model::number::grouped;
use rungstone_core::model::time::Timestamp;
use rungstone_store::{Census, Database, Import};

use super::commands::Judge;
use super::commit::Commit;
use super::essentials::{self, Balances, Essentials};
use super::paper::{self, Map, Properties};
use super::players::Players;
use super::rankup3::{self, Ladder};
use super::report::{Report, counted};
use super::stage::Stage;
use super::{crates, files, luckperms, menus, new_folder};
use crate::command_line::folder::{is_new, write_defaults};
use crate::command_line::settings::{Flags, Settings};

const PLAYERS_AT_ONCE: usize = 2000;
/// The folders of the plugins that are read.
const KNOWN_PLUGINS: [&str; 6] = [
    "CrazyCrates",
    "DeluxeMenus",
    "Essentials",
    "ExcellentCrates",
    "LuckPerms",
    "Rankup",
];

struct OldServer {
    folder: PathBuf,
    plugins: PathBuf,
    properties: Properties,
    map: Map,
    essentials: Option<Essentials>,
    luckperms: Option<luckperms::Data>,
}

/// What the players are imported with.
struct Game {
    judge: Judge,
    ladder: Ladder,
    currency: Arc<Currency>,
    server_id: String,
    now: Timestamp,
}

pub(super) fn import(old_server: &Path, dir: &Path, is_dry_run: bool) -> anyhow::Result<Report> {
    let mut report = Report::default();
    let old = OldServer::read(old_server, &mut report)?;
    let new_server = std::path::absolute(dir)?;
    let nearest = new_server.ancestors().find_map(|it| it.canonicalize().ok());
    ensure!(
        !nearest
            .unwrap_or_default()
            .starts_with(old_server.canonicalize()?),
        "the old server's folder is only read, so name one outside it with --dir"
    );
    let stage = Stage::copy_of(dir)?;
    if is_new(dir) {
        new_folder::write(&stage)?;
    }
    write_defaults(stage.dir())?;
    let (judge, ladder) = old.import_files(&stage, &mut report)?;
    stage.undo_faulty(&mut report)?;
    stage.check(&mut report)?;

    let settings = Settings::read(stage.dir(), Flags::default()).0;
    let game = Game {
        currency: judge.currency().context("this server has no currency")?,
        judge,
        ladder,
        server_id: settings.server_id,
        now: Timestamp(jiff::Timestamp::now().as_millisecond()),
    };
    let database = Database::parse(&settings.database, dir)?;
    if is_dry_run {
        let census = Census::take(&database, &game.currency.variable)?;
        old.import_players(census, &game, &mut report)?;
        report
            .ending
            .push("This was a dry run, so nothing was written.".to_owned());
    } else {
        store(old, &game, &stage, dir, database, &mut report)?;
    }
    Ok(report)
}

/// Writes the files, the world and the players, all or none.
fn store(
    old: OldServer,
    game: &Game,
    stage: &Stage,
    dir: &Path,
    database: Database,
    report: &mut Report,
) -> anyhow::Result<()> {
    let mut commit = Commit::begin(dir)?;
    commit.add_files(stage)?;
    old.map.copy(dir, &mut commit)?;

    // A new SQLite file is finished first, and moved into place with the rest.
    let new_file = database
        .missing_file()
        .and_then(|it| it.strip_prefix(dir).ok());
    let new_database = new_file.map(|path| Database::file(commit.place_for(path)));
    let mut import = Import::begin(new_database.as_ref().unwrap_or(&database), game.now)?;
    let census = import.census(&game.currency.variable)?;
    let mut players = old.import_players(census, game, report)?;
    let newcomers = players.take();
    let bar = files::progress_bar("storing players", newcomers.len());
    for batch in newcomers.chunks(PLAYERS_AT_ONCE) {
        commit.go_on()?;
        import.add_players(batch)?;
        bar.inc(batch.len() as u64);
    }
    import.add_settings(&game.server_id, &players.of_server, &players.of_network)?;
    let money = import.census(&game.currency.variable)?.money;
    if !report.money.is_empty() {
        let money = game.currency.show_total(money);
        report.money.push(format!("All balances here now: {money}"));
    }

    if new_database.is_some() {
        import.commit()?;
        commit.finish(report, || Ok(()))
    } else {
        commit.finish(report, || Ok(import.commit()?))
    }
}

impl OldServer {
    fn read(folder: &Path, report: &mut Report) -> anyhow::Result<Self> {
        let plugins = folder.join("plugins");
        ensure!(
            plugins.is_dir() || folder.join("server.properties").is_file(),
            "{} is no server's folder: it has neither server.properties nor plugins",
            folder.display()
        );
        note_other_plugins(&plugins, report);
        let properties = Properties::read(folder, report);
        Ok(Self {
            map: Map::find(folder, properties.world_name()),
            essentials: Essentials::find(&plugins, report),
            luckperms: luckperms::Data::find(&plugins.join("LuckPerms"), report),
            folder: folder.to_owned(),
            plugins,
            properties,
        })
    }

    fn import_files(&self, stage: &Stage, report: &mut Report) -> anyhow::Result<(Judge, Ladder)> {
        self.properties.import(&self.folder, stage, report)?;
        self.map.import(stage, report)?;
        let mut judge = Judge::of(stage);
        judge.crates_by_key = crates::crates_by_key(&self.plugins);
        if let Some(essentials) = &self.essentials {
            judge.nodes = essentials.node_names();
            essentials.import(self.luckperms.is_some(), stage, report)?;
            essentials::import_places(essentials, &self.map, stage, report)?;
            essentials::import_worth(essentials, judge.decimals(), stage, report)?;
        }
        if let Some(data) = &self.luckperms {
            luckperms::import_groups(data, &judge.nodes, stage, report)?;
        }

        // Kits, crates and menus run commands that name each other, so the first pass defines them.
        self.import_rewards(stage, &judge, &mut Report::default())?;
        stage.undo_faulty(&mut Report::default())?;
        judge.reload(stage);
        self.import_rewards(stage, &judge, report)?;
        if let Some(essentials) = &self.essentials {
            essentials.import_start(stage, &judge, report)?;
            judge.reload(stage);
        }

        let file = self.plugins.join("Rankup/rankups.yml");
        let ladder = file
            .exists()
            .then(|| rankup3::import(&file, stage, &judge, report));
        let ladder = ladder.transpose().unwrap_or_else(|cause| {
            report.left(format!("the ladder: {cause:#}"));
            None
        });
        Ok((judge, ladder.unwrap_or_default()))
    }

    fn import_rewards(
        &self,
        stage: &Stage,
        judge: &Judge,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        if let Some(essentials) = &self.essentials {
            essentials::import_kits(essentials, stage, judge, report)?;
        }
        crates::import(&self.plugins, &self.map, stage, judge, report)?;
        menus::import(&self.plugins.join("DeluxeMenus"), stage, judge, report)
    }

    fn import_players(
        self,
        census: Census,
        game: &Game,
        report: &mut Report,
    ) -> anyhow::Result<Players> {
        let mut players = Players::after(census.sources);
        if players.earlier_count() > 0 {
            let earlier = counted(players.earlier_count(), "player");
            report.left(format!("what an earlier import brought of {earlier}"));
        }
        paper::import_lists(
            &self.folder,
            &self.properties,
            game.now,
            &mut players,
            report,
        );
        paper::import_stats(&self.map.folder, &mut players, report);
        let balances = self.essentials.map(|essentials| {
            let Game {
                server_id,
                currency,
                ..
            } = game;
            essentials::import_users(
                &essentials,
                &self.map,
                server_id,
                currency,
                &mut players,
                report,
            )
        });
        if let Some(data) = self.luckperms {
            let place = |player: &mut _, groups: &[String]| game.ladder.place(player, groups);
            luckperms::import_users(
                data,
                &game.judge.nodes,
                game.now,
                &mut players,
                report,
                place,
            )?;
        }
        if let Some(balances) = balances {
            report.money = money_lines(&balances, &players, census.money, &game.currency);
        }
        Ok(players)
    }
}

fn note_other_plugins(plugins: &Path, report: &mut Report) {
    let folders = files::list(plugins, &[""]).into_iter();
    let names = folders.filter(|it| it.is_dir()).map(|it| files::stem(&it));
    let others: Vec<_> = names
        .filter(|it| !KNOWN_PLUGINS.contains(&it.as_str()))
        .collect();
    if !others.is_empty() {
        report.left(format!("anything of the plugins {}", others.join(", ")));
    }
}

fn money_lines(
    balances: &Balances,
    players: &Players,
    before: i128,
    currency: &Currency,
) -> Vec<String> {
    let exact = |amount: rust_decimal::Decimal| grouped(amount.normalize());
    let whose = match players.earlier_count() {
        0 => "",
        _ => ", of those who had not come before",
    };
    vec![
        format!("On the old server{whose}: {}", exact(balances.written)),
        format!("Debts that became 0: {}", exact(balances.forgiven)),
        format!("Rounded away: {}", exact(balances.rounded_away)),
        format!("Imported: {}", currency.show_total(balances.imported)),
        format!("All balances here before: {}", currency.show_total(before)),
    ]
}
