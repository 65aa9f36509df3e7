//! [`Game`], the server that most tests play on. Start reading here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ExecutorKind;
use rungstone_core::commands::{self, Sender, chat_box};
use rungstone_core::config::{self, Folder, Problem};
use rungstone_core::goods::inventory::{self, Click};
use rungstone_core::model::duration::to_millis;
use rungstone_core::model::minecraft::{BlockState, ItemKind};
use rungstone_core::model::time::Timestamp;
use rungstone_core::runtime::clock::{self, Clock};
use rungstone_core::runtime::events::{StartEvent, emit};
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::runtime::random::Random;
use rungstone_core::saving::login::{self, RefuseEvent};
use rungstone_core::saving::{self, Checkpoint, Question, Reply, Store};
use rungstone_core::state::events::{HarvestEvent, Harvested};
use rungstone_core::state::player::{self, Player};
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox::Outbox;
use rungstone_core::view::output::{Output, To};
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::props::{Prop, PropEvent};
use rungstone_core::{CorePlugin, Extend};
use rungstone_modules::ModulesPlugin;
use rungstone_store::Database;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};
use tempfile::TempDir;

/// Friday, 15 January 2027, 08:00 UTC.
const START: Timestamp = Timestamp(1_800_000_000_000);

const STORE_TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) type Files<'a> = &'a [(&'a str, &'a str)];

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file under `folder` whose name ends with `ending`.
pub(crate) fn walk(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(walk(&path, ending));
        } else if path.to_string_lossy().ends_with(ending) {
            found.push(path);
        }
    }
    found
}

/// The YAML files in a folder of the repository, each under `root` and its path there.
pub(crate) fn files_of(folder: &str, root: &str) -> Vec<(&'static str, &'static str)> {
    let folder = repository().join(folder);
    let read = |path: PathBuf| {
        let name = format!("{root}{}", path.strip_prefix(&folder).unwrap().display());
        (
            &*name.leak(),
            &*std::fs::read_to_string(&path).unwrap().leak(),
        )
    };
    walk(&folder, ".yml").into_iter().map(read).collect()
}

pub(crate) fn folder_with(files: Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), files);
    folder
}

fn write(folder: &Path, files: Files) {
    for (name, text) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
}

/// What `rungstone check` says of these files.
pub(crate) fn problems(files: Files) -> Vec<String> {
    let problems = rungstone::Rungstone::new(folder_with(files).path())
        .with_world()
        .check();
    problems.iter().map(ToString::to_string).collect()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

static SHIPPED: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut paths = walk(&repository().join("modules"), ".yml");
    paths.push(repository().join("plugin.yml"));
    let name = |path: &Path| {
        path.strip_prefix(repository())
            .unwrap()
            .display()
            .to_string()
    };
    paths
        .iter()
        .map(|path| (name(path), std::fs::read_to_string(path).unwrap()))
        .collect()
});

/// The shipped files, with those in `folder` over them.
pub(crate) fn over_shipped(folder: &Path) -> Folder {
    Folder::new(
        folder,
        SHIPPED
            .iter()
            .map(|(name, text)| (name.clone(), text.as_str())),
    )
}

/// The core and the modules, with their files loaded and no store yet, and the files' warnings.
pub(crate) fn assemble(folder: &Path, now: Timestamp, seed: u64) -> (App, Vec<Problem>) {
    let mut app = App::new();
    app.insert_resource(over_shipped(folder));
    let (manifest, _) = config::read_once(&app.world, Manifest::read);
    app.insert_resource(manifest)
        .insert_resource(Clock::stopped_at(now))
        .insert_resource(Random::seeded(seed));
    app.add_plugins((CorePlugin, ModulesPlugin));
    for (_, schedule) in app.world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor_kind(ExecutorKind::SingleThreaded);
    }
    let problems = config::load(&mut app.world).problems(&app.world);
    assert!(
        !problems.iter().any(|problem| problem.is_error()),
        "{problems:#?}"
    );
    (app, problems)
}

/// A store that can be cut off: checkpoints then wait, unwritten.
struct SwitchableStore {
    store: Box<dyn Store>,
    is_away: Arc<AtomicBool>,
    waiting: Option<Checkpoint>,
}

impl Store for SwitchableStore {
    fn submit(&mut self, checkpoint: Checkpoint) {
        self.waiting = Some(checkpoint);
    }

    fn ask(&mut self, id: u64, question: Question) {
        self.store.ask(id, question);
    }

    fn poll(&mut self) -> Option<Reply> {
        let is_away = self.is_away.load(Ordering::Relaxed);
        if !is_away && let Some(checkpoint) = self.waiting.take() {
            self.store.submit(checkpoint);
        }
        self.store.poll()
    }
}

