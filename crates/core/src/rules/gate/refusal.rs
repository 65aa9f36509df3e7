//! Why a gate did not let a player pass.

use std::time::Duration;

use crate::model::duration;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};

/// Why a player may not pass a gate.
pub enum Refusal {
    /// Its file has a mistake.
    Locked,
    /// Its price is in a currency that does not exist.
    Unpayable(Notice),
    /// The player lacks the permission.
    Denied,
    /// A line for each requirement that is not met.
    Unmet(Styled),
    /// The player has too little money.
    InsufficientFunds(Notice),
    CoolingDown(Duration),
    /// It can be passed only once, and the player has done so.
    Used,
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Locked => notice("core.reward.broken").until_fixed(),
            Refusal::Unpayable(cause) | Refusal::InsufficientFunds(cause) => cause,
            Refusal::Denied => notice("core.command.denied"),
            Refusal::Unmet(lines) => notice("core.gate.unmet").with("requirements", lines),
            Refusal::CoolingDown(left) => {
                notice("core.gate.cooling-down").with("time", duration::show_left(left))
            }
            Refusal::Used => notice("core.gate.used"),
        }
    }
}
