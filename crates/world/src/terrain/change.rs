//! A block that differs from the base world, and the row that stores it:
//! `<state>[ placed][ regrows=<state>]`.

use valence::prelude::BlockState;

use crate::blocks::{parse_state, write_state};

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
        let natural = Self::natural(parse_state(words.next()?).ok()?);
        words.try_fold(natural, |change, word| match word {
            "placed" => Some(Self {
                is_placed: true,
                ..change
            }),
            _ => Some(Self {
                regrows: Some(parse_state(word.strip_prefix("regrows=")?).ok()?),
                ..change
            }),
        })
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
