//! The command tree and completions.

use rungstone_core::commands::{self, CommandNode, CommandNodeKind};
use rungstone_core::runtime::events::ReloadEvent;
use rungstone_core::state::events::PermissionsEvent;
use rungstone_core::state::player::{self, Player};
use valence::prelude::*;
use valence::protocol::packets::play::command_suggestions_s2c::CommandSuggestionsMatch;
use valence::protocol::packets::play::command_tree_s2c::{
    Node, NodeData, Parser, StringArg, Suggestion,
};
use valence::protocol::packets::play::{CommandSuggestionsS2c, CommandTreeS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::clients::{PlayerLink, client_of, with_client};

/// Marks a client whose command tree must be sent, because it is new or its permissions
/// changed.
#[derive(Component, Default)]
pub(crate) struct NeedsTree;

pub(crate) fn on_permissions(world: &mut World, &PermissionsEvent(player): &PermissionsEvent) {
    if let Some(client) = client_of(world, player) {
        world.entity_mut(client).insert(NeedsTree);
    }
}

/// The owner's own commands may have changed.
pub(crate) fn on_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        on_permissions(world, &PermissionsEvent(player));
    }
}

pub(crate) fn send_trees(
    world: &mut World,
    due: &mut QueryState<(Entity, &PlayerLink), With<NeedsTree>>,
) {
    let due: Vec<_> = due
        .iter(world)
        .map(|(client, link)| (client, link.0))
        .collect();
    for (client, player) in due {
        world.entity_mut(client).remove::<NeedsTree>();
        let tree = commands::tree(world, player);
        let mut nodes = Vec::new();
        let root_index = flatten(NodeData::Root, false, &tree, &mut nodes);
        let packet = CommandTreeS2c {
            commands: nodes,
            root_index,
        };
        with_client(world, player, |client| client.write_packet(&packet));
    }
}

/// Adds a node and all below it to `nodes`, as the packet lists them. Returns the node's index.
fn flatten<'a>(
    data: NodeData<'a>,
    executable: bool,
    children: &'a [CommandNode],
    nodes: &mut Vec<Node<'a>>,
) -> VarInt {
    // The client cancels a request when it makes another, so only one of several siblings may ask.
    let mut asks = Some(Suggestion::AskServer);
    let child = |branch: &'a CommandNode| {
        let name = branch.name.as_str();
        let mut argument = |parser| NodeData::Argument {
            name,
            parser,
            suggestion: asks.take(),
        };
        let data = match branch.kind {
            CommandNodeKind::Literal => NodeData::Literal { name },
            // Of the client's parsers, this one takes any word, with its `:`, `,` or `~`.
            CommandNodeKind::Word => argument(Parser::GameProfile),
            CommandNodeKind::Rest => argument(Parser::String(StringArg::GreedyPhrase)),
        };
        flatten(data, branch.is_complete, &branch.children, nodes)
    };
    let children = children.iter().map(child).collect();
    nodes.push(Node {
        children,
        data,
        executable,
        redirect_node: None,
    });
    VarInt(nodes.len() as i32 - 1)
}

pub(crate) fn suggest(world: &mut World, player: Player, id: VarInt, line: &str) {
    let offers = commands::complete(world, commands::Sender::Player(player), line);
    let word_start = line
        .rfind(' ')
        .map_or(usize::from(line.starts_with('/')), |space| space + 1);
    let utf16_length = |text: &str| VarInt(text.encode_utf16().count() as i32);
    let start = utf16_length(&line[..word_start]);
    let length = utf16_length(&line[word_start..]);
    let matches = offers
        .iter()
        .map(|offer| CommandSuggestionsMatch {
            suggested_match: offer,
            tooltip: None,
        })
        .collect();
    let packet = CommandSuggestionsS2c {
        id,
        start,
        length,
        matches,
    };
    with_client(world, player, |client| client.write_packet(&packet));
}
