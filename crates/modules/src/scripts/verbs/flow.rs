//! Commands, branches, waits and cutscenes.

use std::time::Duration;

use rungstone_core::commands::{CommandLine, args};
use rungstone_core::config::Severity;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    Arguments, Chain, Cue, Fault, Flow, LONGEST_WAIT, Performed, verb,
};
use rungstone_core::text::condition::Condition;

use super::speech;
use crate::scripts::arguments::parse_within;
use crate::scripts::config::{self, CHAINS, CUTSCENES};
use crate::scripts::room;

const SECONDS: Arg<Duration> = Arg::new("seconds", |_, text| {
    let text = text.strip_suffix('s').unwrap_or(text);
    parse_within(text, 0.0, LONGEST_WAIT.as_secs_f64()).map(Duration::from_secs_f64)
});
/// `say` is the only thing that `WAITFOR` can wait for.
const AWAITED: Arg<()> = Arg::new("say", |_, text| args::choice(text, &[("say", ())]));

pub(super) fn register(app: &mut App) {
    app.add_verbs([
        verb(
            "COMMAND:<command...>",
            "Runs a command as the console",
            run_command,
        )
        .check(check_command)
        .runs_command()
        .changes(),
        verb(
            "IF:<condition...>|<chain>",
            "GOTOBLOCK if a comparison holds",
            branch,
        )
        .check(check_branch)
        .changes()
        .gates(),
        verb(
            "GOTOBLOCK:<chain>",
            "Ends this chain and starts a named one",
            go_to,
        )
        .check(check_chain)
        .changes(),
        verb(
            "WAIT:<seconds>",
            "Holds the rest of the chain, for up to 60 seconds",
            wait,
        )
        .arg(SECONDS),
        verb(
            "WAITFOR:<say>",
            "Holds it until the line being said is over",
            wait_for_line,
        )
        .arg(AWAITED),
        verb(
            "CUTSCENE:<cutscene>",
            "Plays a cutscene, then goes on",
            play_cutscene,
        )
        .check(check_cutscene)
        .lasts(),
        verb(
            "PLAYSCENE:<cutscene>",
            "The same as CUTSCENE",
            play_cutscene,
        )
        .check(check_cutscene)
        .lasts(),
    ]);
}

fn check_command(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    match command_line(arguments).check(world) {
        Ok(()) => Ok(()),
        Err((Severity::Warning, cause)) => Err(Fault::Dangling(cause)),
        Err((Severity::Error, cause)) => Err(Fault::Wrong(cause)),
    }
}

fn run_command(world: &mut World, cue: &Cue) -> Performed {
    command_line(cue).run(world, cue.player, cue.tokens, cue.reason);
    Ok(Flow::Next)
}

fn command_line(arguments: &Arguments) -> CommandLine {
    CommandLine::new(arguments.written("command"), false, None)
}

fn check_branch(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    parse_condition(arguments)?;
    check_chain(world, arguments)
}

fn branch(world: &mut World, cue: &Cue) -> Performed {
    if parse_condition(cue)?.holds(world, Some(cue.player), cue.tokens) {
        go_to(world, cue)
    } else {
        Ok(Flow::Next)
    }
}

fn parse_condition(arguments: &Arguments) -> Result<Condition, Notice> {
    Condition::parse(arguments.written("condition"))
        .map_err(|cause| notice("scripts.fault.condition").with("cause", cause))
}

fn check_chain(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    config::check_id(world, CHAINS, arguments.text("chain"))?;
    Ok(())
}

fn go_to(world: &mut World, cue: &Cue) -> Performed {
    let chain = room::find_for_cue(world, cue, CHAINS, cue.text("chain"))?;
    Ok(Flow::Goto(Chain::clone(&chain)))
}

fn wait(_: &mut World, cue: &Cue) -> Performed {
    Ok(Flow::Wait(cue.get(&SECONDS)?))
}

fn wait_for_line(world: &mut World, cue: &Cue) -> Performed {
    match speech::line_time_left(world, cue.player) {
        Some(left) => Ok(Flow::Wait(left)),
        None => Ok(Flow::Next),
    }
}

fn check_cutscene(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    config::check_id(world, CUTSCENES, arguments.text("cutscene"))?;
    Ok(())
}

fn play_cutscene(world: &mut World, cue: &Cue) -> Performed {
    let cutscene = room::find_for_cue(world, cue, CUTSCENES, cue.text("cutscene"))?;
    Ok(Flow::Play(Chain::clone(&cutscene)))
}
