//! A block that differs from the base world, and the row that stores it:
//! `<state>[ placed][ regrows=<state>][ nbt3465=<base64>]`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use valence::prelude::{BlockState, Compound};

use crate::blocks::{parse_state, write_state};

/// What a sign, a head or a banner shows. The number is the data version of 1.20.1.
const DATA: &str = " nbt3465=";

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

    pub(super) fn write(self, data: Option<&Compound>) -> String {
        let mut row = write_state(self.state);
        if self.is_placed {
            row += " placed";
        }
        if let Some(state) = self.regrows {
            row += &format!(" regrows={}", write_state(state));
        }
        let mut bytes = Vec::new();
        if data.is_some_and(|data| data.to_binary(&mut bytes, "").is_ok()) {
            row += DATA;
            BASE64_STANDARD.encode_string(bytes, &mut row);
        }
        row
    }

    pub(super) fn parse(row: &str) -> Option<(Self, Option<Compound>)> {
        let (words, data) = match row.split_once(DATA) {
            Some((words, data)) => (words, Some(parse_data(data)?)),
            None => (row, None),
        };
        let mut words = words.split(' ');
        let mut change = Self::natural(parse_state(words.next()?).ok()?);
        for word in words {
            if word == "placed" {
                change.is_placed = true;
            } else {
                let state = word.strip_prefix("regrows=")?;
                change.regrows = Some(parse_state(state).ok()?);
            }
        }
        Some((change, data))
    }
}

fn parse_data(base64: &str) -> Option<Compound> {
    let bytes = BASE64_STANDARD.decode(base64).ok()?;
    let (data, _name) = Compound::from_binary(&mut bytes.as_slice()).ok()?;
    Some(data)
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
        let head = Change::placed(BlockState::PLAYER_HEAD);
        let data = Compound::from_iter([("a".to_owned(), 1_i8.into())]);
        for (text, change, data) in [
            (
                "wheat[age=0] placed",
                Change::placed(BlockState::WHEAT),
                None,
            ),
            ("air regrows=melon", regrowing, None),
            (
                "player_head[rotation=0] placed nbt3465=CgAAAQABYQEA",
                head,
                Some(data),
            ),
        ] {
            assert_eq!(change.write(data.as_ref()), text);
            assert_eq!(Change::parse(text), Some((change, data)));
        }
    }
}
