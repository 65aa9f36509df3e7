//! Turns packets of 1.20.1 into those of a client's version, and the client's into those of 1.20.1.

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
mod tag;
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
