//! Shows players the world around them. A world's gameplay calls these, and writes no packets.
//!
//! - `chunk_data` encodes a chunk's blocks and its light.
//! - `chunks` sends chunks to a client, and takes them away.
//! - `broadcast` shows changes to everyone who has the place in view.
//! - `nearby` shows sounds, dropped items and small changes only to those who are close.
//! - `predictions` tells a client when to stop drawing its own guess at a block.
//! - `sign_editor` lets a player write on a sign.

pub(crate) mod broadcast;
pub(crate) mod chunk_data;
pub(crate) mod chunks;
pub(crate) mod nearby;
pub(crate) mod predictions;
pub(crate) mod sign_editor;