#[derive(Resource)]
struct Refusal(String);

/// A server without the host or the world.
pub(crate) struct Game {
    pub(crate) app: App,
    pub(crate) folder: TempDir,
    is_away: Arc<AtomicBool>,
    heard: HashMap<To, String>,
    /// Each group as it was last sent to anyone.
    pub(crate) props: HashMap<&'static str, Vec<Prop>>,
    pub(crate) staged: Vec<ClientOverride>,
    /// The title that was last sent to anyone.
    pub(crate) title: String,
}

impl Game {
    /// The shipped game without the first-join kit, and with `files` over it.
    pub(crate) fn new(files: Files) -> Self {
        let folder = folder_with(&[(
            "modules/welcome/config.yml",
            "first-join: {commands: [], message: []}",
        )]);
        write(folder.path(), files);
        Self::start(folder, START)
    }

    fn start(folder: TempDir, now: Timestamp) -> Self {
        let (mut app, _) = assemble(folder.path(), now, 1);
        app.on(|world, event: &RefuseEvent| world.insert_resource(Refusal(event.reason.plain())));
        let database = Database::parse("test.db", folder.path()).unwrap();
        let (store, stored) = rungstone_store::open(&database, "main").unwrap();
        let is_away = Arc::new(AtomicBool::new(false));
        let store = SwitchableStore {
            store,
            is_away: is_away.clone(),
            waiting: None,
        };
        saving::attach(&mut app.world, Box::new(store), stored);
        emit(&mut app.world, StartEvent);
        Self {
            app,
            folder,
            is_away,
            heard: HashMap::new(),
            props: HashMap::new(),
            staged: Vec::new(),
            title: String::new(),
        }
    }

    /// Drops whatever has not been committed, and starts again with `files` changed.
    pub(crate) fn crash(self, files: Files) -> Self {
        let Self { app, folder, .. } = self;
        let now = clock::now(&app.world);
        drop(app);
        write(folder.path(), files);
        Self::start(folder, now)
    }

    /// The same, with the clock `time` later at the start.
    pub(crate) fn crash_for(mut self, time: Duration) -> Self {
        let later = clock::now(self.world()).after(time);
        Self::start(self.stop(), later)
    }

    /// Closes the database.
    pub(crate) fn stop(self) -> TempDir {
        self.folder
    }

    pub(crate) fn resume(folder: TempDir) -> Self {
        Self::resume_at(folder, 0)
    }

    /// With the clock this far from where a new game's starts.
    pub(crate) fn resume_at(folder: TempDir, millis: i64) -> Self {
        Self::start(folder, Timestamp(START.0 + millis))
    }

