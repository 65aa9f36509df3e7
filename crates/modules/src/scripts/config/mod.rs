//! Everything that the files in `modules/scripts` declare.
//!
//! - `section`: reads a section whose keys depend on its `type`.
//! - `sound`: an entry of `audio.yml`.
//! - `clip`: frames that are shown one after another.
//! - `motion`: keyframes that a prop plays by itself.
//! - `library`: the chains, cutscenes, clips and motions that tokens call by name.
//! - `appearance`: what an actor looks like.
//! - `part_kind`: the kinds of thing in a room that have an id.
//! - `reference`: names that can be checked only when every file has been read.
//! - `actor`: a room's characters and props.
//! - `effect`: a room's weather and particles.
//! - `room`: a room's file.
//! - `switch`: the things in a room that are on or off.
//! - `trigger`, `condition` and `rule`: what starts a chain.
//! - `room_keys`: declares all that a room's file may hold.
//! - `scripts`: loads all of these, and finds them by name.

mod actor;
mod appearance;
mod clip;
mod condition;
mod effect;
mod library;
mod motion;
mod part_kind;
mod reference;
mod room;
mod room_keys;
mod rule;
mod scripts;
mod section;
mod sound;
mod switch;
mod trigger;

pub(super) use self::actor::{Actor, DEFAULT_VERBS, PROP_FX_PARAMS, UNDRAWN_PROP_FX};
pub(super) use self::appearance::Appearance;
pub(super) use self::clip::{Clip, Frame};
pub(super) use self::condition::{Predicate, RuleCondition};
pub(super) use self::effect::{EFFECT_PARAMS, EffectKind, RoomEffect};
pub(super) use self::library::{CHAINS, CLIPS, CUTSCENES, MOTIONS, Registry};
pub(super) use self::motion::{Channel, Keyframe, Motion, MotionState, PHASE, PLAYBACK_SPEED};
pub(super) use self::part_kind::PartKind;
pub(super) use self::room::{Room, RoomPart};
pub(super) use self::rule::Rule;
pub(super) use self::scripts::{ScriptsConfig, check_id, find, find_parts, shown_text};
pub(super) use self::sound::SoundDefinition;
pub(super) use self::switch::Switch;
pub(super) use self::trigger::{TriggerKey, change_name};
