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
use crate::scripts::arguments::within;
use crate::scripts::library::{CHAINS, CUTSCENES};

const SECONDS: Arg<Duration> = Arg::new("seconds", |_, text| {
    let text = text.strip_suffix('s').unwrap_or(text);
    within(text, 0.0, LONGEST_WAIT.as_secs_f64()).map(Duration::from_secs_f64)
});
const AWAITED: Arg<()> = Arg::new("say", |_, text| args::choice(text, &[("say", ())]));

pub(super) fn add(app: &mut App) {
    let cutscene = |pattern, description| {
        verb(pattern, description, play)
            .check(|world, it| Ok(CUTSCENES.check(world, it.text("cutscene"))?))
            .lasts()
    };
    app.add_verbs([
        verb("COMMAND:<command...>", "Runs a command as the console", run)
            .check(check_command)
            .runs_command()
            .changes(),
        verb(
            "IF:<condition...>|<chain>",
            "GOTOBLOCK if a comparison holds",
            branch,
        )
        .check(|world, it| {
            condition(it)?;
            Ok(CHAINS.check(world, it.text("chain"))?)
        })
        .changes()
        .gates(),
        verb(
            "GOTOBLOCK:<chain>",
            "Ends this chain and starts a named one",
            jump,
        )
        .check(|world, it| Ok(CHAINS.check(world, it.text("chain"))?))
        .changes(),
        verb(
            "WAIT:<seconds>",
            "Holds the rest of the chain, for up to 60 seconds",
            |_, cue| cue.get(&SECONDS).map(Flow::Wait),
        )
        .arg(SECONDS),
        verb(
            "WAITFOR:<say>",
            "Holds it until the line being said is over",
            |world, cue| Ok(speech::time_left(world, cue.player).map_or(Flow::Next, Flow::Wait)),
        )
        .arg(AWAITED),
        cutscene("CUTSCENE:<cutscene>", "Plays a cutscene, then goes on"),
        cutscene("PLAYSCENE:<cutscene>", "The same as CUTSCENE"),
    ]);
}

fn line(arguments: &Arguments) -> CommandLine {
    CommandLine::new(arguments.written("command"), false, None)
}

fn check_command(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    line(arguments)
        .check(world)
        .map_err(|(severity, cause)| match severity {
            Severity::Warning => Fault::Dangling(cause),
            Severity::Error => Fault::Wrong(cause),
        })
}

fn run(world: &mut World, cue: &Cue) -> Performed {
    line(cue).run(world, cue.player, cue.tokens, cue.reason);
    Ok(Flow::Next)
}

fn condition(arguments: &Arguments) -> Result<Condition, Notice> {
    Condition::parse(arguments.written("condition"))
        .map_err(|cause| notice("scripts.fault.condition").with("cause", cause))
}

fn branch(world: &mut World, cue: &Cue) -> Performed {
    if condition(cue)?.holds(world, Some(cue.player), cue.tokens) {
        jump(world, cue)
    } else {
        Ok(Flow::Next)
    }
}

fn jump(world: &mut World, cue: &Cue) -> Performed {
    Ok(Flow::Goto(Chain::clone(&*CHAINS.for_cue(
        world,
        cue,
        cue.text("chain"),
    )?)))
}

fn play(world: &mut World, cue: &Cue) -> Performed {
    Ok(Flow::Play(Chain::clone(&*CUTSCENES.for_cue(
        world,
        cue,
        cue.text("cutscene"),
    )?)))
}
