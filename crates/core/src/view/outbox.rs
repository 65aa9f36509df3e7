//! What players are shown. The outputs of an action that confirms something wait here until the
//! checkpoint that holds its changes has been committed.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::output::{Output, To};
use super::overrides::ClientOverride;
use super::props::Prop;
use crate::model::text::Styled;
use crate::runtime::action;
use crate::state::player::Player;

/// The outputs that may be shown now, and those that wait for a checkpoint.
#[derive(Resource, Default)]
pub struct Outbox {
    ready: Vec<(To, Output)>,
    /// Each with the checkpoint that it waits for, in order.
    held: VecDeque<(u64, To, Output)>,
    /// The last checkpoint that each recipient waits for.
    waiting: FxHashMap<To, u64>,
    /// What the running action has sent.
    action: ActionOutput,
    /// Keeps a line for a player who is away. False if they can be told now.
    pub(crate) keep_if_away: Option<fn(&mut World, Player, &Styled) -> bool>,
    /// The checkpoint that will carry what changes now.
    open: u64,
    /// The store has been silent for so long that nothing of value may move.
    pub(crate) is_stalled: bool,
    /// The next checkpoint should be sent without waiting for the heartbeat.
    pub(crate) is_urgent: bool,
}

#[derive(Default)]
struct ActionOutput {
    messages: Vec<Message>,
    confirms: bool,
}

struct Message {
    to: To,
    output: Output,
    /// It says why something was not done, so during a stall it passes what is held.
    is_refusal: bool,
}

impl Outbox {
    /// What may be shown now.
    pub fn take(&mut self) -> Vec<(To, Output)> {
        std::mem::take(&mut self.ready)
    }

    fn post(&mut self, message: Message, confirms: bool) {
        let checkpoint = if confirms {
            Some(self.open)
        } else {
            self.place_in_queue(&message)
        };
        let Message { to, output, .. } = message;
        match checkpoint {
            Some(checkpoint) => {
                self.waiting.insert(to, checkpoint);
                let at = self
                    .held
                    .partition_point(|(earlier, ..)| *earlier <= checkpoint);
                self.held.insert(at, (checkpoint, to, output));
            }
            None => self.ready.push((to, output)),
        }
    }

    /// The checkpoint behind which a message that confirms nothing itself must wait.
    fn place_in_queue(&self, message: &Message) -> Option<u64> {
        if matches!(message.output, Output::Kick(_)) || (message.is_refusal && self.is_stalled) {
            return None;
        }
        // Chat does not wait for a broadcast that is held.
        if message.to == To::Everyone {
            return None;
        }
        self.waiting.get(&message.to).copied()
    }

    /// Closes the open checkpoint, so that later changes belong to the next.
    pub(crate) fn seal(&mut self) {
        self.open += 1;
        self.is_urgent = false;
    }

    /// Lets out what waited for the checkpoint last sealed, which has now been committed.
    pub(crate) fn release(&mut self) {
        let count = self
            .held
            .partition_point(|(checkpoint, ..)| *checkpoint < self.open);
        self.ready
            .extend(self.held.drain(..count).map(|(_, to, output)| (to, output)));
        self.waiting
            .retain(|_, checkpoint| *checkpoint == self.open);
    }
}

/// Shows something, after whatever its recipient is already waiting for.
pub fn send(world: &mut World, to: impl Into<To>, output: Output) {
    enqueue(world, to.into(), output, false);
}

/// Says why something was not done. While the store is away, nothing else passes what is held.
pub fn send_refusal(world: &mut World, to: impl Into<To>, output: Output) {
    enqueue(world, to.into(), output, true);
}

/// Shows a group of props, in place of what it held. No props removes the group.
pub fn show_props(world: &mut World, player: Player, group: &'static str, props: Vec<Prop>) {
    send(world, player, Output::Props { group, props });
}

/// Changes how the world looks to one player.
pub fn send_override(world: &mut World, player: Player, change: ClientOverride) {
    send(world, player, Output::Override(change));
}

fn enqueue(world: &mut World, to: To, output: Output, is_refusal: bool) {
    let is_in_action = action::is_running(world);
    let mut outbox = world.resource_mut::<Outbox>();
    let message = Message {
        to,
        output,
        is_refusal,
    };
    if is_in_action {
        outbox.action.messages.push(message);
    } else {
        outbox.post(message, false);
    }
}

/// If any part of the action called [`confirm`], all that it sent is held.
pub(super) fn finish_action(world: &mut World) {
    let mut outbox = world.resource_mut::<Outbox>();
    let ActionOutput { messages, confirms } = std::mem::take(&mut outbox.action);
    let keep_if_away = outbox.keep_if_away.filter(|_| confirms);
    for message in messages {
        if let Some(keep_if_away) = keep_if_away
            && let (To::Player(player), Output::Chat(line)) = (message.to, &message.output)
            && keep_if_away(world, player, line)
        {
            continue;
        }
        world.resource_mut::<Outbox>().post(message, confirms);
    }
}

/// Says that the running action must be stored before anyone learns of it. Until then `whose`
/// inventory, menu and sidebar are not redrawn either.
pub fn confirm(world: &mut World, whose: impl Into<To>) {
    let is_in_action = action::is_running(world);
    let outbox = world.resource_mut::<Outbox>().into_inner();
    outbox.is_urgent = true;
    outbox.waiting.insert(whose.into(), outbox.open);
    outbox.action.confirms |= is_in_action;
}

/// Holds what `reader` is sent from now on until all that was confirmed to `player` is stored.
pub(crate) fn wait_for(world: &mut World, reader: To, player: Player) {
    let waiting = &mut world.resource_mut::<Outbox>().into_inner().waiting;
    if let Some(&checkpoint) = waiting.get(&player.into()) {
        let own = waiting.entry(reader).or_insert(checkpoint);
        *own = checkpoint.max(*own);
    }
}

/// Whether the running action has called [`confirm`].
pub(crate) fn is_confirming(world: &World) -> bool {
    world.resource::<Outbox>().action.confirms
}

/// Whether everything confirmed to the player has been stored, so that their state may be shown.
pub fn is_saved(world: &World, player: Player) -> bool {
    !world
        .resource::<Outbox>()
        .waiting
        .contains_key(&player.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say(world: &mut World, to: To, text: &str, confirms: bool) {
        action::run(world, |world| {
            send(world, to, Output::Chat(text.into()));
            if confirms {
                confirm(world, To::Console);
            }
        });
    }

    fn shown(world: &mut World) -> Vec<String> {
        let text = |(_, output)| {
            if let Output::Chat(text) = output {
                text.plain()
            } else {
                panic!()
            }
        };
        world
            .resource_mut::<Outbox>()
            .take()
            .into_iter()
            .map(text)
            .collect()
    }

    #[test]
    fn a_confirmation_waits_for_its_own_checkpoint_and_keeps_its_place() {
        let mut app = bevy_app::App::new();
        app.init_resource::<action::RunningAction>()
            .add_plugins(crate::view::ViewPlugin);
        let mut world = app.world;
        say(&mut world, To::Console, "first", true);
        world.resource_mut::<Outbox>().seal();
        say(&mut world, To::Console, "behind it", false);
        say(&mut world, To::Everyone, "second", true);
        say(&mut world, To::Everyone, "chat", false);
        assert_eq!(shown(&mut world), ["chat"]);
        world.resource_mut::<Outbox>().release();
        assert_eq!(shown(&mut world), ["first", "behind it"]);
        world.resource_mut::<Outbox>().seal();
        world.resource_mut::<Outbox>().release();
        assert_eq!(shown(&mut world), ["second"]);
    }
}
