//! What happens to players and to their variables. See [`crate::runtime::events`] for listening.

use rungstone_store::contract::Value;

use super::player::Player;
use crate::model::minecraft::{BlockState, DVec3, EntityKind, ItemStack};

/// Once a second for each online player, spread over the ticks of that second.
pub struct PlayerSecondEvent(pub Player);

/// A player's profile has loaded, and they are online.
pub struct JoinEvent(pub Player);

/// The player is still online while this is heard.
pub struct QuitEvent(pub Player);

/// A sign that someone is at the keyboard: a turn of the head, a line typed or a counted harvest.
pub struct ActivityEvent(pub Player);

/// The player pressed the sneak key.
pub struct SneakEvent(pub Player);

/// The player is in another block than in the tick before, or has just joined.
pub struct StepEvent {
    pub player: Player,
    /// Where they walked from. After a teleport it is where they were put.
    pub from: DVec3,
    pub has_just_joined: bool,
}

/// The player's [`crate::state::presence::Presence`] was moved, and their client has yet to follow.
pub struct TeleportEvent {
    pub player: Player,
    /// False if the player keeps looking wherever they are looking.
    pub has_look: bool,
}

/// A player climbed to a rank, and has been paid for it.
pub struct RankupEvent {
    pub player: Player,
    /// Its id in `ranks.yml`.
    pub rank: String,
}

/// A player gave up the top rank.
pub struct PrestigeEvent {
    pub player: Player,
    /// The prestige level that they have now.
    pub level: i64,
}

/// A player collected a reward.
pub struct ClaimEvent {
    pub player: Player,
    /// `reclaim`, `playtime`, `kits`, `missions` or `rewards`.
    pub module: &'static str,
    /// The id of the section or the reward.
    pub id: String,
}

/// A crate gave a player a prize. Their reels have yet to show it.
pub struct PrizeEvent {
    pub player: Player,
    /// Its id in `skins.yml`.
    pub skin: String,
    /// Whether they had it already.
    pub is_duplicate: bool,
    /// The keys that they got back for it. Such an opening was free, so pay nothing for it.
    pub refund: i64,
}

/// A player said something in chat.
pub struct ChatEvent {
    pub player: Player,
    pub text: String,
}

/// A declared variable, or an exposed part of one, was written. Its value may be as it was.
pub struct VariableEvent {
    /// `None` for a global variable.
    pub player: Option<Player>,
    /// As files write it: `exp` or `exp.current_level`.
    pub name: String,
    /// `None` if the variable had no value.
    pub before: Option<i64>,
    pub after: Option<i64>,
}

/// Another server changed a variable of [`crate::state::holder::Network`].
pub struct NetworkVariableEvent {
    pub name: String,
    pub before: Option<Value>,
}

/// What the player may do has changed.
pub struct PermissionsEvent(pub Player);

/// Some or all of the player's progress was just deleted.
pub struct ResetEvent(pub Player);

/// The variables whose names start with `prefix` were just deleted for every player, online or not.
pub struct WipeEvent {
    pub prefix: String,
    /// Only the one of exactly this name was.
    pub is_exact: bool,
}

/// A player outside creative mode broke a block.
pub struct HarvestEvent {
    pub player: Player,
    pub block: Harvested,
    /// The blocks of the same plant that fell with it.
    pub fell_above: Vec<Harvested>,
}

/// One block of a harvest, as it was.
#[derive(Clone, Copy, Debug)]
pub struct Harvested {
    pub state: BlockState,
    /// A player put it there, and it has not grown since.
    pub was_placed: bool,
}

/// A player outside creative mode killed a mob.
pub struct KillEvent {
    pub player: Player,
    pub kind: EntityKind,
}

/// A player threw a stack away. If nothing listens, it goes back to them.
pub struct DropEvent {
    pub player: Player,
    pub stack: ItemStack,
}

/// A player is about to leave their place by a teleport command, or has died there.
pub struct DepartureEvent(pub Player);
