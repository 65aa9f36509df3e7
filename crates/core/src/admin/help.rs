//! `/help`: the commands that the sender may run, or how to type one.

use bevy_ecs::world::World;

use crate::commands::{self, Call, Outcome};
use crate::runtime::manifest::Manifest;
use crate::text::Template;
use crate::text::messages::notice;

pub(super) fn help(world: &mut World, call: &Call) -> Outcome {
    let name = call.text("command").trim_start_matches('/');
    if !name.is_empty() {
        call.reply(world, commands::usage(world, call.sender, &[name]));
        return Ok(());
    }
    call.reply(world, notice("core.help.header"));
    for name in commands::available(world, call.sender) {
        let entry = world.resource::<Manifest>().commands.get(name);
        let description = entry.map_or("", |entry| &entry.description);
        let description = Template::translated(description, world).fixed();
        let line = notice("core.help.line")
            .with("command", name)
            .with("description", description);
        call.reply(world, line);
    }
    Ok(())
}
