use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Chain};

const TOKENS: Arg<(Chain, Vec<Notice>)> = Arg::new("tokens", Chain::parse).one_of(|world| {
    script::verbs(world)
        .filter_map(|it| it.pattern.split(':').next())
        .map(str::to_owned)
        .collect()
});

pub(super) fn all() -> [Form; 2] {
    [
        command("script run <player> <tokens...>", run)
            .arg(TOKENS)
            .verbatim()
            .changes(),
        command("script list", list),
    ]
}

fn run(world: &mut World, call: &Call) -> Outcome {
    let (player, (chain, warnings)) = (call.player()?, call.get(&TOKENS)?);
    chain.check(world)?;
    warnings
        .into_iter()
        .for_each(|warning| call.reply(world, warning));
    chain.run(world, player, &call.reason, call.tokens.clone());
    call.reply(world, notice("scripts.started"));
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let verbs: Vec<_> = script::verbs(world)
        .map(|it| (it.pattern, it.description))
        .collect();
    for (pattern, description) in verbs {
        call.reply(
            world,
            notice("scripts.verb")
                .with("verb", pattern)
                .with("description", description),
        );
    }
    Ok(())
}
