//! What players are shown. The outputs of an action that confirms something wait here until the
//! checkpoint that holds its changes has been committed.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use crate::actions::{Bar, Effect};
use crate::player::{self, Player};
use crate::props::{Body, Prop};
use crate::staging::Staging;
use crate::text::Styled;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum To {
    Player(Player),
    Console,
    /// See [`crate::commands::Sender::Remote`].
    Remote(i64),
    /// Every player, and the console.
    Everyone,
}

impl To {
    pub fn player(self) -> Option<Player> {
        if let Self::Player(player) = self {
            Some(player)
        } else {
            None
        }
    }
}

impl From<Player> for To {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Chat(Styled),
    Effect(Effect<Styled>),
    /// A boss bar that stays until it is sent again with `None`.
    Bar {
        id: &'static str,
        bar: Option<Bar<Styled>>,
    },
    /// No lines hides the sidebar.
    Sidebar {
        title: Styled,
        lines: Vec<Styled>,
    },
    /// The recipient's header and footer, and the name that everyone sees for them.
    TabList {
        header: Styled,
        footer: Styled,
        name: Styled,
    },
    Props {
        group: &'static str,
        props: Vec<Prop>,
    },
    /// `progress` is from 0 to 1.
    Experience {
        level: i32,
        progress: f32,
    },
    /// While true the player cannot walk, and sees nobody.
    Seclude(bool),
    Staging(Staging),
    Kick(Styled),
}

impl Output {
    /// `None` if it has no words.
    pub fn in_spanish(&self) -> Option<Self> {
        let spanish = Styled::in_spanish;
        let prop = |prop: &Prop| match &prop.body {
            Body::Text(text) => Prop {
                body: Body::Text(spanish(text)),
                ..prop.clone()
            },
            _ => prop.clone(),
        };
        Some(match self {
            Self::Chat(text) => Self::Chat(spanish(text)),
            Self::Kick(reason) => Self::Kick(spanish(reason)),
            Self::Effect(effect) => Self::Effect(effect.map(spanish)),
            Self::Bar { id, bar } => Self::Bar {
                id,
                bar: bar.as_ref().map(|it| it.map(spanish)),
            },
            Self::Sidebar { title, lines } => Self::Sidebar {
                title: spanish(title),
                lines: lines.iter().map(spanish).collect(),
            },
            Self::TabList {
                header,
                footer,
                name,
            } => Self::TabList {
                header: spanish(header),
                footer: spanish(footer),
                name: name.clone(),
            },
            Self::Props { group, props } => Self::Props {
                group,
                props: props.iter().map(prop).collect(),
            },
            Self::Experience { .. } | Self::Seclude(_) | Self::Staging(_) => return None,
        })
    }
}

#[derive(Resource, Default)]
pub struct Outbox {
    ready: Vec<(To, Output)>,
    /// Each with the checkpoint that it waits for, in order.
    held: VecDeque<(u64, To, Output)>,
    /// The last checkpoint that each recipient waits for.
    waiting: FxHashMap<To, u64>,
    action: Option<Action>,
    /// The checkpoint that will carry what changes now.
    open: u64,
    pub(crate) is_stalled: bool,
    pub(crate) is_urgent: bool,
}

#[derive(Default)]
struct Action {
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
        self.waiting
            .get(&message.to)
            .copied()
            .filter(|_| message.to != To::Everyone)
    }

    /// Later changes belong to the next checkpoint.
    pub(crate) fn seal(&mut self) {
        self.open += 1;
        self.is_urgent = false;
    }

    /// The checkpoint last sealed has been committed.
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

pub fn send(world: &mut World, to: impl Into<To>, output: Output) {
    enqueue(world, to.into(), output, false);
}

/// For why something was not done. While the store is away, nothing else passes what is held.
pub fn send_refusal(world: &mut World, to: impl Into<To>, output: Output) {
    enqueue(world, to.into(), output, true);
}

fn enqueue(world: &mut World, to: To, output: Output, is_refusal: bool) {
    let mut outbox = world.resource_mut::<Outbox>();
    let message = Message {
        to,
        output,
        is_refusal,
    };
    match &mut outbox.action {
        Some(action) => action.messages.push(message),
        None => outbox.post(message, false),
    }
}

/// Runs one action. If any part of it calls [`confirm`], all that it sends is held.
pub fn act<T>(world: &mut World, action: impl FnOnce(&mut World) -> T) -> T {
    if world.resource::<Outbox>().action.is_some() {
        return action(world);
    }
    world.resource_mut::<Outbox>().action = Some(Action::default());
    let result = action(world);
    let finished = world
        .resource_mut::<Outbox>()
        .action
        .take()
        .unwrap_or_default();
    for message in finished.messages {
        if let (true, To::Player(player), Output::Chat(line)) =
            (finished.confirms, message.to, &message.output)
            && player::keep_if_away(world, player, line)
        {
            continue;
        }
        world
            .resource_mut::<Outbox>()
            .post(message, finished.confirms);
    }
    result
}

/// Says that the running action must be stored before anyone learns of it. Until then `whose`
/// inventory, menu and sidebar are not redrawn either.
pub fn confirm(world: &mut World, whose: impl Into<To>) {
    let outbox = world.resource_mut::<Outbox>().into_inner();
    outbox.is_urgent = true;
    outbox.waiting.insert(whose.into(), outbox.open);
    if let Some(action) = &mut outbox.action {
        action.confirms = true;
    }
}

/// Holds what `reader` is sent from now on until all that was confirmed to `player` is stored.
pub(crate) fn wait_for(world: &mut World, reader: To, player: Player) {
    let waiting = &mut world.resource_mut::<Outbox>().into_inner().waiting;
    if let Some(&checkpoint) = waiting.get(&player.into()) {
        let own = waiting.entry(reader).or_insert(checkpoint);
        *own = checkpoint.max(*own);
    }
}

pub(crate) fn is_confirming(world: &World) -> bool {
    world
        .resource::<Outbox>()
        .action
        .as_ref()
        .is_some_and(|action| action.confirms)
}

/// Whether everything confirmed to the player has been stored, so that their state may be shown.
pub fn is_settled(world: &World, player: Player) -> bool {
    !world
        .resource::<Outbox>()
        .waiting
        .contains_key(&player.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say(world: &mut World, to: To, text: &str, confirms: bool) {
        act(world, |world| {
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
        let mut world = World::new();
        world.init_resource::<Outbox>();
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
