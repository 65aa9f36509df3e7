//! What a skin is, and the files that declare them: `skins.yml` and `animations.yml`.
//!
//! Each file uses only those above it:
//!
//! - `fields`: readers for values that several of these files have.
//! - `look`: a skin at one moment, as dyed and trimmed leather.
//! - `motion`: the seven ways in which a skin's colour moves.
//! - `keys`: the keys of both files.
//! - `animation`: a motion with its speed, its colours and its trim materials.
//! - `effects`: the sounds and particles that go with wearing a skin.
//! - `skin`: one skin.
//! - `catalogue`: all skins, read from the files.

mod animation;
mod catalogue;
mod effects;
mod fields;
mod keys;
mod look;
mod motion;
mod skin;

pub(super) use self::catalogue::{Catalogue, SKIN};
pub(super) use self::effects::Effects;
pub(super) use self::fields::piece_names;
pub(super) use self::look::Look;
pub(super) use self::skin::Skin;
