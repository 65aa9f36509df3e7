//! Running a command, wherever its target is.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::call::{Author, Call, Outcome, Sender};
use super::form::{Form, IfAbsent};
use super::select::{bind, joined, select, split};
use super::seniority::Seniority;
use super::staff;
use super::usage::usage;
use crate::access::{permissions, visibility};
use crate::config::Configs;
use crate::runtime::settings::Settings;
use crate::runtime::{action, profiler};
use crate::saving::inbox::{self, InboxMessage};
use crate::saving::{self, PlayerRef, PostOutcome, profiles};
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Template};
use crate::view::outbox;
use crate::view::output::To;

/// Runs a line that was typed, with or without its `/`.
pub fn run(world: &mut World, sender: Sender, line: &str) {
    let line = line.trim();
    let line = line.strip_prefix('/').unwrap_or(line);
    let (starts, words): (Vec<_>, Vec<_>) = split(line).into_iter().unzip();
    if words.is_empty() {
        return;
    }
    action::run(world, |world| {
        let rest = |index: usize| rest_of_line(world, sender, &line[starts[index]..]);
        let bound = select_and_bind(world, sender, &words, rest);
        let outcome = bound.and_then(|(form, call)| run_on_targets(world, &form, call, &words));
        if let Err(refusal) = outcome {
            sender.refuse(world, refusal);
        }
    });
}

/// The text as it was typed, and as it is shown. Only a console may use colours.
fn rest_of_line(world: &World, sender: Sender, text: &str) -> (String, Styled) {
    let message = match sender {
        Sender::Console | Sender::Remote(_) => Template::new(text, world).fixed(),
        _ => text.into(),
    };
    (text.to_owned(), message)
}

fn select_and_bind(
    world: &World,
    sender: Sender,
    words: &[&str],
    rest: impl Fn(usize) -> (String, Styled),
) -> Result<(Arc<Form>, Call), Notice> {
    let form = select(world, sender, words)?;
    match bind(world, sender, &form, words, rest) {
        Ok(call) => Ok((form, call)),
        Err(cause) => Err(with_usage(world, sender, words, &cause)),
    }
}

/// As [`run`], but the sender always gets a reply, if only an empty one, when the command is done.
pub fn run_remote(world: &mut World, id: i64, line: &str) {
    action::run(world, |world| {
        run_and_finish(world, Sender::Remote(id), |world| {
            run(world, Sender::Remote(id), line)
        });
    });
}

/// How many commands have put off their reply for something other than the store.
#[derive(Resource, Default)]
pub(super) struct LateReplies(usize);

/// Says that the running command is not done, and will reply in a later tick.
pub fn reply_later(world: &mut World) {
    world.resource_mut::<LateReplies>().0 += 1;
}

/// A command that waits for the store or for the files replies when it has its answer.
fn run_and_finish(world: &mut World, sender: Sender, command: impl FnOnce(&mut World)) {
    let awaited = |world: &World| saving::awaited(world) + world.resource::<LateReplies>().0;
    let before = awaited(world);
    command(world);
    // One that has confirmed something is done, whatever else it has set going.
    if awaited(world) == before || outbox::is_confirming(world) {
        sender.finish(world);
    }
}

fn with_usage(world: &World, sender: Sender, words: &[&str], cause: &Notice) -> Notice {
    let usage: Styled = usage(world, sender, words).bare(world);
    notice("core.command.mistake")
        .with("cause", cause.bare(world))
        .with("usage", usage)
}

/// Finds the target and runs the command on them: now, or when the store has answered.
pub(super) fn run_on_targets(
    world: &mut World,
    form: &Arc<Form>,
    call: Call,
    words: &[&str],
) -> Outcome {
    staff::record(world, form, call.sender, words);
    let typed = call.text("player").to_owned();
    let targets = match typed.as_str() {
        _ if typed.is_empty() || call.target.is_some() => return execute(world, form, &call),
        "@s" | "@p" => vec![call.sender()?],
        "@a" => match call.sender {
            Sender::Player(player) if !permissions::has(world, player, "rungstone.selectors") => {
                return Err(notice("core.command.denied"));
            }
            _ => player::online(world).to_vec(),
        },
        name => match player::find_online(world, &PlayerRef::from(name)) {
            Some(player)
                if form.if_absent == IfAbsent::Refuse
                    && !visibility::can_see(world, call.sender.typist(), player) =>
            {
                Vec::new()
            }
            Some(player)
                if form.if_absent != IfAbsent::Post || !inbox::is_expected(world, player) =>
            {
                vec![player]
            }
            _ => return run_on_absent(world, form, call, typed, words),
        },
    };
    if targets.is_empty() {
        return Err(notice("core.player.offline").with("name", typed));
    }
    for target in targets {
        let mut call = call.clone();
        call.target = Some(target);
        execute_or_refuse(world, form, &call);
    }
    Ok(())
}

