//! `/script run` and `/script list`.

use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Chain};

/// A chain, with the warnings that parsing it gave.
const TOKENS: Arg<(Chain, Vec<Notice>)> = Arg::new("tokens", Chain::parse).one_of(verb_names);

pub(super) fn all() -> [Form; 2] {
    [
        command("script run <player> <tokens...>", run)
            .arg(TOKENS)
            .verbatim()
            .changes(),
        command("script list", list),
    ]
}

fn verb_names(world: &World) -> Vec<String> {
    script::verbs(world)
        .filter_map(|verb| verb.pattern.split(':').next())
        .map(str::to_owned)
        .collect()
}

fn run(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let (chain, warnings) = call.get(&TOKENS)?;
    chain.check(world)?;

    for warning in warnings {
        call.reply(world, warning);
    }
    chain.run(world, player, &call.reason, call.tokens.clone());
    call.reply(world, notice("scripts.started"));
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let verbs: Vec<_> = script::verbs(world)
        .map(|verb| (verb.pattern, verb.description))
        .collect();
    for (pattern, description) in verbs {
        let line = notice("scripts.verb")
            .with("verb", pattern)
            .with("description", description);
        call.reply(world, line);
    }
    Ok(())
}
