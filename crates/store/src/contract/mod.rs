//! What the core and a store say to each other. These are plain values, with no SQL.
//!
//! - `variable` is one stored number or text.
//! - `checkpoint` is all that changed in a tick, and `receipt` is the reply to it.
//! - `ranking` describes a ranking, and `question` asks for one or for another slow read.
//! - `store` is the queue through which all of them pass.

mod checkpoint;
mod question;
mod ranking;
mod receipt;
mod store;
mod variable;

pub use self::checkpoint::*;
pub use self::question::*;
pub use self::ranking::*;
pub use self::receipt::*;
pub use self::store::*;
pub use self::variable::*;
