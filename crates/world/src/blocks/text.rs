//! Block states as commands and the database write them: `wheat[age=7]`.

use rungstone_core::commands::args;
use rungstone_core::text::messages::Notice;
use valence::prelude::{BlockKind, BlockState, PropName, PropValue};

pub(crate) fn parse_state(text: &str) -> Result<BlockState, Notice> {
    let (name, properties) = text.split_once('[').unwrap_or((text, ""));
    let kind: BlockKind = args::named(name)?;
    let properties = properties.trim_end_matches(']').to_lowercase();
    let mut state = kind.to_state();
    for property in properties
        .split(',')
        .filter(|property| !property.is_empty())
    {
        state = with_property(state, property).ok_or_else(|| args::unknown(property, [""; 0]))?;
    }
    Ok(state)
}

/// Applies one `name=value`. Returns `None` if the block has no such property or value.
fn with_property(state: BlockState, property: &str) -> Option<BlockState> {
    let (name, value) = property.split_once('=')?;
    let name = PropName::from_str(name)?;
    let value = PropValue::from_str(value)?;
    let state = state.set(name, value);
    (state.get(name) == Some(value)).then_some(state)
}

pub(crate) fn write_state(state: BlockState) -> String {
    let kind = state.to_kind();
    let property =
        |&name: &PropName| Some(format!("{}={}", name.to_str(), state.get(name)?.to_str()));
    let properties: Vec<_> = kind.props().iter().filter_map(property).collect();
    if properties.is_empty() {
        kind.to_str().to_owned()
    } else {
        format!("{}[{}]", kind.to_str(), properties.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_back() {
        for state in (0..=BlockState::max_raw())
            .step_by(7)
            .filter_map(BlockState::from_raw)
        {
            assert_eq!(parse_state(&write_state(state)).ok(), Some(state));
        }
    }

    #[test]
    fn a_property_that_the_block_lacks_is_refused() {
        for text in ["wheat[age=8]", "stone[age=1]", "wheat[age]"] {
            assert!(parse_state(text).is_err(), "{text}");
        }
    }
}
