//! Turns packets of 1.20.1 into those of a client's version, and the client's into those of 1.20.1.
//!
//! - `names` and `text` read identifiers and chat text.
//! - `player_head` and `item` translate item stacks.
//! - `dimension_type` and `registries` make what a client is sent before it plays.
//! - `omissions` logs what could not be translated.
//! - `mappings` is what all clients of a version share, and `client_state` what one has of its own.
//! - `rewriter` reads one packet and writes its translation.
//! - `clientbound` and `serverbound` have the translation of each packet.
//! - `cache` keeps the frames that many clients get.
//! - `translator` puts it all together for one client.

mod cache;
mod client_state;
mod clientbound;
mod dimension_type;
mod item;
mod mappings;
mod names;
mod omissions;
mod player_head;
mod registries;
mod rewriter;
mod serverbound;
#[cfg(test)]
mod tests;
mod text;
mod translator;

pub(crate) use self::cache::Cache;
pub use self::clientbound::SCORELESS_OBJECTIVE;
pub(crate) use self::mappings::Mappings;
pub use self::serverbound::PICK_BLOCK_CHANNEL;
pub(crate) use self::serverbound::{client_settings, custom_payload};
pub(crate) use self::text::text_to_nbt;
pub(crate) use self::translator::{Translator, Translators};
