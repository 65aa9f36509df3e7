//! The ways in which one version's packets differ from another's.

use serde::Deserialize;

/// A way in which packets differ from those of 1.21.11. A version's file lists the changes that it
/// brought, and later versions keep them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Change {
    /// A chunk section says how many of its blocks hold a fluid.
    FluidCounts,
    /// Time is a list of clocks, and a dimension type sets the colour of its ambient light.
    WorldClocks,
    /// Attacking has a packet of its own, and interacting has one form.
    AttackPacket,
    /// The item of a particle has its id before its count.
    ItemTemplates,

    /// A login ends with a session's id.
    SessionIds,
    /// The join packet says whether players are authenticated.
    OnlineFlag,
    /// A team has its texts first, and its optional colour and its flags last.
    TeamColourLast,

    /// The previous game mode is 0 for none, and otherwise one more than the mode.
    VarIntGameModes,
    /// An entity's move may be a path of steps, and says first whether it ends on the ground.
    SteppedMoves,
    /// The particle comes before its place, and has a speed for each axis.
    ParticleFirst,
    /// Swinging an arm is no longer one of the animations.
    SwingPacket,
    /// A mask of light sections is an array of bytes.
    ByteLightMasks,
    /// A client answers a teleport with its place, and sends no move after it.
    PlacedTeleportAnswers,
    /// A new second player action says that a dig has moved to another face.
    DigFaceAction,
    /// The client leaves the dust and the sound of digging to the server.
    ServerDigEffects,
    /// A client says which side of a sign it wrote on after the lines, and not before them.
    SignSideLast,
}
