//! The lines at the right of each player's screen.

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::text::redrawing;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

const IS_HIDDEN: &str = "sidebar.hidden";
/// As many as the client draws.
const MAX_LINES: usize = 15;

const FILE: &[Key] = &[
    Key::new("title", Kind::Text, "The heading of the sidebar."),
    Key::new(
        "lines",
        Kind::LINES,
        "Up to 15 lines. An empty list hides the sidebar for everyone.",
    ),
];

pub(crate) struct SidebarPlugin;

impl Plugin for SidebarPlugin {
    fn build(&self, app: &mut App) {
        app.add_config::<Sidebar>()
            .add_commands([command("sidebar", toggle)])
            .on(|world, &JoinEvent(player)| draw(world, player))
            .on(|world, &PlayerSecondEvent(player)| refresh(world, player));
    }
}

#[derive(Default)]
struct Sidebar {
    title: Template,
    lines: Lines,
}

impl Config for Sidebar {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/sidebar/config.yml", FILE, |file| {
            if file.get("lines").list().len() > MAX_LINES {
                file.get("lines")
                    .warn(format!("only the first {MAX_LINES} lines can be shown"));
            }
            Self {
                title: file.get("title").or_default(),
                lines: file.get("lines").or_default(),
            }
        })
    }
}

fn toggle(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let was_hidden = player.remove(world, IS_HIDDEN);
    if !was_hidden {
        player.set(world, IS_HIDDEN, 1);
    }
    draw(world, player);
    Ok(())
}

fn draw(world: &mut World, player: Player) {
    redrawing::forget::<Sidebar>(world, player);
    refresh(world, player);
}

fn refresh(world: &mut World, player: Player) {
    let sidebar = world.config::<Sidebar>();
    let holes = sidebar.title.holes().chain(sidebar.lines.holes());
    if !redrawing::is_due(world, player, &sidebar, holes) {
        return;
    }
    let tokens = Tokens::new();
    let title = sidebar.title.render(world, Some(player), &tokens);
    let mut lines = sidebar.lines.render(world, Some(player), &tokens).lines();
    if player.has(world, IS_HIDDEN) || sidebar.lines.is_empty() {
        lines.clear();
    }
    lines.truncate(MAX_LINES);
    outbox::send(world, player, Output::Sidebar { title, lines });
}
