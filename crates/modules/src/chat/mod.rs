//! Chat, private messages, mutes, and the tab list.

mod commands;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{ChatEvent, JoinEvent, PlayerSecondEvent, QuitEvent};
use rungstone_core::view::outbox;
use rungstone_core::view::output::{Output, To};

pub(crate) struct ChatPlugin;

impl Plugin for ChatPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("chat")
            .add_config::<Formats>()
            .add_commands(commands::all())
            .add_chat_check(commands::check_mute)
            .on(chat)
            .on(|world, &JoinEvent(player)| {
                notice("chat.joined")
                    .about(player)
                    .send(world, To::Everyone)
            })
            .on(|world, &QuitEvent(player)| {
                notice("chat.left").about(player).send(world, To::Everyone)
            })
            .on(|world, &JoinEvent(player)| draw_tab_list(world, player))
            .on(|world, &PlayerSecondEvent(player)| draw_tab_list(world, player));
    }
}

#[derive(Default)]
struct Formats {
    chat: Template,
    header: Lines,
    footer: Lines,
    name: Lines,
}

impl Config for Formats {
    fn load(loader: &Loader) -> Self {
        loader.read(
            "modules/chat/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let (chat, tab) = (file.get("format").or_default::<Template>(), file.get("tab"));
                if !chat.holes().any(|hole| hole == "message") {
                    file.get("format").error("must hold %message%");
                }
                let [header, footer, name] =
                    ["header", "footer", "name"].map(|it| tab.get(it).or_default());
                Self {
                    chat,
                    header,
                    footer,
                    name,
                }
            },
        )
    }
}

fn chat(world: &mut World, &ChatEvent { player, ref text }: &ChatEvent) {
    let tokens = Tokens::new().with("message", text);
    let line = world
        .config::<Formats>()
        .chat
        .render(world, Some(player), &tokens);
    outbox::send(world, To::Everyone, Output::Chat(line));
}

fn draw_tab_list(world: &mut World, player: Player) {
    let Formats {
        header,
        footer,
        name,
        ..
    } = &*world.config::<Formats>();
    let [header, footer, name] =
        [header, footer, name].map(|lines| lines.render(world, Some(player), &Tokens::new()));
    outbox::send(
        world,
        player,
        Output::TabList {
            header,
            footer,
            name,
        },
    );
}
