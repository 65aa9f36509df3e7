//! `/help`: the commands that the sender may run, or how to type one.

use bevy_ecs::world::World;

use crate::commands::{self, Call, Outcome};
use crate::text::Template;
use crate::text::messages::notice;

/// With its header and footer, a page fills an open chat box. Without a number, all is listed.
const LINES_PER_PAGE: usize = 18;

pub(super) fn help(world: &mut World, call: &Call) -> Outcome {
    let typed = call.text("command").trim_start_matches('/');
    let page = typed.parse::<usize>().ok();
    if !typed.is_empty() && page.is_none() {
        call.reply(world, commands::usage(world, call.sender, &[typed]));
        return Ok(());
    }
    let names = commands::available(world, call.sender);
    let size = page.map_or(usize::MAX, |_| LINES_PER_PAGE);
    let pages = names.len().div_ceil(size).max(1);
    let page = page.unwrap_or(1).clamp(1, pages);

    call.reply(world, notice("core.help.header"));
    for &name in names.chunks(size).nth(page - 1).unwrap_or_default() {
        let (description, _) = commands::about(world, name);
        let description = Template::translated(&description, world).fixed();
        let line = notice("core.help.line")
            .with("command", name)
            .with("description", description);
        call.reply(world, line);
    }
    if page < pages {
        let footer = notice("core.help.more").with("page", page);
        call.reply(world, footer.with("pages", pages).with("next", page + 1));
    }
    Ok(())
}
