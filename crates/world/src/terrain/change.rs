//! A block that differs from the base world, and the row that stores it:
//! `<state>[ placed][ regrows=<state>]`.

use valence::prelude::BlockState;

use crate::blocks::{parse_state, write_state};

/// A block that differs from the base world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) state: BlockState,
    /// A player put it there, and it has not grown since.
    pub(crate) is_placed: bool,
    /// What was broken here, in a region where it comes back.
    pub(crate) regrows: Option<BlockState>,
}

impl Change {
    pub(crate) const AIR: Self = Self::natural(BlockState::AIR);

    pub(crate) const fn natural(state: BlockState) -> Self {
        Self {
            state,
            is_placed: false,
            regrows: None,
        }
    }

    pub(crate) fn placed(state: BlockState) -> Self {
        Self {
            is_placed: true,
            ..Self::natural(state)
        }
    }

    pub(super) fn write(self) -> String {
        let regrows = self
            .regrows
            .map(|state| format!(" regrows={}", write_state(state)));
        let placed = if self.is_placed { " placed" } else { "" };
        format!(
            "{}{placed}{}",
            write_state(self.state),
            regrows.unwrap_or_default()
        )
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut change = Self::natural(parse_state(words.next()?).ok()?);
        for word in words {
            if word == "placed" {
                change.is_placed = true;
            } else {
                let state = word.strip_prefix("regrows=")?;
                change.regrows = Some(parse_state(state).ok()?);
            }
        }
        Some(change)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_stays_readable() {
        let regrowing = Change {
            regrows: Some(BlockState::MELON),
            ..Change::AIR
        };
        for (text, change) in [
            ("wheat[age=0] placed", Change::placed(BlockState::WHEAT)),
            ("air regrows=melon", regrowing),
        ] {
            assert_eq!(
                (Change::parse(text), change.write().as_str()),
                (Some(change), text)
            );
        }
    }
}
