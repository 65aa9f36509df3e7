//! What happens to a player's own body, which is Valence's entity for their client.
//!
//! - `health` shows hearts, injuries and the death screen.
//! - `teleports` moves the body to where the server put the player.
//! - `respawn` gives the client a new player, and tells it again all that it forgot.
//! - `vanishing` hides the body from everyone.

pub(crate) mod health;
pub(crate) mod respawn;
pub(crate) mod teleports;
pub(crate) mod vanishing;