fn run_on_absent(
    world: &mut World,
    form: &Arc<Form>,
    call: Call,
    typed: String,
    words: &[&str],
) -> Outcome {
    let who = PlayerRef::from(typed.as_str());
    let sender = call.sender;
    let unknown = notice("core.player.unknown").with("name", &typed);
    if matches!(who, PlayerRef::Name(_)) && !player::is_valid_name(&typed) {
        return Err(unknown);
    }
    match form.if_absent {
        IfAbsent::Refuse => Err(notice("core.player.offline").with("name", typed)),
        IfAbsent::Peek => {
            let form = form.clone();
            saving::peek(world, who, move |world, target| match target {
                _ if matches!(sender, Sender::Player(player) if !player.is_online(world)) => {}
                Some(_) => run_and_finish(world, sender, |world| {
                    execute_or_refuse(world, &form, &Call { target, ..call })
                }),
                None => sender.refuse(world, unknown),
            })
        }
        IfAbsent::Post => {
            refuse_if_stalled(world, sender)?;
            let words = [form.name()].into_iter().chain(words[1..].iter().copied());
            let words = words.map(str::to_owned).collect();
            let by = Author::of(world, sender);
            let waits = world.config::<Settings>().hold_for_unknown_players
                && !matches!(sender, Sender::Player(_));
            let body = ForwardedCommand {
                words,
                by,
                seniority: call.seniority,
            };
            inbox::post(world, who, &body, waits, move |world, posted| {
                match posted {
                    // The command replies for itself when its inbox entry is applied.
                    PostOutcome::Here => {}
                    PostOutcome::Forwarded => {
                        sender.reply(world, notice("core.player.forwarded").with("name", typed))
                    }
                    PostOutcome::Waiting => {
                        sender.reply(world, notice("core.player.held").with("name", typed))
                    }
                    PostOutcome::Unknown => sender.refuse(world, unknown),
                }
            });
            Ok(())
        }
    }
}

/// A script is part of an action that has already been accepted, so it cannot be refused.
fn refuse_if_stalled(world: &World, sender: Sender) -> Outcome {
    if matches!(sender, Sender::Script(_)) {
        Ok(())
    } else {
        saving::refuse_if_stalled(world)
    }
}

fn execute(world: &mut World, form: &Form, call: &Call) -> Outcome {
    if let Some(target) = call.target {
        profiles::check_readable(world, target)?;
    }
    staff::check_seniority(world, form, call)?;
    let handle = |world: &mut World| {
        let outcome = profiler::measure(world, form.module, |world| (form.handler)(world, call));
        outcome.map_err(|refusal| call.target.into_iter().fold(refusal, Notice::about))
    };
    if !form.is_stored {
        // What it reads of its target may not be stored yet.
        if let Some((reader, target)) = call.sender.reader().zip(call.target)
            && form.if_absent == IfAbsent::Peek
        {
            outbox::wait_for(world, reader, target);
        }
        return handle(world);
    }
    refuse_if_stalled(world, call.sender)?;
    handle(world)?;
    outbox::confirm(world, call.player().map_or(To::Console, To::from));
    Ok(())
}

fn execute_or_refuse(world: &mut World, form: &Form, call: &Call) {
    if let Err(refusal) = execute(world, form, call) {
        call.sender.refuse(world, refusal);
    }
}

/// A command on its way to its target's inbox. Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
pub(crate) struct ForwardedCommand {
    pub(crate) words: Vec<String>,
    by: Author,
    /// That of a player who typed it, who may have left by the time that it runs.
    #[serde(rename = "standing", default, skip_serializing_if = "Option::is_none")]
    seniority: Option<Seniority>,
}

impl InboxMessage for ForwardedCommand {
    const KIND: &'static str = "command";

    fn apply(self, world: &mut World, player: Player) -> Outcome {
        run_forwarded(world, player, &self.words, &self.by, self.seniority)
    }
}

fn run_forwarded(
    world: &mut World,
    player: Player,
    words: &[String],
    by: &Author,
    seniority: Option<Seniority>,
) -> Outcome {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let sender = by.sender(world);
    // It was understood when it was sent, so the files have changed if it is not now.
    let bound = select(world, Sender::Console, &words).and_then(|form| {
        let call = bind(world, sender, &form, &words, |at| joined(&words, at))?;
        Ok((call, form))
    });
    let outcome = bound.map_err(Notice::until_fixed).and_then(|(call, form)| {
        let mut call = Call {
            target: Some(player),
            seniority,
            ..call
        };
        if let Author::Player(name) = by {
            call.reason = format!("/{} by {name}", form.name());
        }
        execute(world, &form, &call)
    });
    match outcome {
        Err(cause) if cause.lasts_until_fixed() => {
            sender.reply(
                world,
                notice("core.inbox.kept").with("cause", cause.bare(world)),
            );
            return Err(cause);
        }
        Err(refusal) => sender.refuse(world, refusal),
        Ok(()) => sender.finish(world),
    }
    Ok(())
}
