//! Times rankings on generated databases, from asking the store to its answer.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use rungstone_model::time::Timestamp;
use rungstone_store::Database;
use rungstone_store::contract::{Answer, Board, Checkpoint, Filter, Order, Question, Reply, Store};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, query, query_as};

const SIZES: [u32; 2] = [100_000, 1_000_000];
const RUNS: usize = 21;

/// Half of the players have 0 points, so that a tie is as large as it gets. A quarter are in each
/// team, and one in 5,000 is in the guild. `rookie` is held by those with 0 points.
const GENERATE: [&str; 5] = [
    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
     INSERT INTO player (uuid, name, lower_name, joined, seen)
     SELECT printf('%08x-0000-4000-8000-%012x', i * 2654435761 % 4294967296, i), 'p' || i, 'p' || i,
         i, i FROM n",
    "INSERT INTO variable (holder, name, number, created, updated)
     SELECT uuid, 'var.points', joined % 2 * (joined * 48271 % 999983), joined * 16807 % 2147483647,
         joined * 69621 % 2147483647 FROM player WHERE $1 ORDER BY uuid",
    "INSERT INTO variable (holder, name, number, created, updated)
     SELECT uuid, 'var.team', joined / 2 % 4, 1, 1 FROM player WHERE $1 ORDER BY uuid",
    "INSERT INTO variable (holder, name, number, created, updated)
     SELECT uuid, 'var.guild', 1, 1, 1 FROM player WHERE $1 AND joined % 5000 = 0",
    "INSERT INTO variable (holder, name, number, created, updated)
     SELECT uuid, 'var.rookie', 1, 1, 1 FROM player WHERE $1 AND joined % 2 = 0 ORDER BY uuid",
];

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args().collect();
    if let [_, mode, folder] = arguments.as_slice()
        && mode == "measure"
    {
        return measure(Path::new(folder));
    }
    for players in SIZES {
        let folder = tempfile::tempdir()?;
        drop(rungstone_store::open(
            &Database::parse("bench.db", folder.path())?,
            "main",
        )?);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(generate(&folder.path().join("bench.db"), players))?;
        println!("\n{players} players: median and slowest of {RUNS} runs, in ms");
        // In a process of its own, so that its memory is not the generator's.
        ensure!(
            Command::new(std::env::current_exe()?)
                .arg("measure")
                .arg(folder.path())
                .status()?
                .success()
        );
    }
    Ok(())
}

async fn generate(path: &Path, players: u32) -> anyhow::Result<()> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .pragma("journal_mode", "OFF");
    let mut connection = options.pragma("cache_size", "-500000").connect().await?;
    let indexes =
        query_as("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL");
    let indexes: Vec<(String, String)> = indexes.fetch_all(&mut connection).await?;
    for (name, _) in &indexes {
        query(AssertSqlSafe(format!("DROP INDEX {name}")))
            .execute(&mut connection)
            .await?;
    }
    for statement in GENERATE {
        query(statement)
            .bind(players)
            .execute(&mut connection)
            .await?;
    }
    for (_, create) in indexes {
        query(AssertSqlSafe(create))
            .execute(&mut connection)
            .await?;
    }
    Ok(sqlx::Connection::close(connection).await?)
}

fn measure(folder: &Path) -> anyhow::Result<()> {
    let store = &mut *rungstone_store::open(&Database::parse("bench.db", folder)?, "main")?.0;
    let points = Board::highest("var.points");
    let page = |board| Question::Rows {
        board,
        skip: 0,
        limit: 10,
    };
    for (name, order) in Order::ALL {
        time(
            store,
            name,
            &page(Board {
                order,
                ..points.clone()
            }),
        )?;
    }
    for (name, variable, equals) in [
        ("filter: a quarter pass", "var.team", Some(2)),
        ("filter: 1 in 5,000 passes", "var.guild", None),
        ("filter: only the lower half passes", "var.rookie", None),
    ] {
        let filter = Some(Filter {
            variable: variable.to_owned(),
            values: equals.map_or(i64::MIN..=i64::MAX, |value| value..=value),
        });
        let question = page(Board {
            filter,
            ..points.clone()
        });
        let began = Instant::now();
        ask(store, &question)?;
        let first = began.elapsed();
        do_chores(store)?;
        let copying = began.elapsed() - first;
        time(store, name, &question)?;
        println!("  with no copy {first:.1?}, and copying took {copying:.1?}");
    }
    time(
        store,
        "the number of pages",
        &Question::Size {
            board: points.clone(),
            limit: 10_000,
        },
    )?;
    let lowest = Board {
        order: Order::ALL[1].1,
        ..points.clone()
    };
    let Answer::Rows(rows) = ask(store, &page(lowest))? else {
        bail!("no rows")
    };
    time(
        store,
        "a position in mid-table",
        &Question::Position {
            board: points,
            player: rows[0].uuid,
        },
    )?;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory: {}",
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap_or("?")
            .trim()
    );
    Ok(())
}

fn time(store: &mut dyn Store, name: &str, question: &Question) -> anyhow::Result<()> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let began = Instant::now();
        let answer = ask(store, question)?;
        times.push(began.elapsed());
        ensure!(
            matches!(&answer, Answer::Number(Some(_)))
                || matches!(&answer, Answer::Rows(it) if it.len() == 10)
        );
    }
    times.sort();
    let millis = |time: Duration| time.as_secs_f64() * 1000.0;
    println!(
        "{name:<36}{:>9.2}{:>9.2}",
        millis(times[RUNS / 2]),
        millis(times[RUNS - 1])
    );
    Ok(())
}

/// Commits as the leader does, until a filtered ranking's copy is whole.
fn do_chores(store: &mut dyn Store) -> anyhow::Result<()> {
    loop {
        store.submit(Checkpoint {
            at: Timestamp(60_000),
            continues_wipes: true,
            ..Checkpoint::default()
        });
        let Reply::Committed(receipt) = next_reply(store) else {
            bail!("a commit failed")
        };
        if !receipt.has_chores {
            return Ok(());
        }
    }
}

fn next_reply(store: &mut dyn Store) -> Reply {
    loop {
        match store.poll() {
            Some(reply) => return reply,
            None => std::thread::sleep(Duration::from_micros(20)),
        }
    }
}

fn ask(store: &mut dyn Store, question: &Question) -> anyhow::Result<Answer> {
    store.ask(0, question.clone());
    let Reply::Answer(_, answer) = next_reply(store) else {
        bail!("no answer")
    };
    answer.map_err(anyhow::Error::msg).context("asking")
}