    /// Changes the database behind the server's back.
    pub(crate) fn sql(&self, statements: &str) {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("test.db"));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        runtime.block_on(async {
            let mut connection = options.connect().await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(statements))
                .execute(&mut connection)
                .await
                .unwrap();
        });
    }

    /// Sets the machine's clock, which is not time passing.
    fn move_wall_clock(&mut self, millis: i64) {
        self.world().resource_mut::<Clock>().shift_wall(millis);
    }

    pub(crate) fn set_clock_back(&mut self, by: Duration) {
        self.move_wall_clock(-to_millis(by));
    }

    pub(crate) fn with_clock_ahead(&mut self, by: Duration, play: impl FnOnce(&mut Self)) {
        self.move_wall_clock(to_millis(by));
        play(self);
        self.set_clock_back(by);
    }

    pub(crate) fn reload(&mut self, files: Files) -> String {
        write(self.folder.path(), files);
        self.console("rungstone reload")
    }

    pub(crate) fn world(&mut self) -> &mut World {
        &mut self.app.world
    }

    pub(crate) fn set_store_away(&mut self, is_away: bool) {
        self.is_away.store(is_away, Ordering::Relaxed);
    }

    /// Ticks until the store has answered everything, or once if it is away.
    pub(crate) fn settle(&mut self) {
        rungstone_core::admin::await_files(self.world());
        self.app.update();
        let began = Instant::now();
        while !saving::is_idle(self.world()) && !self.is_away.load(Ordering::Relaxed) {
            assert!(began.elapsed() < STORE_TIMEOUT, "the store does not answer");
            std::thread::yield_now();
            rungstone_core::admin::await_files(self.world());
            self.app.update();
        }
        for (to, output) in self.world().resource_mut::<Outbox>().take() {
            match output {
                Output::Chat(text) | Output::Kick(text) => {
                    *self.heard.entry(to).or_default() += &format!("{}\n", text.plain());
                }
                Output::Props { group, props } => {
                    self.props.insert(group, props);
                }
                Output::Override(staging) => self.staged.push(staging),
                Output::Effect(Effect::Title { text, .. }) => self.title = text.plain(),
                _ => {}
            }
        }
    }

    /// Moves the clock on, then runs a second's worth of ticks.
    pub(crate) fn pass(&mut self, time: &str) {
        self.settle();
        let time: Duration = rungstone_core::model::duration::parse(time).unwrap();
        self.world().resource_mut::<Clock>().advance(time);
        for _ in 0..20 {
            self.settle();
        }
    }

    pub(crate) fn try_join_as(&mut self, name: &str, identity: &str) -> Result<Player, String> {
        let ticket = self.world().spawn_empty().id();
        let uuid = player::offline_uuid(identity);
        login::request_login(self.world(), ticket, uuid, name);
        self.settle();
        match self.world().remove_resource() {
            Some(Refusal(reason)) => Err(reason),
            None => Ok(player::by_uuid(self.world(), uuid).unwrap()),
        }
    }

    pub(crate) fn join(&mut self, name: &str) -> Player {
        self.try_join_as(name, name).unwrap()
    }

    pub(crate) fn quit(&mut self, player: Player) {
        login::quit(self.world(), player);
        self.settle();
    }

    /// What was sent to someone since this was last asked.
    pub(crate) fn heard(&mut self, to: impl Into<To>) -> String {
        self.settle();
        self.heard
            .remove(&to.into())
            .unwrap_or_default()
            .trim_end()
            .to_owned()
    }

    /// Whether anything was sent to someone, if only an empty line.
    pub(crate) fn was_told(&mut self, to: To) -> bool {
        self.settle();
        self.heard.remove(&to).is_some()
    }

    /// Types a line into the chat box, and gives what the player alone was told.
    pub(crate) fn say(&mut self, player: Player, line: &str) -> String {
        self.heard.remove(&player.into());
        match line.strip_prefix('/') {
            Some(command) => chat_box::command(self.world(), player, command),
            None => chat_box::chat(self.world(), player, line),
        }
        self.heard(player)
    }

    /// The open menu's items, as the compiler prints them.
    pub(crate) fn menu(&mut self, player: Player) -> String {
        inventory::resend(self.world(), player);
        let view = inventory::take_view(self.world(), player).unwrap();
        format!("{:?}", view.slots)
    }

    /// Clicks a prop, as a client does.
    pub(crate) fn press(&mut self, player: Player, group: &'static str, id: u32) -> String {
        self.heard.remove(&player.into());
        emit(
            self.world(),
            PropEvent {
                player,
                group,
                id,
                is_right: true,
            },
        );
        self.heard(player)
    }

    /// Breaks so many ripe blocks, and gives what the player was told.
    pub(crate) fn harvest(&mut self, player: Player, state: BlockState, count: usize) -> String {
        self.heard.remove(&player.into());
        for _ in 0..count {
            let block = Harvested {
                state,
                was_placed: false,
            };
            emit(
                self.world(),
                HarvestEvent {
                    player,
                    block,
                    fell_above: Vec::new(),
                },
            );
        }
        self.heard(player)
    }

    /// Draws the open menu and clicks it. Gives what the player was told.
    pub(crate) fn click(&mut self, player: Player, slot: usize) -> String {
        self.heard.remove(&player.into());
        inventory::resend(self.world(), player);
        if let Some(frame) = inventory::take_view(self.world(), player).and_then(|view| view.frame)
        {
            let click = Click::Pick {
                slot,
                is_right: false,
            };
            inventory::click(self.world(), player, frame.id, Some(click));
        }
        self.heard(player)
    }

    pub(crate) fn console(&mut self, line: &str) -> String {
        self.heard.remove(&To::Console);
        commands::run(self.world(), Sender::Console, line);
        self.heard(To::Console)
    }

    pub(crate) fn run(&mut self, player: Player, line: &str) -> String {
        self.heard.remove(&player.into());
        commands::run(self.world(), Sender::Player(player), line);
        self.heard(player)
    }

    /// `names` are placeholders after `survivalcore_`, joined by spaces, and so are their values.
    pub(crate) fn papi(&mut self, player: &str, names: &str) -> String {
        let text: Vec<_> = names
            .split(' ')
            .map(|name| format!("%survivalcore_{name}%"))
            .collect();
        self.console(&format!("papi parse {player} {}", text.join(" ")))
    }

    pub(crate) fn balance(&mut self, player: &str) -> String {
        self.papi(player, "economy_raw")
    }

    pub(crate) fn count(&mut self, player: Player, kind: ItemKind) -> i64 {
        inventory::count(self.world(), player, kind)
    }
}
