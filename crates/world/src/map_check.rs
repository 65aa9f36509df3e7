//! Reads the whole of the owner's map, for `rungstone check`.

use std::sync::Arc;

use rungstone_core::config::{Folder, Problem, STARTER, Severity};
use rungstone_core::prelude::*;
use rungstone_map::{Findings, Map, release_of};
use valence::prelude::{BlockPos, ChunkPos};

use crate::config::{FILE, WorldConfig};
use crate::map_spawn;
use crate::terrain::HEIGHTS;

/// How many of a file's damaged chunks are named one by one.
const MAX_NAMED: usize = 8;

/// What is in a map, and what is wrong with it.
#[derive(Default)]
pub struct MapReport {
    pub lines: Vec<String>,
    pub problems: Vec<Problem>,
}

/// The report is empty for the starter world. `on_chunk` is told how many chunks there are in all,
/// each time that one has been read.
pub fn check_map(world: &World, on_chunk: &(dyn Fn(u64) + Sync)) -> MapReport {
    let config = world.config::<WorldConfig>();
    let name = &config.base.name;
    let path = world.resource::<Folder>().root().join(name);
    if name == STARTER || Map::check_path(&path).is_err() {
        return MapReport::default();
    }
    let mut findings = Findings::default();
    let replacements = config.base.replacements.clone();
    let map = Map::open(&path, replacements, Default::default(), &mut findings);
    map.survey(&mut findings, on_chunk);
    map.spawn(&mut findings);

    let mut problems = damage(name, &findings);
    let warning = |cause| Problem::with_file(Severity::Warning, name.clone(), cause);
    if findings.out_of_reach > 0 {
        problems.push(warning(format!(
            "{} blocks lie outside the heights from {} to {}, and are left out",
            findings.out_of_reach,
            HEIGHTS.start,
            HEIGHTS.end - 1
        )));
    }
    if findings.versions.is_empty() {
        problems.push(warning(
            "has nothing to show, so the world is empty".to_owned(),
        ));
    } else {
        problems.extend(spawn_problem(&config, &map));
    }
    MapReport {
        lines: describe(name, &map, &findings),
        problems,
    }
}

fn describe(name: &str, map: &Map, findings: &Findings) -> Vec<String> {
    let mut lines = vec![format!("the map `{name}`:")];
    for (&version, &count) in &findings.versions {
        let what = match map.is_world_folder() {
            true => counted(count, "chunk"),
            false => "a schematic".to_owned(),
        };
        let release = release_of(version);
        lines.push(match version {
            0 => format!("  {what} saved by {release}"),
            _ => format!("  {what} saved by {release} (data version {version})"),
        });
    }
    if findings.unfinished > 0 {
        let chunks = counted(findings.unfinished, "half-generated chunk");
        lines.push(format!("  {chunks}, not shown"));
    }
    for (saved, stand_in) in &findings.stand_ins {
        let blocks = counted(stand_in.count, "block");
        let shown = stand_in.block.to_str();
        lines.push(format!("  {saved}: {blocks}, shown as {shown}"));
    }
    if !findings.stand_ins.is_empty() {
        lines.push(format!(
            "  To show other blocks for those, set `replace` in {FILE}."
        ));
    }
    lines
}

fn counted(count: u64, thing: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {thing}{plural}")
}

/// One problem for each damaged file.
fn damage(name: &str, findings: &Findings) -> Vec<Problem> {
    let problem = |(file, causes): (&String, &Vec<String>)| {
        let mut cause = "is damaged, and what cannot be read is left empty".to_owned();
        for one in causes.iter().take(MAX_NAMED) {
            cause += &format!("\n  {one}");
        }
        if causes.len() > MAX_NAMED {
            cause += &format!("\n  and {} more", causes.len() - MAX_NAMED);
        }
        let path = format!("{name}/{file}").trim_end_matches('/').to_owned();
        Problem::with_file(Severity::Warning, path, cause)
    };
    findings.damage.iter().map(problem).collect()
}

/// It goes by the files alone. What `/setspawn` and players have changed is in the database.
fn spawn_problem(config: &WorldConfig, map: &Map) -> Option<Problem> {
    let read = |at| {
        let chunk = map.chunk(at, &mut Findings::default());
        Arc::new(chunk.unwrap_or_default().blocks)
    };
    let (file, cause) = if let Some(spawn) = config.spawn {
        let fault = map_spawn::judge(spawn, &read(ChunkPos::from_block_pos(spawn)))?;
        (
            FILE,
            format!("{fault}; change `spawn`, unless /setspawn has moved it"),
        )
    } else {
        let (instead, fault) = map_spawn::find(map, &mut Findings::default(), read);
        let BlockPos { x, y, z } = instead.block;
        let cause = format!(
            "{}, so players start at {x},{y},{z} until /setspawn moves it",
            fault?
        );
        (config.base.name.as_str(), cause)
    };
    Some(Problem::with_file(
        Severity::Warning,
        file.to_owned(),
        cause,
    ))
}
